"""The group's page as blocks: Cover, Debts, past Acts, and the state of play for correcting by hand."""

from functools import lru_cache

from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Card, CardSummary, Grid, Line, Lines, Prose, Rows
from veilkeeper.core.sheet.fields import Field, Tone
from veilkeeper.core.words import capital, shortened
from veilkeeper.games.darkness_reforged.rules.payment import MarkDebt
from veilkeeper.games.darkness_reforged.rules.records import (
    Act,
    Debt,
    Downtime,
    Group,
    PastAct,
    Phase,
    act_name,
    counts_cover,
)
from veilkeeper.story.sheet.parts import removing

_STANDINGS: dict[str, tuple[int, Tone]] = {"due": (0, "danger"), "open": (1, "plain"), "settled": (2, "quiet")}


def act_rows(state: State) -> Rows:
    return () if state.one(Phase).sheet_only else ((_plans(state),), (_play(state),))


def group_rows(state: State) -> Rows:
    group = state.one(Group)
    at = Spot.of(state, group)
    lines = [Line(key="name", name=fields.text(at.at("name"), "Group’s name", "Name the group"))]
    if counts_cover(state):
        cover = fields.track(at.at("cover"), "Cover", tone="good", pip="diamond")
        exposure = "" if state.one(Phase).sheet_only else f"Exposure {group.exposure}"
        lines.append(Line(key="cover", label="Cover", gauge=cover, note=exposure))
    return ((Lines(key="group", title="The group", lines=tuple(lines)),),)


def debt_summaries(state: State) -> list[CardSummary]:
    """Those that are due come first, and those that are settled last."""
    return [_debt_summary(debt) for debt in sorted(state.all(Debt), key=lambda debt: _STANDINGS[debt.state][0])]


@lru_cache(maxsize=4096)
def _debt_summary(debt: Debt) -> CardSummary:
    return CardSummary(
        key=debt.id,
        lead=str(debt.severity),
        name=debt.who or "The group",
        words=shortened(debt.note or debt.roll, 200),
        status=capital(debt.state),
        tone=_STANDINGS[debt.state][1],
    )


def debt_card(state: State, debt_id: str) -> Card:
    debt = state.need(Debt, debt_id)
    at, due = Spot.of(state, debt), debt.state == "due"
    steps = (
        Action(label="Call due", move=MarkDebt(debt=debt.id, state="due"))
        if debt.state == "open"
        else Action(label="Open again", move=MarkDebt(debt=debt.id, state="open")),
        *[Action(label="Settle", move=MarkDebt(debt=debt.id, state="settled"))] * (debt.state != "settled"),
    )
    return Card(
        key=debt.id,
        name=fields.text(at.at("who"), "Who ran it up", "The group"),
        fields=(
            fields.number(at.at("severity"), "Severity", tone="danger"),
            fields.fact(at, "State", capital(debt.state), "danger" if due else "quiet"),
            *([fields.fact(at.at("roll"), "From the roll", shortened(debt.roll, 56))] if debt.roll else []),
        ),
        body=(
            fields.text(at.at("note"), "Note", "What does the City want?"),
            fields.text(at.at("secret_notes"), "Secret notes", "How it will come due. Never shown to the table."),
        ),
        actions=(
            Action(label="Find in the story", name="debt_scene", subject=at.path),
            *steps,
            Action(label="Pass it on…", offer="pass_debt", values=(("debt", debt.id),), place="menu"),
            Action(
                label="Show the note to the players" if debt.note_hidden else "Keep the note from the players",
                move=Set(path=(*at.path, "note_hidden"), value=not debt.note_hidden),
                place="menu",
            ),
            removing(at),
        ),
    )


def _plans(state: State) -> Prose:
    at = Spot.of(state, state.one(Act)).at("secret_notes")
    text = fields.text(at, "Secret notes on the Act", "Plans for this Act and the next. Never shown to the table.")
    return Prose(key="act_notes", title="Secret notes on the Act", text=text, only="screen")


def act_summaries(state: State) -> list[CardSummary]:
    return [
        CardSummary(
            key=act.id,
            lead=str(act.number),
            name=f"{'Reactive ' * act.reactive}Act",
            words=shortened(act.objective, 200),
            status=capital(act.outcome or ""),
        )
        for act in sorted(state.all(PastAct), key=lambda act: -act.number)
    ]


def act_card(state: State, act_id: str) -> Card:
    act = state.need(PastAct, act_id)
    at = Spot.of(state, act)
    return Card(
        key=act.id,
        title=act_name(act),
        fields=(fields.choice(at.at("outcome"), "How it ended"),),
        body=(
            fields.text(at.at("objective"), "Objective", "None was written down."),
            fields.text(at.at("secret_notes"), "Secret notes", "Loose ends. Never shown to the table."),
        ),
        actions=(removing(at),),
    )


def _play(state: State) -> Grid:
    phase, act, downtime = (Spot.of(state, state.one(kind)) for kind in (Phase, Act, Downtime))
    found: list[Field] = [
        fields.choice(phase.at("phase"), "Phase"),
        fields.number(act.at("number"), "Act number"),
        fields.text(act.at("objective"), "Objective", "What the group sets out to do"),
        fields.flag(act.at("reactive"), "Reactive Act"),
    ]
    if phase.value.phase == "downtime":
        found += [
            fields.number(downtime.at("round"), "Downtime round"),
            fields.flag(downtime.at("changes_rolled"), "Table of Changes rolled"),
            fields.flag(downtime.at("reactive"), "Reactive Act next"),
        ]
    hint = "These change only what is written: leaving an Act this way turns no Cuts into Scars."
    return Grid(key="play", title="Correct by hand", hint=hint, fields=tuple(found), columns=2)
