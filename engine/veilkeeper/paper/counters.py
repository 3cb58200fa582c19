"""Numbers that are shown as figures."""

from veilkeeper.core.fields import Number
from veilkeeper.paper import look
from veilkeeper.paper.entries import Entry, Place, is_fillable
from veilkeeper.paper.look import Style
from veilkeeper.paper.pieces import Mark, Placed, Rule, Shape, group
from veilkeeper.paper.text import paragraph

_NEXT_FIGURE = 18.0
_BOX = 26.0
_INSET = 3.0


def counter(field: Number, width: float, style: Style, box: float = _BOX) -> Mark:
    """The figure, and a line beside it for the next. A small one that is to be filled in stands in a `box`."""
    big = style == look.BIG_FIGURE
    style = (style if big else look.FIGURE).inked(field.tone)
    boxed = not big and (field.blank or is_fillable())
    inset = _INSET if boxed else 0
    shown = paragraph("" if field.blank else field.shown, style, width - 2 * inset)
    height = max(shown.height, style.leading)
    start = min(width, shown.width + (6 if big else 3)) if shown.width and not is_fillable() else 0
    if boxed:
        width = min(width, max(box, shown.width + 2 * inset))
        guide = Placed(0, 0.5, Shape(width, height - 1, outline="rule", weight=0.5))
    else:
        width = width if big else min(width, start + _NEXT_FIGURE)
        guide = Placed(start, 0, Rule(width - start, height - (1 if is_fillable() else 3 if big else 2)))
    value: Mark = shown
    if is_fillable():
        value = Entry(width - 2 * inset, height, Place(field), "" if field.blank else str(field.value), shown, style)
    return group([Placed(inset, 0, value), guide], height=height, whole=True)
