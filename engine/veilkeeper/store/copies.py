"""Copies of a campaign file, which appear whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from veilkeeper.store.trouble import FileTrouble, explained

UNFINISHED = ".unfinished"


@contextmanager
def unfinished(folder: Path) -> Iterator[Path]:
    """An empty file to fill and then `finish`. Whatever is left of it is removed."""
    path = folder / f".{os.urandom(8).hex()}{UNFINISHED}"
    path.touch(exist_ok=False)
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def pour(source: sqlite3.Connection, target: Path) -> None:
    """The source must hold its read lock already, since `backup` would wait for a busy file without end."""
    with closing(sqlite3.connect(target)) as copy:
        # Moves wait while this runs, so waiting for the disk is left to `finish`.
        copy.execute("PRAGMA synchronous = OFF")
        copy.execute("PRAGMA journal_mode = OFF")
        source.backup(copy)


def finish(draft: Path, target: Path) -> None:
    with draft.open("rb+") as stream:
        os.fsync(stream.fileno())
    draft.replace(target)
    # Windows cannot open a folder, and some file systems cannot flush one.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def rollback_journal(path: Path) -> Path:
    """Where SQLite keeps the means to take back a move that a crash cut short."""
    return path.with_name(f"{path.name}-journal")


@contextmanager
def new_copy(target: Path) -> Iterator[Path]:
    """An empty file, which becomes `target` if the block ends well."""
    with explained(target):
        if target.exists():
            raise FileTrouble(f"{target} exists already, and a copy never replaces a file.")
        with unfinished(target.parent) as draft:
            yield draft
            # SQLite would play a vanished file's journal into the newcomer.
            rollback_journal(target).unlink(missing_ok=True)
            finish(draft, target)
