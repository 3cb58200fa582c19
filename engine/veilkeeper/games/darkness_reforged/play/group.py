"""What the whole group can do: begin and end Acts and Downtime's rounds, and keep its Debts."""

from dataclasses import replace
from functools import lru_cache, partial

from veilkeeper.core.editing.moves import why_not
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import GM_AND_TABLE, GM_ONLY, Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.words import count, listed, shortened
from veilkeeper.games.darkness_reforged.play import prices
from veilkeeper.games.darkness_reforged.rules.acts import BeginAct, EndAct, NextRound
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.downtime import (
    PickChange,
    RollChanges,
    WaiveChanges,
    change_odds,
    open_debts,
)
from veilkeeper.games.darkness_reforged.rules.payment import AddDebt, AssignDebt, MarkDebt
from veilkeeper.games.darkness_reforged.rules.records import (
    Act,
    Debt,
    DebtState,
    Downtime,
    Ending,
    Phase,
    owed_debts,
    stands_in,
)
from veilkeeper.games.darkness_reforged.rules.stand_in.proposals import DrawObjective, objective_for, objective_hint
from veilkeeper.games.darkness_reforged.rules.status_text import debt_in_brief

_ENDINGS: tuple[tuple[Ending, str], ...] = ("achieved", "Achieved"), ("abandoned", "Abandoned")
_DEBT_STEPS: dict[DebtState, str] = {"due": "Call {} due", "settled": "Settle {}", "open": "Open {} again"}
_DEBTS_TOPIC = "Debts and Acts"


def offers(state: State) -> tuple[Offer, ...]:
    return *_next_steps(state), _debts(state)


def _next_steps(state: State) -> tuple[Offer, ...]:
    phase, number = state.one(Phase), state.one(Act).number
    if phase.sheet_only:
        label = "The Act ended: turn Cuts into Scars"
        return (Offer("end_act", label, "Each Cut becomes one Scar.", EndAct(), topic="Acts"),)
    if phase.in_act:
        intro = "Each unspent Cut becomes a Scar, and Downtime begins."
        form = Form(partial(_end_act, state), "End Act", f"End Act {number}", intro)
        return (Offer("end_act", "End Act", intro, form, why_not(state, EndAct()), page="downtime", topic="Acts"),)
    if phase.in_downtime and not state.one(Downtime).changes_rolled:
        return tuple(replace(offer, topic="The Table of Changes") for offer in _round_ends(state))
    intro = "An Act lasts until its Objective is achieved or abandoned."
    form = Form(partial(_begin_act, state), "Begin Act", f"Begin Act {number + 1}", intro)
    closed = why_not(state, BeginAct())
    begin = Offer("begin_act", "Begin Act", prices.of_next_act(state), form, closed, page="play", topic="Acts")
    again = Offer("next_round", "Another round", prices.of_next_round(state), NextRound(), topic="Downtime")
    return (begin, again) if phase.in_downtime else (begin,)


def _begin_act(state: State, form: FormBuilder) -> BeginAct:
    proposed = objective_for(state) if stands_in(state) else ""
    objective = form.text("objective", "Objective", proposed, hint="What does the group set out to do?")
    if proposed:
        form.note("advice", "The stand-in GM proposes this. Keep it, or type over it.", line="advice")
        form.button("again", "Draw again", DrawObjective(), stays=True, resets=("objective",), line="advice")
        form.note("hint", objective_hint(state))
    if state.one(Downtime).reactive:
        form.note("reactive", "This is a Reactive Act: the trouble has come to the group.", "danger")
    if losses := [f"{each.name} loses {count(each.cuts, 'Cut')}" for each in state.all(Character) if each.cuts]:
        form.note("cuts", f"Everyone begins with no Cuts: {listed(losses)}.", "accent")
    return BeginAct(objective=" ".join(objective.split()))


def _end_act(state: State, form: FormBuilder) -> EndAct:
    form.group = "Objective"
    form.note("objective", shortened(state.one(Act).objective, 300) or "None was written down.", "plain")
    outcome = form.choice("outcome", "How it ended", _ENDINGS, spread=True)
    summary = form.text("summary", "How it went", hint="A line for the story, if you like", focused=True)
    form.group = "Cuts into Scars"
    for each in (each for each in state.all(Character) if each.cuts or not each.retired):
        line = f"scars/{each.id}"
        form.note(f"{line}/name", each.name, "plain", line=line)
        form.note(f"{line}/cuts", count(each.cuts, "Cut"), "danger" if each.cuts else "quiet", line=line)
        form.note(line, f"→ {count(each.scars + each.cuts, 'Scar')} in all", "accent", line=line)
    return EndAct(outcome=outcome, summary=summary)


def _round_ends(state: State) -> tuple[Offer, ...]:
    roll, waits = Form(partial(_roll, state), "Roll the Change"), why_not(state, WaiveChanges())
    intro = "The GM’s pick ends the round as a roll would, and unused actions are given up."
    pick = Form(partial(_pick, state), "End the round", "Pick a Change", intro)
    return (
        Offer("roll_change", "Roll the Change", prices.of_ending_round(state), roll, why_not(state, RollChanges())),
        Offer("pick_change", "Pick the Change", "The GM chooses, with no roll.", pick, waits, seats=GM_AND_TABLE),
        Offer("waive_change", "Waive the Change", "End the round with no roll.", WaiveChanges(), seats=GM_AND_TABLE),
    )


def _roll(state: State, form: FormBuilder) -> RollChanges:
    owing = bool(open_debts(state))
    hint = f"Or real dice: two faces{', then the Debt die' * owing}"
    faces = form.faces("faces", 2 + owing, hint=hint, line="dice")
    roll = RollChanges(secret=form.secret())
    return roll.but(faces=faces[:2], debt_face=faces[2] if owing else None) if faces else roll


def _pick(state: State, form: FormBuilder) -> PickChange:
    entries = [(each.id, " · ".join(filter(None, (each.title, each.effect)))) for each, _ in change_odds(state)]
    entry = form.choice("entry", "The Change", [*entries, (None, "None of these")], spread=True)
    closed = "" if open_debts(state) else "No Debt is open, so none can come due."
    due = form.flag("due", "Debts Come Due", closed=closed)
    form.note("debts", closed or "The heaviest open Debt comes due.")
    return PickChange(entry=entry, debts_come_due=due and not closed)


def _debts(state: State) -> Offer:
    steps = state.derived(_all_debt_steps, Debt)
    intro = "The heavier the open Debts, the sooner one comes due."
    form = Form(partial(_add_debt, state), "Add the Debt", intro=intro)
    add = Offer("add_debt", "Add a Debt", "A Debt that did not come from a roll.", form, topic=_DEBTS_TOPIC)
    about = "Settle one, call one due, or add one."
    passing = Form(partial(_pass_debt, state), "Pass it on")
    hand_on = Offer(
        "pass_debt", "Pass a Debt on", "To another, or to the group.", passing, seats=GM_ONLY, topic=_DEBTS_TOPIC
    )
    rest = (add, hand_on) if state.number_of(Debt) else (add,)
    return Offer("debts", "Debts", about, (*steps, *rest), place="aside", topic=_DEBTS_TOPIC)


def _all_debt_steps(state: State) -> tuple[Offer, ...]:
    return tuple(step for debt in owed_debts(state) for step in debt_steps(debt))


@lru_cache(maxsize=4096)
def debt_steps(debt: Debt) -> tuple[Offer, ...]:
    """Kept, since the group's offers are asked for after every move, and there may be hundreds of Debts."""
    return tuple(
        Offer(f"debt/{debt.id}/{step}", label.format(debt.title), debt_in_brief(debt, 80), move)
        for step, label in _DEBT_STEPS.items()
        if (move := MarkDebt(debt=debt.id, state=step)).state != debt.state
    )


def _in_play(state: State) -> list[tuple[str, str]]:
    return [(each.id, shortened(each.name)) for each in state.all(Character) if not each.retired]


def _pass_debt(state: State, form: FormBuilder) -> AssignDebt:
    debt = form.choice("debt", "Debt", [(each.id, debt_in_brief(each)) for each in state.all(Debt)])
    people = [*_in_play(state), ("", "The group")]
    others = [(key, name) for key, name in people if key != state.need(Debt, debt).character]
    return AssignDebt(debt=debt, character=form.choice("who", "Who owes it now", others or people))


def _add_debt(state: State, form: FormBuilder) -> AddDebt:
    people = _in_play(state)
    usual = people[0][0] if len(people) == 1 else ""
    return AddDebt(
        note=form.text("note", "Note", hint="What does the City want?"),
        character=form.choice("who", "Who ran it up", [("", "The group"), *people], usual, line="debt"),
        severity=form.number("severity", "Severity", 1, 99, tone="danger", line="debt"),
    )
