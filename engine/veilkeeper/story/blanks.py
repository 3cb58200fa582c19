"""A sheet with nothing filled in."""

from veilkeeper.core.blocks import Lines, Sheet, with_fields
from veilkeeper.core.fields import Field, Number, Text
from veilkeeper.core.reading import read
from veilkeeper.core.records import Character, Title
from veilkeeper.core.state import State

BLANK = "+"
"""The id of a blank sheet's character."""


def is_blank(character: Character) -> bool:
    """Every real character has a name, whatever their id."""
    return not character.name


def advised(ratings: Lines, *figures: int | str) -> Lines:
    """On paper there is no dialog to suggest where a new character might start."""
    return ratings.but(title=f"{ratings.title} · to begin, try {', '.join(map(str, figures))}")


def blank_state(state: State) -> State:
    """A nameless campaign under the same house rules, whose only character is a nameless newcomer."""
    game = state.game
    newcomer = read(game.character, game.newcomer(state) | {"id": BLANK, "name": BLANK}).but(name="")
    rules = [record for record in state if record.KIND == "house_rules"]
    return State(game, [Title(name=""), *rules, newcomer])


def blank_sheet(state: State) -> Sheet:
    """The sheet of a `blank_state`."""
    return with_fields(state.game.sheet(state, state.need(state.game.character, BLANK), "paper"), _unwritten)


def _unwritten(field: Field) -> Field:
    """The words that a newcomer comes with stay, such as the names of their Actions. Figures are the player's."""
    unset = not field.value if isinstance(field, Text) else isinstance(field, Number) or field.value is None
    return field.but(blank=True) if unset else field
