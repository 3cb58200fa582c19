"""Chases, investigations and fortune."""

from collections.abc import Iterator
from functools import partial

from veilkeeper.core import limits
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import BESIDE_VERB, GM_AND_TABLE, Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.words import capital, shortened
from veilkeeper.games.opposed_d6.play import terms
from veilkeeper.games.opposed_d6.rules.character import Character, present
from veilkeeper.games.opposed_d6.rules.scenes.chase import (
    ChaseRound,
    CorrectDistance,
    EndChase,
    StartChase,
    chase_odds,
    name_of,
)
from veilkeeper.games.opposed_d6.rules.scenes.fight import fighters
from veilkeeper.games.opposed_d6.rules.scenes.fortune import BreakTie, Fortune, RollFortune
from veilkeeper.games.opposed_d6.rules.scenes.investigation import Investigate, investigation_odds
from veilkeeper.games.opposed_d6.rules.scenes.records import CAUGHT, ESCAPED, START, Chase, latest, modifier_for

_TOPIC = "chases-investigations-and-fortune"
_offer = partial(Offer, topic=_TOPIC, seats=GM_AND_TABLE)
_EDGE = "Speed, terrain, a vehicle, a route, a trick or preparation. Only one counts."


def chase_offers(state: State) -> Iterator[Offer]:
    if (chase := latest(state, Chase)) is None:
        form = Form(partial(_start_chase, state), "Start the chase")
        yield _offer("start_chase", "Start a chase", f"It starts at a distance of {START}.", form, page="chase")
        return
    if not chase.outcome:
        form = Form(partial(_chase_round, state, chase), "Roll the round")
        yield _offer("chase_round", "Roll the chase", f"Round {chase.round + 1}.", form)
    yield _offer("end_chase", "End the chase", "With no more rolls.", EndChase(), page="chase")
    form = Form(partial(_distance, chase), "Set", style="instant")
    yield _offer("distance", "Correct the distance", f"Now {chase.distance}.", form, place="aside")


def _start_chase(state: State, form: FormBuilder) -> StartChase:
    known = [(each.id, shortened(each.name, 24)) for each in fighters(state)]
    evaders = ((each, f"{name} flees") for each, name in (*known, ("", "Someone else")))
    pursuers = ((each, f"from {name}") for each, name in (("", "someone else"), *known))
    evader = form.choice("evader", "Evader", evaders, keep=True, line="sides")
    pursuer = form.choice("pursuer", "Pursuer", pursuers, keep=True, line="sides")
    move = StartChase(evader=evader, pursuer=pursuer)
    if evader and pursuer:
        return move
    hint = "Name them: the city watch, say"
    name = form.text("name", "Someone else’s name", most=limits.NAME, hint=hint, line=BESIDE_VERB)
    return move.but(evader_name=name) if pursuer else move.but(pursuer_name=name)


def _chase_round(state: State, chase: Chase, form: FormBuilder) -> ChaseRound:
    names = (shortened(capital(name_of(state, side)), 20) for side in (chase.evader, chase.pursuer))
    evader, pursuer = (
        form.flag(key, f"{name} has an edge (+1)", help=_EDGE, keep=True, line="edges")
        for key, name in zip(("evader", "pursuer"), names, strict=True)
    )
    stakes = Stakes(actor=chase.evader.actor or chase.pursuer.actor, aim=f"Round {chase.round + 1} of the chase")
    form.stake(stakes.but(remark="A 1 is a complication.", odds=tuple(chase_odds(state, chase, evader, pursuer))))
    faces = form.faces("faces", 2, "Real dice: evader’s, then pursuer’s", line=BESIDE_VERB)
    return ChaseRound(evader_edge=evader, pursuer_edge=pursuer, faces=faces, secret=form.secret())


def _distance(chase: Chase, form: FormBuilder) -> CorrectDistance:
    return CorrectDistance(distance=form.number("distance", "Distance", CAUGHT, ESCAPED, chase.distance))


def investigation_offer(state: State, character: Character) -> Offer:
    def build(form: FormBuilder) -> Investigate:
        hint = "A scene, person, place, object or event"
        subject = form.text("subject", "What is investigated", most=limits.NAME, hint=hint, line="what")
        about = "An ability, gear, help or an advantage."
        helped = form.flag("helped", "Something helps (+1)", help=about, line="what")
        die, odds = modifier_for(state, character.id, helped), investigation_odds(state, character.id, helped)
        stakes = Stakes(actor=character.id, aim=subject or "An investigation", terms=((terms.die(die), "plain"),))
        form.stake(stakes.but(odds=tuple(odds)))
        face = terms.face(form, line=BESIDE_VERB)
        return Investigate(character=character.id, subject=subject, helped=helped, face=face, secret=form.secret())

    rule = "The GM answers truly, or gives a related clue. Usually once a scene, and once a day for a source."
    form = Form(build, "Investigate", intro=rule)
    return Offer("investigate", "Investigate", "Ask 1 to 3 questions.", form, topic=_TOPIC)


def fortune_offers(state: State) -> Iterator[Offer]:
    if (fortune := latest(state, Fortune)) and fortune.chosen[1:]:
        dice = sum(state.find_actor(lot.actor) is not None for lot in fortune.chosen)
        tie = Form(lambda form: BreakTie(faces=_lots(form, dice)), "Roll the tie")
        yield _offer("break_tie", "Roll the tie", f"{fortune.verdict}.", tie)
    rule = "Everyone in the scene rolls. The highest gets the benefit, or the lowest the threat."
    form = Form(partial(_fortune, state), "Fortune", intro=rule)
    yield _offer("fortune", "Fortune or misfortune", "Everyone rolls a d6.", form)


def _fortune(state: State, form: FormBuilder) -> RollFortune:
    here = present(state)
    ticked = tuple(
        each.id for each in here if form.flag(f"rolls.{each.id}", shortened(each.name, 26), True, keep=True, line="who")
    )
    move = RollFortune(characters=ticked, faces=_lots(form, len(ticked)), secret=form.secret())
    form.button("misfortune", "Misfortune", move.but(misfortune=True), closed=form.closed, line=BESIDE_VERB)
    return move


def _lots(form: FormBuilder, dice: int) -> tuple[int, ...] | None:
    return form.faces("faces", dice, "Real dice, in the names’ order", line=BESIDE_VERB)
