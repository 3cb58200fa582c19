"""The settings page of Opposed d6."""

from veilkeeper.core import fields
from veilkeeper.core.blocks import Grid, Rows
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.games.opposed_d6.character import HouseRules


def house_rules(state: State) -> Rows:
    rules = Spot.of(state, state.one(HouseRules))
    levels = Grid(
        key="levels",
        title="Levels",
        hint="A change here alters no maximum: each sheet says how many points are then unspent or overspent.",
        columns=2,
        fields=(
            fields.number(rules.at("points_per_level"), "Points for each Level", note="the game gives 5"),
            fields.flag(rules.at("level_restores_luck"), "A new Level restores all luck"),
        ),
    )
    return ((levels,),)
