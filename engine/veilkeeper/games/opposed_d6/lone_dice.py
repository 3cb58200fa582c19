"""What chases, investigations and fortune share: one die for each roller, which luck may roll again."""

from veilkeeper.core.draft import Draft
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.state import State
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6.character import actor_of
from veilkeeper.games.opposed_d6.luck import pay_luck
from veilkeeper.games.opposed_d6.scenes import round_key


def modifier_for(state: State, actor_id: str, helped: bool = False) -> int:
    return helped + (actor_of(state, actor_id).penalty if state.find_actor(actor_id) else 0)


def shown_roll(face: int, modifier: int) -> str:
    return f"{face} ({signed(modifier)})" if modifier else str(face)


def pay_for_reroll(draft: Draft, actor_id: str, *, again: bool) -> None:
    if again and not round_key(draft):
        raise Refusal("Luck can be spent only once a roll, and the new face stands.")
    pay_luck(draft, actor_id)
