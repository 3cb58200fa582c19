"""How a test comes out: entered directly, or rolled by the house rule."""

from typing import Literal

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import FACES, Chance, Die, Throw, totals
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.fields import Tone
from veilkeeper.core.words import figure, signed
from veilkeeper.games.hunters_of_darkreach.rules.character import HouseRules, Modifier

Result = Literal["full", "mixed", "pushed", "failure"]
TICKS: dict[Result, int] = {"full": 1, "mixed": 2, "pushed": 3, "failure": 3}
WORDS: dict[Result, str] = {
    "full": "full success",
    "mixed": "mixed success",
    "pushed": "pushed success",
    "failure": "failure",
}
TONES: dict[Result, Tone] = {"full": "good", "mixed": "accent", "pushed": "good", "failure": "danger"}


def result_of(state: State, total: int) -> Result:
    rules = state.one(HouseRules)
    return "full" if total >= rules.full_from else "mixed" if total >= rules.mixed_from else "failure"


def chances(state: State, bonus: int) -> list[Chance]:
    throws = [(result_of(state, total + bonus), ways) for total, ways in totals([FACES, FACES]).items()]
    order: tuple[Result, ...] = "failure", "mixed", "full"
    return [Chance(label=each, ways=sum(n for got, n in throws if got == each), tone=TONES[each]) for each in order]


def formula(bonus: int) -> str:
    return f"2d6{signed(bonus)}" if bonus else "2d6"


def working(throw: Throw, bonus: int) -> str:
    """The sum spelled out: "4 + 3 + 1 = 8"."""
    added = f" {signed(bonus)[0]} {abs(bonus)}" if bonus else ""
    faces = [die.face for die in throw.dice]
    return f"{' + '.join(map(str, faces))}{added} = {figure(sum(faces) + bonus)}"


class Rolling(Move):
    """A move that may hold a test."""

    modifier: Modifier = 0
    faces: tuple[Face, ...] | None = None
    secret: bool = False

    def decide(self, draft: Draft, entered: Result | None, bonus: int) -> tuple[Result, str]:
        """The result, and the journal's words for it."""
        if entered:
            if self.faces is not None:
                raise Refusal("A test takes either its result or its faces, not both.")
            return entered, f"a {WORDS[entered]}"
        dice = tuple(Die(face=face) for face in draft.dice.faces(2, self.faces))
        draft.throw = throw = Throw(dice=dice, source="rolled" if self.faces is None else "typed")
        result = result_of(draft, sum(die.face for die in dice) + bonus)
        return result, f"{working(throw, bonus)}, a {WORDS[result]}"
