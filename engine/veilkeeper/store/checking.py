"""Whether a campaign file is whole."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from veilkeeper.core.journal import Sieve
from veilkeeper.core.pictures import picture_hash
from veilkeeper.core.records import Character
from veilkeeper.core.state import State
from veilkeeper.store import history, journal, records, schema
from veilkeeper.store.file import CampaignFile
from veilkeeper.store.trouble import Damaged


class Contents(NamedTuple):
    state: State
    entries: int
    steps: int


def check(path: Path) -> Contents:
    """Reads everything in the file and writes nothing. Refuses with the first damage that it finds."""
    with closing(CampaignFile.open(path)) as file, file.reading() as connection:
        verdict = str(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar())
        if verdict != "ok":
            raise Damaged(path, verdict.splitlines()[-1])
        records.revision(connection)
        state = records.load(connection)
        rows = connection.execute(select(schema.records.c.kind, schema.records.c.id))
        if {(row.kind, row.id) for row in rows} != {record.key for record in state}:
            raise Damaged(path, "a record is filed under another’s id")
        steps = history.all_steps(connection, state.game)
        entries = journal.newest(connection, Sieve(), None, None)
        # SQLite's own check of a search index counts as a write, so the index is tried instead.
        journal.newest(connection, Sieve(search="a"), None, 1)
        pictures = set()
        for row in connection.execute(select(schema.pictures)):
            if not isinstance(row.data, bytes) or picture_hash(row.data) != row.hash:
                raise Damaged(path, "a portrait is not the picture that was stored")
            pictures.add(row.hash)
        for character in state.all(Character):
            if character.portrait and character.portrait not in pictures:
                raise Damaged(path, f"{character.name}’s portrait is missing")
    return Contents(state, len(entries), len(steps))
