"""Numbers that are shown as figures."""

from veilkeeper.core.fields import Number
from veilkeeper.paper import look
from veilkeeper.paper.entries import Entry, Place, is_fillable
from veilkeeper.paper.look import Style
from veilkeeper.paper.pieces import Mark, Placed, Rule, group
from veilkeeper.paper.text import paragraph

_NEXT_FIGURE = 18.0


def counter(field: Number, width: float, style: Style, room: float = _NEXT_FIGURE) -> Mark:
    """The figure, and a line beside it for the next: as long as `room`, or beside a big figure the whole width."""
    big = style == look.BIG_FIGURE
    style = (style if big else look.FIGURE).inked(field.tone)
    shown = paragraph("" if field.blank else field.shown, style, width)
    height = max(shown.height, style.leading)
    start = min(width, shown.width + (6 if big else 3)) if shown.width else 0
    end = width if big else min(width, max(start, 6) + room)
    if is_fillable():
        entry = Entry(end, height, Place(field), "" if field.blank else str(field.value), shown, style)
        return group([Placed(0, 0, entry), Placed(0, 0, Rule(end, height - 1))], whole=True)
    line = Rule(end - start, height - (3 if big else 2))
    return group([Placed(0, 0, shown), Placed(start, 0, line)], height=height, whole=True)
