"""What is thrown, and what the dice say."""

from collections.abc import Sequence
from typing import NamedTuple

from veilkeeper.core.model.dice import Dice, Die, Throw
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.fields import Tone
from veilkeeper.core.words import count
from veilkeeper.games.keepers_in_the_dark.rules.character import HINDERING_LEVEL, Character

MOST_DICE = 30


class Grade(NamedTuple):
    word: str
    name: str
    """In full, where there is room."""
    plural: str
    story: str
    tone: Tone
    stress: int


FAILURE = Grade("failure", "failure", "failures", "failed", "danger", 3)
PARTIAL = Grade("partial", "partial success", "partials", "half worked", "accent", 2)
SUCCESS = Grade("success", "success", "successes", "worked", "good", 1)


def grade(face: int) -> Grade:
    return SUCCESS if face == 6 else PARTIAL if face >= 4 else FAILURE


class Pool(NamedTuple):
    dice: int
    """Dots and modifiers together, which may be less than nothing."""
    outcomes: int = 1

    @property
    def singles(self) -> int:
        return max(0, self.dice)

    @property
    def pairs(self) -> int:
        return max(0, self.outcomes - self.singles)

    @property
    def thrown(self) -> int:
        return self.singles + 2 * self.pairs

    @property
    def words(self) -> str:
        parts = (self.singles, count(self.singles, "die", "dice")), (self.pairs, count(self.pairs, "pair"))
        return " and ".join(words for number, words in parts if number)

    def split(self, faces: Sequence[int]) -> tuple[tuple[int, ...], tuple[tuple[int, ...], ...]]:
        """Faces typed in one run: the single dice, and then each pair."""
        pairs = tuple(tuple(faces[at : at + 2]) for at in range(self.singles, self.thrown, 2))
        return tuple(faces[: self.singles]), pairs

    def throw(self, dice: Dice, faces: Sequence[int] | None, pairs: Sequence[Sequence[int]] | None) -> Throw:
        if self.thrown > MOST_DICE:
            raise Refusal(f"A roll throws at most {MOST_DICE} dice, and this one would throw {self.thrown}.")
        if pairs is not None and len(pairs) != self.pairs:
            raise Refusal(f"With too few dice, this roll needs {count(self.pairs, 'pair')}, not {len(pairs)}.")
        thrown = [Die(face=face) for face in dice.faces(self.singles, faces, "single" if self.pairs else "")]
        for number in range(self.pairs):
            if pairs and len(pairs[number]) != 2:
                raise Refusal(f"A pair is two faces, not {len(pairs[number])}.")
            lower, higher = sorted(dice.faces(2, pairs[number] if pairs else None))
            thrown += [Die(face=lower, pair=number), Die(face=higher, pair=number, dimmed=True)]
        rolled = (self.singles and faces is None) or (self.pairs and pairs is None)
        return Throw(dice=tuple(thrown), source="rolled" if rolled else "typed")


class Modifier(NamedTuple):
    """A tick box of the roll. `field` is the move's list that takes its id."""

    field: str
    id: str
    name: str
    dice: int


def modifiers(character: Character) -> list[Modifier]:
    hurt = (each for each in character.injuries if each.level >= HINDERING_LEVEL)
    able = (each for each in character.abilities if each.modifier)
    return [
        *(Modifier("injuries", each.id, each.name or "An injury", -1) for each in hurt),
        *(Modifier("abilities", each.id, each.name or "An ability", each.modifier) for each in able),
    ]


class Result(NamedTuple):
    face: int
    discarded: int | None = None
    """The higher die, if the result came from a pair."""


def results(throw: Throw) -> list[Result]:
    """Best first."""
    discarded = {die.pair: die.face for die in throw.dice if die.dimmed}
    kept = (Result(die.face, discarded.get(die.pair)) for die in throw.dice if not die.dimmed)
    return sorted(kept, key=lambda result: -result.face)


def is_crit(throw: Throw, ignore_discarded: bool) -> bool:
    return sum(die.face == 6 and not (die.dimmed and ignore_discarded) for die in throw.dice) >= 2


def in_words(throw: Throw) -> str:
    return ", ".join(f"{face} (lower of {face} and {other})" if other else str(face) for face, other in results(throw))
