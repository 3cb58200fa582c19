"""A character's sheet on screen and on paper, and their row in a spreadsheet."""

from veilkeeper.core.editing.edit_moves import Add
from veilkeeper.core.game import Medium
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Cycle, Grid, Header, Line, Lines, Reminder, Rows, Sections, Sheet
from veilkeeper.core.sheet.fields import Choice, Field, Track
from veilkeeper.core.words import capital, count
from veilkeeper.games.darkness_reforged.rules.character import NATURES, TOP_LEVEL, Character, Edge, Loop, Source
from veilkeeper.games.darkness_reforged.rules.creation import ADVISED_EDGES, ADVISED_SOURCE
from veilkeeper.games.darkness_reforged.rules.records import Debt, Downtime, Group, HouseRules, Phase, counts_cover
from veilkeeper.story.sheet import parts
from veilkeeper.story.sheet.blanks import emptied, is_blank, rows_of, spare_rows

_LOOPS, _RESOURCES = 4, 4
"""How many a printed sheet has room for, at least."""
REMINDERS = (
    Reminder(
        title="Dice", table=(("Face", "1–3", "4–5", "6"), ("Edge die", "0", "1", "2"), ("Risk die", "−1", "0", "1"))
    ),
    Reminder(title="Below 1.", text="Accept Failure and gain a Cut, or spend Cuts to reach 1 success."),
    Reminder(title="Below the Cost.", text="Pay the rest from the Source, Resources or Cover, or go into Debt."),
)


def sheet(state: State, character: Character, medium: Medium) -> Sheet:
    at = Spot.of(state, character)
    counters = (
        fields.number(at.at("cuts"), "Cuts", one="Cut", tone="danger", note="become Scars when the Act ends"),
        fields.number(at.at("scars"), "Scars", one="Scar", tone="accent", note="buy advances in Downtime"),
    )
    header = parts.sheet_header(at, [_nature(at)], counters, Action(label="Advance…", name="advance", subject=at.path))
    loops: Rows = tuple((_loop(character, loop, medium),) for loop in at.at("loops").rows())
    resources = _resources(character, at.at("resources"), medium)
    if medium == "paper":
        spare = spare_rows(at.at("loops"), lambda row: _loop(character, row, medium), _LOOPS)
        lists = (resources, _debts(state, character))
        rows = (*loops, *_spare_loops(character, spare), lists, (parts.notes_block(at),))
        reminders = (*REMINDERS, _ADVICE if is_blank(character) else _KEY)
        return Sheet(header=_printed_header(state, character, header), rows=rows, reminders=reminders)
    new_loop = Grid(
        key="new_loop",
        hint="" if loops else "A Loop is what pulls this character into trouble, and what gets them out again.",
        fields=(),
        actions=(Action(label="+ New Loop…", name="new_loop", subject=at.path),),
        only="screen",
    )
    rows = (*loops, (new_loop,), (resources, parts.notes_block(at)), *parts.secret_notes_row(at))
    return Sheet(header=header, rows=rows, reminders=REMINDERS)


def _nature(at: Spot) -> Field:
    return fields.choice(at.at("nature"), "Nature", {None: "no nature", **NATURES})


def _loop(character: Character, at: Spot, medium: Medium) -> Cycle:
    loop: Loop = at.value
    edge, source = at.at("edge"), at.at("source")
    dice, points = (_prices(loop.edge), _prices(loop.source)) if medium == "paper" else ((), ())
    return Cycle(
        key=f"loop:{loop.id}",
        title="Loop",
        name=fields.text(at.at("name"), "Loop", "Name this Loop"),
        kind=fields.choice(at.at("kind"), "Kind"),
        corners=(
            Line(key="hook", label="Hook", name=fields.text(at.at("hook"), "Hook", "What drags you in?")),
            Line(
                key="edge",
                label="Edge",
                name=fields.text(edge.at("name"), "Edge", "What you rely on"),
                gauge=fields.rating(edge.at("level"), loop.edge_name, prices=dice),
                note=_next_step("die", loop.edge),
            ),
            Line(
                key="source",
                label="Source",
                name=fields.text(source.at("name"), "Source", "What fuels it"),
                gauge=fields.track(source.at("current"), loop.source_name, tone="resource", prices=points),
                note=_next_step("point", loop.source),
            ),
            Line(key="reset", label="Reset", name=fields.text(at.at("reset"), "Reset", "How do you recover?")),
        ),
        actions=(
            Action(label=f"Roll {count(loop.edge.level, 'die', 'dice')}", offer=f"roll/{loop.id}", actor=character.id),
            Action(label="Rework…", name="rework_loop", subject=at.path, place="menu"),
            Action(label="Reset this Loop", offer=f"reset/{loop.id}", actor=character.id, place="menu"),
            *parts.row_actions(at),
        ),
    )


def _next_step(step: str, part: Edge | Source) -> str:
    return f"next {step} costs {count(part.price, 'Scar')}" if part.level < TOP_LEVEL else ""


def _resources(character: Character, at: Spot, medium: Medium) -> Lines:
    def line(row: Spot) -> Line:
        recover = Action(label="Recover", offer=f"recover/{row.value.id}", actor=character.id, place="menu")
        return Line(
            key=row.value.id,
            name=fields.text(row.at("name"), "Resource", "Name"),
            details=(fields.choice(row.at("kind"), "Kind"),),
            gauge=fields.track(row.at("current"), row.value.title, tone="resource"),
            actions=(recover, *parts.row_actions(row)),
        )

    return Lines(
        key="resources",
        title="Resources",
        hint="Reserves and assets that can pay a Cost: Health, Wealth, Leverage.",
        lines=rows_of(at, line, medium, _RESOURCES),
        actions=(Action(label="+ Add", move=Add(path=at.path, value={"level": 2})),),
    )


def party_fields(state: State, character: Character) -> Sections:
    at = Spot.of(state, character)
    words = (fields.text(at.at(label.lower()), label) for label in ("Player", "Concept"))
    top = *words, _nature(at), fields.number(at.at("cuts"), "Cuts"), fields.number(at.at("scars"), "Scars")
    pools = (fields.track(row.at("current"), row.value.title) for row in at.at("resources").rows())
    # Loops are matched by place, since no two characters call theirs the same.
    loops = ((f"Loop {number}", _loop_section(row)) for number, row in enumerate(at.at("loops").rows(), 1))
    return ("", top), ("Resources", tuple(pools)), *loops


def _loop_section(at: Spot) -> tuple[Field, ...]:
    return (
        fields.text(at.at("name"), "Name"),
        fields.text(at.at("hook"), "Hook"),
        fields.text(at.at("edge", "name"), "Edge"),
        fields.number(at.at("edge", "level"), "Dice"),
        fields.text(at.at("source", "name"), "Source"),
        fields.track(at.at("source", "current"), "Points"),
        fields.text(at.at("reset"), "Reset"),
    )


# What a printed sheet has beyond the screen's: prices, spare Loops, and what the window keeps on other pages.

_KEY = Reminder(title="Pips", text="A spot marks a point still held. A dotted pip is a level still to buy with Scars.")
_ADVICE = Reminder(
    title="To begin",
    text=f"Try a Loop of each kind, with Edges {', '.join(map(str, ADVISED_EDGES))} and Sources of {ADVISED_SOURCE}. "
    "Later, an Edge costs its new level in Scars, and a Source its current one.",
)

_PIPS = 8
_DEBTS = 4


def _prices(part: Edge | Source) -> tuple[int, ...]:
    """Enough further levels to make the rows of pips equally long, and at least two."""
    last = min(max(_PIPS, part.level + 2), TOP_LEVEL)
    return tuple(part.but(level=level).price for level in range(part.level, last))


def _printed_header(state: State, character: Character, shown: Header) -> Header:
    cuts, scars = shown.counters
    cuts, scars = cuts.but(note="become Scars after the Act", boxes=5), scars.but(boxes=10)
    details = shown.details
    if is_blank(character):
        scars = scars.but(note=f"start with {character.scars}, to buy advances") if character.scars else scars
        to_circle = tuple((nature, capital(nature)) for nature in NATURES)
        details = tuple(each.but(options=to_circle) if isinstance(each, Choice) else each for each in details)
    counters = (cuts, scars, _downtime_actions(state, character), _cover(state, character))
    return shown.but(details=details, counters=counters)


def _spare_loops(character: Character, loops: tuple[Cycle, ...]) -> Rows:
    """A blank sheet needs room for a whole character, even where that takes another page."""
    needed = len(ADVISED_EDGES) if is_blank(character) else 0
    return tuple((_unbought(loop).but(if_room=place >= needed),) for place, loop in enumerate(loops))


def _unbought(spare: Cycle) -> Cycle:
    """A spare Loop, whose first die and first point are still to be inked in, and cost nothing."""
    hook, edge, source, reset = spare.corners
    edge, source = (
        line.but(note="", gauge=line.gauge and line.gauge.but(prices=(0, *line.gauge.prices)))
        for line in (edge, source)
    )
    return spare.but(corners=(hook, edge, source, reset))


def _downtime_actions(state: State, character: Character) -> Track:
    """Empty pips outside Downtime, ready for the next."""
    counted, downtime = state.one(Phase).in_downtime, state.one(Downtime)
    left = downtime.left_to(character.id) if counted else 0
    given = state.one(HouseRules).actions_in(downtime.round if counted else 1)
    return Track(
        path=(Downtime.KIND, "actions_left", character.id),
        label="Downtime Actions",
        value=left,
        low=0,
        high=max(left, given, 1),
        pip="diamond",
        note=f"{left} left in round {downtime.round}" if counted else "tick one as you take it",
    )


def knows_cover(state: State) -> bool:
    """Uncounted Cover that is not full was marked on paper, and goes back there."""
    return counts_cover(state) or bool(state.one(Group).exposure)


def _cover(state: State, character: Character) -> Track:
    group = state.one(Group)
    track = fields.track(Spot.of(state, group).at("cover"), "Cover", tone="good")
    if is_blank(character) or not knows_cover(state):
        return track.but(blank=True, note="shared by the group")
    return track.but(note=f"{group.cover} of {group.cover_max}, shared by the group")


def _debts(state: State, character: Character) -> Lines:
    """The character's own in full. The others' take one line, so that a long campaign's sheet stays short."""
    owed = [debt for debt in state.all(Debt) if debt.state != "settled"]
    lines = [_debt(Spot.of(state, debt)) for debt in owed if debt.character == character.id]
    if others := [debt for debt in owed if debt.character != character.id]:
        severity = sum(debt.severity for debt in others)
        label = f"{count(len(others), 'Debt')} elsewhere in the group"
        lines.append(Line(key="others", label=label, note=f"severity {severity} in all"))
    spare = (_spare_debt(Spot.of(state, Debt(id=f"+{number}"))) for number in range(max(_DEBTS - len(lines), 1)))
    return Lines(key="debts", title="Debts to the City", lines=(*lines, *spare))


def _spare_debt(at: Spot) -> Line:
    name = fields.text(at.at("note"), "Debt").but(long=False)
    return emptied(_debt(at).but(label="", name=name, details=()))


def _debt(at: Spot) -> Line:
    debt: Debt = at.value
    return Line(
        key=debt.id,
        label=debt.note or debt.roll or "A Debt",
        details=(fields.choice(at.at("state"), "State"),),
        gauge=fields.number(at.at("severity"), "Severity", tone="danger", note="severity"),
    )
