"""Keepers in the Dark."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from veilkeeper import story
from veilkeeper.core.blocks import Rows, Sheet
from veilkeeper.core.documents import plain
from veilkeeper.core.game import Game, Medium
from veilkeeper.core.pack import Pack
from veilkeeper.core.state import State
from veilkeeper.core.values import Json
from veilkeeper.core.words import count
from veilkeeper.games.keepers_in_the_dark import rolls
from veilkeeper.games.keepers_in_the_dark.character import Character, HouseRules
from veilkeeper.games.keepers_in_the_dark.party import Section, party_fields
from veilkeeper.games.keepers_in_the_dark.sheet import house_rules, sheet

if TYPE_CHECKING:
    from veilkeeper.core.offers import TableGuide


class KeepersInTheDark(Game):
    id = "keepers-in-the-dark"
    title = "Keepers in the Dark"
    accent = "#e2d463"
    character = Character
    records = (rolls.Unassigned, HouseRules, *story.RECORDS)
    moves = (rolls.ActionRoll, rolls.Assign, rolls.Resist, rolls.SpendEdge, *story.MOVES)

    def sheet(self, state: State, character: Character, medium: Medium) -> Sheet:
        return sheet(state, character, medium)

    def pack(self, state: State, party: Sequence[Character]) -> Pack:
        # Only printing needs it, and the window should not wait for it to load.
        from veilkeeper.games.keepers_in_the_dark.pack import pack

        return pack(state, party)

    def table_guide(self) -> "TableGuide":
        from veilkeeper.games.keepers_in_the_dark.table import Guide

        return Guide()

    def party_fields(self, state: State, character: Character) -> tuple[Section, ...]:
        return party_fields(state, character)

    def house_rules(self, state: State) -> Rows:
        return house_rules(state)

    def summary(self, character: Character) -> str:
        return f"Stress {character.stress}/{character.stress_max} · {count(character.edges, 'edge')}"

    def newcomer(self, state: State) -> Json:
        rules = state.one(HouseRules)
        return {"stress_max": rules.stress_max, "attributes": plain(rules.attributes)}


GAME = KeepersInTheDark()
