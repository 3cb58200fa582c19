"""Whether a campaign file is whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, NullPool, create_engine, select
from sqlalchemy.exc import DatabaseError

from veilkeeper.core.model.pictures import Handout, picture_hash
from veilkeeper.core.model.records import Figure, Notes, Waiting
from veilkeeper.core.model.state import State
from veilkeeper.store.contents import history, journal, quick_reads, schema
from veilkeeper.store.file.campaign_file import CampaignFile, driver_of
from veilkeeper.store.file.connecting import connect
from veilkeeper.store.file.errors import Damaged, explained
from veilkeeper.store.upgrading import upgrade

_COMPARE_INDEX = "INSERT INTO journal_search (journal_search, rank) VALUES ('integrity-check', 1)"


class Contents(NamedTuple):
    state: State
    entries: int
    steps: int
    pictures: set[str]


def check(path: Path) -> Contents:
    """Reads everything in the file and writes nothing. Refuses with the first damage that it finds."""
    # SQLite's check of a search index counts as a write, and an older format must be upgraded to be read: so, a copy.
    with explained(path), closing(sqlite3.connect("", isolation_level=None)) as copy:
        with closing(CampaignFile.open(path)) as file, file.reading() as connection:
            quick_reads.revision(driver_of(connection))
            driver_of(connection).backup(copy)
        with _rolled_back(copy) as connection:
            contents = _contents(connection, path)
    if broken := next(_broken_references(contents), None):
        raise Damaged(path, broken)
    return contents


def check_copy(copy: Path, original: Path) -> Contents:
    """Checks a private copy where it lies. A broken end between records loses nothing, so it stops no backup."""
    with explained(original), closing(connect(copy)) as driver:
        driver.execute("PRAGMA journal_mode = MEMORY")
        driver.execute("PRAGMA cache_spill = OFF")
        with _rolled_back(driver) as connection:
            return _contents(connection, original)


@contextmanager
def _rolled_back(driver: sqlite3.Connection) -> Iterator[Connection]:
    with create_engine("sqlite://", creator=lambda: driver, poolclass=NullPool).connect() as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection


def _contents(connection: Connection, path: Path) -> Contents:
    verdict = str(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar())
    if verdict != "ok":
        raise Damaged(path, verdict.splitlines()[-1])
    upgrade(connection)
    quick_reads.revision(driver_of(connection))
    state = quick_reads.state(driver_of(connection))
    rows = connection.execute(select(schema.records.c.kind, schema.records.c.id))
    if {(row.kind, row.id) for row in rows} != {record.key for record in state}:
        raise Damaged(path, "a record is stored under the wrong id")
    entries, steps = journal.count_readable(connection), history.count_readable(connection, state.game)
    try:
        connection.exec_driver_sql(_COMPARE_INDEX)
    except DatabaseError as error:
        if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        raise Damaged(path, "its search index does not match its journal") from error
    pictures = set()
    for row in connection.execute(select(schema.pictures)):
        if not isinstance(row.data, bytes) or picture_hash(row.data) != row.hash:
            raise Damaged(path, "a portrait or a handout is not the picture that was stored")
        pictures.add(row.hash)
    return Contents(state, entries, steps, pictures)


def _broken_references(contents: Contents) -> Iterator[str]:
    state = contents.state
    for record in state:
        if isinstance(record, Figure) and record.portrait and record.portrait not in contents.pictures:
            yield f"{record.name}’s portrait is missing"
        if isinstance(record, Handout) and record.picture and record.picture not in contents.pictures:
            yield f"the picture of “{record.name}” is missing"
        if isinstance(record, Waiting) and not state.find_actor(record.character):
            yield f"a roll waits for “{record.character}”, who is not in the campaign"
        if isinstance(record, Notes) and not state.at(record.owner):
            yield f"it holds {record.NOUN} on “{record.owner[1]}”, which is not in the campaign"
