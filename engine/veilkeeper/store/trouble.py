"""What can go wrong with a campaign file, in sentences."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from veilkeeper.core.refusal import Refusal


class FileTrouble(Refusal):
    """The file is at fault, or the disk that it is on, and not the move."""


class Damaged(FileTrouble):
    def __init__(self, path: Path, detail: str) -> None:
        super().__init__(f"{path.name} is damaged ({detail}).")


class Replaced(FileTrouble):
    """The path no longer leads to the campaign that is open."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} was moved, deleted or replaced while it was open.")


_CAUSES = {
    sqlite3.SQLITE_FULL: "could not be written, because the disk is full",
    sqlite3.SQLITE_READONLY: "could not be written, because it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "could not be opened or written; check the permissions on it and its folder",
    sqlite3.SQLITE_BUSY: "is being kept busy by another program; try again in a moment",
    sqlite3.SQLITE_IOERR: "could not be read or written, because the disk is full or reported an error",
}


@contextmanager
def explained(path: Path, called: str = "") -> Iterator[None]:
    """Turns the errors of SQLite and the system into refusals that name the file."""
    try:
        yield
    except (msgspec.MsgspecError, RecursionError, UnicodeDecodeError) as error:
        raise Damaged(path, f"a record cannot be read: {error}") from error
    except OSError as error:
        raise FileTrouble(f"{path} could not be used: {error.strerror or error}.") from error
    except Exception as error:
        # SQLAlchemy, which may not be loaded yet, keeps the driver's error in `orig`.
        if not isinstance(cause := getattr(error, "orig", error), sqlite3.Error):
            raise
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in _CAUSES:
            raise FileTrouble(f"{called or path.name} {_CAUSES[code]}.") from error
        raise Damaged(path, str(cause)) from error
