"""Tables in cells (CSV, a spreadsheet's clipboard, Markdown, HTML): finding their header, rolls and results."""

import csv
import re
from itertools import pairwise
from typing import NamedTuple

from veilkeeper.core.model.reading import quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.random_tables.lists import read_list, take_title
from veilkeeper.exchange.random_tables.markup import joined, plain, unlinked
from veilkeeper.exchange.random_tables.notation import (
    COLUMN_HEAD,
    Span,
    leading_spans,
    meeting,
    span_from_date,
    spans_in,
    title_and_dice,
)
from veilkeeper.exchange.random_tables.sketch import Line, Reading, Sketch

_SAMPLE = 60
"""The rows from which a layout is judged."""
_WEIGHT, _LOW, _HIGH = ("weight", "weights"), ("low", "min", "from"), ("high", "max", "to")
_ASIDES = ("description", "notes", "note", "effect", "details")


class Cells(NamedTuple):
    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def rolls(self, column: int | None) -> tuple[Span, ...]:
        return spans_in(self.at(column)) or span_from_date(self.at(column))

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


def separator_of(lines: list[Line], spreadsheet: bool) -> str:
    """What parts the cells, if anything. Commas in a list are only commas, unless ranges or a header say otherwise."""
    texts = (line.text.strip("|") for line in lines[:_SAMPLE])
    sample = [text for text in texts if spreadsheet or not re.match(r"\d+, ?\d+ ", text)]  # "2,3 Fog" has two rolls.
    split = {m: [Cells(0, [c.strip(' "') for c in text.split(m)]) for text in sample if m in text] for m in "\t|;,"}
    ranged = {m: sum(bool(r.rolls(0) or (spreadsheet and r.rolls(-1))) for r in rows) for m, rows in split.items()}
    best = max(ranged, key=ranged.__getitem__)
    if ranged[best] * 2 >= max(len(sample), 1) and (spreadsheet or best in "\t|" or ranged[best] > 1):
        return best
    for mark, rows in split.items():
        headed = any(all(map(COLUMN_HEAD.match, row.cells)) for row in rows[:2])
        if headed or (sum(len(row.filled) > 1 for row in rows) * 2 > len(sample) and (spreadsheet or mark in "\t|")):
            return mark
    return next((mark for mark, rows in split.items() if len(rows) == len(sample)), "\0") if spreadsheet else ""


def cells_of(lines: list[Line], separator: str, reading: Reading) -> list[Cells]:
    texts = (line.text.removeprefix("|" * (separator == "|")) + "\n" for line in lines)
    reader, rows, start = csv.reader(texts, delimiter=separator, skipinitialspace=True), [], 0
    try:
        for cells in reader:
            if reader.line_num == len(lines) > start + 1 and cells[-1].endswith("\n"):
                raise csv.Error
            rows.append(Cells(lines[start].number, cells))
            reading.used.update(line.number for line in lines[start + 1 : reader.line_num])
            start = reader.line_num
    except csv.Error:
        raise Refusal(f"The quotation mark that opens on line {lines[start].number:,} is never closed.") from None
    return rows


def read_grid(raw: list[Cells], reading: Reading, separator: str = "", *, headed: bool = False) -> list[Sketch]:
    """`headed`: the first row is marked as a header, as a Markdown table's is."""
    rows = [Cells(row.number, [plain(cell) for cell in row.cells]) for row in raw]
    headed = headed and bool(rows and rows[0].filled)
    reading.used.update(row.number for row in rows if not "".join(row.cells).strip("-–—: "))
    if not (rows := [row for row in rows if "".join(row.cells).strip("-–—: ")]):
        return []
    if all(len(row.filled) == 1 for row in rows):
        kept = {row.number for row in rows[headed:]}
        lines = [Line(row.number, "".join(row.cells), block=not separator) for row in raw if row.number in kept]
        found = read_list(lines, reading, ("", "")) if lines else []
        for sketch in found[:headed]:
            take_title(sketch, [Line(rows[0].number, rows[0].filled[0])], reading)
        return found
    rows = _upright(rows, reading)
    # A header with dice, further down, begins another table, as does a title just above that.
    heads = [at for at, row in enumerate(rows) if _heads_rolls(row, 0) and any(r.rolls(0) for r in rows[at - 2 : at])]
    starts = [at - (len(rows[at - 1].filled) == 1) for at in heads if rows[at].cells != rows[0].cells]
    parts = (rows[start:end] for start, end in pairwise([0, *starts, len(rows)]))
    return [sketch for part in parts if part for sketch in _tables(part, reading, separator, headed)]


def _upright(rows: list[Cells], reading: Reading) -> list[Cells]:
    """Turns a table whose rolls run across. With rolls down its side as well, its two dice are read as digits."""

    def across(row: Cells) -> bool:
        cells = row.filled[not row.rolls(0) and bool(row.at(0)) :]
        return len(cells) > 1 and all(map(spans_in, cells)) and meeting(map(spans_in, cells)) == len(cells) - 1

    bands = [at for at, (row, below) in enumerate(pairwise(rows)) if across(row) and not below.rolls(1)]
    if not bands or bands[0] > 2 or (rows[bands[0]].rolls(0) and rows[bands[0] + 1].rolls(0)):
        return rows
    reading.used.update(rows[at].number for at in bands)
    top, *body = rows[bands[0] :]
    if all(row.rolls(0) for row in body) and spans_in(top.filled[-1])[-1].high < 10:
        dice = f"d{body[-1].rolls(0)[-1].high};d{spans_in(top.filled[-1])[-1].high}"
        pairs = ((row, at) for row in body for at in range(1, len(row.cells)) if row.at(at))
        turned = [Cells(row.number, [f"{row.at(0)};{top.at(at)}", row.at(at)]) for row, at in pairs]
        return [*rows[: bands[0]], Cells(top.number, [dice, "Result"]), *turned]
    reading.used.update(row.number for row in body)
    parts = [rows[start:end] for start, end in pairwise([*bands, len(rows)])]
    columns = ((part, at) for part in parts for at in range(max(len(row.cells) for row in part)))
    turned = [Cells(part[-1].number, [row.at(at) for row in part]) for part, at in columns]
    return [*rows[: bands[0]], *(row for row in turned if row.filled)]


def _heads_rolls(row: Cells, column: int) -> bool:
    name, dice = title_and_dice(row.at(column))
    return len(row.filled) > 1 and bool((dice and not name) or COLUMN_HEAD.match(name))


def _tables(rows: list[Cells], reading: Reading, separator: str, headed: bool) -> list[Sketch]:
    body, width = [row for row in rows[headed:] if len(row.filled) > 1][:_SAMPLE], max(len(row.cells) for row in rows)
    numeric = [c for c in range(width) if sum(bool(row.rolls(c)) for row in body) * 2 >= max(len(body), 1)]
    rolled = [c for c in numeric if c == 0 or not any(any(row.cells[:c]) for row in body) or _holds_rolls(rows, c)]
    start = _first_row(rows, rolled, numeric, reading, headed)
    header = rows[start - 1] if start and len(rows[start - 1].filled) > 1 else Cells(0, [])
    above = [Line(row.number, row.filled[0]) for row in rows[:start] if len(row.filled) == 1]
    reading.used.update(row.number for row in rows if row.cells == header.cells)
    rows = [row for row in rows[start:] if row.cells != header.cells]
    usual = (len(header.filled) and len(header.cells)) or min((len(row.cells) for row in body), default=0)
    if separator and separator in ",;" and usual > 1:  # Typed by hand, a result may hold the separator without quotes.
        tails = (f"{separator} ".join(filter(None, row.cells[usual - 1 :])) for row in rows)
        rows = [Cells(row.number, [*row.cells[: usual - 1], tail]) for row, tail in zip(rows, tails, strict=True)]
    heads = [title_and_dice(unlinked(header.at(c))) for c in range(width)]
    named = {name.casefold(): c for c, (name, _) in reversed(list(enumerate(heads)))}
    weights, low, high = (next((named[w] for w in words if w in named), None) for words in (_WEIGHT, _LOW, _HIGH))
    first, last = next((c for c in rolled if c != weights), None), None
    if low in numeric and high in numeric:
        first, last = low, high
    elif first is not None and first + 1 in numeric and first + 1 != weights and _are_bounds(rows, first):
        last = first + 1
    unweighted, weights = weights is not None and weights not in numeric, weights if weights in numeric else None
    # Books set a long table, or several short ones, in pairs of columns side by side.
    pairs = [c for c in rolled if first is not None and c > max(first, last or 0) + 1 and c + 1 not in numeric]
    begins = [first, *(c for c in pairs if c != weights and any(row.at(c + 1) for row in rows))]
    sketches: list[Sketch] = []
    for begin, end in zip(begins, [*begins[1:], width], strict=True):
        columns = range(0 if begin == first else begin or 0, end or width)
        texts = [c for c in columns if c not in (begin, last, weights) and any(row.at(c) for row in rows)]
        names = [heads[c][0] for c in texts]
        apart = len(texts) > 1 and not set(texts) & set(numeric) and not {n.casefold() for n in names} & set(_ASIDES)
        likely = first is weights is None and all(names) and not any(map(COLUMN_HEAD.match, names))
        shown = header if header.number else rows[0] if rows else header
        apart = apart and reading.guess("apart", shown.number, " | ".join(shown.filled), likely=likely)
        for part in [[c] for c in texts] if apart else [texts]:
            sketch = Sketch(dice=next((heads[c][1] for c in (begin, *part) if c is not None and heads[c][1]), ""))
            own = [heads[c][0] for c in (begin, *part) if c is not None and (c == begin or c not in numeric)]
            own = [name for name in own if name and not COLUMN_HEAD.match(name) and name.casefold() not in _ASIDES]
            sketch.label = " and ".join(own[:2])
            take_title(sketch, above, reading)
            if apart and sketch.label and sketch.name:
                sketch.name += f": {sketch.label}"
            if unweighted and first is None:
                sketch.remarks.append("its weights are not whole numbers, so they were kept as text and set no odds.")
            _take_rows(sketch, rows, part, (begin, last if begin == first else None, weights), reading)
            if begin != first and not apart and sketch.lines and sketch.lines[0].spans > rows[0].rolls(first):
                sketches[-1].lines += sketch.lines
                sketches[-1].remarks += sketch.remarks
            else:
                sketches.append(sketch)
    return sketches


def _first_row(rows: list[Cells], rolled: list[int], numeric: list[int], reading: Reading, headed: bool) -> int:
    wide = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    if rolled:
        start = next(at for at, row in enumerate(rows) if row.rolls(rolled[0]))
        # Under the header, a row whose number cannot be read is still a row, and no title.
        headers = [at + 1 for at in range(start) if _heads_rolls(rows[at], rolled[0])]
        return headers[-1] if headers else min(wide + 1, start)
    known = (at + 1 for at, row in enumerate(rows[:4]) if any(map(COLUMN_HEAD.match, row.cells)))
    if start := headed or next(known, 0):
        return start
    top = rows[wide]
    short = all(len(cell.split()) < 4 and cell[-1] not in ".!" for cell in top.filled)
    likely = short and not any(map(top.rolls, numeric))
    return wide + reading.guess("header", top.number, " | ".join(top.filled), likely=likely)


def _holds_rolls(rows: list[Cells], column: int) -> bool:
    """Numbers to the right of the results may be prices, unless they are headed or laid out as rolls."""
    rolls = [found for row in rows[:_SAMPLE] if (found := row.rolls(column))]
    return any(_heads_rolls(row, column) for row in rows[:4]) or meeting(rolls) * 2 >= len(rolls)


def _are_bounds(rows: list[Cells], column: int) -> bool:
    """Whether two columns of numbers are each row's lowest and highest roll, and not a roll and a price."""
    pairs = [(a[0], b[0]) for row in rows if (a := row.rolls(column)) and (b := row.rolls(column + 1))]
    lows = {low.low for low, _ in pairs}
    followed = sum(high.low + 1 in lows and low.low == low.high <= high.low for low, high in pairs)
    return followed * 2 >= len(pairs) - 1 and any(any(row.cells[column + 2 :] + row.cells[:column]) for row in rows)


def _take_rows(
    sketch: Sketch, rows: list[Cells], texts: list[int], columns: tuple[int | None, ...], reading: Reading
) -> None:
    begin, last, weights = columns
    for row in rows:
        spans, where = row.rolls(begin), f"line {row.number:,}"
        if spans and not spans_in(row.at(begin)):
            sketch.remarks.append(f"{where} has the date {quoted(row.at(begin))}, read as {spans[0][0]}–{spans[0][1]}.")
        if spans and (end := row.rolls(last)):
            spans = (Span(spans[0].low, end[0].high),)
        text, weight = joined(row.at(None if spans else begin), *map(row.at, texts)), row.rolls(weights)
        if begin is not None and not spans and text:
            spans, text, _ = leading_spans(text)
        total = weight and re.fullmatch("(?i)((grand )?totals?|sum):?", text)
        if total and weight[0].low == sum(line.weight for line in sketch.lines):
            continue  # A spreadsheet's sum of the weights would come up half of the time.
        if text and weights is not None and begin is None and not weight:
            sketch.remarks.append(f"{where}, {quoted(text)}, has no weight, and was given 1.")
        if spans or (text and begin is None):
            sketch.lines.append(Line(row.number, text, spans, max(weight[0].low, 0) if weight else 1))
        elif text:
            sketch.remarks.append(f"{where}, {quoted(text)}, has no range and was left out.")
            reading.used.add(row.number)
