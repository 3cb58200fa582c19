"""The character sheet and the settings page of Keepers in the Dark."""

from veilkeeper.core import fields
from veilkeeper.core.blocks import Action, Card, Cards, Grid, Header, Line, Lines, Reminder, Rows, Sheet
from veilkeeper.core.by_hand import Add
from veilkeeper.core.game import Medium
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.games.keepers_in_the_dark.character import HINDERING_LEVEL, MOST_DOTS, Character, HouseRules
from veilkeeper.story.sheet_parts import header_details, notes_block, row_actions, secret_notes_row

REMINDERS = (
    Reminder(
        title="Results",
        table=(
            ("Face", "1–3", "4–5", "6"),
            ("Action", "failure", "partial", "success"),
            ("Resist", "3 stress", "2 stress", "1 stress"),
        ),
    ),
    Reminder(
        title="Too few dice.", text="Each outcome needs a result. For each you lack, roll two and keep the lower."
    ),
    Reminder(title="Two sixes.", text="A crit: gain an edge and clear a stress. Resisting then costs no stress."),
)


def sheet(state: State, character: Character, medium: Medium) -> Sheet:
    at = Spot.of(state, character)
    edges = fields.number(at.at("edges"), "Edges", tone="accent", note="a crit gains one")
    stress = fields.track(at.at("stress"), "Stress", tone="danger", pip="square")
    header = Header(
        name=fields.text(at.at("name"), "Name", "Name"),
        details=header_details(at),
        counters=(stress, edges) if medium == "paper" else (edges,),
        portrait=character.portrait,
        actions=(Action(label="Spend an edge…", name="spend_edge", subject=at.path),),
    )
    words = "The track is full." if character.stress_full else "Resisting marks it. A crit clears one."
    line = Line(
        key="stress",
        details=(fields.fact(at, "Stress track", words, "danger" if character.stress_full else "plain"),),
        label="Stress",
        gauge=stress,
    )
    track = Lines(key="stress", title="Pressure", lines=(line,))
    actions = _scores(at.at("actions"), "Action", "Roll")
    attributes = _scores(at.at("attributes"), "Attribute", "Resist")
    injuries, gear, abilities = _injuries(at.at("injuries")), _gear(at.at("gear")), _abilities(at.at("abilities"))
    rows: Rows
    if medium == "paper":
        rows = (actions.but(columns=2, spare=2),), (attributes, injuries), (abilities,), (gear, notes_block(at))
    else:
        rows = (
            (track,),
            (actions.but(columns=2),),
            (attributes, injuries),
            (abilities,),
            (gear, notes_block(at)),
            *secret_notes_row(at),
        )
    return Sheet(header=header, rows=rows, reminders=REMINDERS)


def house_rules(state: State) -> Rows:
    rules = Spot.of(state, state.one(HouseRules))
    crits = Grid(
        key="crits",
        title="Crits",
        hint="As written, any two sixes are a crit, even the higher die of a pair.",
        columns=1,
        fields=(fields.flag(rules.at("ignore_discarded"), "Leave discarded dice out of crits"),),
    )
    boxes = fields.number(rules.at("stress_max"), "Stress boxes", note="for new characters; each sheet keeps its own")
    attributes = _names(rules.at("attributes"), "Attributes of new characters", "Attribute")
    return (crits,), (Grid(key="stress", title="Stress", columns=1, fields=(boxes,)), attributes)


def _add(at: Spot, label: str = "+ Add") -> tuple[Action, ...]:
    return (Action(label=label, move=Add(path=at.path)),)


def _scores(at: Spot, noun: str, verb: str) -> Lines:
    lines = tuple(
        Line(
            key=row.value.id,
            name=fields.text(row.at("name"), noun, "Name"),
            gauge=fields.rating(row.at("dots"), f"{row.value.name or noun} dots", pip="circle", of=MOST_DOTS),
            actions=(Action(label=verb, name="roll", subject=row.path), *row_actions(row)),
        )
        for row in at.rows()
    )
    return Lines(key=at.path[-1], title=f"{noun}s", hint="Each dot is a die.", lines=lines, actions=_add(at))


def _injuries(at: Spot) -> Lines:
    lines = tuple(
        Line(
            key=row.value.id,
            name=fields.text(row.at("name"), "Injury", "What hurts?"),
            gauge=fields.rating(row.at("level"), "Injury level", pip="diamond", tone="danger", of=4),
            note=f"Level {row.value.level}: −1d where it hinders" if row.value.level >= HINDERING_LEVEL else "",
            actions=row_actions(row),
        )
        for row in at.rows()
    )
    hint = "Unhurt. From level 3, an injury can take a die from a roll."
    return Lines(key="injuries", title="Injuries", hint=hint, lines=lines, spare=2, actions=_add(at))


def _abilities(at: Spot) -> Cards:
    cards = tuple(
        Card(
            key=row.value.id,
            name=fields.text(row.at("name"), "Ability", "Name this ability"),
            fields=(fields.number(row.at("modifier"), "Dice modifier"),),
            body=(fields.text(row.at("text"), "What it does", "When does it apply?"),),
            actions=row_actions(row),
        )
        for row in at.rows()
    )
    hint = "What sets this character apart. One with a dice modifier becomes a tick box on every roll."
    actions = _add(at, "+ Add an ability")
    return Cards(
        key="abilities", title="Abilities", hint=hint, cards=cards, columns=2, spare=2 - len(cards) % 2, actions=actions
    )


def _gear(at: Spot) -> Lines:
    return _names(at, "Gear", "Item").but(hint="Whatever is in the bag tonight.", spare=3)


def _names(at: Spot, title: str, noun: str) -> Lines:
    lines = tuple(
        Line(key=row.value.id, name=fields.text(row.at("name"), noun, "Name"), actions=row_actions(row))
        for row in at.rows()
    )
    return Lines(key=at.path[-1], title=title, lines=lines, actions=_add(at))
