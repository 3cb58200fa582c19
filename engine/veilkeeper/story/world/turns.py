"""Who has acted, in fights where everyone goes once before anyone goes again."""

from collections.abc import Iterable
from typing import Annotated, Self

from veilkeeper.core import limits
from veilkeeper.core.model.records import Figure
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Length, Value
from veilkeeper.core.play.overview import Notice
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import listed

Ids = Annotated[tuple[Id, ...], Length(limits.CHARACTERS)]


class Turns(Value):
    """One pass. The game says who takes part in it, and begins a fresh one when nobody is left."""

    SHOWN = ("acting", "acted")
    acting: Id = ""
    acted: Ids = ()

    def yet_to_act(self, members: Iterable[str]) -> list[str]:
        return [member for member in members if member != self.acting and member not in self.acted]

    def begun(self, state: State, actor: Figure, members: Iterable[str]) -> Self:
        if self.acting:
            raise Refusal(f"It is still {state.actor(self.acting).name}’s turn: end it first.")
        if actor.id in self.acted:
            names = [state.actor(member).name for member in self.yet_to_act(members)] or ["everyone"]
            others = f"{listed(names)} {'have' if names[1:] else 'has'} had a turn"
            raise Refusal(f"{actor.name} has acted, and nobody goes again until {others}.")
        return self.but(acting=actor.id)

    def ended(self) -> Self:
        if not self.acting:
            raise Refusal("Nobody is taking a turn.")
        return self.but(acting="", acted=(*self.acted, self.acting))

    def among(self, members: Iterable[str]) -> Self:
        """Without those who have left."""
        kept = set(members)
        acted = tuple(member for member in self.acted if member in kept)
        return self.but(acting=self.acting if self.acting in kept else "", acted=acted)


def waiting_notice(view: State, ids: Iterable[str]) -> tuple[Notice, ...]:
    names = listed(view.actor(each).name for each in ids)
    return (Notice(title="Yet to act", text=names),) if names else ()


def turn_status(turns: Turns, member: str, acting: str) -> str:
    return acting if member == turns.acting else "has acted" if member in turns.acted else "yet to act"
