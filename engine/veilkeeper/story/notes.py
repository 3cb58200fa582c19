"""The player's own words in the journal, and dice thrown for no rule."""

from typing import Annotated

from veilkeeper.core import limits
from veilkeeper.core.dice import Die, Throw
from veilkeeper.core.draft import Draft
from veilkeeper.core.moves import Move
from veilkeeper.core.records import Character
from veilkeeper.core.values import Face, Id, Length, Range
from veilkeeper.core.words import listed


class Note(Move):
    text: Annotated[str, Length(limits.TEXT, required=True)]
    secret: bool = False
    character: Id = ""

    def apply(self, draft: Draft) -> None:
        if self.character:
            draft.need(Character, self.character)
        draft.say(self.text, "note", self.character, secret=self.secret)


class ThrowDice(Move):
    """Free d6s."""

    count: Annotated[int, Range(1, 30)] | None = None
    faces: tuple[Face, ...] | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        faces = draft.dice.faces(self.count or min(len(self.faces or ()), 30) or 1, self.faces)
        draft.throw = Throw(dice=tuple(Die(face=face) for face in faces), source="typed" if self.faces else "rolled")
        draft.secret = self.secret
        total = f", {sum(faces)} in all" if faces[1:] else ""
        draft.say(f"Threw {len(faces)}d6: {listed(map(str, faces))}{total}.", "roll", story="")
