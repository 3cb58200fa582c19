"""A text file, cut at its headings into lists and grids, with every line accounted for."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from math import lcm
from pathlib import PurePath

from veilkeeper.core import limits
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import some_of
from veilkeeper.exchange.random_tables.blocks import Block, Heading, html_blocks, markdown_blocks
from veilkeeper.exchange.random_tables.grids import cells_of, read_grid, separator_of
from veilkeeper.exchange.random_tables.lists import is_item, read_list, take_title
from veilkeeper.exchange.random_tables.markup import link, plain, unlinked
from veilkeeper.exchange.random_tables.notation import CREDIT, title_and_dice
from veilkeeper.exchange.random_tables.sketch import Line, Reading, Sketch

_NOTHING = re.compile(
    r"""[\s,;|"`~>\u200b\ufeff]*|[-=_*–—:|+\s]{3,}|"?sep=."?|```\w+|[>\s]*(\^[\w-]+|\[![\w-]+\][-+]?)\s*"""
)
"""A line that says nothing: a blank, a rule, Excel's "sep=", a code fence, or Obsidian's block name or call-out."""
_FRONT_MATTER = re.compile(r"---\n(?=[\w -]{1,40}:).*?\n---(?=\n)", re.DOTALL)
_COMMENT = re.compile(r"%%.*?%%|<!--.*?(?:-->|\Z)", re.DOTALL)
_PERCHANCE = re.compile(r"^[A-Za-z$]\w*\n[ \t]+\S.*(?:\n[ \t].*)*?(?:\^[\d./]+$|\[\w+\](?!\())", re.MULTILINE)


def read_text(text: str, reading: Reading) -> list[Sketch]:
    source, suffix = text.split("\n"), PurePath(reading.name).suffix.lower()
    if long := next((line for line in enumerate(source, 1) if len(line[1]) > limits.TEXT), None):
        raise Refusal(f"Line {long[0]:,} has {len(long[1]):,} characters, and the limit is {limits.TEXT:,}.")
    if suffix in (".csv", ".tsv"):
        sketches = _read_blocks([Line(*each) for each in enumerate(source, 1)], reading, spreadsheet=True)
    elif suffix in (".html", ".htm"):
        sketches = _read_blocks(list(html_blocks(text, 0, reading)), reading)
    elif _PERCHANCE.search(text):
        sketches = _perchance(source, reading)
    else:
        front = found[0] if (found := _FRONT_MATTER.match(text)) else ""
        body = "\n" * front.count("\n") + _COMMENT.sub(lambda gone: "\n" * gone[0].count("\n"), text[len(front) :])
        blocks = [*_front_matter(front, reading), *markdown_blocks(body.split("\n"), reading)]
        sketches = _read_blocks(blocks, reading)
    for number, line in enumerate(source, 1):  # Obsidian names a block on the line after it.
        if (anchor := line.strip("> ")).startswith("^") and (above := [s for s in sketches if s.lines[0][0] < number]):
            above[-1].ids += [anchor, PurePath(reading.name).stem + anchor]
    reading.used.update(line.number for sketch in sketches for line in sketch.lines)
    lost = [each for each in enumerate(source, 1) if each[0] not in reading.used and not _NOTHING.fullmatch(each[1])]
    if lost:
        named = some_of([f"line {number:,} ({quoted(unlinked(plain(line)) or line)})" for number, line in lost], 200)
        reading.warnings.append(
            f"{reading.name}: these lines were left out, as they are not rows, titles or credits: {named}."
        )
    return sketches


def _front_matter(front: str, reading: Reading) -> Iterator[Block]:
    """Its credits, and then its title."""
    title = []
    for entry in re.finditer(r"^([\w -]+):(.*(?:\n[ \t-].*\S)*?)(?=\n[^ \t-]|\n---$)", front, re.MULTILINE):
        number, values = front.count("\n", 0, entry.start()) + 1, re.split(r"\n\s*(?:- )?", entry[2])
        words = ", ".join(filter(None, (value.strip(" \"'[]|>") for value in values)))
        if entry[1] == "title" or CREDIT.match(f"{entry[1]}:"):
            reading.used.update(range(number, number + len(values)))
            title += [Heading(number, words, 0)] * (entry[1] == "title")
            yield from [Line(number, f"{entry[1]}: {words}")] * bool(words and entry[1] != "title")
    yield from title


def _read_blocks(blocks: list[Block], reading: Reading, *, spreadsheet: bool = False) -> list[Sketch]:
    sections: list[tuple[list[Heading], list[Block], list[str]]] = [([], [], [])]
    for block in blocks:
        path, held, credits = sections[-1]
        if isinstance(block, Line | Heading) and CREDIT.match(words := block.text.lstrip('# *_"')):
            credits.append(re.sub("^source: ", "", unlinked(plain(words.strip(',;"'))).replace("**", "")))
            reading.used.add(block.number)
        elif not isinstance(block, Heading):
            held += [] if isinstance(block, Line) and _NOTHING.fullmatch(block.text) else [block]
        elif not (len(held) == 1 and isinstance(held[0], Line) and _is_described(held[0], block)):
            sections.append(([*(each for each in path if each.level < block.level), block], [], []))
            reading.used.add(block.number)
    several = sum(bool(held) for _, held, _ in sections) > 1
    sketches: list[Sketch] = []
    shared: list[str] = []
    for path, held, credits in sections:
        titles = [title_and_dice(unlinked(plain(each.text))) for each in path] or [("", "")]
        found = [each for each in _read_section(held, reading, titles[-1], spreadsheet, several) if each.lines]
        for sketch in found:
            own = (sketch.name or sketch.label) * (len(found) > 1 or not titles[-1][0])
            reading.used -= set() if own or sketch.name == titles[-1][0] else {sketch.title_line}
            sketch.parents = (*(name for name, _ in titles[: None if own else -1] if name), *sketch.parents)
            sketch.name, sketch.dice = own or titles[-1][0], sketch.dice or titles[-1][1]
            sketch.credit = " ".join([sketch.credit, *credits]).strip()
        shared += [] if found else credits
        sketches += found
    for sketch in sketches:  # A credit that stands apart from every table is the whole file's.
        sketch.credit = " ".join([sketch.credit, *shared[:10]]).strip()
    return sketches


def _is_described(title: Line, heading: Heading) -> bool:
    """Roll Table Importer's files have a line of description under the title, marked with ###."""
    return heading.level == 3 and heading.number == title.number + 1 and bool(title_and_dice(title.text)[1])


def _read_section(
    blocks: list[Block], reading: Reading, title: tuple[str, str], spreadsheet: bool, several: bool
) -> Iterator[Sketch]:
    has_grid = any(isinstance(block, list) for block in blocks)
    above: list[Line] = []
    for are_lines, run in groupby(blocks, lambda block: isinstance(block, Line)):
        if not are_lines:
            for grid in run:
                assert isinstance(grid, list)
                found = read_grid(grid, reading, headed=True)
                for sketch in found[:1]:
                    take_title(sketch, above, reading)
                yield from found
                above = []
            continue
        lines = [line for line in run if isinstance(line, Line)]
        if has_grid and sum(map(is_item, lines)) < 2:
            above = [line._replace(text=plain(line.text)) for line in lines[-1:]]
        elif separator := separator_of(lines, spreadsheet):
            yield from read_grid(cells_of(lines, separator, reading), reading, separator)
        else:
            yield from read_list(lines, reading, title, among_others=several or has_grid)


def _perchance(source: list[str], reading: Reading) -> list[Sketch]:
    reading.warnings.append(f"{reading.name} is in Perchance’s format, of which only lists and weights are read.")
    lists: list[tuple[str, list[tuple[Line, Fraction]]]] = []
    for number, raw in enumerate(source, 1):
        text = re.sub(r"(?:^|\s)//.*", "", raw).rstrip()
        if re.fullmatch(r"\$?\w+", text):
            lists.append((text, []))
            reading.used.add(number)
        elif lists and (row := re.fullmatch(r"\s+(?!\$?\w+ ?=)(\S.*?)(?: ?\^(\d{0,6}\.?\d{1,3}|\d/[1-9]\d?))?", text)):
            words = re.sub(r"\[(\w+)[^\[\]]*\]", lambda found: link(f"!{found[1]}", found[1]), row[1])
            lists[-1][1].append((Line(number, plain(words)), Fraction(row[2] or 1)))
    scaled = ((name, rows, lcm(*(odds.denominator for _, odds in rows))) for name, rows in lists if rows)
    return [Sketch(name, lines=[row._replace(weight=int(by * at)) for row, at in rows]) for name, rows, by in scaled]
