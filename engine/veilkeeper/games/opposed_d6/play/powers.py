"""Using a power: its tier, how it is paid for, and an unwilling target's roll."""

from functools import partial
from typing import get_args

from veilkeeper.core import limits
from veilkeeper.core.editing.moves import why_not
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import BESIDE_VERB, GM_AND_TABLE, SECRET, Form, FormBuilder, Link
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, count, shortened
from veilkeeper.games.opposed_d6.play import terms
from veilkeeper.games.opposed_d6.rules import powers
from veilkeeper.games.opposed_d6.rules.character import MOST_MODIFIER, Actor, actor_of
from veilkeeper.games.opposed_d6.rules.power_lists import TIERS
from veilkeeper.games.opposed_d6.rules.powers import Draw, UsePower
from veilkeeper.games.opposed_d6.rules.scenes.fight import SpendAction
from veilkeeper.games.opposed_d6.rules.scenes.records import Fight
from veilkeeper.story.world.npcs import tells_numbers


def power_offer(state: State, actor: Actor) -> Offer:
    form = Form(partial(_power, state, actor), "Use the power", f"{shortened(actor.name)} uses a power")
    price = f"{count(actor.power_points.current, 'power point')} left."
    fight = state.one(Fight)
    closed = why_not(state, SpendAction()) if fight.turns.acting == actor.id and not fight.actions else ""
    return Offer("power", "Use a power", price, form, closed, seats=terms.told_to(actor), topic="powers")


def _power(state: State, actor: Actor, form: FormBuilder) -> UsePower:
    key = form.choice("tier", "Tier", ((each, tier.title) for each, tier in TIERS.items()), line="what")
    tier = TIERS[key]
    effect = form.text("effect", "Effect", most=limits.NAME, hint="What does it do?", focused=True, line="what")
    reach = f"Reaches {tier.reach}. Lasts {tier.duration}."
    form.note("reach", "\n".join((reach, *powers.what_it_can_do(actor, key))))
    move = ask_payment(actor, form, UsePower(character=actor.id, tier=key, effect=effect))
    try:
        bill, _ = powers.forecast(state, move)
    except Refusal as refusal:
        bill = ""
        form.close(refusal.reason)
    form.note("bill", bill, "plain")
    move = _opposition(state, actor, form, move)
    if move.unwilling and bill:
        aim, odds = effect or f"{tier.name} power", tuple(powers.forecast(state, move)[1])
        form.stake(Stakes(actor=actor.id, aim=aim, remark=bill, odds=odds))
    form.group = ""
    values: dict[str, object] = {SECRET: True} if form.values.get(SECRET) else {}
    values |= {"power": key, "intent": effect}
    if tells_numbers(actor):
        values |= {"overreach": move.overreach, "strain": move.overreach_condition}
        values |= {f"source.{draw.id}": draw.points for draw in move.sources}
    attack = Link(actor=actor.id, key="attack", values=values)
    about = "To deal damage with it, to one target or to several"
    form.button("attack", "Attack with it", attack, help=about, line=BESIDE_VERB)
    return move.but(secret=form.secret())


def ask_payment(actor: Actor, form: FormBuilder, move: UsePower, group: str = "Paid with") -> UsePower:
    form.group = group
    about, most = "Gain power points by taking as many points of a condition", powers.MOST_OVERREACH
    overreach = form.number("overreach", "Overreach", 0, most, tone="danger", help=about, line="overreach")
    strains = ((each, f"for as much {each.title()}") for each in powers.STRAINS)
    strain = form.choice("strain", "Overreach condition", strains, line="overreach")
    draws = []
    for each in powers.sources_of(actor):
        left = " · ".join(filter(None, (f"{each.current} left", each.kinds)))
        empty = "" if each.current else "It is empty."
        if points := form.number(f"source.{each.id}", capital(each.title), 0, each.current, remark=left, closed=empty):
            draws.append(Draw(id=each.id, points=points))
    if draws:
        wrong = ((each, f"The wrong kind of source: 1 {each.title()}") for each in get_args(powers.Misuse))
        kinds = (None, "The source suits this power, or the GM lets it pass"), *wrong
        move = move.but(misuse=form.choice("misuse", "Kind of source", kinds, seats=GM_AND_TABLE))
    return move.but(overreach=overreach, overreach_condition=strain, sources=tuple(draws))


def _opposition(state: State, actor: Actor, form: FormBuilder, move: UsePower) -> UsePower:
    form.group = "Unwilling target"
    others = ((each.id, shortened(each.name)) for each in terms.rivals(state, actor))
    resisters = (None, "Nobody resists"), *others, ("", "Someone else")
    target = form.choice("target", "Unwilling target", resisters, line="target", resets=("resistance",))
    form.note("ties", "The target wins ties. The points are spent either way.", line="target")
    if target is None:
        return move
    form.verb, usual = "Pay and roll", actor_of(state, target).bonus if target else 0
    ability = form.flag("ability", f"Ability{terms.bonus(actor)}", True, line="roll")
    modifier = terms.modifier(form, "roll")
    most = MOST_MODIFIER
    bonus = form.number(
        "resistance", "Target’s bonus", -most, most, usual, signed=True, seats=GM_AND_TABLE, line="roll"
    )
    face, gm_face = terms.faces(form, 2, "the target’s", "roll")
    move = move.but(unwilling=True, target=target or None, ability=ability, modifier=modifier, target_bonus=bonus)
    return move.but(face=face, gm_face=gm_face)
