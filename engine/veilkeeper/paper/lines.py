"""A `Line`: words at the start, and pips or a figure at the end."""

from veilkeeper.core.blocks import Line
from veilkeeper.paper import look
from veilkeeper.paper.entries import is_fillable
from veilkeeper.paper.fields import draw_field, labelled, leading
from veilkeeper.paper.pieces import Align, Mark, Piece, Placed, Rule, flow, group, stack
from veilkeeper.paper.text import paragraph

_GAP = 8.0
_GAUGE_SHARE = 0.6
_LEAST_FOR_WORDS = 60.0
_TWO_TYPED_LINES = 19.0


def list_line(line: Line, width: float) -> Piece:
    label = "" if line.name else line.label
    return stack([Mark(0, 1.5), _body(line, width, label, line.note, ruled=False), Rule(width, 1.5)], whole=True)


def corner(line: Line, width: float, align: Align) -> Piece:
    """Its label is a caption above, and its note stands at the caption's other end."""
    caption = paragraph(line.label, look.CAPTION.inked("game"), width * 0.4)
    note = paragraph(line.note, look.NOTE, width - caption.width - _GAP)
    first, last = (caption, note) if align == "left" else (note, caption)
    top = group([Placed(0, 0, first), Placed(width - last.width, 0, last)])
    return stack([top, _body(line, width, "", "", align)], whole=True)


def _body(line: Line, width: float, label: str, note: str, align: Align = "left", *, ruled: bool = True) -> Mark:
    if line.gauge is None:
        return _words(line, width, label, note, align, ruled)
    gauge = draw_field(line.gauge, width)
    if line.gauge.note:
        gauge = flow([paragraph(line.gauge.note, look.ASIDE, width), gauge], width, 4)
    if gauge.width > min(width * _GAUGE_SHARE, width - _LEAST_FOR_WORDS):
        return stack([_words(line, width, label, note, align, True), gauge])
    start = _words(line, width - gauge.width - _GAP, label, note, align, ruled)
    return group([Placed(0, 0, start), Placed(width - gauge.width, 0, gauge)])


def _words(line: Line, width: float, label: str, note: str, align: Align, ruled: bool) -> Mark:
    asides = [labelled(field, width, look.ASIDE, ruled=ruled) for field in line.details]
    if note:
        asides.append(paragraph(note, look.ASIDE, width))
    if line.name is None:
        return flow([paragraph(label, look.STORY, width), *asides], width, 6)
    if ruled and line.name.long and is_fillable() and not asides:
        return draw_field(line.name, width, look.STORY, align, tall=_TWO_TYPED_LINES)
    return leading(line.name, asides, width, 6, look.STORY, align, ruled=ruled)
