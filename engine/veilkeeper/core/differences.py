"""What a move changed, field by field."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from veilkeeper.core.records import Record, Single
from veilkeeper.core.values import Name, Path, Value


class Difference(Value, omit_defaults=True):
    """One thing that a move changed, kept with its journal entry so that it can be mended later."""

    path: Path
    change: Literal["set", "added", "removed"] = "set"
    before: Any = None
    after: Any = None
    moment: Name = ""
    """For a fleeting record, the game's `moment` when it changed."""


def differences(before: Record | None, after: Record | None, moment: str = "") -> Iterator[Difference]:
    record = before or after
    if record is None or not record.BY_HAND:
        return
    if isinstance(record, Single) and not record.OPTIONAL:
        before, after = before or type(record)(), after or type(record)()
    for found in _between(record.root_path, msgspec.to_builtins(before), msgspec.to_builtins(after)):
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
