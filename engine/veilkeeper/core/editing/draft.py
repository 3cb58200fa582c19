"""The scratch copy of a state on which one move's rule works."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from veilkeeper.core.editing.quoting import with_quotes
from veilkeeper.core.model.dice import Dice, Throw
from veilkeeper.core.model.journal import Entry, Verdict, differences, ended_roll
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.records import NOTES, Character, Key, Notes, Npc, R, Record, Single, Waiting
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Path, Value
from veilkeeper.core.refusal import Refusal


class Change(Value):
    key: Key
    before: Record | None
    after: Record | None


class Draft(State):
    """Reads like a state, and gathers what a rule changes and says. A refusal throws it away."""

    def __init__(self, before: State, dice: Dice, journal: Callable[[int], Entry | None] = lambda _id: None) -> None:
        super().__init__(before.game)
        self._kinds, self._derived = dict(before._kinds), dict(before._derived)
        self.before = before
        self.dice = dice
        self.label = ""
        """The step's name in the Undo menu."""
        self.secret = False
        """Keeps the step, its throw and all that it says from the players."""
        self.typing: Path | None = None
        """The field being typed in: steps in a row with the same one are undone together."""
        self.wipes = False
        """Whether the typing takes out a passage. That begins a new step, or undo could not bring the passage back."""
        self.trial = False
        """Whether the move is only tried for a refusal, so that its entries need not list what changed."""
        self.throw: Throw | None = None
        self.entries: list[Entry] = []
        self.amended: list[tuple[Entry, Entry]] = []
        self.erased: list[Entry] = []
        self.after: int | None = None
        """The entry after which the one that is written or moved stands, or 0 for the story's start."""
        self.pictures: dict[str, bytes] = {}
        self.warnings: list[str] = []
        """What the player should hear though the move went through."""
        self._journal = journal
        self._copied: set[str] = set()
        self._touched: dict[Key, None] = {}
        self._unsaid: dict[Key, Record | None] = {}
        self._about: dict[str, None] = {}
        self._last_order: dict[str, int] = {}

    def need(self, kind: type[R], record_id: str) -> R:
        return self.mention(super().need(kind, record_id))

    def actor(self, actor_id: str) -> Character | Npc:
        return self.mention(super().actor(actor_id))

    def mention(self, record: R) -> R:
        """The next entry is about this record, as it is about any that the rule changes or asks for by its id."""
        if record.CONCEALABLE:
            self._about[record.reference] = None
        return record

    def put(self, record: R) -> R:
        """Adds a record at the end of its kind, or replaces the one with its id. A missing id is made up."""
        if not isinstance(record, Single):
            if not record.id:
                record = record.but(id=self.dice.new_id())
            if not record.order:
                held = self.at(record.key)
                record = record.but(order=held.order if held else self._next_order(record.KIND))
        self._write(record.key, record)
        return record

    def add(self, record: R) -> R:
        """Puts a record that must be new."""
        if self.at(record.key):
            raise Refusal(f"Another {record.NOUN} already has the id {quoted(record.id)}.")
        return self.put(record)

    def change(self, record: R, **fields: Any) -> R:
        """Changes those fields of the record as it now stands, though the one given may be older."""
        return self.put((self.get(type(record), record.id) or record).but(**fields))

    def remove(self, record: Record) -> None:
        self._write(record.key, None)
        for kind in NOTES.values() if record.NOTED else ():
            self.write_notes(record, "", kind)

    def write_notes(self, owner: Record, text: str, kind: type[Notes] = Notes) -> None:
        notes = kind(id=owner.reference, text=text)
        self._write(notes.key, notes if text else None)

    def say(
        self,
        text: str,
        kind: str = "event",
        character: str = "",
        *,
        story: str | None = None,
        verdict: Verdict | None = None,
        secret: bool = False,
        mend: bool = True,
        quotes: Mapping[str, str] | None = None,
    ) -> None:
        """Writes a journal entry. Change first, then say: mending an entry reverses what changed since the last one.

        `quotes` are a player's words in the text, by their labels, beyond those that `quoting` finds unaided.
        """
        moment, unsaid = self.game.moment(self), self._unsaid if mend and not self.trial else {}
        found = [each for key, was in unsaid.items() for each in differences(was, self.at(key), moment)]
        found += (ended_roll(was) for key, was in unsaid.items() if isinstance(was, Waiting) and not self.at(key))
        self._unsaid.clear()
        entry = Entry(text=text, story=story, verdict=verdict, kind=kind, character=character, secret=secret)
        entry = with_quotes(entry, quotes.items()) if quotes else entry
        if npc := self.get(Npc, character):
            self.mention(npc)
        about = tuple(self._about)
        self._about.clear()
        self.entries.append(entry.but(chapter=self.game.chapter(self), differences=tuple(found), about=about))

    def entry(self, entry_id: int) -> Entry:
        if (entry := self._journal(entry_id)) is None:
            raise Refusal(f"The journal has no entry {entry_id}.")
        return entry

    def entry_in_force(self, entry_id: int) -> Entry:
        if (entry := self.entry(entry_id)).struck:
            raise Refusal("That entry has been corrected or undone already.")
        return entry

    def amend(self, entry: Entry, **fields: Any) -> None:
        self.amended.append((entry, entry.but(**fields)))

    def with_records(self, records: Iterable[tuple[Key, Record | None]]) -> State:
        # The new state shares what the draft has copied, so the draft must copy again before it writes.
        self._copied.clear()
        return super().with_records(records)

    def changes(self) -> list[Change]:
        pairs = ((key, self.before.at(key), self.at(key)) for key in self._touched)
        return [Change(key=key, before=before, after=after) for key, before, after in pairs if before != after]

    def _write(self, key: Key, record: Record | None) -> None:
        self._touched[key] = None
        if subject := record or self.at(key):
            self.mention(subject)
        self._unsaid.setdefault(key, self.at(key))
        self._set(key, record, self._copied)

    def _next_order(self, kind: str) -> int:
        if kind not in self._last_order:
            self._last_order[kind] = max((record.order for record in self._kinds.get(kind, {}).values()), default=0)
        self._last_order[kind] += 1
        return self._last_order[kind]
