"""A character's column on the Party page."""

from veilkeeper.core import fields
from veilkeeper.core.party import Sections
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6.character import CONDITIONS, DEFEATED_AT, Character
from veilkeeper.games.opposed_d6.levels import POOL_TITLES
from veilkeeper.games.opposed_d6.sheet import POOL_TONES
from veilkeeper.story.sheet_parts import numbered


def party_fields(state: State, character: Character) -> Sections:
    at = Spot.of(state, character)
    standing = "Defeated" if character.defeated else "−1 on all rolls" if character.penalty else ""
    head = (
        fields.text(at.at("player"), "Player"),
        fields.text(at.at("role"), "Role"),
        fields.number(at.at("level"), "Level", tone="accent"),
        fields.fact(at, "Ability bonus", signed(character.bonus)),
        fields.number(at.at("armor"), "Armor"),
        fields.text(at.at("helper"), "Helper"),
    )
    pools = (fields.track(at.at(key).at("current"), title, tone=POOL_TONES[key]) for key, title in POOL_TITLES.items())
    conditions = (
        fields.rating(at.at("conditions").at(each), each.title(), of=DEFEATED_AT, tone="danger") for each in CONDITIONS
    )
    return (
        ("", head),
        ("Pools", (*pools, fields.fact(at, "State", standing, "danger"))),
        ("Conditions", tuple(conditions)),
        ("Abilities", numbered(at.at("abilities"), "Ability")),
        ("Gear", numbered(at.at("gear"), "Item")),
    )
