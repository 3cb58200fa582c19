"""Setting a wager: an Edge or No Loop, its terms, and the stand-in GM's proposal for them."""

from functools import partial

from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Tone
from veilkeeper.core.play.forms import (
    BESIDE_HEADING,
    BESIDE_OFFER,
    BESIDE_VERB,
    GM_AND_TABLE,
    Form,
    FormBuilder,
    Marks,
    Placing,
)
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.words import count, percent, shortened
from veilkeeper.games.darkness_reforged.rules.character import TOP_LEVEL, Character, Loop
from veilkeeper.games.darkness_reforged.rules.odds import USUAL_POOL, Odds, odds, split
from veilkeeper.games.darkness_reforged.rules.records import HouseRules, Wager, stands_in
from veilkeeper.games.darkness_reforged.rules.rolls import Bargain, Roll, cuts_will_be_lost
from veilkeeper.games.darkness_reforged.rules.stand_in.proposals import (
    ACTIONS,
    AMBITION,
    OPPOSITION,
    DrawConsequences,
    Terms,
    consequences_for,
    terms_for,
)

TOPIC = "A roll"
_ADJUST: Placing = {"line": "questions", "advanced": True, "fold": "Adjust"}
_REAL_DICE: Placing = {"line": "dice", "advanced": True}


def offers(state: State, character: Character) -> tuple[Offer, ...]:
    def offer(key: str, label: str, price: str, loop: Loop | None) -> Offer:
        form = Form(partial(_wager, state, character, loop), title="Wager")
        block = f"loop:{loop.id}" if loop else ""
        return Offer(key, label, price, form, place="roll", block=block, topic=TOPIC)

    edges = (
        offer(f"roll/{loop.id}", f"{loop.edge_name} {loop.edge.level}", _source(loop), loop) for loop in character.loops
    )
    return *edges, offer("no_loop", "No Loop", "The GM names the dice.", None)


def stakes(wager: Wager, character: Character) -> Stakes:
    hook = next((loop.hook for loop in character.loops if loop.id == wager.loop), "")
    cost: tuple[str, Tone] = f"Cost {wager.cost}", "accent"
    staked = Stakes(actor=wager.character, aim=wager.effect, hook=hook, consequences=wager.consequences)
    if wager.bargain:
        return staked.but(terms=((f"Bargain · {wager.edge}" if wager.edge else "Bargain", "plain"), cost))
    dice = f"{wager.edge} {wager.pool}" if wager.edge else count(wager.pool, "die", "dice")
    chances = odds(wager.pool, wager.risk, wager.cost).chances
    return staked.but(terms=((dice, "plain"), (f"Risk {wager.risk}", "danger"), cost), odds=chances)


def _source(loop: Loop) -> str:
    return f"{loop.source.current} {shortened(loop.source_name, 24)} left"


def _wager(state: State, character: Character, loop: Loop | None, form: FormBuilder) -> Roll:
    """A proposal is only the terms' defaults, so one that the player has set stays until they ask about it again."""
    roll, advised = Roll(character=character.id, loop=loop.id if loop else ""), stands_in(state)
    proposed = Terms(risk=state.one(HouseRules).risk, cost=state.one(HouseRules).cost)
    if advised:
        answers = form.values.get("opposition", 0), form.values.get("ambition", 0)
        proposed = terms_for(state, character, roll.loop or "", *answers)
    roll = roll.but(effect=form.text("effect", "Desired effect", hint="Desired effect: what do you want?"))
    roll = _terms(roll, proposed, form, _feared(state, character, roll, form) if advised else [])
    reason = _advise(roll, proposed, form) if advised else ""
    roll = _dice(roll, loop, form)
    wager = roll.wager(character)
    roll = _faces(roll, wager.pool, form)
    found = odds(wager.pool, wager.risk, wager.cost, character.cuts)
    form.stake(stakes(wager, character).but(remark=reason), found.pushable)
    warning = _warning(state, wager)
    form.note("cuts", warning or _pushing(found, character.cuts), "accent" if warning else "quiet")
    roll = roll.but(secret=form.secret(BESIDE_HEADING))
    bargain = Bargain(**{term: getattr(roll, term) for term in Bargain.__struct_fields__})
    about = "Succeed with no roll, and pay the whole Cost or take it as Debt"
    if proposed.catch:
        bargain = bargain.but(cost=max(roll.cost - 1, 1), consequences=proposed.catch)
        about = f"Bargain offered: no roll, and Cost {bargain.cost}. The catch: {proposed.catch}"
        form.note("offered", about, "accent")
    form.button("bargain", "Bargain", bargain, help=about, seats=GM_AND_TABLE, line=BESIDE_VERB)
    return roll


def _feared(state: State, character: Character, roll: Roll, form: FormBuilder) -> list[str]:
    """Asks what kind of action it is, and gives the Consequences that fit."""
    kinds, about = {"": "Any action", **ACTIONS}.items(), "What kind of action it is, for Consequences that fit"
    action = form.choice("action", "Kind of action", kinds, help=about, look="chips", seats=GM_AND_TABLE)
    return consequences_for(state, character, roll.loop or "", action, roll.effect)


def _terms(roll: Roll, proposed: Terms, form: FormBuilder, feared: list[str]) -> Roll:
    # A proposal covers the box's hint, so a remark then says what it is.
    remark = "if it fails" if feared else ""
    marks: Marks = {"hint": "Consequences: what if you fail?", "remark": remark, "seats": GM_AND_TABLE}
    picked = dict(enumerate(feared)).get(form.values.get("feared", 0), "".join(feared[:1]))
    consequences = form.text("consequences", "Consequences", picked, **marks)
    if feared[1:]:
        form.choice(
            "feared",
            "Other Consequences",
            enumerate(feared),
            help="Use these Consequences instead",
            look="others",
            resets=("consequences",),
            seats=GM_AND_TABLE,
        )
    term = partial(form.number, seats=GM_AND_TABLE, line=BESIDE_OFFER)
    risk = term("risk", "Risk", 0, 30, proposed.risk, tone="danger", help="How many of the dice become Risk dice")
    cost = term("cost", "Cost", 1, 30, proposed.cost, tone="accent", help="The successes needed to pay nothing")
    return roll.but(consequences=consequences, risk=risk, cost=cost)


def _advise(roll: Roll, proposed: Terms, form: FormBuilder) -> str:
    """The stand-in GM's reasons and its two questions. Gives the reasons if its terms stand."""
    reason = proposed.reason if (roll.risk, roll.cost) == (proposed.risk, proposed.cost) else ""
    form.note("reason", reason or f"The stand-in GM proposed Risk {proposed.risk} and Cost {proposed.cost}.")
    for key, label, unanswered, answers, term in (
        ("opposition", "What stands in the way?", "Opposition?", OPPOSITION, "risk"),
        ("ambition", "How much do you want?", "How much?", AMBITION, "cost"),
    ):
        options, about = sorted({0: unanswered, **answers}.items()), f"{label} It changes the proposed {term.title()}"
        form.choice(key, label, options, 0, help=about, resets=(term,), seats=GM_AND_TABLE, **_ADJUST)
    again = DrawConsequences(character=roll.character, loop=roll.loop or "")
    about = "Have the stand-in GM propose other Consequences"
    form.button(
        "again", "Draw again", again, stays=True, resets=("consequences",), help=about, seats=GM_AND_TABLE, **_ADJUST
    )
    return reason


def _dice(roll: Roll, loop: Loop | None, form: FormBuilder) -> Roll:
    if loop:
        about, fewest = "Dice that the GM adds or takes away", 1 - loop.edge.level
        extra = form.number("extra", "± Dice", fewest, 30, help=about, signed=True, seats=GM_AND_TABLE, **_REAL_DICE)
        return roll.but(extra_dice=extra)
    pool = form.number("pool", "Pool", 1, TOP_LEVEL, USUAL_POOL, seats=GM_AND_TABLE, keep=True, line="pool")
    form.note("no_source", "Dice from the GM, with no Source.", line="pool")
    return roll.but(pool=pool)


def _faces(roll: Roll, pool: int, form: FormBuilder) -> Roll:
    about = "The faces of real dice, such as 6 4 1. With none typed, the app rolls."
    wanted = {kind: dice for kind, dice in zip(("Edge", "Risk"), split(pool, roll.risk), strict=True) if dice}
    typed = {
        kind: form.faces(
            f"{kind.lower()}_faces", dice, f"{kind} faces", hint=count(dice, f"{kind} face"), help=about, **_REAL_DICE
        )
        for kind, dice in wanted.items()
    }
    form.verb = "Use these faces" if any(typed.values()) else f"Roll {count(pool, 'die', 'dice')}"
    if not any(typed.values()):
        return roll
    for kind in (kind for kind, faces in typed.items() if not faces):
        form.require(f"Type {count(wanted[kind], f'{kind} face')} too, or erase the others to let the app roll.")
    return roll.but(edge_faces=typed.get("Edge") or (), risk_faces=typed.get("Risk") or ())


def _warning(state: State, wager: Wager) -> str:
    if wager.risk >= wager.pool:
        return f"Every die is a Risk die{', and no more are added' if wager.risk > wager.pool else ''}."
    return "Cuts gained now are lost when an Act begins." if cuts_will_be_lost(state) else ""


def _pushing(found: Odds, cuts: int) -> str:
    if not cuts:
        return "No Cuts to push through a failure."
    if found.pushable == found.failure:
        return f"{count(cuts, 'Cut')} could push through every failure."
    return f"{count(cuts, 'Cut')} could push through {percent(found.pushable, found.failure)} of failures."
