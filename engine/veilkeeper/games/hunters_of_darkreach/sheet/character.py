"""A character's sheet on screen and on paper, and their row in a spreadsheet."""

from collections.abc import Iterator
from functools import partial

from veilkeeper.core.editing.edit_moves import Add, Remove
from veilkeeper.core.game import Medium
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Card, Cards, Grid, Line, Lines, Reminder, Rows, Sections, Sheet
from veilkeeper.core.sheet.fields import Field, Number
from veilkeeper.core.words import signed
from veilkeeper.games.hunters_of_darkreach.rules.actions import ACTIONS, glancing_harm
from veilkeeper.games.hunters_of_darkreach.rules.character import CORE_TRAITS, TURN_AP, HouseRules, Hunter
from veilkeeper.games.hunters_of_darkreach.rules.creation import ADVISED_HARM, ADVISED_MODIFIERS, TRAIT_USES
from veilkeeper.games.hunters_of_darkreach.rules.fight import CLOCKS, harm_taken
from veilkeeper.story.sheet import parts
from veilkeeper.story.sheet.blanks import advised, is_blank, rows_of


def sheet(state: State, character: Hunter, medium: Medium) -> Sheet:
    at = Spot.of(state, character)
    own = [fields.text(at.at(label.lower()), label, f"+ {label}") for label in ("Bloodline", "Path")]
    tier = fields.number(at.at("tier"), "Tier", tone="accent", note=f"Glancing Blow: {glancing_harm(character)} harm")
    harm = fields.number(at.at("harm"), "Harm", tone="danger", note=_harm_note(character))
    header = parts.sheet_header(at, own, (tier, harm))
    traits, statuses = _traits(at.at("traits"), medium), _statuses(at.at("statuses"), medium)
    if is_blank(character):
        traits = advised(traits, *map(signed, ADVISED_MODIFIERS))
    rows: Rows = ((traits, statuses), (_weapons(at.at("weapons"), medium),), (_sentences(at.at("sentences"), medium),))
    if medium == "paper":
        tier = tier.but(note="Glancing Blow: 2 + Tier harm") if is_blank(character) else tier
        header = header.but(counters=(tier, *_fight_counters(at)))
        rows = ((_harm_track(at),), *rows, (parts.notes_block(at),), (_TURN,))
    else:
        limit = fields.number(at.at("harm_limit"), "Harm limit", note="0 for none")
        rows += ((parts.notes_block(at), Grid(key="limit", title="House rule", fields=(limit,), columns=1)),)
        rows += parts.secret_notes_row(at)
    return Sheet(header=header, rows=rows, reminders=_reminders(state.one(HouseRules)))


def summary(character: Hunter) -> str:
    return f"Tier {character.tier} · {harm_taken(character)}"


def _reminders(rules: HouseRules) -> tuple[Reminder, ...]:
    return (
        Reminder(
            title="Tests, and their ticks after the first pass",
            table=(
                ("2d6", f"Full {rules.full_from}+", f"Mixed {rules.mixed_from}+", "Pushed", "Failure"),
                ("Ticks", "1", "2", "3", "3"),
            ),
        ),
        Reminder(
            title="Range",
            table=(
                ("Feet", "Close 5", "Short 30", "Long 90", "Far"),
                ("Melee", "0", "no", "no", "no"),
                ("Thrown", "−2", "0", "0", "no"),
                ("Ranged", "−2", "0", "0", "−2"),
            ),
        ),
        Reminder(
            title="A mixed attack.",
            text="Push it for the weapon’s harm, or deal a Glancing Blow: exactly 2 + Tier, with no modifiers.",
        ),
    )


def _harm_note(hunter: Hunter) -> str:
    if not hunter.harm_limit:
        return "Tend heals 1"
    return f"the limit of {hunter.harm_limit} is reached" if hunter.at_limit else f"the limit is {hunter.harm_limit}"


def _traits(at: Spot, medium: Medium) -> Lines:
    def line(row: Spot) -> Line:
        core = any(row.value.id == trait.id for trait in CORE_TRAITS)
        menu = (action for action in parts.row_actions(row) if not (core and isinstance(action.move, Remove)))
        return Line(
            key=row.value.id,
            label=row.value.title if core else "",
            name=None if core else fields.text(row.at("name"), "Trait", "Name this trait"),
            gauge=fields.number(row.at("modifier"), row.value.title, signed=True),
            note=TRAIT_USES.get(row.value.id, "") if medium == "paper" else "",
            actions=(Action(label="Test", offer=f"test/{row.value.id}", actor=at.record.id), *menu),
        )

    lines = rows_of(at, line, medium, 5)
    return Lines(key="traits", title="Traits", lines=lines, actions=parts.adding(at, "a trait"))


def _statuses(at: Spot, medium: Medium) -> Lines:
    return Lines(
        key="statuses",
        title="Statuses",
        hint="Pinned, Prone, Bleeding: whatever lasts until someone spends 3 AP to end it.",
        lines=rows_of(at, partial(parts.name_line, "Status", "Name this status"), medium, 5),
        actions=(Action(label="+ Add a status…", offer=f"status/{at.record.id}/new", actor=at.record.id),),
    )


def _using(row: Spot, label: str, action: str) -> Action:
    return Action(label=label, offer=f"act/{action}", actor=row.record.id, values=((f"{action}.means", row.value.id),))


def _weapons(at: Spot, medium: Medium) -> Lines:
    def line(row: Spot) -> Line:
        kind, harm = fields.choice(row.at("kind"), "Kind"), fields.number(row.at("harm"), "Harm")
        weapon = Line(
            key=row.value.id,
            name=fields.text(row.at("name"), "Weapon", "Name this weapon"),
            details=(kind, harm),
            actions=(_using(row, "Attack", "attack"), *parts.row_actions(row)),
        )
        # On paper the figures line up at the end of their rows.
        return weapon.but(details=(kind,), gauge=harm.but(note="harm", tone="danger")) if medium == "paper" else weapon

    return Lines(
        key="weapons",
        title="Weapons",
        hint="Melee, thrown or ranged, each with the harm that a full success deals.",
        lines=rows_of(at, line, medium, 3),
        actions=(Action(label="+ Add a weapon", move=Add(path=at.path, value={"harm": ADVISED_HARM})),),
    )


def _sentences(at: Spot, medium: Medium) -> Cards:
    def card(row: Spot) -> Card:
        return Card(
            key=row.value.id,
            name=fields.text(row.at("name"), "Sentence", "Name this Sentence"),
            fields=(fields.choice(row.at("source"), "From"), fields.number(row.at("ap"), "AP")),
            body=(fields.text(row.at("text"), "What it does", "What does it do?"),),
            actions=(_using(row, "Use", "sentence"), *parts.row_actions(row)),
        )

    return Cards(
        key="sentences",
        title="Sentences",
        hint="What a Bloodline or a Path lets this hunter do, each at its own cost in AP.",
        cards=rows_of(at, card, medium, 4, columns=2),
        columns=2,
        actions=parts.adding(at, "a Sentence"),
    )


def party_fields(state: State, character: Hunter) -> Sections:
    at = Spot.of(state, character)
    words = (fields.text(at.at(label.lower()), label) for label in ("Player", "Bloodline", "Path"))
    traits = (fields.number(row.at("modifier"), row.value.title) for row in at.at("traits").rows())
    return (
        ("", (*words, fields.number(at.at("tier"), "Tier"), fields.number(at.at("harm"), "Harm"))),
        ("Traits", tuple(traits)),
        ("Statuses", parts.numbered(at.at("statuses"), "Status")),
        ("Weapons", tuple(_with_figure(at.at("weapons"), "Weapon", "harm", "harm"))),
        ("Sentences", tuple(_with_figure(at.at("sentences"), "Sentence", "ap", "AP"))),
    )


def _with_figure(listed: Spot, noun: str, field: str, label: str) -> Iterator[Field]:
    """By their places, so that hunters with different weapons still share rows."""
    for number, row in enumerate(listed.rows(), 1):
        yield fields.text(row.at("name"), f"{noun} {number}")
        yield fields.number(row.at(field), f"{noun} {number} {label}")


# What a printed sheet has beyond the screen's: a harm track, and what a fight calls for.

_HARM_BOXES, _BOXES_WITHOUT_A_LIMIT = 20, 10

_TURN = Lines(
    key="turn",
    title=f"On your turn · {TURN_AP} AP",
    lines=tuple(
        Line(key=key, label=terms.title, note=f"{'its own' if key == 'sentence' else terms.ap} AP · {terms.hint}")
        for key, terms in ACTIONS.items()
    ),
    columns=2,
    if_room=True,
)


def _fight_counters(hunter: Spot) -> tuple[Number, ...]:
    """Boxes to tick in a fight, which are no part of the hunter."""
    return (
        fields.tally(hunter, "Action Points", TURN_AP, pip="diamond", note="tick them as you spend them"),
        fields.tally(hunter, "Momentum Clock", max(CLOCKS), note="full at 4, 6 or 8: then the GM acts"),
    )


def _harm_track(at: Spot) -> Lines:
    """Harm may pass its limit, so dotted boxes go on beyond it. Once it has, only the figure is printed."""
    hunter: Hunter = at.value
    taken = fields.number(at.at("harm"), "Harm", tone="danger")
    boxes = hunter.harm_limit or _BOXES_WITHOUT_A_LIMIT
    if hunter.harm <= boxes:
        beyond = (0,) * max(0, _HARM_BOXES - boxes)
        empty = fields.tally(at, "Harm", boxes, prices=beyond, pip="square", tone="danger")
        taken = empty.but(path=taken.path, value=hunter.harm)
    limit = fields.number(at.at("harm_limit"), "Harm limit", blank=not hunter.harm_limit)
    lines = (
        Line(key="harm", label="Taken", gauge=taken),
        Line(key="limit", label="Limit", note="if your table uses one", gauge=limit),
    )
    return Lines(key="harm", title="Harm", lines=lines)
