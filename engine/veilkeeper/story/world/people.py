"""NPCs without numbers, factions and places, each secret or public."""

from typing import ClassVar, Literal

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import Steps
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.links import Tie
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.records import Figure
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Name, RequiredName
from veilkeeper.core.refusal import Refusal
from veilkeeper.story.world.cast import keep_picture

PersonKind = Literal["npc", "faction", "place"]
PERSON_KINDS = {"npc": "NPC", "faction": "Faction", "place": "Place"}
Status = Literal["active", "gone"]
Stance = Literal["ally", "neutral", "foe"]


class Person(Figure):
    """An NPC, a faction or a place."""

    KIND, NOUN, CONCEALABLE = "people", "person", True
    SHOWN = ("kind", "aliases", "status", "stance", "ties")
    LINKS: ClassVar[dict[str, str]] = {"ties": ""}
    kind: PersonKind = "npc"
    secret: bool = False
    aliases: tuple[Name, ...] = ()
    status: Status = "active"
    stance: Stance = "neutral"
    ties: tuple[Tie, ...] = ()


def ties_to(state: State, reference: str) -> list[tuple[Person, Tie]]:
    """The ties that others have to that record."""
    return [(person, tie) for person in state.all(Person) for tie in person.ties if tie.other == reference]


class AddPerson(Move):
    id: Id = ""
    name: RequiredName
    kind: PersonKind = "npc"
    notes: str = ""
    secret: bool = False
    aliases: tuple[Name, ...] = ()
    status: Status = "active"
    stance: Stance = "neutral"

    def apply(self, draft: Draft) -> None:
        person = Person(id=self.id, name=self.name, kind=self.kind, secret=self.secret)
        person = draft.add(person.but(aliases=self.aliases, status=self.status, stance=self.stance))
        draft.write_notes(person, self.notes)
        draft.say(f"{self.name} entered the story.", "cast", mend=False)


class AddTie(Move):
    """`other` is a record's `reference`, such as "people/mara"."""

    person: Id
    label: Name = ""
    other: RequiredName

    def apply(self, draft: Draft) -> None:
        person, tie = draft.need(Person, self.person), Tie(label=self.label.strip(), other=self.other)
        if tie in person.ties:
            raise Refusal(f"{person.name} has that tie already.")
        if len(person.ties) >= limits.ROWS:
            raise Refusal(f"{person.name} has {limits.ROWS} ties already, which is the limit.")
        draft.change(person, ties=(*person.ties, tie))


class RemoveTie(Move):
    person: Id
    label: Name = ""
    other: RequiredName

    def apply(self, draft: Draft) -> None:
        person = draft.need(Person, self.person)
        kept = tuple(tie for tie in person.ties if (tie.label.strip(), tie.other) != (self.label.strip(), self.other))
        if kept == person.ties:
            raise Refusal(f"{person.name} has no such tie.")
        draft.change(person, ties=kept)


class SetPicture(Move):
    """Gives a person or an NPC a picture or, without one, takes it away."""

    path: Steps
    picture: bytes | None = None

    def apply(self, draft: Draft) -> None:
        figure = Spot.find(draft, self.path).value
        if not isinstance(figure, Figure):
            raise Refusal("Only a character, an NPC or a person has a picture.")
        draft.change(figure, portrait="" if self.picture is None else keep_picture(draft, self.picture), framing=None)
