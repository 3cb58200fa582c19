"""Chance outside the rules: questions that the dice answer, words to think with, and free dice."""

from collections import Counter
from functools import cache
from itertools import product
from typing import Annotated, Literal, get_args

import veilkeeper_data
from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import FACES, Chance, Die, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.values import Face, Length, Range, RequiredName
from veilkeeper.core.words import capital, figure, listed
from veilkeeper.story.dice import MOST_DICE, read_dice
from veilkeeper.story.journal.twists import RollForTwist, event

Likelihood = Literal["very_unlikely", "unlikely", "even", "likely", "very_likely"]
LIKELIHOODS: dict[Likelihood, str] = {key: capital(key.replace("_", " ")) for key in get_args(Likelihood)}
LIKELIHOODS["even"] = "50/50"
"""Each one's name, from the least likely up. Every step turns one more face of the light die into a yes."""

ANSWERS = {
    "No, and": "danger",
    "No": "danger",
    "No, but": "danger",
    "Yes, but": "good",
    "Yes": "good",
    "Yes, and": "good",
}
"""From worst to best, each with its tone."""
_TURNS = {1: "but", 2: "but", 6: "and"}


def yes_from(likelihood: Likelihood) -> int:
    """The lowest face of the light die that says yes."""
    return 6 - list(LIKELIHOODS).index(likelihood)


def answer(likelihood: Likelihood, light: int, dark: int) -> str:
    """The light die says yes or no, and the dark one adds "but" or "and"."""
    verdict = "Yes" if light >= yes_from(likelihood) else "No"
    return f"{verdict}, {_TURNS[dark]}" if dark in _TURNS else verdict


@cache
def oracle_odds(likelihood: Likelihood) -> tuple[Chance, ...]:
    ways = Counter(answer(likelihood, *faces) for faces in product(FACES, repeat=2))
    return tuple(Chance(label=label.lower(), ways=ways[label], tone=tone) for label, tone in ANSWERS.items())


class AskOracle(Move):
    """`faces` are the light die, then the dark one. The question may go unwritten. Doubles bring an event."""

    question: Annotated[str, Length(limits.TEXT)] = ""
    likelihood: Likelihood = "even"
    faces: tuple[Face, ...] | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        light, dark = draft.dice.faces(2, self.faces)
        said = answer(self.likelihood, light, dark)
        verdict, _, turn = said.partition(", ")
        dice = (Die(face=light, label=verdict), Die(face=dark, dark=True, label=turn, dimmed=not turn))
        draft.throw = Throw(dice=dice, source="typed" if self.faces else "rolled")
        draft.secret, draft.label = self.secret, "Ask the oracle"
        told = f"{_asked(self.question)} {said}{'…' if turn else '.'}"
        text = f"{told} ({LIKELIHOODS[self.likelihood]}: dice {light} and {dark})"
        result = Verdict(word=f"{said}{'…' if turn else ''}", tone="accent")
        if light == dark:
            # In the answer's own entry, so that a script's later entries keep their ids.
            happens = event(draft)
            text, told, result = f"{text} Doubles: {happens}", f"{told} {happens}", result.but(detail=happens)
        draft.say(text, "oracle", story=told, verdict=result)


class DrawWords(Move):
    """A deed, a quality and a thing, to read into the scene."""

    secret: bool = False

    def apply(self, draft: Draft) -> None:
        lists = veilkeeper_data.load("words.json").values()
        words = [draft.dice.pick(each) for each in lists]
        draft.secret = self.secret
        draft.say(f"Words: {', '.join(words)}.", "draw", story="")


def _asked(question: str) -> str:
    question = question.strip() or "Is it so"
    return question if question.rstrip("”\"'’)»").endswith(("?", "？", "؟", "!", ".", "…", "。")) else f"{question}?"


class ThrowDice(Move):
    count: Annotated[int, Range(1, MOST_DICE)] | None = None
    faces: tuple[Face, ...] | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        faces = draft.dice.faces(self.count or min(len(self.faces or ()), MOST_DICE) or 1, self.faces)
        draft.throw = Throw(dice=tuple(Die(face=face) for face in faces), source="typed" if self.faces else "rolled")
        draft.secret = self.secret
        total = f" ({sum(faces)} in all)" if faces[1:] else ""
        draft.say(f"Threw {len(faces)}d6: {listed(map(str, faces))}{total}.", "roll", story="")


class RollDice(Move):
    """Any dice, such as those of a table in a book. A Fate die's faces are -1, 0 and 1."""

    dice: RequiredName
    faces: Annotated[tuple[int, ...], Length(MOST_DICE)] | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        dice = read_dice(self.dice)
        faces = dice.roll(draft.dice) if self.faces is None else self.faces
        dice.check(faces)
        draft.throw, draft.secret = dice.shown(faces, typed=self.faces is not None), self.secret
        total, shown = dice.total(faces), listed(map(figure, faces))
        told = f"{shown} ({figure(total)} in all)" if faces != (total,) else shown
        verdict = Verdict(word=str(total), detail=f"on {dice.name}", tone="accent")
        draft.say(f"Rolled {dice.name}: {told}.", "roll", story="", verdict=verdict)


MOVES = (ThrowDice, RollDice, AskOracle, DrawWords, RollForTwist)
