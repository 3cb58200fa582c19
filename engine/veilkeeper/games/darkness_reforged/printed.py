"""What a printed sheet has beyond the screen's: prices, spare Loops, and what the window keeps on other pages."""

from veilkeeper.core import fields
from veilkeeper.core.blocks import Cycle, Line, Lines, Reminder, Rows
from veilkeeper.core.fields import Choice, Rating, Text, Track
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.core.values import Path
from veilkeeper.core.words import capital, count
from veilkeeper.games.darkness_reforged.character import TOP_LEVEL, Character, Edge, LoopKind, Source
from veilkeeper.games.darkness_reforged.group import FIRST_ROUND_ACTIONS, Debt, Downtime, Group, HouseRules, Phase

KEY = Reminder(
    title="Pips", text="A spot marks a point still held. A dotted pip is a level to buy, with its price in Scars."
)

_PIPS = 8
_LOOPS = 4
_KINDS: tuple[LoopKind, ...] = ("personal", "supernatural", "communal")


def prices(part: Edge | Source) -> tuple[int, ...]:
    """Enough further levels to make the rows of pips equally long, and at least two."""
    last = min(max(_PIPS, part.level + 2), TOP_LEVEL)
    return tuple(part.but(level=level).price for level in range(part.level, last))


def spare_loops(character: Spot) -> Rows:
    wanted = max(1, _LOOPS - len(character.value.loops))
    return tuple((_spare_loop((*character.path, "loops", f"+{number}")),) for number in range(wanted))


def _spare_loop(path: Path) -> Cycle:
    def blank(label: str, *steps: str) -> Text:
        return Text(path=(*path, *steps), label=label, value="")

    dice = Rating(
        path=(*path, "edge", "level"), label="Edge", value=0, low=0, high=TOP_LEVEL, prices=(0, *prices(Edge()))
    )
    points = Track(
        path=(*path, "source", "current"), label="Source", value=0, low=0, high=0, prices=(0, *prices(Source()))
    )
    return Cycle(
        key=f"loop:{path[-1]}",
        title="Loop",
        if_room=True,
        name=blank("Loop", "name"),
        kind=Choice(
            path=(*path, "kind"), label="Kind", value=None, options=tuple((kind, capital(kind)) for kind in _KINDS)
        ),
        corners=(
            Line(key="hook", label="Hook", name=blank("Hook", "hook")),
            Line(key="edge", label="Edge", name=blank("Edge", "edge", "name"), gauge=dice),
            Line(key="source", label="Source", name=blank("Source", "source", "name"), gauge=points),
            Line(key="reset", label="Reset", name=blank("Reset", "reset")),
        ),
    )


def downtime_actions(state: State, character: Character) -> Track:
    """Empty pips outside Downtime, ready for the next."""
    phase, downtime = state.one(Phase), state.one(Downtime)
    counted = phase.phase == "downtime" and not phase.sheet_only
    left = downtime.actions_left.get(character.id, 0) if counted else 0
    given = state.one(HouseRules).later_actions if counted and downtime.round > 1 else FIRST_ROUND_ACTIONS
    return Track(
        path=(Downtime.KIND, "actions_left", character.id),
        label="Downtime Actions",
        value=left,
        low=0,
        high=max(left, given, 1),
        pip="diamond",
        note=f"{left} left in round {downtime.round}" if counted else "tick one as you take it",
    )


def cover(state: State) -> Track:
    group = state.one(Group)
    track = fields.track(Spot.of(state, group).at("cover"), "Cover", tone="good")
    if state.one(Phase).sheet_only and not state.one(HouseRules).count_cover:
        return track.but(value=0, note="shared by the group")
    return track.but(note=f"{group.cover} of {group.cover_max}, shared by the group")


def debts(state: State, character: Character) -> Lines:
    """The character's own in full. The others' take one line, so that a long campaign's sheet stays short."""
    owed = [debt for debt in state.all(Debt) if debt.state != "settled"]
    lines = [_debt(Spot.of(state, debt)) for debt in owed if debt.character == character.id]
    if others := [debt for debt in owed if debt.character != character.id]:
        severity = sum(debt.severity for debt in others)
        label = f"{count(len(others), 'Debt')} elsewhere in the group"
        lines.append(Line(key="others", label=label, note=f"severity {severity} in all"))
    return Lines(key="debts", title="Debts to the City", lines=tuple(lines), spare=1 if lines else 2)


def _debt(at: Spot) -> Line:
    debt: Debt = at.value
    return Line(
        key=debt.id,
        label=debt.note or debt.roll or "A Debt",
        details=(fields.choice(at.at("state"), "State"),),
        gauge=fields.number(at.at("severity"), "Severity", tone="danger", note="severity"),
    )
