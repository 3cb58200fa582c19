"""The settings page of Darkness Reforged."""

from veilkeeper.core.editing.edit_moves import Add, Set
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Grid, Line, Lines, Rows
from veilkeeper.games.darkness_reforged.rules.records import Group, HouseRules, Phase, TableOfChanges
from veilkeeper.games.darkness_reforged.rules.solo_preset import SOLO
from veilkeeper.story.sheet.parts import removing


class _Refills(fields.Flag):
    """Stands for a `refill` of 0."""

    def move(self, value: bool) -> Set:
        return Set(path=(*self.path[:-1], "refill"), value=0 if value else 2)


def house_rules(state: State) -> Rows:
    partly = state.one(HouseRules).refill > 0
    rules, group, phase = (Spot.of(state, state.one(kind)) for kind in (HouseRules, Group, Phase))
    play = Grid(
        key="play",
        title="How this campaign is played",
        hint="Keep sheets only when the game is run on paper or by a GM elsewhere: there are no phases, no count of "
        "Downtime Actions and no Table of Changes.",
        columns=2,
        fields=(
            fields.flag(phase.at("sheet_only"), "Keep sheets only"),
            fields.flag(rules.at("count_cover"), "Count Cover when keeping sheets only"),
        ),
    )
    numbers = Grid(
        key="numbers",
        title="Wagers, Downtime, Cover and Scars",
        fields=(
            fields.number(rules.at("risk"), "Usual Risk", note="the game gives 1"),
            fields.number(rules.at("cost"), "Usual Cost", note="the game gives 2"),
            fields.number(rules.at("first_actions"), "Actions in the first round", note="the game gives 2"),
            fields.number(rules.at("later_actions"), "Actions in later rounds", note="usually 2"),
            _Refills(
                path=(*rules.path, "=refills"), label="A Reset or a recovery refills completely", value=not partly
            ),
            *[fields.number(rules.at("refill"), "Points that it gives").but(low=1)] * partly,
            fields.number(rules.at("starting_scars"), "Starting Scars", note="for new characters"),
            fields.number(group.at("cover_max"), "Maximum Cover", note="a group starts full"),
            fields.number(rules.at("cover_restored"), "Restore Cover gives", note="up to the maximum"),
        ),
    )
    solo = Grid(
        key="solo",
        title="Playing alone",
        hint=f"The solo preset suits a lone character: {SOLO.pitch}",
        fields=(fields.flag(rules.at("stand_in"), "Stand-in GM"),),
        actions=(Action(label="Use the solo preset", move=SOLO.moves[0]),),
    )
    changes = _table_of_changes(Spot.of(state, state.one(TableOfChanges)).at("entries"))
    return (play,), (solo,), (numbers,), (changes,)


def _table_of_changes(at: Spot) -> Lines:
    lines = tuple(
        Line(
            key=row.value.id,
            name=fields.text(row.at("name"), "Entry", "Name this Change"),
            details=(
                fields.number(row.at("lowest"), "From"),
                fields.number(row.at("cover_lost"), "Cover lost"),
                fields.flag(row.at("reactive"), "Reactive"),
            ),
            actions=(removing(row),),
        )
        for row in at.rows()
    )
    return Lines(
        key="changes",
        title="Table of Changes · 2d6 + Exposure",
        hint="An entry comes up on any total from its own number to just below the next entry’s.",
        lines=lines,
        actions=(
            Action(label="+ Add an entry", move=Add(path=at.path, value={"lowest": 18})),
            Action(label="Restore the usual table", move=Set(path=at.path, value=TableOfChanges().entries)),
        ),
    )
