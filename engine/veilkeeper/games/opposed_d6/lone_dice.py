"""What chases, investigations, fortune and morale share: one die for each roller, with no ability bonus."""

from veilkeeper.core.state import State
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6.character import actor_of


def modifier_for(state: State, actor_id: str, helped: bool = False) -> int:
    return helped + (actor_of(state, actor_id).penalty if state.find_actor(actor_id) else 0)


def shown_roll(face: int, modifier: int) -> str:
    return f"{face} ({signed(modifier)})" if modifier else str(face)
