"""Making a new campaign file."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

from veilkeeper.core.journal import Entry
from veilkeeper.core.state import State
from veilkeeper.store import journal, records, tables
from veilkeeper.store.file import CampaignFile
from veilkeeper.store.trouble import FileTrouble, explained


def create(path: Path, state: State, entries: Iterable[Entry], pictures: Mapping[str, bytes]) -> None:
    """Writes a whole campaign with no history, or leaves nothing behind."""
    with explained(path):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise FileTrouble(f"{path} exists already, and a new campaign never replaces a file.") from None
    try:
        with closing(CampaignFile(path)) as file, file.writing() as connection:
            tables.lay_out(connection, state.game.id)
            records.save(connection, ((record.key, record) for record in state))
            records.save_pictures(connection, pictures)
            with tables.indexed_afterwards(connection):
                journal.add_all(connection, entries)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
