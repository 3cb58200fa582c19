"""Reversing one difference against today's state."""

from typing import Any

import msgspec

from veilkeeper.core.by_hand import spoken
from veilkeeper.core.differences import Difference
from veilkeeper.core.draft import Draft
from veilkeeper.core.paths import Spot, kind_at
from veilkeeper.core.reading import quoted, read, read_shape
from veilkeeper.core.records import Character, Single
from veilkeeper.core.state import State
from veilkeeper.core.values import Part, Value, shape_of
from veilkeeper.core.words import capital


def reverse(draft: Draft, start: State, difference: Difference) -> str:
    """Says what it did, or nothing if nothing was left to do. `start` is the state before any reversal."""
    return _REVERSERS[difference.change](draft, start, difference)


def _set_back(draft: Draft, start: State, difference: Difference) -> str:
    spot, now = Spot.find(draft, difference.path), Spot.find(start, difference.path).value
    if spot.parent is None or spot.is_notes:
        return ""
    before, after = difference.before, difference.after
    value: Any
    if (legal := spot.shape.range) and type(before) is type(after) is type(now) is int:
        high = getattr(spot.parent.value, legal.high) if isinstance(legal.high, str) else legal.high
        value = max(legal.low, min(high, now - (after - before)))
    elif msgspec.json.encode(now) == msgspec.json.encode(after):
        value = read_shape(spot.shape, before, spot.title)
    else:
        return ""
    if value == now:
        return ""
    draft.put(spot.replaced(value))
    return _told(draft, spot, _change_in_words(spot, now, value))


def _change_in_words(spot: Spot, now: Any, value: Any) -> str:
    if isinstance(value, bool):
        return f"“{spot.title}” {'holds again' if value else 'no longer holds'}"
    if isinstance(value, Value | tuple | dict):
        return f"{spot.title} back as before"
    if spot.shape.base is str:
        return f"{spot.title} back to {quoted(value)}" if value else f"{spot.title} cleared"
    return f"{spot.title} from {spoken(now)} to {spoken(value)}"


def _told(draft: Draft, spot: Spot, what: str) -> str:
    """What was public when the entry was written may be secret by now."""
    draft.secret = draft.secret or not spot.is_public
    return f"{capital(spot.record.title)}: {what}" if spot.parent else what


def _take_out(draft: Draft, _start: State, difference: Difference) -> str:
    spot = Spot.find(draft, difference.path)
    if spot.parent is None and not isinstance(spot.record, Character):  # A character leaves only through the bin.
        draft.remove(spot.record)
    elif spot.parent and isinstance(spot.value, Part):
        draft.put(spot.parent.replaced(tuple(part for part in spot.parent.value if part is not spot.value)))
    else:
        return ""
    return _told(draft, spot, f"{spot.title} removed" if spot.parent is None or spot.value.name else _unnamed(spot))


def _unnamed(row: Spot) -> str:
    return f"an unnamed row removed from {row.title}"


def _bring_back(draft: Draft, _start: State, difference: Difference) -> str:
    kind = kind_at(draft, difference.path)
    if len(difference.path) <= (1 if issubclass(kind, Single) else 2):
        record = read(kind, difference.before)
        if draft.at(record.key):
            return ""
        taken = any(other.order == record.order for other in draft.all(kind))
        spot = Spot.of(draft, draft.put(record.but(order=0) if taken else record))
        return _told(draft, spot, f"{spot.title} brought back")
    rows = Spot.find(draft, difference.path[:-1])
    if rows.shape.base is not tuple:
        return ""
    part: Part = read_shape(shape_of(rows.shape.arguments[0]), difference.before, rows.title)
    draft.put(rows.replaced(read_shape(rows.shape, (*rows.value, part), rows.title)))
    return _told(draft, rows, f"{part.name or 'an unnamed row'} brought back to {rows.title}")


_REVERSERS = {"set": _set_back, "added": _take_out, "removed": _bring_back}
