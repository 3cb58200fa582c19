"""What the journal holds: entries, the fields that each one changed, and their kinds as readers know them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from veilkeeper.core import limits
from veilkeeper.core.model.dice import Throw
from veilkeeper.core.model.records import Record, Single, Waiting
from veilkeeper.core.model.values import Id, Length, Name, Path, Tone, Value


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


def ended_roll(roll: Waiting) -> Difference:
    """Kept so that the roll can be reopened. It stands last, since scripts name the other differences by place."""
    return Difference(path=roll.root_path, change="removed", before=msgspec.to_builtins(roll))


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


SCENE = "scene"
"""The kind of entry that begins a scene. Its text is the title."""
_IN_PASSING = ("note", "prompt", "correction", "thread", "cast", "clock", "fight")
"""Kinds of entry that can follow a roll without the story having moved on."""


class Verdict(Value):
    """How a roll came out: a word or two to stand large, and a remark. It tells no more than its entry's text."""

    word: str
    detail: str = ""
    tone: Tone = "plain"


class Quote(Value):
    """Where an entry's text holds words that a player typed or kept."""

    label: Name
    start: int
    end: int

    def words(self, entry: "Entry") -> str:
        return entry.text[self.start : self.end]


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
    story: Annotated[str | None, Length(10 * limits.TEXT)] = None
    """The text without its mechanics: empty if nothing else is left, and None if the text will do."""
    verdict: Verdict | None = None
    about: Annotated[tuple[str, ...], Length(1_000_000)] = ()
    """The `reference` of each record that it changed or names, among those that can be kept secret."""
    position: float | None = None
    """Where it stands in the story, if it was inserted or moved."""
    marked: bool = False
    """Whether its asterisks and underscores mean bold and italic."""
    throw: Throw | None = None
    answers: bool = False
    """Whether it tells what was chosen for a waiting roll."""
    handouts: tuple[Id, ...] = ()
    """The pictures in its prose."""
    left_out: bool = False
    """Whether the chronicle passes it over."""
    quotes: tuple[Quote, ...] = ()

    @property
    def place(self) -> float:
        """Sorts entries into story order."""
        return self.id if self.position is None else self.position


class EntryFilter(Value):
    """Which entries to read. Empty fields let all through."""

    search: str = ""
    character: str = ""
    kind: str = ""
    public: bool = False
    kinds: tuple[str, ...] = ()
    """Any one of these."""
    in_force: bool = False
    """Leaves out what was undone or mended."""
    bookkeeping: bool = True
    """Whether to keep corrections, and those changes to the cast that are no part of the story, such as an import."""
    about: str = ""
    """A record's `reference`."""
    after: int | None = None
    """Reads forwards from above this id, oldest first."""
    in_story_order: bool = False
    """Reads by `Entry.place`, not by id. `after` and `before` then name the entries to read on from."""
    inclusive: bool = False
    """Whether those entries themselves are read too."""
    placed_only: bool = False
    """In story order, reads only what was inserted or moved."""


class Appearances(Value):
    """The entries that name a record or are about it."""

    entries: tuple[Entry, ...] = ()
    """The newest few, newest first."""
    count: int = 0
    more: bool = False
    """Whether counting stopped short of them all."""
    first: Entry | None = None


class Origin(Value):
    """The entry that made a record, such as a Debt, and that of the scene that it stands in."""

    entry: Entry
    scene: Entry | None = None


def last_result(latest: Iterable[Entry]) -> Entry | None:
    """The entry whose verdict still stands, unless the story has moved on. `latest` runs from the newest."""
    for entry in latest:
        in_passing = entry.kind in _IN_PASSING or (entry.kind == "event" and not entry.character)
        if entry.struck != "undone" and (entry.verdict or not in_passing):
            return entry if entry.verdict and not entry.struck else None
    return None


TURNING_POINTS = "Turning points"


class EntryKind(NamedTuple):
    """A game adds its own to those that every game has."""

    filters: tuple[str, ...]
    """The journal's filters that let it through."""
    history: str = ""
    """The part of a character's history that it belongs to, if any."""
    call_out: tuple[str, Tone] | None = None
    """The word and the colour that set it apart."""
    follows_roll: bool = False
    """Whether the chronicle tells it in one passage with the roll before it."""
    ends_roll: bool = False
    """Whether each such entry is the last answer to a waiting roll."""


EntryKinds = Mapping[str, EntryKind]

_FIRST = {
    "note": EntryKind(("My writing",), TURNING_POINTS),
    "roll": EntryKind(("Rolls",)),
    "oracle": EntryKind(("Oracle",), call_out=("oracle", "good")),
    "draw": EntryKind(("Tables and words",), call_out=("drawn", "resource")),
    "thread": EntryKind(("Threads and clocks",), call_out=("thread", "accent")),
    "clock": EntryKind(("Threads and clocks",)),
    "cast": EntryKind(("People",), TURNING_POINTS),
    SCENE: EntryKind(("My writing", "Scenes")),
}
_LAST = {
    "event": EntryKind(("Other events",), TURNING_POINTS),
    "correction": EntryKind(("Corrections",), "Changes by hand"),
}


def with_common(own: EntryKinds) -> EntryKinds:
    """In the order of the filters. A game may describe a common kind anew."""
    return {**_FIRST, **own, **_LAST, **own}


def journal_filters(kinds: EntryKinds) -> dict[str, tuple[str, ...]]:
    """The kinds that each filter lets through. With none, it lets everything through."""
    names = dict.fromkeys(name for each in kinds.values() for name in each.filters)
    return {"Everything": (), **{name: tuple(key for key in kinds if name in kinds[key].filters) for name in names}}


def history_parts(kinds: EntryKinds) -> dict[str, tuple[str, ...]]:
    names = dict.fromkeys(each.history for each in kinds.values() if each.history)
    whole = tuple(key for key, each in kinds.items() if each.history and key != "correction")
    return {
        "Whole history": whole,
        **{name: tuple(key for key in kinds if kinds[key].history == name) for name in names},
    }
