"""Running a fight: its start, its turns and its end, new NPCs, and their morale."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from veilkeeper.core import limits
from veilkeeper.core.editing.moves import Move, why_not
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import BESIDE_VERB, GM_AND_TABLE, GM_ONLY, Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.words import capital, count, shortened
from veilkeeper.games.opposed_d6.play import terms
from veilkeeper.games.opposed_d6.rules.character import (
    LARGEST_POOL,
    POINTS_PER_LEVEL,
    TOP_LEVEL,
    Ability,
    Actor,
    AddNpc,
    Morale,
    Npc,
    SavedAttack,
    present,
)
from veilkeeper.games.opposed_d6.rules.scenes import morale
from veilkeeper.games.opposed_d6.rules.scenes.fight import (
    BeginTurn,
    CorrectActions,
    EndFight,
    EndTurn,
    JoinFight,
    LeaveFight,
    SpendAction,
    StartFight,
    helper_of,
    yet_to_act,
)
from veilkeeper.games.opposed_d6.rules.scenes.records import ACTIONS, MOVE_METRES, Fight
from veilkeeper.games.opposed_d6.rules.status_text import decided
from veilkeeper.story.world import fights
from veilkeeper.story.world.encounters import encounter_offers
from veilkeeper.story.world.npcs import tells_numbers

_TOPIC, _TURN = "turns-helpers-and-morale", count(ACTIONS, "action")
END_TURN = Offer("end_turn", "End turn", "Then pick who is next.", EndTurn(), page="fight")


def fight_offers(state: State) -> tuple[Offer, ...]:
    fight = state.get(Fight)
    add = fights.add_npc(_new_npc, "A group that acts as one can be one NPC.", _TOPIC, may_join=fight is not None)
    party = tuple(each.id for each in present(state))
    saved = encounter_offers(state, lambda npcs: StartFight(members=party + npcs, ends_chase=True))
    if fight is None:
        return fights.start_fight(partial(_start, state), _TOPIC), add, saved
    offers = [END_TURN] * bool(fight.turns.acting)
    if waiting := [state.actor(each) for each in yet_to_act(state, fight)]:
        offers.append(fights.next_turn(waiting, BeginTurn, _TURN))
    offers += fights.someone_joins(state, fight.members, JoinFight)
    end = Offer("end_fight", "End the fight", f"In round {fight.round}.", EndFight(), page="fight")
    return (end, *offers, add, saved) if decided(state, fight) else (*offers, end, add, saved)


def turn_offers(state: State, fight: Fight, actor: Actor) -> Iterator[Offer]:
    """For the fighter whose turn it is."""
    yield Offer("move", f"Move {MOVE_METRES} m", "In place of an action.", SpendAction(on="move"))
    yield Offer("other_action", "Other action", "One that needs no roll.", SpendAction())
    if helper := helper_of(state, actor.id):
        yield Offer("order", "Order the helper", f"An order to {helper} takes an action.", SpendAction(on="helper"))
        free = "With no risk, or by an ability."
        yield Offer("free_order", "Order for free", free, SpendAction(on="free_helper"))

    def correct(form: FormBuilder) -> CorrectActions:
        return CorrectActions(actions=form.number("actions", "Actions left", 0, ACTIONS, fight.actions, tone="accent"))

    form = Form(correct, "Set", style="instant")
    yield Offer("actions", "Actions left", "Correct them by hand.", form, place="aside", seats=GM_AND_TABLE)


def place_offers(fight: Fight, actor: Actor) -> Iterator[Offer]:
    """Entering the fight, taking a turn in it, and leaving it."""
    if actor.id not in fight.members:
        yield fights.join_fight(actor, JoinFight)
        return
    if actor.id not in (fight.turns.acting, *fight.fled):
        yield fights.begin_turn(actor, BeginTurn, _TURN)
    yield fights.mark_out(actor, _mark, out=actor.id in fight.fled)


def morale_offer(state: State, npc: Npc) -> Offer:
    intro = "Roll when NPCs lose their leader, half their number or their cause. "
    if tells_numbers(npc) and npc.morale in morale.FLEES_ON:
        intro += f"{capital(npc.morale)} morale breaks on {morale.FLEES_ON[npc.morale]} or less."
    else:
        intro += morale.BREAKING_POINTS
    intro += " The −1 for conditions is counted." * bool(npc.penalty)
    form = Form(partial(_morale, state, npc), "Roll morale", f"Morale: {shortened(npc.name)}", intro)
    offer = Offer("morale", "Morale", "See whether it flees.", form, seats=GM_AND_TABLE, topic=_TOPIC)
    if npc.morale in morale.FLEES_ON:
        return offer
    # The reason would tell the players what it is made of.
    return replace(offer, closed=why_not(state, morale.MoraleCheck(npc=npc.id)), seats=terms.told_to(npc))


def _mark(*, actor: str, out: bool) -> Move:
    return LeaveFight(actor=actor) if out else JoinFight(actor=actor)


def _start(state: State, form: FormBuilder) -> StartFight:
    party, foes = fights.sides(form, state, "Characters", lambda npc: "defeated" * npc.defeated)
    return StartFight(members=party + foes, ends_chase=True)


def _new_npc(form: FormBuilder, name: str) -> AddNpc:
    level = form.number("level", "Level", 1, TOP_LEVEL, line=fights.BESIDE_NAME)
    hit_points = form.number("hit_points", "Hit points", 1, LARGEST_POOL, level * POINTS_PER_LEVEL, line="toughness")
    armor = form.number("armor", "Armor", 0, 999, line="toughness")
    nerves = ((each, f"{capital(each)} morale") for each in get_args(Morale))
    nerve = form.choice("morale", "Morale", nerves, "normal", line="toughness")
    words = form.text("abilities", "Abilities", hint="What it is good at, with commas between").split(",")
    abilities = tuple(Ability(name=each.strip()) for each in words if each.strip())
    attack = form.text("attack", "Attack", most=limits.NAME, hint="Its usual attack", line="combat")
    related = form.text("related", "Related abilities", most=limits.NAME, hint="Related abilities", line="combat")
    defence = form.text("defence", "Defence", most=limits.NAME, hint="Defends with", line="combat")
    npc = AddNpc(name=name, level=level, hit_points=hit_points, armor=armor, morale=nerve, abilities=abilities)
    return npc.but(attacks=(SavedAttack(name=attack, abilities=related),) * bool(attack or related), defence=defence)


def _morale(state: State, npc: Npc, form: FormBuilder) -> morale.MoraleCheck:
    form.stake(Stakes(actor=npc.id, aim="Morale", odds=tuple(morale.morale_odds(npc))))
    breaking = form.choice("breaking", "If it breaks", ((way, capital(words)) for way, words in morale.BREAKS.items()))
    face, secret = terms.face(form, line="dice", focused=True), form.secret("dice")
    if (failed := state.get(morale.BrokenMorale)) and failed.npc == npc.id and npc.luck_points.max:
        label, luck = f"Luck: re-roll the {failed.face}", morale.RerollMorale(npc=npc.id, face=face)
        form.button("luck", label, luck, closed=form.closed, seats=GM_ONLY, line=BESIDE_VERB)
    return morale.MoraleCheck(npc=npc.id, face=face, secret=secret).but(breaking=breaking)
