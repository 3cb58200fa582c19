"""Tests: their form, and the choice after a mixed roll."""

from functools import partial
from typing import TypeVar

from veilkeeper.core import limits
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Tone
from veilkeeper.core.play.forms import BESIDE_OFFER, BESIDE_VERB, GM_AND_TABLE, Form, FormBuilder
from veilkeeper.core.play.offers import Offer, PendingRoll, set_aside
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.words import capital, count, signed
from veilkeeper.games.hunters_of_darkreach.rules.acting import Act
from veilkeeper.games.hunters_of_darkreach.rules.character import TOP_MODIFIER, Hunter, Trait
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight
from veilkeeper.games.hunters_of_darkreach.rules.results import WORDS, chances, formula
from veilkeeper.games.hunters_of_darkreach.rules.trials import Push, TakeMixed, Test, Trial, price

Tested = TypeVar("Tested", Act, Test)


def trait_tests(state: State, hunter: Hunter) -> tuple[Offer, ...]:
    def offer(trait: Trait) -> Offer:
        form, label = Form(partial(_test, state, hunter, trait), title="The test"), f"Test {trait.title}"
        price = formula(trait.modifier)
        return Offer(f"test/{trait.id}", label, price, form, place="roll", block="traits", topic="tests")

    return tuple(map(offer, hunter.traits))


def _test(state: State, hunter: Hunter, trait: Trait, form: FormBuilder) -> Test:
    modifier = ask_modifier(form)
    purpose = form.text("purpose", "Purpose", most=limits.NAME, hint="What for? Defy Danger, say")
    braced = 0
    if hunter.id in state.one(Fight).fortified:
        form.note("fortified", "Fortified: braced for Defy Danger. The GM decides what it adds.", "accent")
        usual = int("defy" in purpose.casefold())
        braced = form.number("fortify", "Fortify adds", 0, TOP_MODIFIER, usual, signed=True, seats=GM_AND_TABLE)
    stakes = stakes_of(state, hunter, trait, modifier, ("Fortify", braced))
    form.stake(stakes.but(aim=purpose or f"A test of {trait.title}"))
    move = Test(character=hunter.id, trait=trait.id, purpose=purpose, modifier=modifier + braced)
    return ask_result(form, move, move.bonus(state))


def ask_modifier(form: FormBuilder, line: str = BESIDE_OFFER) -> int:
    about = "A modifier for this roll alone"
    return form.number(
        "modifier", "Mod", -TOP_MODIFIER, TOP_MODIFIER, help=about, signed=True, seats=GM_AND_TABLE, line=line
    )


def ask_result(form: FormBuilder, move: Tested, bonus: int, closed: str = "") -> Tested:
    """The end of every test's form: it is rolled, its faces are typed, or its result is entered."""
    form.verb = f"Roll {formula(bonus)}"
    faces = form.faces("faces", 2, help="The faces of two real dice, such as 6 4", line=BESIDE_VERB)
    move = move.but(secret=form.secret())
    form.note("entered", "Or the result is", line="entered")
    for result in WORDS:
        entered = move.but(result=result)
        form.button(f"entered.{result}", capital(result), entered, closed=closed, seats=GM_AND_TABLE, line="entered")
    return move.but(faces=faces)


def stakes_of(state: State, hunter: Hunter, trait: Trait, modifier: int, *penalties: tuple[str, int]) -> Stakes:
    terms: list[tuple[str, Tone]] = [(f"{trait.title} {signed(trait.modifier)}", "plain")]
    extras = {name: number for name, number in (("Modifier", modifier), *penalties) if number}
    terms += ((f"{name} {signed(number)}", "good" if number > 0 else "danger") for name, number in extras.items())
    ticks = state.one(Fight).ticks_for(hunter.id, "failure")
    return Stakes(
        actor=hunter.id,
        terms=tuple(terms),
        remark=f"A failure adds {count(ticks, 'tick')}." if ticks else "",
        odds=tuple(chances(state, trait.modifier + sum(extras.values()))),
    )


def mixed_roll(state: State, trial: Trial) -> PendingRoll:
    def push(form: FormBuilder) -> Push:
        return Push(character=hunter, cost=form.text("cost", "Cost of the push", hint="What would a push cost?"))

    hunter, pushed = trial.character, price(state, trial, "pushed")
    no_gain = pushed if trial.opening and state.one(Fight).duel else ""
    offers = (
        Offer("take", "Take it", price(state, trial, "mixed"), TakeMixed(character=hunter), topic="tests"),
        Offer("push", "Push", pushed, Form(push, "Push", style="inline"), no_gain, topic="tests"),
        set_aside(hunter),
    )
    odds = tuple(chances(state, trial.bonus))
    stakes = Stakes(actor=hunter, aim=capital(trial.about), terms=((formula(trial.bonus), "plain"),), odds=odds)
    return PendingRoll("The action" if trial.deed else "The test", stakes, trial.verdict, offers)
