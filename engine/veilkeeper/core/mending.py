"""Mending an old journal entry: its changes are reversed against today's state, so that what came since stays."""

from typing import Annotated, Any

import msgspec

from veilkeeper.core.by_hand import spoken
from veilkeeper.core.dice import Dice
from veilkeeper.core.draft import Draft
from veilkeeper.core.journal import Difference, Entry
from veilkeeper.core.moves import Move
from veilkeeper.core.paths import Spot, kind_at
from veilkeeper.core.reading import read, read_shape
from veilkeeper.core.records import Single
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.state import State
from veilkeeper.core.values import Length, Part, Value, bounds, shape_of
from veilkeeper.core.words import capital, shortened


class Reversal(Value):
    """One change that mending proposes. `index` names it in `Mend.leave`."""

    index: int
    text: str


class Mend(Move):
    entry: int
    leave: Annotated[tuple[int, ...], Length(10_000)] = ()
    """The proposed reversals that the player does not want."""

    def apply(self, draft: Draft) -> None:
        entry = draft.entry(self.entry)
        if entry.struck:
            raise Refusal(f"That entry has been {entry.struck} already.")
        done = [reversal.text for reversal in _reverse(draft, entry, self.leave)]
        draft.amend(entry, struck="mended")
        draft.secret = entry.secret
        details = f" {'; '.join(done)}." if done else ""
        draft.say(f"Mended “{shortened(entry.text, 80)}”{details}", "correction", entry.character)


def reversals(state: State, entry: Entry) -> list[Reversal]:
    """What mending this entry would change today."""
    return _reverse(Draft(state, Dice()), entry, ())


def _reverse(draft: Draft, entry: Entry, leave: tuple[int, ...]) -> list[Reversal]:
    same_chapter = entry.chapter == draft.game.chapter(draft)
    # A maximum goes back before its pool, which is then judged by what it held beforehand.
    start = draft.with_records(())
    found = []
    for index, difference in enumerate(entry.differences):
        try:
            kind = kind_at(draft, difference.path)
            if index in leave or not kind.BY_HAND or (kind.FLEETING and not same_chapter):
                continue
            if text := _REVERSERS[difference.change](draft, start, difference):
                found.append(Reversal(index=index, text=text))
        except Refusal:
            continue  # What it changed is gone since, so there is nothing to reverse.
    return found


def _set_back(draft: Draft, start: State, difference: Difference) -> str:
    spot, now = Spot.find(draft, difference.path), Spot.find(start, difference.path).value
    if spot.parent is None:
        return ""
    owner, before, after = spot.parent.value, difference.before, difference.after
    value: Any
    if spot.shape.range and type(before) is type(after) is type(now) is int:
        low, high = bounds(owner, spot.path[-1]) or (0, 0) if isinstance(owner, Value) else _fixed_bounds(spot)
        value = max(low, min(high, now - (after - before)))
    elif msgspec.json.encode(now) == msgspec.json.encode(after):
        value = read_shape(spot.shape, before, spot.title)
    else:
        return ""
    if value == now:
        return ""
    draft.put(spot.replaced(value))
    return f"{capital(spot.record.title)}: {spot.title} from {spoken(now)} to {spoken(value)}"


def _fixed_bounds(spot: Spot) -> tuple[int, int]:
    assert spot.shape.range is not None
    return spot.shape.range.low, int(spot.shape.range.high)


def _take_out(draft: Draft, _start: State, difference: Difference) -> str:
    spot = Spot.find(draft, difference.path)
    if spot.parent is None:
        draft.remove(spot.record)
        return f"{spot.title} removed"
    draft.put(spot.parent.replaced(tuple(part for part in spot.parent.value if part is not spot.value)))
    return f"{capital(spot.record.title)}: {spot.title} removed"


def _bring_back(draft: Draft, _start: State, difference: Difference) -> str:
    kind = kind_at(draft, difference.path)
    if len(difference.path) <= (1 if issubclass(kind, Single) else 2):
        record = read(kind, difference.before)
        if draft.at(record.key):
            return ""
        taken = any(other.order == record.order for other in draft.all(kind))
        return f"{capital(draft.put(record.but(order=0) if taken else record).title)} brought back"
    rows = Spot.find(draft, difference.path[:-1])
    if rows.shape.base is not tuple:
        return ""
    part: Part = read_shape(shape_of(rows.shape.arguments[0]), difference.before, rows.title)
    draft.put(rows.replaced(read_shape(rows.shape, (*rows.value, part), rows.title)))
    return f"{capital(rows.record.title)}: {part.name or rows.title} brought back"


_REVERSERS = {"set": _set_back, "added": _take_out, "removed": _bring_back}
