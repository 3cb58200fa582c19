"""Filling a line's blanks, such as `[foe]` and `[here]`, with this campaign's names.

Only what is public is drawn on, since the lines go to the shared screen and into the chronicle.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeVar

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.words import capital
from veilkeeper.story.world.names import names_in
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.scene import Scene

T = TypeVar("T")
_ROLES = {
    "ally": ("npc", "ally"),
    "foe": ("npc", "foe"),
    "someone": ("npc", "neutral"),
    "faction": ("faction", "foe", "neutral"),
    "friends": ("faction", "ally"),
    "place": ("place", "ally", "neutral", "foe"),
}
"""The kind of person that each blank takes, and the stances."""
BLANK = re.compile(rf"\[(you|here|{'|'.join(_ROLES)})(?: (here|away))?\](\.?)", re.IGNORECASE)
_NAMELESS = {
    "ally": "a friend",
    "foe": "an enemy",
    "someone": "a stranger",
    "faction": "the other side",
    "friends": "your own side",
    "place": "another place",
    "here": "this place",
}


class Stranger(NamedTuple):
    person: Person
    trade: str = ""

    @property
    def introduced(self) -> str:
        return f"{self.trade} {self.person.name}".strip()


class Casting:
    """The same state and seed always give the same names. Whoever `context` names comes first, and then the scene."""

    def __init__(
        self, state: State, seed: str, you: str = "", context: str = "", strangers: Sequence[Stranger] = ()
    ) -> None:
        self._state, self._seed, self._you, self._strangers = state, seed, you or "one of the group", strangers
        self._named = {each.id for each in people_in(state, context)}
        scene = state.one(Scene)
        self._present = {*scene.present, scene.place}
        self._cast: dict[tuple[str, str], list[Stranger]] = {}

    def pick(self, purpose: str, options: Sequence[T]) -> T:
        return Random(f"{self._seed}/{purpose}").choice(options)

    def fits(self, line: str) -> bool:
        """Whether there is somebody for each of its blanks."""
        return all(role == "you" or self._candidates(role, where) for role, where in _blanks(line))

    def is_of_scene(self, line: str) -> bool:
        """Whether it would name someone or somewhere in the scene."""
        found = (self._candidates(role, where) for role, where in _blanks(line) if role != "you")
        return any(each and each[0].person.id and each[0].person.id in self._present for each in found)

    def fill(self, line: str) -> str:
        """A blank that comes twice is the same person."""
        chosen = {"you": self._you}

        def words(blank: re.Match[str]) -> str:
            role, where, stop = blank[1].lower(), (blank[2] or "").lower(), blank[3]
            if role not in chosen:
                found = self._candidates(role, where)
                chosen[role] = self.pick(role, found).introduced if found else _NAMELESS[role]
            text = placed(chosen[role], line[: blank.start()])
            return text + ("" if text.endswith(".") else stop)

        return BLANK.sub(words, line)

    def _candidates(self, role: str, where: str) -> list[Stranger]:
        if (role, where) not in self._cast:
            self._cast[role, where] = self._find(role, where)
        return self._cast[role, where]

    def _find(self, role: str, where: str) -> list[Stranger]:
        if role == "here":
            place = self._state.get(Person, self._state.one(Scene).place)
            return [Stranger(place)] if place and is_about(place) else []
        kind, *stances = _ROLES[role]
        known = self._state.derived(_by_role, Person)[role]
        if where == "away":
            known = [each for each in known if each.id not in self._present and each.id not in self._named]
        elif role == "place":
            known = [each for each in known if each.id not in self._present]
        elif where == "here":
            known = [each for each in known if each.id in self._present]
        named = [each for each in known if each.id in self._named]
        first = named or [each for each in known if each.id in self._present]
        # A young campaign meets strangers; a crowded one keeps to its own, and any keeps to its own enemies.
        due = not known or (role in ("someone", "place") and not self.pick(f"{role}/new", range(1 + 3 * len(known))))
        if due and not first and where != "here":
            new = [each for each in self._unmet if each.person.kind == kind and each.person.stance in stances]
            if new:
                return new
        if role == "faction" and not first:
            first = [each for each in known if each.stance == "foe"]
        return [Stranger(self.pick(role, first or known))] if known else []

    @cached_property
    def _unmet(self) -> list[Stranger]:
        return unmet(self._state, self._strangers)


def is_about(person: Person) -> bool:
    return not person.hidden and person.status != "gone"


def people_in(state: State, text: str) -> list[Person]:
    """The public people whom the text names, in its order."""
    named = (state.at(key) for key in dict.fromkeys(each.key for each in names_in(state, text))) if text else ()
    return [each for each in named if isinstance(each, Person) and not each.hidden]


def mention_named(draft: Draft, text: str) -> None:
    """The next entry draws on what is public, and must go with any of it that is later made secret."""
    for each in names_in(draft, text):
        if (record := draft.at(each.key)) and not record.hidden:
            draft.mention(record)


def unmet(state: State, strangers: Sequence[Stranger]) -> list[Stranger]:
    """One who shared a word of their name with anyone known, living or gone, would be taken for them or their kin."""
    taken = state.derived(_taken_words, Person, Character) if strangers else set()
    return [each for each in strangers if taken.isdisjoint(_words(each.person.name))]


def placed(name: str, after: str) -> str:
    """The name as it is written after that text: "the Tallymen", but with a capital where it opens a sentence."""
    if not after or after.endswith((". ", "? ", "! ", "“")):
        return capital(name)
    return "the " + name[4:] if name.startswith("The ") else name


def _by_role(state: State) -> dict[str, list[Person]]:
    people = [each for each in state.all(Person) if is_about(each)]
    return {
        role: [each for each in people if each.kind == kind and each.stance in stances]
        for role, (kind, *stances) in _ROLES.items()
    }


def _taken_words(state: State) -> set[str]:
    known = [*(each for each in state.all(Person) if not each.hidden), *state.all(Character)]
    return _words(" ".join(name for each in known for name in (each.name, *getattr(each, "aliases", ()))))


def _blanks(line: str) -> list[tuple[str, str]]:
    return [(role.lower(), where.lower()) for role, where, _ in BLANK.findall(line)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{2,}", text.casefold())) - {"the", "of", "old"}
