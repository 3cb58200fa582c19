"""Spare rows, which paper adds to a list. Their fields are real, so what is typed there can come back as a new row."""

from collections.abc import Callable
from typing import TypeVar

from veilkeeper.core.blocks import Card, Cycle, Line, with_fields
from veilkeeper.core.fields import Choice, Fact, Field, Rating, Track
from veilkeeper.core.paths import Spot
from veilkeeper.core.values import shape_of

Row = TypeVar("Row", Line, Card, Cycle)

_PIPS_TO_INK = 5


def rows_of(at: Spot, describe: Callable[[Spot], Row], spare: int = 0) -> tuple[Row, ...]:
    """The list that is here, and after it `spare` rows with the ids "+0", "+1" and so on."""
    return tuple(describe(row) for row in at.rows()) + spare_rows(at, describe, spare)


def spare_rows(at: Spot, describe: Callable[[Spot], Row], spare: int) -> tuple[Row, ...]:
    shape = shape_of(at.shape.arguments[0])
    ids = (f"+{number}" for number in range(spare))
    return tuple(emptied(describe(Spot(at.state, shape.base(id=each), shape, (*at.path, each), at))) for each in ids)


def room_for(at: Spot, wanted: int, columns: int = 1) -> int:
    """How many spare rows bring a list up to `wanted`: at least one, and enough to fill its last row of columns."""
    rows = max(wanted, len(at.value) + 1)
    return rows + -rows % columns - len(at.value)


def emptied(row: Row) -> Row:
    """Without its values, or anything that was worked out from them."""
    if isinstance(row, Line):
        row = row.but(details=tuple(field for field in row.details if not isinstance(field, Fact)))
    return with_fields(row.but(actions=()), _empty)


def _empty(field: Field) -> Field:
    if isinstance(field, Track):
        # A pool has no size until the player inks in some of its dotted pips.
        size = field.size and field.size.but(blank=True)
        return field.but(blank=True, value=0, high=0, size=size, prices=field.prices or (0,) * _PIPS_TO_INK)
    if isinstance(field, Rating):
        return field.but(blank=True, value=0)
    return field.but(blank=True, value=None) if isinstance(field, Choice) else field.but(blank=True)
