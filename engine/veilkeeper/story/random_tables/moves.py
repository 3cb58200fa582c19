"""Adding and changing random tables. That is no part of play, so it is not journalled."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

import msgspec

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.values import Id, Length, Name, Range, RequiredName
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, figure, numbered
from veilkeeper.story.dice import MOST_SIDES, die_for, table_dice
from veilkeeper.story.random_tables.drawing import DrawFromTable, KeepDraw
from veilkeeper.story.random_tables.references import as_plain, name_key, renamed
from veilkeeper.story.random_tables.rows import (
    BUNDLED,
    Row,
    Table,
    by_name,
    dice_of,
    evenly,
    gaps,
    is_list,
    span,
    table_named,
)

MOST_AT_ONCE = 2_000
Place = Annotated[int, Range(0, limits.TABLE_ROWS)]
"""A row's position, counted from 0."""
Total = Annotated[int, Range(-10 * MOST_SIDES, 10 * MOST_SIDES)]
Words = Annotated[str, Length(limits.TEXT, required=True)]


class NewTable(Table):
    """As a script gives one. Its rows may be plain texts, which then have the same chance."""

    nested: bool = True

    @classmethod
    def like(cls, table: Table) -> "NewTable":
        return cls(**msgspec.structs.asdict(table))

    @classmethod
    def written_out(cls, raw: object) -> object:
        if isinstance(raw, Table):
            return cls.like(raw)
        rows = raw.get("rows") if isinstance(raw, dict) else None
        if not (isinstance(raw, dict) and isinstance(rows, list) and rows and all(type(row) is str for row in rows)):
            return raw
        dice = table_dice(str(raw.get("dice") or die_for(len(rows))))
        step, over = divmod(len(dice.results), len(rows))
        if over:
            raise Refusal(f"{count(len(rows), 'row')} cannot share a {dice.name} evenly. Give each its range.")
        ends = zip(dice.results[::step], dice.results[step - 1 :: step], rows, strict=True)
        return {**raw, "dice": dice.name, "rows": [{"low": low, "high": high, "text": row} for low, high, row in ends]}


class AddTables(Move):
    """Never replaces a table: one whose id is taken gets a new id."""

    tables: Annotated[tuple[NewTable, ...], Length(MOST_AT_ONCE)]

    def apply(self, draft: Draft) -> None:
        add_tables(draft, self.tables)


def add_tables(draft: Draft, tables: Sequence[Table]) -> None:
    if not tables:
        raise Refusal("There is no table to add.")
    # Or the newcomers would draw from older tables of the same names, and not from each other.
    held, arriving = by_name(draft.all(Table)), by_name(tables)
    clashes = held.keys() & arriving.keys() & {name for table in tables for name in table.draws_from()}
    names = {key: numbered(arriving[key].name, lambda name: name_key(name) in held | arriving) for key in clashes}
    for given in tables:
        table = Table(**msgspec.structs.asdict(given))
        dice_of(table)
        if backwards := next((row for row in table.rows if row.low > row.high), None):
            raise Refusal(f"In “{table.title}”, the range {span(backwards.low, backwards.high)} runs backwards.")
        if names and table.nested:
            table = table.with_texts(partial(renamed, names=names))
        taken = draft.at(table.key) or table.id.startswith(BUNDLED)
        name = names.get(name_key(table.name), table.name or "Table")
        draft.put(table.but(id="" if taken else table.id, order=0, name=name))
    draft.label = f"Add {count(len(tables), Table.NOUN)}"


class EditTable(Move):
    """Changes the fields that are given."""

    table: Id
    name: RequiredName | None = None
    dice: Name | None = None
    credit: str | None = None

    def apply(self, draft: Draft) -> None:
        table = table_named(draft, self.table)
        dice = table.dice if self.dice is None else table_dice(self.dice).name
        credit = table.credit if self.credit is None else self.credit
        _keep(draft, table, table.but(name=self.name or table.name, dice=dice, credit=credit))
        given = (field for field in ("name", "dice", "credit") if getattr(self, field) is not None)
        draft.typing = (*table.key, *given)


class EditTableRow(Move):
    """Changes the fields that are given."""

    table: Id
    row: Place
    low: Total | None = None
    high: Total | None = None
    text: Words | None = None

    def apply(self, draft: Draft) -> None:
        table = _for_writing(draft, self.table, self.text or "")
        _need_row(table, self.row)
        given = {"low": self.low, "high": self.high, "text": self.text}
        row = table.rows[self.row].but(**{field: value for field, value in given.items() if value is not None})
        if row.low > row.high:
            raise Refusal(f"The range {span(row.low, row.high)} runs backwards.")
        _keep(draft, table, table.but(rows=(*table.rows[: self.row], row, *table.rows[self.row + 1 :])))
        draft.typing = (*table.key, "rows", str(self.row), "roll" if self.text is None else "text")


class AddTableRow(Move):
    """A plain list's die grows with it. In any other table the row takes the first free number."""

    table: Id
    text: Words

    def apply(self, draft: Draft) -> None:
        table = _for_writing(draft, self.table, self.text)
        if len(table.rows) >= limits.TABLE_ROWS:
            raise Refusal(f"“{table.title}” has {figure(limits.TABLE_ROWS)} rows already, which is the limit.")
        if is_list(table):
            _keep(draft, table, evenly(table, [*(row.text for row in table.rows), self.text]))
            return
        free = gaps(table)
        number = free[0][0] if free else max(row.high for row in table.rows) + 1
        _keep(draft, table, table.but(rows=(*table.rows, Row(low=number, high=number, text=self.text))))


class RemoveTableRows(Move):
    """A plain list's die shrinks with it. Any other table keeps its numbers."""

    table: Id
    rows: Annotated[tuple[Place, ...], Length(limits.TABLE_ROWS)]

    def apply(self, draft: Draft) -> None:
        table, gone = table_named(draft, self.table), set(self.rows)
        if not gone:
            raise Refusal("Choose the rows to remove first.")
        _need_row(table, max(gone))
        kept = tuple(row for at, row in enumerate(table.rows) if at not in gone)
        _keep(draft, table, evenly(table, [row.text for row in kept]) if is_list(table) else table.but(rows=kept))


class EvenOutTable(Move):
    """Numbers the rows afresh, on dice that give each the same chance."""

    table: Id

    def apply(self, draft: Draft) -> None:
        table = table_named(draft, self.table)
        _keep(draft, table, evenly(table, [row.text for row in table.rows]))


def _for_writing(draft: Draft, wanted: str, text: str) -> Table:
    """An older table begins to draw from others once a brace is written in it. Its own braces stay plain."""
    table = table_named(draft, wanted)
    if table.nested or "{" not in text:
        return table
    return draft.put(table.with_texts(as_plain).but(nested=True))


def _need_row(table: Table, at: int) -> None:
    if at >= len(table.rows):
        raise Refusal(f"“{table.title}” has only {count(len(table.rows), 'row')}.")


def _keep(draft: Draft, was: Table, now: Table) -> None:
    draft.label = "Change a random table"
    if now != was:
        draft.put(now)


MOVES = (DrawFromTable, KeepDraw, AddTables, EditTable, EditTableRow, AddTableRow, RemoveTableRows, EvenOutTable)
