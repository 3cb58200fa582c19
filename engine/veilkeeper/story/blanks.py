"""A sheet with nothing filled in."""

from veilkeeper.core.blocks import Sheet
from veilkeeper.core.state import State

BLANK = "+"
"""The id of a blank sheet's character."""


def blank_state(state: State) -> State:
    """A campaign under the same house rules, whose only character is a nameless newcomer."""
    return State(state.game, [state.game.character(id=BLANK, name="")])


def blank_sheet(state: State) -> Sheet:
    return state.game.sheet(state, state.need(state.game.character, BLANK), "paper")
