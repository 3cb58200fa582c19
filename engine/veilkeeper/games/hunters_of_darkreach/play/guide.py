"""How Hunters of Darkreach is played."""

from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Values
from veilkeeper.core.play.offers import Offer, PendingRoll, PlayGuide
from veilkeeper.core.play.overview import CardLine, Foe, Gauge, Overview, PartyCard
from veilkeeper.core.words import signed
from veilkeeper.games.hunters_of_darkreach.play.actions import OUT_OF_TURN, action_offers
from veilkeeper.games.hunters_of_darkreach.play.fight import (
    END_TURN,
    end_fortify,
    group_offers,
    harm_offer,
    status_offer,
)
from veilkeeper.games.hunters_of_darkreach.play.trials import mixed_roll, trait_tests
from veilkeeper.games.hunters_of_darkreach.rules import status_text
from veilkeeper.games.hunters_of_darkreach.rules.character import TURN_AP, Hunter
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight, Fighter, clock_remark, fighter, health, yet_to_act
from veilkeeper.games.hunters_of_darkreach.rules.trials import Trial
from veilkeeper.games.hunters_of_darkreach.rules.turns import BeginTurn, JoinFight, MarkOut
from veilkeeper.story.world import fights
from veilkeeper.story.world.npcs import tells_numbers
from veilkeeper.story.world.turns import turn_status, waiting_notice


class Guide(PlayGuide):
    hint = "Ctrl+1 to 9 picks a trait, and F5 does what is set above."
    group_offers = staticmethod(group_offers)

    def overview(self, state: State) -> Overview:
        if (fight := state.get(Fight)) is None:
            return Overview(heading="The hunt", aim=state.name)
        turn = fight.turns.acting
        shared = [Gauge(label="AP", value=fight.ap, size=TURN_AP, tone="accent", form="diamond")] if turn else []
        if not fight.duel:
            shared.append(Gauge(label="Momentum", value=fight.ticks, size=fight.clock, tone="danger", form="clock"))
        # Only those in the fight: the players hear of an NPC when it enters play.
        foes = tuple(_foe(fighter(state, each), out=each in fight.out) for each in fight.npcs)
        return Overview(
            heading=fight.heading,
            aim=status_text.decided(state, fight)
            or (f"{state.actor(turn).name}’s turn" if turn else clock_remark(fight)),
            shared=tuple(shared),
            notices=waiting_notice(state, yet_to_act(state, fight)),
            foes=foes,
            turn=turn,
        )

    def card(self, state: State, character: Hunter) -> PartyCard:
        harm = Gauge(label="Harm", value=character.harm, tone="danger")
        traits = (CardLine(lead=signed(each.modifier), name=each.title) for each in character.traits)
        weapons = (CardLine(name=each.title, gauge=Gauge(label="Harm", value=each.harm)) for each in character.weapons)
        sentences = (CardLine(name=each.title, gauge=Gauge(label="AP", value=each.ap)) for each in character.sentences)
        return PartyCard(
            gauges=(harm, Gauge(label="Tier", value=character.tier, tone="accent")),
            status=" · ".join(_marks(state.get(Fight), character)),
            lines=tuple(traits),
            reserves=(*weapons, *sentences),
        )

    def offers(self, state: State, actor: Fighter) -> tuple[Offer, ...]:
        fight, tests = state.get(Fight), trait_tests(state, actor) if isinstance(actor, Hunter) else ()
        by_hand: tuple[Offer, ...] = harm_offer(actor), status_offer(state, actor)
        waits = OUT_OF_TURN * isinstance(actor, Hunter)
        if fight is None:
            return *tests, *by_hand, *waits
        if actor.id not in fight.members:
            return *tests, fights.join_fight(actor, JoinFight), *by_hand, *waits
        mark = fights.mark_out(actor, MarkOut, out=actor.id in fight.out)
        if actor.id in fight.fortified:
            by_hand += (end_fortify(actor),)
        if actor.id != fight.turns.acting:
            begin = fights.begin_turn(actor, BeginTurn, f"{TURN_AP} AP")
            due = not fight.turns.acting and actor.id in yet_to_act(state, fight)
            return *((begin, *tests) if due else (*tests, begin)), *by_hand, mark, *waits
        deeds, first = action_offers(state, actor), 2 if fight.ap else 0
        testing = (Offer("test", "Test a trait", "Costs no AP.", tests),) if tests else ()
        return *deeds[:first], END_TURN, *testing, *deeds[first:], *by_hand, mark

    def pending(self, state: State, roll: Trial, values: Values) -> PendingRoll:
        return mixed_roll(state, roll)

    def npc_actors(self, state: State) -> list[str]:
        fight = state.one(Fight)
        return [each for each in fight.npcs if each == fight.turns.acting]

    def occasion(self, state: State, actor_id: str) -> str:
        return state.one(Fight).turns.acting

    def numbered(self, state: State, rolls: tuple[Offer, ...]) -> tuple[Offer, ...]:
        return tuple(each for each in rolls if each.block == "traits")


def _foe(npc: Fighter, *, out: bool) -> Foe:
    harm = (Gauge(label="Harm", value=npc.harm, tone="danger"),) * tells_numbers(npc)
    how = "out" if out else health(npc)
    return Foe(id=npc.id, card=PartyCard(gauges=harm, status=", ".join([how, *(each.title for each in npc.statuses)])))


def _marks(fight: Fight | None, hunter: Hunter) -> list[str]:
    marks = []
    if fight and hunter.id in fight.out:
        marks.append("out")
    elif fight and hunter.id in fight.side and hunter.here:
        marks.append(turn_status(fight.turns, hunter.id, f"{fight.ap} AP left"))
    if fight and hunter.id in fight.fortified:
        marks.append("fortified")
    return [*marks, *["at the harm limit"] * hunter.at_limit, *(each.title for each in hunter.statuses)]
