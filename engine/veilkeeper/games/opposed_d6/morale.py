"""Whether NPCs stand when they lose their leader, half their number or their cause."""

from typing import Literal

from veilkeeper.core.dice import FACES, Die, Throw
from veilkeeper.core.draft import Draft
from veilkeeper.core.moves import Move
from veilkeeper.core.odds import Chance
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.values import Face, Id
from veilkeeper.games.opposed_d6.character import Npc
from veilkeeper.games.opposed_d6.fight import withdraw

FLEES_ON = {"weak": 4, "normal": 3, "strong": 2}
BREAKS = {"flee": "flees", "surrender": "surrenders", "bargain": "bargains", "retreat": "makes a fighting retreat"}


def morale_odds(npc: Npc) -> list[Chance]:
    breaks = FLEES_ON.get(npc.morale, 0)
    return [
        Chance(label="breaks", ways=breaks, tone="danger"),
        Chance(label="holds", ways=len(FACES) - breaks, tone="good"),
    ]


class MoraleCheck(Move):
    npc: Id
    breaking: Literal["flee", "surrender", "bargain", "retreat"] = "flee"
    """What the NPC does if its nerve fails."""
    face: Face | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        npc = draft.need(Npc, self.npc)
        if npc.morale not in FLEES_ON:
            raise Refusal(f"{npc.name} does not roll morale: the mindless and the fanatical fight on.")
        face = draft.dice.face(self.face)
        broke = face <= FLEES_ON[npc.morale]
        die = Die(face=face, dark=True, label="Breaks" if broke else "Holds")
        draft.throw, draft.secret = Throw(dice=(die,), source="typed" if self.face else "rolled"), self.secret
        # The board is public, so a secret roll leaves it alone. Those who retreat fighting still take turns.
        if broke and self.breaking != "retreat" and not self.secret:
            withdraw(draft, npc.id)
        result = BREAKS[self.breaking] if broke else "holds"
        draft.say(f"{npc.name} rolled {face} for {npc.morale} morale, and {result}.", "roll", npc.id)


MOVES = (MoraleCheck,)
