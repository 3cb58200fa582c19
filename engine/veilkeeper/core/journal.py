"""What the journal holds."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import msgspec

from veilkeeper.core import limits
from veilkeeper.core.records import Record, Single
from veilkeeper.core.values import Id, Length, Name, Path, Value

SCENE = "scene"
"""The kind of entry that begins a scene. Its text is the title."""


class Difference(Value, omit_defaults=True):
    """One thing that a move changed, kept with its journal entry so that it can be mended later."""

    path: Path
    change: Literal["set", "added", "removed"] = "set"
    before: Any = None
    after: Any = None
    moment: Name = ""
    """For a fleeting record, the game's `moment` when it changed."""


class Entry(Value):
    id: int = 0
    """Given by the campaign file, and never used twice."""
    text: Annotated[str, Length(10 * limits.TEXT)]
    """An entry may quote several texts of the greatest length, and must still come back from an export."""
    kind: Name = "event"
    """`note` for the player's own words; `roll`, `chapter`, `correction` and the like for the app's."""
    character: Id = ""
    chapter: str = ""
    """The Act or scene that it belongs to."""
    time: Name = ""
    secret: bool = False
    rolled: bool = False
    """Whether dice were thrown. Undo strikes such an entry through, where it takes others out."""
    struck: Literal["undone", "mended"] | None = None
    differences: Annotated[tuple[Difference, ...], Length(1_000_000)] = ()


class Sieve(Value):
    """Which entries to read. Empty fields let all through."""

    search: str = ""
    character: str = ""
    kind: str = ""
    public: bool = False
    kinds: tuple[str, ...] = ()
    """Any one of these."""
    standing: bool = False
    """Leaves out what was undone or mended."""
    after: int | None = None
    """Reads forwards from above this id, oldest first."""


def path_to(record: Record) -> Path:
    return (record.KIND,) if isinstance(record, Single) else record.key


def differences(before: Record | None, after: Record | None, moment: str = "") -> Iterator[Difference]:
    record = before or after
    if record is None or not record.BY_HAND:
        return
    if isinstance(record, Single) and not record.OPTIONAL:
        before, after = before or type(record)(), after or type(record)()
    for found in _between(path_to(record), msgspec.to_builtins(before), msgspec.to_builtins(after)):
        yield found.but(moment=moment) if record.FLEETING else found


def _between(path: Path, before: Any, after: Any) -> Iterator[Difference]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for field in (field for field in before if field in after and field != "order"):
            yield from _between((*path, field), before[field], after[field])
    elif _is_parts(before) and _is_parts(after):
        old, new = ({part["id"]: part for part in parts} for parts in (before, after))
        for part_id in old | new:
            yield from _between((*path, part_id), old.get(part_id), new.get(part_id))
    elif before is None and isinstance(after, dict) and "id" in after:
        yield Difference(path=path, change="added")
    elif after is None and isinstance(before, dict) and "id" in before:
        yield Difference(path=path, change="removed", before=before)
    else:
        yield Difference(path=path, before=before, after=after)


def _is_parts(value: Any) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(part, dict) and "id" in part for part in value)
