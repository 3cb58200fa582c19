"""What a file says that it is, read without changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from veilkeeper.store import schema
from veilkeeper.store.trouble import Damaged, FileTrouble, explained


def format_of(path: Path) -> int:
    """Refuses a missing, foreign or newer file."""
    with explained(path):
        if not path.is_file():
            raise FileTrouble(f"{path} is a folder, not a campaign." if path.is_dir() else f"There is no file {path}.")
        application, version = _marks(path)
    if application != schema.APPLICATION_ID:
        raise FileTrouble(f"{path.name} is not a Veilkeeper campaign.")
    if version > schema.FORMAT_VERSION:
        raise FileTrouble(f"{path.name} was saved by a newer Veilkeeper (format {version}): update to open it.")
    if version < 1:
        raise Damaged(path, "it has no format version")
    return version


def _marks(path: Path) -> tuple[int, int]:
    # On POSIX, closing a file drops every lock that the process holds on it, another thread's too. SQLite waits.
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)) as connection:
            # Without this, a file that grows in mid-commit counts as damaged.
            connection.execute("PRAGMA writable_schema = ON")
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            return application, version
    except sqlite3.Error:
        with path.open("rb") as stream:
            header = stream.read(72)
        return int.from_bytes(header[68:]), int.from_bytes(header[60:64])
