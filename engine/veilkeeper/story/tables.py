"""Random tables."""

from typing import Annotated

from veilkeeper.core import limits
from veilkeeper.core.records import Record
from veilkeeper.core.values import Length, Name, Value


class Row(Value):
    low: int
    high: int
    text: str


class Table(Record):
    KIND, NOUN = "tables", "random table"
    name: Name = ""
    dice: Name = ""
    rows: Annotated[tuple[Row, ...], Length(limits.TABLE_ROWS)] = ()


MOVES = ()
