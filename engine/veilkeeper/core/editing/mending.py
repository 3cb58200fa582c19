"""Mending an old journal entry: its changes are reversed against today's state, so that what came since stays."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import spoken
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.journal import Difference, Entry
from veilkeeper.core.model.paths import Spot, is_pool, kind_at
from veilkeeper.core.model.reading import quoted, read, read_shape
from veilkeeper.core.model.records import Character, Record, Single, Waiting, key_of
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Length, Part, Value, shape_of
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, shortened


def _set_back(draft: Draft, start: State, difference: Difference) -> str:
    spot, now = Spot.find(draft, difference.path), Spot.find(start, difference.path).value
    if spot.parent is None or spot.is_notes:
        return ""
    before, after = difference.before, difference.after
    value: Any
    if (legal := spot.shape.range) and type(before) is type(after) is type(now) is int:
        high: Any = spot.maximum.value if spot.maximum else legal.high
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
        return f"“{spot.title}” is {'ticked again' if value else 'no longer ticked'}"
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
    named = spot.parent is None or spot.value.name
    return _told(draft, spot, f"{spot.title} removed" if named else f"an unnamed row removed from {spot.title}")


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
"""Each says what it did, or nothing if nothing was left to do. `start` is the state before any reversal."""


class Reversal(Value):
    """One change that mending proposes. `index` names it in `Mend.leave`."""

    index: int
    text: str


class Mend(Move):
    entry: int
    leave: Annotated[tuple[int, ...], Length(10_000)] = ()
    """The proposed reversals that the player does not want."""
    reopen: bool = False
    """Whether the roll that the entry ended waits for its choice again."""

    def apply(self, draft: Draft) -> None:
        entry = draft.entry_in_force(self.entry)
        done = [reversal.text for reversal in _reverse_all(draft, entry, self.leave)]
        if self.reopen:
            roll = draft.put(_roll_to_reopen(draft, entry))
            done.append(f"{draft.actor(roll.character).name}’s roll waits again")
        draft.amend(entry, struck="mended")
        draft.secret = draft.secret or entry.secret
        for subject in filter(None, (draft.at(key_of(each)) for each in entry.about)):
            draft.mention(subject)
        details = f" {'; '.join(done)}." if done else ""
        draft.say(f"Corrected “{shortened(entry.text, 80)}”{details}", "correction", entry.character)


def reversals(state: State, entry: Entry) -> list[Reversal]:
    """What mending this entry would change today."""
    return _reverse_all(Draft(state, Dice()), entry, ())


def ended_a_roll(state: State, entry: Entry) -> bool:
    kind = state.game.entry_kinds.get(entry.kind)
    return _ended(entry) is not None or (kind is not None and kind.ends_roll)


def reopening(state: State, entry: Entry) -> str:
    """What reopening the entry's roll would do. It raises a `Refusal` if that cannot be done."""
    roll = _roll_to_reopen(state, entry)
    waits = f"Reopen the roll as it stood, so that {state.actor(roll.character).name} chooses again."
    return f"{waits} {state.game.reopening(state, roll)}".strip()


def _ended(entry: Entry) -> Difference | None:
    return next((each for each in entry.differences if each.path[:1] == (Waiting.KIND,)), None)


def _roll_to_reopen(state: State, entry: Entry) -> Waiting:
    if (ended := _ended(entry)) is None:
        if ended_a_roll(state, entry):
            raise Refusal(
                "The roll cannot be reopened: an earlier release wrote this entry, and did not keep its roll."
            )
        raise Refusal("That entry holds no roll to reopen: it ended none, or an earlier release wrote it.")
    roll = read(kind_at(state, ended.path), ended.before)
    assert isinstance(roll, Waiting)
    if (actor := state.find_actor(roll.character)) is None:
        raise Refusal("The roll cannot be reopened: whoever made it is no longer in the campaign.")
    if state.get(Waiting, actor.id):
        raise Refusal(f"The roll cannot be reopened while {actor.name} has another waiting: answer that first.")
    state.game.reopening(state, roll)
    # An open roll would show the players whatever has been made secret since.
    return roll.but(id=actor.id, order=0, secret=roll.secret or entry.secret)


def _reverse_all(draft: Draft, entry: Entry, leave: tuple[int, ...]) -> list[Reversal]:
    # A maximum goes back before its pool, which is then judged by what it held beforehand.
    start = draft.with_records(())
    today = draft.game.chapter(draft), draft.game.moment(draft)
    found = []
    for index, difference in sorted(enumerate(entry.differences), key=lambda each: is_pool(start, each[1].path)):
        # What it changed may be gone since, and then there is nothing to reverse.
        with suppress(Refusal):
            kind = kind_at(draft, difference.path)
            passed = kind.FLEETING and (entry.chapter, difference.moment) != today
            if index in leave or passed or not kind.BY_HAND or difference.path[-1] in kind.BOOKKEEPING:
                continue
            if text := _REVERSERS[difference.change](draft, start, difference):
                found.append(Reversal(index=index, text=text))
                for follower in _followers(entry, difference, kind):
                    _REVERSERS[follower.change](draft, start, follower)
    return sorted(found, key=lambda reversal: reversal.index)


def _followers(entry: Entry, leader: Difference, kind: type[Record]) -> list[Difference]:
    paths = [(*leader.path[:-1], field) for field, led_by in kind.BOOKKEEPING.items() if led_by == leader.path[-1]]
    return [difference for difference in entry.differences if difference.path in paths] if paths else []
