"""A character's column on the Party page."""

from veilkeeper.core import fields
from veilkeeper.core.fields import Field
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.games.darkness_reforged.character import NATURES, Character

Section = tuple[str, tuple[Field, ...]]


def party_fields(state: State, character: Character) -> tuple[Section, ...]:
    at = Spot.of(state, character)
    top = (
        fields.text(at.at("player"), "Player"),
        fields.text(at.at("concept"), "Concept"),
        fields.choice(at.at("nature"), "Nature", {None: "no nature", **NATURES}),
        fields.number(at.at("cuts"), "Cuts", tone="danger"),
        fields.number(at.at("scars"), "Scars", tone="accent"),
    )
    pools = (fields.track(row.at("current"), row.value.title, tone="resource") for row in at.at("resources").rows())
    # Loops are matched by place, since no two characters call theirs the same.
    loops = ((f"Loop {number}", _loop(row)) for number, row in enumerate(at.at("loops").rows(), 1))
    return ("", top), ("Resources", tuple(pools)), *loops


def _loop(at: Spot) -> tuple[Field, ...]:
    return (
        fields.text(at.at("name"), "Name"),
        fields.text(at.at("hook"), "Hook"),
        fields.text(at.at("edge", "name"), "Edge"),
        fields.rating(at.at("edge", "level"), "Dice"),
        fields.text(at.at("source", "name"), "Source"),
        fields.track(at.at("source", "current"), "Points", tone="resource"),
        fields.text(at.at("reset"), "Reset"),
    )
