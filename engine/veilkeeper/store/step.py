"""One step of undo and redo."""

from veilkeeper.core.draft import Change
from veilkeeper.core.journal import Entry
from veilkeeper.core.values import Value


class Step(Value):
    id: int = 0
    label: str
    secret: bool
    changes: tuple[Change, ...] = ()
    entries: tuple[Entry, ...] = ()
    amended: tuple[tuple[Entry, Entry], ...] = ()
    erased: tuple[Entry, ...] = ()
