"""A character's column on the Party page."""

from veilkeeper.core import fields
from veilkeeper.core.party import Sections
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6.character import CONDITIONS, DEFEATED_AT, Character
from veilkeeper.games.opposed_d6.levels import POOL_TITLES
from veilkeeper.games.opposed_d6.sheet import pool
from veilkeeper.games.opposed_d6.standing import plight
from veilkeeper.story.sheet_parts import numbered


def party_fields(state: State, character: Character) -> Sections:
    at = Spot.of(state, character)
    head = (
        fields.text(at.at("player"), "Player"),
        fields.text(at.at("role"), "Role"),
        fields.number(at.at("level"), "Level", tone="accent"),
        fields.fact(at, "Ability bonus", signed(character.bonus)),
        fields.number(at.at("armor"), "Armor"),
        fields.text(at.at("helper"), "Helper"),
    )
    pools = (pool(at, key) for key in POOL_TITLES)
    conditions = (
        fields.rating(at.at("conditions").at(each), each.title(), of=DEFEATED_AT, tone="danger") for each in CONDITIONS
    )
    return (
        ("", head),
        ("Pools", (*pools, fields.fact(at, "State", plight(character), "danger"))),
        ("Conditions", tuple(conditions)),
        ("Abilities", numbered(at.at("abilities"), "Ability")),
        ("Gear", numbered(at.at("gear"), "Item")),
    )
