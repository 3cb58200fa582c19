"""An unwilling target's roll against a power. It leaves no choice to wait for, but luck may still turn it."""

from veilkeeper.core.dice import FACES, Throw
from veilkeeper.core.draft import Draft
from veilkeeper.core.journal import Verdict
from veilkeeper.core.moves import Move
from veilkeeper.core.odds import Chance
from veilkeeper.core.records import Single
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.values import Face, Id
from veilkeeper.games.opposed_d6.character import actor_of
from veilkeeper.games.opposed_d6.luck import pay_luck
from veilkeeper.games.opposed_d6.scenes import latest
from veilkeeper.games.opposed_d6.waiting import Hand
from veilkeeper.story.turns import Ids


class Resistance(Single):
    """The latest such roll."""

    KIND, NOUN, OPTIONAL, BY_HAND = "resistance", "roll against a power", True, False
    SHOWN = ("user", "target", "lucky")
    user: Hand = Hand()
    target: Hand = Hand()
    lucky: Ids = ()
    secret: bool = False

    @property
    def verdict(self) -> str:
        return "The power takes hold" if self.user.total > self.target.total else "The power is resisted"

    @property
    def working(self) -> str:
        return f"{self.user.working} against {self.target.working} for {self.target.name}"

    def tell(self, draft: Draft, actor_id: str, opening: str = "") -> None:
        holds = self.user.total > self.target.total
        verdict = Verdict(word="Takes hold", tone="good") if holds else Verdict(word="Resisted", tone="danger")
        story = "The power took hold." if holds else "The power was resisted."
        draft.say(f"{opening}{self.verdict}: {self.working}.", "roll", actor_id, story=story, verdict=verdict)

    def throw(self, *, typed: bool) -> Throw:
        dice = self.user.die(dark=False), self.target.die(dark=True)
        return Throw(dice=dice, source="typed" if typed else "rolled")


def resistance_odds(lead: int) -> list[Chance]:
    wins = sum(own + lead > other for own in FACES for other in FACES)
    return [Chance(label="resisted", ways=36 - wins, tone="danger"), Chance(label="takes hold", ways=wins, tone="good")]


class PowerLuck(Move):
    """Either side re-rolls its die of the latest roll against a power."""

    character: Id
    face: Face | None = None

    def apply(self, draft: Draft) -> None:
        actor, roll = actor_of(draft, self.character), latest(draft, Resistance)
        if roll is None or actor.id not in (roll.user.id, roll.target.id):
            raise Refusal(f"{actor.name} has no die in the latest roll against a power.")
        if actor.id in roll.lucky:
            raise Refusal(f"{actor.name} has spent luck on this roll already, and the new face stands.")
        pay_luck(draft, actor.id)
        resists, face = actor.id == roll.target.id, draft.dice.face(self.face)
        roll = roll.but(target=roll.target.but(face=face)) if resists else roll.but(user=roll.user.but(face=face))
        draft.change(roll, user=roll.user, target=roll.target, lucky=(*roll.lucky, actor.id))
        throw = roll.throw(typed=self.face is not None)
        draft.throw, draft.secret = throw.but(dice=(throw.dice[resists],)), roll.secret
        roll.tell(draft, actor.id, f"{actor.name} spent a luck point. ")
