"""From a sketch to a table: which dice, which rolls for each row, and where the ranges do not meet."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from veilkeeper.core import limits
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, shortened
from veilkeeper.exchange.random_tables.markup import unlinked
from veilkeeper.exchange.random_tables.notation import OPEN, rolls_of, spelled
from veilkeeper.exchange.random_tables.sketch import Line, Sketch
from veilkeeper.story.dice import die_for, table_dice
from veilkeeper.story.random_tables.rows import Row, Table, span

_REMARKS_AT_MOST = 20
_Placed = tuple[Line, int, int]


def settle(sketch: Sketch) -> tuple[Table | None, list[str]]:
    """The table, unless it has no rows, and what its owner should know."""
    if len(sketch.lines) > limits.TABLE_ROWS:
        raise Refusal(f"The table has {len(sketch.lines):,} rows, and the limit is {limits.TABLE_ROWS:,}.")
    remarks, dice = list(sketch.remarks), spelled(sketch.dice)
    if not any(line.text for line in sketch.lines):
        return None, ["it has no rows with text, so it was left out."]
    if dice and not rolls_of(dice):
        remarks.append(f"Veilkeeper cannot roll {quoted(sketch.dice)}, so the dice were chosen to suit the rows.")
        dice = ""
    if any(line.spans for line in sketch.lines):
        dice, placed = _by_ranges(sketch, dice, remarks)
    else:
        dice, placed = _in_order([line for line in sketch.lines if line.text and line.weight], dice, remarks)
    if not placed:
        return None, [*remarks[:_REMARKS_AT_MOST], "none of its rows can come up, so it was left out."]
    if not rolls_of(dice):
        raise Refusal(f"Its rows would need a {dice}, which is more than Veilkeeper can roll.")
    placed.sort(key=lambda each: each[1])
    remarks += _faults(placed, dice, sketch.unit)
    if (more := len(remarks) - _REMARKS_AT_MOST) > 1:
        remarks[_REMARKS_AT_MOST:] = [f"there are {more:,} more warnings."]
    rows = tuple(Row(low=low, high=high, text=line.text) for line, low, high in placed)
    credit = shortened(unlinked(sketch.credit), 2_000)
    return Table(name=sketch.name, dice=dice, rows=rows, credit=credit, nested=True), remarks


def _in_order(lines: list[Line], dice: str, remarks: list[str]) -> tuple[str, list[_Placed]]:
    """Rows without ranges share the rolls equally, or by their weights."""
    if not (total := sum(line.weight for line in lines)):
        return dice, []
    rolls = rolls_of(dice)
    if not rolls or len(rolls) % total or (len(rolls) != total and table_dice(dice).throws != len(rolls)):
        if dice:
            remarks.append(f"{count(len(lines), 'row')} cannot share a {dice} evenly, so other dice were chosen.")
        dice, rolls = die_for(total), range(1, total + 1)
    step = len(rolls) // total
    edges = pairwise(accumulate((line.weight * step for line in lines), initial=0))
    return dice, [(line, rolls[start], rolls[end - 1]) for line, (start, end) in zip(lines, edges, strict=True)]


def _by_ranges(sketch: Sketch, dice: str, remarks: list[str]) -> tuple[str, list[_Placed]]:
    placed: list[_Placed] = []
    stated = rolls_of(dice)
    for line in sketch.lines:
        if not line.spans:
            remarks.append(f"{sketch.unit} {line.number:,}, {quoted(line.text)}, has no range and was left out.")
        for low, high in line.spans:
            if high == OPEN:
                high = max(low, stated[-1] if stated else next((top for top in (6, 12, 20, 100) if top >= low), low))
            if low == -OPEN:
                low = min(high, stated[0] if stated else 1)
            if high < low:
                low, high = high, low
                remarks.append(f"{sketch.unit} {line.number:,} runs backwards, and was read as {span(low, high)}.")
            below = (stated[: bisect_left(stated, low)] or [low - 1])[-1]
            if placed and placed[-1][0] is line and below == placed[-1][2]:
                low = placed.pop()[1]
            placed.append((line, low, high))
    placed = _counted_from_one(placed, stated)
    ends = {end for _, low, high in placed for end in (low, high)}
    if dice == "d66" and min(ends) < stated[0]:
        dice = "1d66"
    return dice or _dice_for(ends, remarks), [each for each in placed if each[0].text]


def _dice_for(ends: set[int], remarks: list[str]) -> str:
    low, high = min(ends), max(ends)
    for digits in (2, 3):
        if high > 20 and all(re.fullmatch(f"[1-6]{{{digits}}}", str(end)) for end in ends):
            return "d" + "6" * digits
    if 2 <= low <= 6 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
        dice = f"{low}d{high // low}"
    elif low < 1:
        dice = f"{high}dF" if low == -high and 0 < high <= 4 else f"1d{high - low + 1}{low - 1}"
    else:
        return die_for(high)
    if dice not in ("2d6", "3d6"):
        remarks.append(f"it names no dice, and {dice} was taken from its rolls, {span(low, high)}.")
    return dice


def _counted_from_one(placed: list[_Placed], stated: Sequence[int]) -> list[_Placed]:
    """Dice that are read from 0 to 9, or from 00 to 99, have the same odds as ours."""
    top = max(high for _, _, high in placed)
    if min(low for _, low, _ in placed) != 0 or top not in (9, 99, 999) or (stated and stated[-1] != top + 1):
        return placed
    if placed[-1][1:] == (0, 0):
        return [*placed[:-1], (placed[-1][0], top + 1, top + 1)]
    return [(line, low + 1, high + 1) for line, low, high in placed]


def _faults(placed: list[_Placed], dice: str, unit: str) -> list[str]:
    rolls, faults = rolls_of(dice), []
    reached, holder = 0, placed[0][0]
    for line, low, high in placed:
        start, stop = bisect_left(rolls, low), bisect_right(rolls, high)
        where = f"{unit} {line.number:,}"
        if start == stop:
            faults.append(f"{where} is for {_told((low, high))}, which a {dice} never rolls.")
            continue
        if low < rolls[0] or high > rolls[-1]:
            faults.append(f"{where} is for {_told((low, high))}, and a {dice} rolls only {_told(rolls)}.")
        if start > reached:
            faults.append(f"there is a gap before {where}: no row has {_told(rolls[reached:start])}.")
        elif start < reached:
            shared = _told(rolls[start : min(reached, stop)])
            faults.append(f"{where} overlaps {unit} {holder.number:,} at {shared}.")
        if stop > reached:
            reached, holder = stop, line
    if reached < len(rolls):
        faults.append(f"there is a gap after {unit} {holder.number:,}: no row has {_told(rolls[reached:])}.")
    return faults


def _told(rolls: Sequence[int]) -> str:
    return span(rolls[0], rolls[-1])
