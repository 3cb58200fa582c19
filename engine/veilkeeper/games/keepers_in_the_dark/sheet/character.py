"""A character's sheet, and their row in a spreadsheet."""

from functools import partial

from veilkeeper.core.game import Medium
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Card, Cards, Line, Lines, Reminder, Rows, Sections, Sheet
from veilkeeper.core.sheet.fields import Field
from veilkeeper.core.words import capital
from veilkeeper.games.keepers_in_the_dark.rules.character import HINDERING_LEVEL, MOST_DOTS, WORST_LEVEL, Character
from veilkeeper.games.keepers_in_the_dark.rules.creation import ACTION_DOTS, ATTRIBUTE_DOTS
from veilkeeper.story.sheet import parts
from veilkeeper.story.sheet.blanks import advised, is_blank, rows_of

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
    edges = fields.number(at.at("edges"), "Edges", one="Edge", tone="accent", note="a crit gains one")
    stress = fields.track(at.at("stress"), "Stress", tone="danger", pip="square")
    spend = Action(label="Spend an edge…", offer="spend_edge", actor=character.id)
    header = parts.sheet_header(at, (), (edges,), spend)
    words = "The track is full." if character.stress_full else "Resisting marks it. A crit clears one."
    remark = fields.fact(at, "Stress track", words, "danger" if character.stress_full else "plain")
    note = "The game has no rule for ending a job: clear stress here when the table agrees."
    line = Line(key="stress", label="Stress", details=(remark,), gauge=stress, note=note)
    track = Lines(key="stress", title="Pressure", lines=(line,))
    actions = _scores(at.at("actions"), medium, "Action", "Roll", 10, columns=2)
    attributes = _scores(at.at("attributes"), medium, "Attribute", "Resist", 4)
    injuries, abilities = _injuries(at.at("injuries"), medium), _abilities(at.at("abilities"), medium)
    gear = names(at.at("gear"), medium, "Gear", "item").but(hint="Whatever is in the bag tonight.")
    if is_blank(character):
        actions, attributes = advised(actions, *ACTION_DOTS), advised(attributes, *ATTRIBUTE_DOTS)
    rows: Rows = (actions,), (attributes, injuries), (abilities,), (gear, parts.notes_block(at))
    if medium == "paper":
        header = header.but(counters=(stress.but(note="resisting marks it; a crit clears one"), edges))
    else:
        rows = ((track,), *rows, *parts.secret_notes_row(at))
    return Sheet(header=header, rows=rows, reminders=REMINDERS)


def _scores(at: Spot, medium: Medium, noun: str, verb: str, wanted: int, columns: int = 1) -> Lines:
    def line(row: Spot) -> Line:
        return Line(
            key=row.value.id,
            name=fields.text(row.at("name"), noun, "Name"),
            gauge=fields.rating(row.at("dots"), f"{row.value.name or noun} dots", pip="circle", of=MOST_DOTS),
            actions=(Action(label=verb, offer="/".join(row.path[2:]), actor=row.path[1]), *parts.row_actions(row)),
        )

    lines, add = rows_of(at, line, medium, wanted, columns), parts.adding(at, f"an {noun}")
    return Lines(
        key=at.path[-1], title=f"{noun}s", hint="Each dot is a die.", lines=lines, columns=columns, actions=add
    )


def _injuries(at: Spot, medium: Medium) -> Lines:
    def line(row: Spot) -> Line:
        name = row.value.name or "Unnamed injury"  # The short sheet shows only this label.
        return Line(
            key=row.value.id,
            name=fields.text(row.at("name"), "Injury", "What hurts?"),
            gauge=fields.rating(row.at("level"), name, pip="diamond", tone="danger", of=WORST_LEVEL),
            note=f"Level {row.value.level}: −1d where it hinders" if row.value.level >= HINDERING_LEVEL else "",
            actions=parts.row_actions(row),
        )

    hint = "Unhurt. From level 3, an injury can take a die from a roll."
    lines, add = rows_of(at, line, medium, 4), Action(label="+ Add an injury…", offer="injury", actor=at.record.id)
    return Lines(key="injuries", title="Injuries", hint=hint, lines=lines, actions=(add,))


def _abilities(at: Spot, medium: Medium) -> Cards:
    def card(row: Spot) -> Card:
        return Card(
            key=row.value.id,
            name=fields.text(row.at("name"), "Ability", "Name this ability"),
            fields=(fields.number(row.at("modifier"), "Dice modifier", signed=True),),
            body=(fields.text(row.at("text"), "What it does", "When does it apply?"),),
            actions=parts.row_actions(row),
        )

    hint = "What sets this character apart. One with a dice modifier becomes a tick box on every roll."
    cards, actions = rows_of(at, card, medium, 6, columns=2), parts.adding(at, "an ability")
    return Cards(key="abilities", title="Abilities", hint=hint, cards=cards, columns=2, actions=actions)


def names(at: Spot, medium: Medium, title: str, noun: str) -> Lines:
    lines = rows_of(at, partial(parts.name_line, capital(noun), "Name"), medium, 8)
    return Lines(key=at.path[-1], title=title, lines=lines, actions=parts.adding(at, f"an {noun}"))


def party_fields(state: State, character: Character) -> Sections:
    at = Spot.of(state, character)
    words = (fields.text(at.at(label.lower()), label) for label in ("Player", "Concept"))
    injuries: list[Field] = []
    for number, row in enumerate(at.at("injuries").rows(), 1):
        label = f"Injury {number}"
        injuries += fields.text(row.at("name"), label), fields.number(row.at("level"), f"{label} level")

    def dots(scores: str) -> tuple[Field, ...]:
        return tuple(fields.number(row.at("dots"), row.value.name or "Unnamed") for row in at.at(scores).rows())

    return (
        ("", (*words, fields.track(at.at("stress"), "Stress"), fields.number(at.at("edges"), "Edges"))),
        ("Actions", dots("actions")),
        ("Attributes", dots("attributes")),
        ("Injuries", tuple(injuries)),
        ("Abilities", parts.numbered(at.at("abilities"), "Ability")),
        ("Gear", parts.numbered(at.at("gear"), "Item")),
    )
