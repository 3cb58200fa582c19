"""Answering a roll: its result, the attacker's choice for each target, and luck, which may also come afterwards."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from veilkeeper.core.editing.moves import Move, why_not
from veilkeeper.core.model.dice import FACES
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Fill, Form, FormBuilder, Values
from veilkeeper.core.play.offers import Offer, PendingRoll, set_aside
from veilkeeper.core.words import capital, shortened
from veilkeeper.games.opposed_d6.play import terms
from veilkeeper.games.opposed_d6.play.rolls import stakes_of
from veilkeeper.games.opposed_d6.rules.answers import Cost, Resolve, SpendLuck, could_do_better
from veilkeeper.games.opposed_d6.rules.blows import blow_choices, pick_for, targets_of
from veilkeeper.games.opposed_d6.rules.character import CONDITIONS, DEFEATED_AT, HINDERED_AT, Actor, actor_of
from veilkeeper.games.opposed_d6.rules.outcomes import PART
from veilkeeper.games.opposed_d6.rules.powers import PowerLuck, Resistance
from veilkeeper.games.opposed_d6.rules.scenes.chase import RerollChase
from veilkeeper.games.opposed_d6.rules.scenes.fortune import Fortune, RerollFortune
from veilkeeper.games.opposed_d6.rules.scenes.investigation import Investigation, RerollInvestigation, questions_for
from veilkeeper.games.opposed_d6.rules.scenes.records import Chase, latest
from veilkeeper.games.opposed_d6.rules.waiting import Hand, Roll
from veilkeeper.story.world.npcs import tells_numbers

_COSTS: dict[Cost, str] = {
    "time": "It takes longer",
    "resources": "It uses something up",
    "danger": "A threat draws near",
}
_BLOWS = {"double": "Double damage", "decline": "Decline", "weapon": "Lose a weapon", "ammunition": "Spend ammunition"}
_BEST = max(FACES)


def pending(state: State, roll: Roll, values: Values) -> PendingRoll:
    picks = tuple(pick for pick in values.get("picks", ()) if state.find_actor(pick.id))
    take, targets = Resolve(character=roll.id, targets=picks), targets_of(state, roll)
    picked = {pick.id for pick in picks}
    undecided = [each for each in targets if each.id not in picked and blow_choices(state, roll, each)]
    if roll.result == PART:
        results = [*_costs(state, take)]
    elif undecided:
        results = [*_blows(state, roll, take, undecided)]
    else:
        results = [Offer("take", "Take the result", "", take)]
    unpick = Fill(values={"picks": picks[:-1]})
    back = Offer("back", "Back", "Choose again for the last target", unpick, place="aside")
    blows, lines = take.blows(state, roll), []
    for each in targets:
        blow = blows[each.id]
        words = "; ".join(filter(None, (blow.words, blow.price(roll.own.name))))
        if each in undecided:
            words = f"{roll.own.name} chooses" if each == undecided[0] else "up next"
        lines.append((f"On {each.name}", f"{blow.result.word}: {words}", blow.result.tone))
    offers = *results, *_luck_on(state, roll), *[back] * bool(picks), set_aside(roll.id)
    return PendingRoll(f"The {roll.noun}", stakes_of(roll), roll.verdict, offers, tuple(lines))


def _costs(state: State, take: Resolve) -> Iterator[Offer]:
    for cost, words in _COSTS.items():
        yield Offer(f"cost/{cost}", capital(cost), words, take.but(cost=cost))
    actor, points = actor_of(state, take.character or ""), []
    brings = {HINDERED_AT: "" if actor.penalty else ": −1 on all rolls", DEFEATED_AT: ": defeated"}
    for each in CONDITIONS:
        has = actor.conditions.of(each) + 1
        change = f"{has - 1} → {has}{brings.get(has, '')}" if tells_numbers(actor) else "+1"
        points.append(Offer(f"cost/{each}", f"{each.title()} {change}", "", take.but(cost=each)))
    yield Offer("cost/condition", "A condition", "It adds 1 point", tuple(points))


def _blows(state: State, roll: Roll, take: Resolve, undecided: list[Hand]) -> Iterator[Offer]:
    """For the first of `undecided`. The last target's choice takes the result."""
    target = undecided[0]
    for way in blow_choices(state, roll, target):
        move = take.but(targets=(*take.targets, pick_for(roll, target.id, way)))
        blow = move.blows(state, roll)[target.id]
        label = _BLOWS.get(way, f"{'Inflict' if blow.inflicts else 'Take'} 1 {way.title()}")
        price = "No damage, and no cost" if way == "decline" else _after_armor(blow.damage, actor_of(state, target.id))
        closed = "" if way == "decline" or blow.damage or blow.inflicts else "Armor would stop it all."
        then = Fill(values={"picks": move.targets}) if undecided[1:] else move
        yield Offer(f"blow/{way}", label, price, then, closed)


def _after_armor(damage: int, target: Actor) -> str:
    if damage and target.armor and tells_numbers(target):
        return f"{damage} damage ({damage + target.armor} − {target.armor} armor)"
    return f"{damage} damage" + " after armor" * bool(target.armor)


def _luck_on(state: State, roll: Roll) -> Iterator[Offer]:
    """For each side that has any luck."""
    for hand in roll.hands:
        if state.find_actor(hand.id) and (actor := actor_of(state, hand.id)).luck_points.max:
            move = SpendLuck(character=actor.id, roll=roll.id, at_once=True)
            yield _reroll(state, actor, actor.id, f"the {hand.face}", move, could_do_better(state, roll, actor.id))


def luck_after(state: State, actor: Actor) -> Iterator[Offer]:
    if not actor.luck_points.max:
        return
    me, reroll = actor.id, partial(_reroll, state, actor)
    if (power := latest(state, Resistance)) and power.loser.id == me:
        best = power.loser.but(face=_BEST)
        turned = power.but(target=best) if power.holds else power.but(user=best)
        offer = reroll("power", f"the {power.loser.face}", PowerLuck(character=me), turned.holds != power.holds)
        yield replace(offer, place="after", verdict=power.verdict)
    chase = latest(state, Chase) or Chase()
    for side in (chase.evader, chase.pursuer):
        if side.actor == me and side.face:
            best_side = side.but(face=_BEST)
            ran = chase.but(evader=best_side) if side is chase.evader else chase.but(pursuer=best_side)
            helps = ran.distance != chase.distance or side.face == 1
            yield reroll("chase", "the chase", RerollChase(character=me), helps)
    if (found := latest(state, Investigation)) and found.character == me:
        more = questions_for(_BEST + found.modifier) > found.questions
        yield reroll("investigation", "the investigation", RerollInvestigation(character=me), more)
    fortune = latest(state, Fortune) or Fortune()
    for lot in fortune.lots:
        if lot.actor == me:
            lots = tuple(each.but(face=_BEST) if each is lot else each for each in fortune.lots)
            chosen = ({each.actor for each in way.chosen} for way in (fortune, fortune.but(lots=lots)))
            name = "misfortune" if fortune.misfortune else "fortune"
            yield reroll("fortune", name, RerollFortune(character=me), next(chosen) != next(chosen))


def _reroll(state: State, actor: Actor, key: str, what: str, move: Move, helps: bool) -> Offer:
    def build(form: FormBuilder) -> Move:
        return move.but(face=terms.face(form, "Face of a real re-roll"))

    return Offer(
        f"luck/{key}",
        f"Re-roll {what}",
        f"{shortened(actor.name, 16)} spends 1 of {actor.luck_points.current} luck",
        Form(build, "Re-roll", style="inline"),
        why_not(state, move) or ("" if helps else "No face would do better."),
        section="Luck",
        seats=terms.told_to(actor),
        topic="tasks-attacks-and-luck",
    )
