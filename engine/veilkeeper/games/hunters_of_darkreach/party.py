"""A hunter's column on the Party page."""

from collections.abc import Iterator

from veilkeeper.core import fields
from veilkeeper.core.fields import Field
from veilkeeper.core.party import Sections
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.games.hunters_of_darkreach.character import Hunter
from veilkeeper.story.sheet_parts import numbered


def party_fields(state: State, character: Hunter) -> Sections:
    at = Spot.of(state, character)
    head = (
        fields.text(at.at("player"), "Player"),
        fields.text(at.at("bloodline"), "Bloodline"),
        fields.text(at.at("path"), "Path"),
        fields.number(at.at("tier"), "Tier", tone="accent"),
        fields.number(at.at("harm"), "Harm", tone="danger"),
    )
    traits = (fields.number(row.at("modifier"), row.value.title, signed=True) for row in at.at("traits").rows())
    return (
        ("", head),
        ("Traits", tuple(traits)),
        ("Statuses", numbered(at.at("statuses"), "Status")),
        ("Weapons", tuple(_with_figure(at.at("weapons"), "Weapon", "harm", "harm"))),
        ("Sentences", tuple(_with_figure(at.at("sentences"), "Sentence", "ap", "AP"))),
    )


def _with_figure(listed: Spot, noun: str, field: str, label: str) -> Iterator[Field]:
    """By their places, so that hunters with different weapons still share rows."""
    for number, row in enumerate(listed.rows(), 1):
        yield fields.text(row.at("name"), f"{noun} {number}")
        yield fields.number(row.at(field), f"{noun} {number} {label}")
