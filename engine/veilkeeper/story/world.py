"""Progress clocks and people, each secret or public."""

from typing import Annotated, Literal

from veilkeeper.core.by_hand import Steps, drop_adrift
from veilkeeper.core.draft import Draft
from veilkeeper.core.moves import Move
from veilkeeper.core.paths import Spot
from veilkeeper.core.records import Figure, Record
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.values import Called, Id, Range, RequiredName
from veilkeeper.story.cast import keep_picture

MOST_SEGMENTS = 999


class Clock(Record):
    KIND, NOUN, NOTED = "clocks", "clock", True
    SHOWN = ("name", "size", "filled")
    name: RequiredName
    size: Annotated[int, Range(1, MOST_SEGMENTS), Called("segments")] = 6
    filled: Annotated[int, Range(0, "size"), Called("segments filled")] = 0
    secret: bool = False


class Person(Figure):
    """An NPC, a faction or a place."""

    KIND, NOUN = "people", "person"
    SHOWN = ("kind",)
    kind: Literal["npc", "faction", "place"] = "npc"
    secret: bool = False


PERSON_KINDS = {"npc": "NPC", "faction": "Faction", "place": "Place"}


class AddClock(Move):
    id: Id = ""
    name: RequiredName
    size: Annotated[int, Range(1, MOST_SEGMENTS)] = 6
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        _introduce(draft, Clock(id=self.id, name=self.name, size=self.size, secret=self.secret))
        story = f"Time began to run: “{self.name}”."
        draft.say(f"A clock of {self.size} began: {self.name}.", "clock", story=story, secret=self.secret)


class Tick(Move):
    """Stops at either end of the clock."""

    clock: Id
    by: Annotated[int, Range(-MOST_SEGMENTS, MOST_SEGMENTS)] = 1

    def apply(self, draft: Draft) -> None:
        clock = draft.need(Clock, self.clock)
        filled = max(0, min(clock.size, clock.filled + self.by))
        if filled == clock.filled:
            if self.by:
                raise Refusal(f"The clock “{clock.name}” is {'full' if filled else 'empty'} already.")
            return
        draft.change(clock, filled=filled)
        news = "filled" if filled == clock.size else f"stands at {filled} of {clock.size}"
        story = f"Time ran out: “{clock.name}”." if filled == clock.size else ""
        draft.say(f"The clock “{clock.name}” {news}.", "clock", story=story, secret=clock.secret)


class AddPerson(Move):
    id: Id = ""
    name: RequiredName
    kind: Literal["npc", "faction", "place"] = "npc"
    notes: str = ""
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        person = _introduce(draft, Person(id=self.id, name=self.name, kind=self.kind, secret=self.secret))
        draft.write_notes(person, self.notes)
        draft.say(f"{self.name} entered the story.", "cast", secret=self.secret, mend=False)


class Reveal(Move):
    """Lets the players see a secret clock or person."""

    path: Steps

    def apply(self, draft: Draft) -> None:
        record = Spot.find(draft, self.path).value
        if not isinstance(record, Clock | Person):
            raise Refusal("Only a clock or a person can be revealed.")
        if not record.secret:
            raise Refusal(f"{record.name} is no secret.")
        drop_adrift(draft)
        draft.change(record, secret=False)
        if isinstance(record, Clock):
            text = f"The clock “{record.name}” came to light, at {record.filled} of {record.size}."
            draft.say(text, "clock", story=f"Something came to light: “{record.name}”.")
        else:
            draft.say(f"{record.name} came to light.", "cast")


class SetPicture(Move):
    """Gives a person or an NPC a picture or, without one, takes it away."""

    path: Steps
    picture: bytes | None = None

    def apply(self, draft: Draft) -> None:
        figure = Spot.find(draft, self.path).value
        if not isinstance(figure, Figure):
            raise Refusal("Only a character, an NPC or a person has a picture.")
        draft.change(figure, portrait="" if self.picture is None else keep_picture(draft, self.picture))


def _introduce(draft: Draft, record: Clock | Person) -> Record:
    if draft.at(record.key):
        raise Refusal(f"This campaign already has a {record.NOUN} with the id “{record.id}”.")
    return draft.put(record)
