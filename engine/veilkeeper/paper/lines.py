"""A `Line`: words at the start, and pips or a figure at the end."""

from veilkeeper.core.blocks import Line
from veilkeeper.paper import look
from veilkeeper.paper.fields import draw_field, is_blank, labelled
from veilkeeper.paper.pieces import Align, Mark, Piece, Placed, Rule, flow, group, stack
from veilkeeper.paper.text import paragraph

_GAP = 8.0
_GAUGE_SHARE = 0.6
_LEAST_FOR_WORDS = 60.0


def list_line(line: Line, width: float) -> Piece:
    label = "" if line.name else line.label
    return stack([Mark(0, 1.5), _body(line, width, label, line.note), Rule(width, 1.5)], whole=True)


def corner(line: Line, width: float, align: Align) -> Piece:
    """Its label is a caption above, and its note stands at the caption's other end."""
    caption = paragraph(line.label, look.CAPTION.inked("game"), width * 0.4)
    note = paragraph(line.note, look.NOTE, width - caption.width - _GAP)
    first, last = (caption, note) if align == "left" else (note, caption)
    top = group([Placed(0, 0, first), Placed(width - last.width, 0, last)])
    return stack([top, _body(line, width, "", "", align)], whole=True)


def _body(line: Line, width: float, label: str, note: str, align: Align = "left") -> Piece:
    if line.gauge is None:
        return _words(line, width, label, note, align)
    gauge = draw_field(line.gauge, width)
    if line.gauge.note:
        gauge = flow([paragraph(line.gauge.note, look.ASIDE, width), gauge], width, 4)
    if gauge.width > min(width * _GAUGE_SHARE, width - _LEAST_FOR_WORDS):
        return stack([_words(line, width, label, note, align), gauge])
    start = _words(line, width - gauge.width - _GAP, label, note, align)
    return group([Placed(0, 0, start), Placed(width - gauge.width, 0, gauge)])


def _words(line: Line, width: float, label: str, note: str, align: Align) -> Piece:
    asides = [labelled(field, width, look.ASIDE) for field in line.details]
    if note:
        asides.append(paragraph(note, look.ASIDE, width))
    if line.name is None:
        return flow([paragraph(label, look.STORY, width), *asides], width, 6)
    shared = asides and is_blank(line.name)
    return flow([draw_field(line.name, width / 2 if shared else width, look.STORY, align), *asides], width, 6)
