"""The one place where a field becomes marks, whatever block it stands in."""

from collections.abc import Iterable

from veilkeeper.core.fields import Choice, Fact, Field, Flag, Number, Rating, Text, Track
from veilkeeper.core.words import figure
from veilkeeper.paper import look
from veilkeeper.paper.look import Style
from veilkeeper.paper.pieces import Align, Mark, Placed, Rule, Shape, centred, flow, group
from veilkeeper.paper.pips import pips
from veilkeeper.paper.text import paragraph, words

_TICK_BOX = 9.0
_FEW_OPTIONS = 4


def draw_field(field: Field, width: float, style: Style = look.STORY, align: Align = "left") -> Mark:
    """The value without its label, no wider than `width`. An empty one is a line to write on."""
    if isinstance(field, Rating | Track):
        return pips(field, width)
    if isinstance(field, Number):
        return _counter(field, width, style)
    if isinstance(field, Flag):
        return _tick_box(field, style)
    if isinstance(field, Fact) and field.tone != "plain":
        style = style.inked(field.tone)
    shown = _shown(field)
    if isinstance(field, Choice) and not shown and len(field.options) <= _FEW_OPTIONS:
        shown = "  /  ".join(label for _, label in field.options)  # To be circled.
    return paragraph(shown, style, width, align) if shown else Rule(width, style.leading)


def labelled(field: Field, width: float, style: Style) -> Mark:
    """A field among others on one line. Words speak for themselves; figures and ticks need their label."""
    if isinstance(field, Choice) or (isinstance(field, Text) and not is_blank(field)):
        return draw_field(field, width, style)
    label = paragraph(field.label, style, width)
    value = draw_field(field, min(width, 48) if is_blank(field) else width, style)
    return flow([value, label] if isinstance(field, Flag) else [label, value], width, 3)


def filled_in(fields: Iterable[Field]) -> list[Field]:
    return [field for field in fields if not is_blank(field)]


def is_blank(field: Field) -> bool:
    return not isinstance(field, Number | Flag) and (field.value is None or not _shown(field))


def _shown(field: Field) -> str:
    return (field.shown if isinstance(field, Choice) else str(field.value)).strip()


def _counter(field: Number, width: float, style: Style) -> Mark:
    """The figure, and a line beside it for the next."""
    big = style == look.BIG_FIGURE
    shown = paragraph(figure(field.value), (style if big else look.FIGURE).inked(field.tone), width)
    start = shown.width + (6 if big else 3)
    room = max(0, width - start if big else min(18, width - start))
    return group([Placed(0, 0, shown), Placed(min(start, width), 0, Rule(room, shown.height - (3 if big else 2)))])


def _tick_box(field: Flag, style: Style) -> Mark:
    parts = [centred(Shape(_TICK_BOX, _TICK_BOX, radius=1.5), _TICK_BOX, style.leading)]
    if field.value:
        parts.append(centred(words("X", look.STRONG), _TICK_BOX, style.leading))
    return group(parts, height=style.leading, whole=True)
