"""Rows of pips. A level is inked in; a pool stays pale enough for a pencil; what is still to buy is dotted."""

from functools import cache

from veilkeeper.core.fields import Pip, Rating, Tone, Track
from veilkeeper.paper import look
from veilkeeper.paper.pieces import Mark, Piece, Placed, Shape, centred, flow, group, stack
from veilkeeper.paper.text import words

_SIZE = 11.0
_PITCH = 13.2
_HEIGHT = 13.0
_COUNTABLE = 10
"""More pips than this come in fives, with their figure."""
_MOST = 100
"""More than this, and only the figure is any use."""


def pips(field: Rating | Track, width: float) -> Piece:
    pool = isinstance(field, Track)
    size = max(field.value, field.high if isinstance(field, Track) else field.of)
    figure = words(f"{field.value} of {size}" if pool else str(field.value), look.FIGURE.inked(field.tone))
    if size > _MOST:
        return stack([figure])
    filled = max(0, field.value)
    marks = [_filled(field.pip, field.tone, pool)] * filled + [_empty(field.pip, field.tone)] * (size - filled)
    marks += [_to_buy(field.pip, price) for price in field.prices]
    if size <= _COUNTABLE and len(marks) * _PITCH <= width:
        return _run(marks)
    step = max(1, min(5, int(width // _PITCH)))
    runs: list[Mark] = [_run(marks[start : start + step]) for start in range(0, len(marks), step)]
    return flow([*runs, figure] if size > _COUNTABLE else runs, width, 7)


def _run(marks: list[Mark]) -> Piece:
    return group((Placed(n * _PITCH, 1, mark) for n, mark in enumerate(marks)), height=_HEIGHT, whole=True)


def _empty(form: Pip, tone: Tone) -> Mark:
    return Shape(_SIZE, _SIZE, form, outline=tone)


@cache
def _filled(form: Pip, tone: Tone, pool: bool) -> Mark:
    if not pool:
        return Shape(_SIZE, _SIZE, form, outline=tone, fill=tone)
    # The dot tells full from spent on a printer that loses the tint.
    pale = Shape(_SIZE, _SIZE, form, outline=tone, fill=tone, strength=0.16)
    return group([Placed(0, 0, pale), centred(Shape(3, 3, "circle", outline=None, fill=tone), _SIZE, _SIZE)])


@cache
def _to_buy(form: Pip, price: int) -> Mark:
    outline = Shape(_SIZE, _SIZE, form, outline="quiet", weight=0.55, dotted=True)
    figure = words(str(price) if price else "", look.PRICE)
    return group([Placed(0, 0, outline), centred(figure, _SIZE, _SIZE)])
