"""One SQLite file: opening it safely, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine

from veilkeeper.store.schema import APPLICATION_ID, FORMAT_VERSION
from veilkeeper.store.trouble import Damaged, FileTrouble, explained

_BUSY_SECONDS = 5


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explained(path):
            self._identity = _identity(path)
            self._connection = create_engine("sqlite://", creator=self._connect, poolclass=NullPool).connect()

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        """Refuses a missing, foreign or newer file without touching it."""
        with explained(path):
            if path.is_dir():
                raise FileTrouble(f"{path} is a folder, not a campaign.")
            if not path.is_file():
                raise FileTrouble(f"There is no file {path}.")
            with path.open("rb") as stream:
                header = stream.read(100)
        if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != APPLICATION_ID:
            raise FileTrouble(f"{path.name} is not a Veilkeeper campaign.")
        version = int.from_bytes(header[60:64])
        if version > FORMAT_VERSION:
            raise FileTrouble(f"{path.name} was saved by a newer Veilkeeper (format {version}): update to open it.")
        if version < 1:
            raise Damaged(path, "it has no format version")
        return cls(path)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, and on disk when the block ends."""
        # SQLite would go on writing to a file that no folder holds any more.
        with explained(self.path):
            if not self.path.exists() or _identity(self.path) != self._identity:
                raise FileTrouble(f"{self.path.name} was moved, deleted or replaced while it was open.")
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        if self._connection.closed:
            raise FileTrouble(f"{self.path.name} has been closed.")
        with explained(self.path):
            if self._connection.in_transaction():
                yield self._connection
                return
            try:
                with self._connection.begin():
                    self._connection.exec_driver_sql(begin)
                    yield self._connection
            finally:
                # When COMMIT fails, SQLAlchemy forgets the transaction, but SQLite may hold it and its lock still.
                if not self._connection.invalidated:
                    self._connection.connection.rollback()

    def _connect(self) -> sqlite3.Connection:
        # The driver's own transactions leave out CREATE TABLE and PRAGMA, so BEGIN is sent by hand.
        address = f"{self.path.absolute().as_uri()}?mode=rw"
        connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=_BUSY_SECONDS)
        try:
            # With the rollback journal, the one file is whole between commits, and safe to copy or sync.
            connection.execute("PRAGMA synchronous = FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
