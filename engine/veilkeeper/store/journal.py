"""The journal in the campaign file."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, column, select, table

from veilkeeper.core.journal import Entry, Sieve
from veilkeeper.store.schema import journal

_search = table("journal_search", column("rowid"), column("text"))
_ADD = journal.insert()
_COLUMNS = [str(each.name) for each in journal.columns]


def add(connection: Connection, entry: Entry) -> Entry:
    """Writes an entry, under a new id unless it has one."""
    return entry.but(id=connection.execute(_ADD, _row(entry)).lastrowid)


def add_all(connection: Connection, entries: Iterable[Entry]) -> None:
    if rows := [_row(entry) for entry in entries]:
        connection.execute(_ADD, rows)


def replace(connection: Connection, entry: Entry) -> None:
    remove(connection, entry.id)
    add(connection, entry)


def remove(connection: Connection, entry_id: int) -> None:
    connection.execute(journal.delete().where(journal.c.id == entry_id))


def one(connection: Connection, entry_id: int) -> Entry | None:
    row = connection.execute(select(journal).where(journal.c.id == entry_id)).first()
    return _entry(row) if row else None


def newest(connection: Connection, sieve: Sieve, before: int | None, most: int | None) -> list[Entry]:
    """Newest first, starting below the id `before`."""
    query = select(journal)
    order: ColumnElement[int] = journal.c.id
    if sieve.search.strip():
        words = re.findall(r"[^\W_]+", sieve.search)
        # Quoted, the player's words are never read as search operators.
        wanted = " ".join(f'"{word}"*' for word in words) or '""'
        query = query.join(_search, _search.c.rowid == journal.c.id).where(_search.c.text.match(wanted))
        order = _search.c.rowid
    if sieve.character:
        query = query.where(journal.c.character == sieve.character)
    if sieve.kind:
        query = query.where(journal.c.kind == sieve.kind)
    if sieve.public:
        query = query.where(~journal.c.secret)
    if before is not None:
        query = query.where(order < before)
    return [_entry(row) for row in connection.execute(query.order_by(order.desc()).limit(most))]


def _row(entry: Entry) -> dict[str, Any]:
    differences = msgspec.json.encode(entry.differences).decode()
    return msgspec.structs.asdict(entry) | {"id": entry.id or None, "differences": differences}


def _entry(row: Row[Any]) -> Entry:
    fields = dict(zip(_COLUMNS, row, strict=True))
    return msgspec.convert(fields | {"differences": msgspec.json.decode(str(row.differences))}, Entry)
