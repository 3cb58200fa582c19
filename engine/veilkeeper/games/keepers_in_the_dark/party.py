"""A character's column on the Party page."""

from veilkeeper.core import fields
from veilkeeper.core.fields import Field
from veilkeeper.core.party import Sections
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.games.keepers_in_the_dark.character import MOST_DOTS, Character
from veilkeeper.story.sheet_parts import numbered


def party_fields(state: State, character: Character) -> Sections:
    at = Spot.of(state, character)
    top = (
        fields.text(at.at("player"), "Player"),
        fields.text(at.at("concept"), "Concept"),
        fields.track(at.at("stress"), "Stress", tone="danger", pip="square"),
        fields.number(at.at("edges"), "Edges", tone="accent"),
    )
    injuries = tuple(
        field
        for number, row in enumerate(at.at("injuries").rows(), 1)
        for field in (
            fields.text(row.at("name"), f"Injury {number}"),
            fields.rating(row.at("level"), f"Injury {number} level", pip="diamond", tone="danger", of=4),
        )
    )
    return (
        ("", top),
        ("Actions", _scores(at.at("actions"))),
        ("Attributes", _scores(at.at("attributes"))),
        ("Injuries", injuries),
        ("Abilities", numbered(at.at("abilities"), "Ability")),
        ("Gear", numbered(at.at("gear"), "Item")),
    )


def _scores(at: Spot) -> tuple[Field, ...]:
    return tuple(
        fields.rating(row.at("dots"), row.value.name or "Unnamed", pip="circle", of=MOST_DOTS) for row in at.rows()
    )
