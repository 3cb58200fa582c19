"""One drawer for each shape of block, and for the lines and cards in them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import singledispatch
from typing import TypeVar

from veilkeeper.core.model.records import Character
from veilkeeper.core.sheet.blocks import Block, Card, Cards, Cycle, Grid, Line, Lines, Prose, fields_in
from veilkeeper.core.sheet.fields import Choice, Field, Number
from veilkeeper.paper import look
from veilkeeper.paper.drawers.fields import draw_field, is_blank, labelled, leading
from veilkeeper.paper.forms.marks import is_fillable
from veilkeeper.paper.layout import Panel, fitting, heading, inside, share, table
from veilkeeper.paper.look import PENCIL
from veilkeeper.paper.pieces import Align, Mark, Piece, Placed, Ring, Rule, Spare, flow, group, stack
from veilkeeper.paper.text.measuring import paragraph

_Row = TypeVar("_Row", Line, Card)

_GUTTER = 12.0
_NARROWEST_BLOCK = 120.0
_NARROWEST_CELL = 44.0
_NARROWEST_LINE = 100.0
_RING = 40.0
_CORNER = 28.0
_CARD_LINE = look.STORY.leading + 1
"""From one line of an empty card to the next, and on to the lines under the last card."""


@singledispatch
def narrowest(_block: Block) -> float:
    """With less room than this, it does not stand beside another."""
    return _NARROWEST_BLOCK


@singledispatch
def draw_block(block: Block, width: float) -> Panel:
    raise NotImplementedError(f"Paper has no drawer for {type(block).__name__}.")


@draw_block.register
def _cycle(block: Cycle, width: float) -> Panel:
    room = inside(width)
    choice = draw_field(block.kind, room * 0.45, look.CAPTION, "right" if is_fillable() else "left")
    kind = flow([choice, paragraph(block.title, look.CAPTION, room * 0.4)], room * 0.52, 2.5)
    short = is_blank(block.name) and not is_fillable()
    name = draw_field(block.name, room * 0.45 if short else room - kind.width - _GUTTER, look.TITLE)
    head = group([Placed(0, -1.5 if is_blank(block.name) else 0, name), Placed(room - kind.width, 3, kind)], height=16)

    ring, gutter = (_RING * 0.6, _GUTTER / 2) if width < look.NARROW else (_RING, _GUTTER)
    side = (room - ring - 2 * gutter) / 2
    first, second, third, fourth = block.corners
    # In the cycle's own order, which the Tab key follows.
    upper, lower = (
        group([Placed(x, 0, corner(line, side, "left" if x else "right")) for x, line in pair], height=_CORNER)
        for pair in (((0, first), (room - side, second)), ((room - side, third), (0, fourth)))
    )
    corners = stack([upper, lower], 2)
    middle = Placed((room - ring) / 2, min(upper.height, corners.height / 2) - ring / 2, Ring(ring, ring))
    return Panel(width, head, group([Placed(0, 0, corners), middle]), block.name.value or block.title)


@draw_block.register
def _lines(block: Lines, width: float) -> Panel:
    return _listed(block, block.lines, _list_line, width, lines_each=1, pitch=PENCIL)


@draw_block.register
def _grid(block: Grid, width: float) -> Panel:
    columns, cell = _columns(block.columns, width, _NARROWEST_CELL)
    cells = [captioned(field, cell) for field in block.fields]
    return titled(block, width, table(cells, columns, cell, _GUTTER, 4))


@draw_block.register
def _cards(block: Cards, width: float) -> Panel:
    return _listed(block, block.cards, _card, width, lines_each=2, pitch=_CARD_LINE)


@draw_block.register
def _prose(block: Prose, width: float) -> Panel:
    body = draw_field(block.text, inside(width), ruled=not is_fillable(), tall=PENCIL)
    return titled(block, width, body, ruled=True)


def _listed(
    block: Lines | Cards,
    rows: Sequence[_Row],
    draw: Callable[[_Row, float], Piece],
    width: float,
    *,
    lines_each: int,
    pitch: float,
) -> Panel:
    columns, cell = _columns(block.columns, width, _NARROWEST_LINE)
    cells: list[Mark] = [_or_spare(row, draw(row, cell)) for row in rows]
    spare = block.spare or (0 if cells else 1)
    open_ended = spare > 0 or isinstance(cells[-1], Spare)
    cells += [stack([Rule(cell, pitch)] * lines_each)] * spare
    body = table(cells, columns, cell, _GUTTER, 0)
    return replace(titled(block, width, body, ruled=open_ended and columns == 1), pitch=pitch)


def _or_spare(row: Line | Card, drawn: Piece) -> Piece:
    return Spare(drawn.width, drawn.height, drawn.parts, whole=True) if is_spare(row) else drawn


def is_spare(row: Line | Card) -> bool:
    fields = list(fields_in(row))
    path = fields[0].path if fields else ()
    # A blank sheet's character is no spare. A real row's id may start with "+" too.
    marked = any(step.startswith("+") for step in path[2 if Character.KIND in path[:1] else 1 :])
    return marked and all(field.blank or not field.value or isinstance(field, Choice) for field in fields)


def titled(block: Block, width: float, body: Mark, *, ruled: bool = False) -> Panel:
    return Panel(width, heading(block.title, width), body, block.title, ruled=ruled)


def _columns(wanted: int, width: float, least: float) -> tuple[int, float]:
    """Fewer than the game asks for, where they would be too narrow to read."""
    columns = min(wanted, fitting(inside(width), least, _GUTTER))
    return columns, share(inside(width), columns, _GUTTER)


def captioned(field: Field, width: float) -> Piece:
    parts = [paragraph(field.label, look.CAPTION, width), draw_field(field, width)]
    if isinstance(field, Number):
        parts.append(paragraph(field.note, look.NOTE, width))
    return stack(parts, whole=True)


def _card(card: Card, width: float) -> Piece:
    title = [paragraph(card.title, look.FIGURE, width)] if card.title else []
    small = [labelled(field, width, look.ASIDE) for field in card.fields]
    room = width - title[0].width - 7 if title and title[0].width <= width / 2 else width
    top = [leading(card.name, small, room, 7, look.FIGURE)] if card.name else small
    parts: list[Mark] = [flow([*title, *top], width, 7)]
    for text in card.body:
        if len(card.body) > 1:
            parts.append(paragraph(text.label, look.CAPTION, width))
        parts.append(draw_field(text, width))
    if card.body and is_blank(card.body[-1]):
        above = Mark(0, _CARD_LINE - look.STORY.leading)
        return stack([mark for part in parts for mark in (above, part)], whole=True)
    return stack([Mark(0, 1), *parts, Rule(width, 3)], whole=True)


_LINE_GAP = 8.0
_GAUGE_SHARE = 0.66
_LEAST_FOR_WORDS = 60.0
_TWO_TYPED_LINES = 19.0
_NAME_SHARE = 0.36
"""Of a list's width, so that what follows the names stands in a column."""


def _list_line(line: Line, width: float) -> Piece:
    """Words at the start, and pips or a figure at the end."""

    def words(room: float, ruled: bool) -> Mark:
        asides = _asides(line, room, ruled=ruled)
        if line.note:
            asides.append(paragraph(line.note, look.ASIDE, room))
        if line.name is None:
            return flow([paragraph(line.label, look.STORY, room), *asides], room, 6)
        return leading(line.name, asides, room, 6, look.STORY, ruled=ruled, usual=width * _NAME_SHARE)

    body = _with_gauge(line, width, words)
    return stack([Mark(0, 1.5), body, Rule(width, 1.5)], whole=True)


def corner(line: Line, width: float, align: Align) -> Piece:
    """Its label is a caption above, and its note stands at the caption's other end."""

    def words(room: float, _above: bool) -> Mark:
        asides = _asides(line, room, ruled=True)
        if line.name is None:
            return flow(asides, room, 6)
        if line.name.long and is_fillable() and not asides:
            return draw_field(line.name, room, look.STORY, align, tall=_TWO_TYPED_LINES)
        return leading(line.name, asides, room, 6, look.STORY, align)

    caption = paragraph(line.label, look.CAPTION.inked("game"), width * 0.4)
    note = paragraph(line.note, look.NOTE, width - caption.width - _LINE_GAP)
    first, last = (caption, note) if align == "left" else (note, caption)
    top = group([Placed(0, 0, first), Placed(width - last.width, 0, last)])
    return stack([top, _with_gauge(line, width, words)], whole=True)


def _asides(line: Line, width: float, *, ruled: bool) -> list[Mark]:
    return [labelled(field, width, look.ASIDE, ruled=ruled) for field in line.details]


def _longest_word(line: Line) -> float:
    """Its width: the gauge moves down before a name is broken in mid-word."""
    name = line.label if line.name is None else "" if line.name.blank else line.name.value
    return max((paragraph(word, look.STORY, math.inf).width for word in name.split()), default=0)


def _with_gauge(line: Line, width: float, words: Callable[[float, bool], Mark]) -> Mark:
    """`words` is told its room, and whether it stands above the gauge, as it does when that is too wide to share."""
    if line.gauge is None:
        return words(width, False)
    gauge = draw_field(line.gauge, width)
    if line.gauge.note:
        gauge = flow([paragraph(line.gauge.note, look.ASIDE, width), gauge], width, 4)
    if gauge.width > min(width * _GAUGE_SHARE, width - max(_LEAST_FOR_WORDS, _longest_word(line) + _LINE_GAP)):
        return stack([words(width, True), gauge])
    start = words(width - gauge.width - _LINE_GAP, False)
    return group([Placed(0, 0, start), Placed(width - gauge.width, 0, gauge)])
