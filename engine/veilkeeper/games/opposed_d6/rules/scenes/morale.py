"""Whether NPCs stand when they lose their leader, half their number or their cause."""

from typing import Literal

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import FACES, Chance, Die, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.records import Single
from veilkeeper.core.model.values import Face, Id
from veilkeeper.core.refusal import Refusal
from veilkeeper.games.opposed_d6.rules.character import Npc
from veilkeeper.games.opposed_d6.rules.luck import pay_for_reroll
from veilkeeper.games.opposed_d6.rules.outcomes import working
from veilkeeper.games.opposed_d6.rules.scenes.fight import withdraw
from veilkeeper.games.opposed_d6.rules.scenes.records import Fight

Breaking = Literal["flee", "surrender", "bargain", "retreat"]
FLEES_ON = {"weak": 4, "normal": 3, "strong": 2}
BREAKING_POINTS = "Weak morale breaks on 4 or less, normal on 3 or less, and strong on 2 or less."
BREAKS = {"flee": "flees", "surrender": "surrenders", "bargain": "bargains", "retreat": "makes a fighting retreat"}
_BROKE = {"flee": "fled", "surrender": "surrendered", "bargain": "bargained", "retreat": "made a fighting retreat"}


class BrokenMorale(Single):
    """The latest morale roll if it failed, kept so that luck can roll it again."""

    KIND, NOUN, OPTIONAL, BY_HAND = "broken_morale", "failed morale roll", True, False
    npc: Id = ""
    breaking: Breaking = "flee"
    face: Face = 1
    left: Id = ""
    """The mark of the fight that the roll took the NPC out of."""
    secret: bool = False


def _breaks(npc: Npc, face: int) -> bool:
    if npc.morale not in FLEES_ON:
        raise Refusal(f"{npc.name} does not roll morale: the mindless and the fanatical fight on.")
    return face + npc.penalty <= FLEES_ON[npc.morale]


def morale_odds(npc: Npc) -> list[Chance]:
    breaks = sum(npc.morale in FLEES_ON and _breaks(npc, face) for face in FACES)
    return [
        Chance(label="breaks", ways=breaks, tone="danger"),
        Chance(label="holds", ways=len(FACES) - breaks, tone="good"),
    ]


def _tell(draft: Draft, npc: Npc, roll: BrokenMorale, *, typed: bool, did: str) -> None:
    broke = _breaks(npc, roll.face)
    die = Die(face=roll.face, dark=True, label="Breaks" if broke else "Holds")
    draft.throw, draft.secret = Throw(dice=(die,), source="typed" if typed else "rolled"), roll.secret
    result, rolled = BREAKS[roll.breaking] if broke else "holds", working(roll.face, npc.penalty)
    verdict = Verdict(word="Morale breaks", tone="danger") if broke else Verdict(word="Morale holds", tone="good")
    text = f"{npc.name} {did} {rolled} for {npc.morale} morale, and {result}."
    story = f"{npc.name} lost heart and {_BROKE[roll.breaking]}." if broke else f"{npc.name}’s nerve held."
    draft.say(text, "roll", npc.id, story=story, verdict=verdict)


class MoraleCheck(Move):
    npc: Id
    breaking: Breaking = "flee"
    """What the NPC does if its nerve fails."""
    face: Face | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        npc, fight = draft.need(Npc, self.npc), draft.get(Fight)
        roll = BrokenMorale(npc=npc.id, breaking=self.breaking, face=draft.dice.face(self.face), secret=self.secret)
        if _breaks(npc, roll.face):
            # The board is public, so a secret roll leaves it alone. Those who retreat fighting still take turns.
            if fight and npc.id not in fight.fled and self.breaking != "retreat" and not self.secret:
                withdraw(draft, npc.id)
                roll = roll.but(left=fight.mark)
            draft.put(roll)
        elif earlier := draft.get(BrokenMorale):
            draft.remove(earlier)
        _tell(draft, npc, roll, typed=bool(self.face), did="rolled")


class RerollMorale(Move):
    """Spends the NPC's luck on the morale roll that it has just failed. If it now holds, it is back in the fight."""

    npc: Id
    face: Face | None = None

    def apply(self, draft: Draft) -> None:
        npc, failed, fight = draft.need(Npc, self.npc), draft.get(BrokenMorale), draft.get(Fight)
        if failed is None or failed.npc != npc.id:
            raise Refusal(f"{npc.name} has no failed morale roll to re-roll.")
        pay_for_reroll(draft, npc.id)
        draft.remove(failed)
        roll = failed.but(face=draft.dice.face(self.face))
        if not _breaks(npc, roll.face) and fight and fight.mark == roll.left:
            draft.change(fight, fled=tuple(each for each in fight.fled if each != npc.id))
        _tell(draft, npc, roll, typed=bool(self.face), did="spent a luck point, rolled")


def forget_morale(draft: Draft) -> None:
    """A failure is too old for luck once a fight has begun or ended."""
    if (failed := draft.get(BrokenMorale)) and draft.before.one(Fight).mark != draft.one(Fight).mark:
        draft.remove(failed)
