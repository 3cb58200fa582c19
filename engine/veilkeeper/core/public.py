"""What players may see: the only state that the shared screen and printed sheets are given."""

from functools import cache
from typing import Any

from veilkeeper.core.records import Notes, Record
from veilkeeper.core.state import State
from veilkeeper.core.values import Value


def public_view(state: State) -> State:
    """Only the records and fields that a `SHOWN` list names. Other fields fall back to their defaults."""
    return State(state.game, (_shown(record) for record in state if not is_hidden(state, record)))


def is_hidden(state: State, record: Record) -> bool:
    if isinstance(record, Notes) and (owner := state.at(record.owner)) and owner.hidden:
        return True
    return record.hidden or is_adrift(state, record)


def is_adrift(state: State, record: Record) -> bool:
    """Whether it points at a record that is secret or gone."""
    return record.points_at is not None and ((subject := state.at(record.points_at)) is None or subject.hidden)


@cache
def shown_fields(kind: type[Value]) -> tuple[str, ...]:
    listed = [field for base in kind.__mro__ for field in vars(base).get("SHOWN", ())]
    return (*listed, "id", "order") if issubclass(kind, Record) else tuple(listed)


def _shown(value: Any) -> Any:
    if isinstance(value, Value):
        return type(value)(**{field: _shown(getattr(value, field)) for field in shown_fields(type(value))})
    if isinstance(value, tuple):
        return tuple(map(_shown, value))
    if isinstance(value, dict):
        return {key: _shown(item) for key, item in value.items()}
    return value
