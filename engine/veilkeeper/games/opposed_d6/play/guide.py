"""How Opposed d6 is played."""

from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Values
from veilkeeper.core.play.offers import Offer, PendingRoll, PlayGuide
from veilkeeper.core.play.overview import CardLine, Foe, Gauge, Overview, PartyCard, Race
from veilkeeper.core.words import capital, count, signed
from veilkeeper.games.opposed_d6.play import answers
from veilkeeper.games.opposed_d6.play.fight import END_TURN, fight_offers, morale_offer, place_offers, turn_offers
from veilkeeper.games.opposed_d6.play.powers import power_offer
from veilkeeper.games.opposed_d6.play.rolls import roll_offers
from veilkeeper.games.opposed_d6.play.scenes import chase_offers, fortune_offers, investigation_offer
from veilkeeper.games.opposed_d6.play.upkeep import upkeep_offers
from veilkeeper.games.opposed_d6.rules.character import CONDITIONS, DEFEATED_AT, Actor, Character, Npc, Pool, Source
from veilkeeper.games.opposed_d6.rules.scenes.chase import chase_standing, name_of
from veilkeeper.games.opposed_d6.rules.scenes.fight import yet_to_act
from veilkeeper.games.opposed_d6.rules.scenes.records import ACTIONS, ESCAPED, Chase, Fight, latest
from veilkeeper.games.opposed_d6.rules.status_text import decided, of_fight
from veilkeeper.games.opposed_d6.rules.waiting import Roll
from veilkeeper.story.world.turns import turn_status, waiting_notice

_HEALTH = "defeated", "badly hurt", "hurt", "unhurt"


class Guide(PlayGuide):
    hint = "Ctrl+1 to 4 picks a roll, and F5 throws it."

    def overview(self, state: State) -> Overview:
        fight, chase = state.get(Fight), latest(state, Chase)
        race = _race(state, chase) if chase else None
        if fight is None:
            return Overview(heading="The chase" if chase else "Adventure", aim=state.name, chase=race)
        foes = (each for each in state.all(Npc) if each.id in fight.members and each.id not in fight.fled)
        actions = Gauge(label="Actions", value=fight.actions, size=ACTIONS, tone="accent", form="diamond")
        return Overview(
            heading=f"Round {fight.round}",
            aim=decided(state, fight) or of_fight(state, fight),
            shared=(actions,) if fight.turns.acting else (),
            notices=waiting_notice(state, yet_to_act(state, fight)),
            foes=tuple(map(_foe, foes)),
            chase=race,
            turn=fight.turns.acting,
        )

    def card(self, state: State, character: Character) -> PartyCard:
        points = sorted(((character.conditions.of(each), each) for each in CONDITIONS), key=lambda pair: -pair[0])
        conditions = (CardLine(name=each.title(), gauge=_points(number)) for number, each in points if number)
        pools = (("Luck", character.luck_points), ("Power", character.power_points))
        abilities = (
            CardLine(lead=signed(character.bonus), name=each.name) for each in character.abilities if each.name
        )
        sources = (_pool(each.title, each) for each in character.sources)
        armor = [CardLine(lead=str(character.armor), name="Armor worn")] * bool(character.armor)
        return PartyCard(
            gauges=(_hit_points(character), Gauge(label="Level", value=character.level, tone="accent")),
            status=" · ".join(_marks(state.get(Fight), character)),
            lines=(*(_pool(name, pool) for name, pool in pools if pool.max), *conditions),
            reserves=(*abilities, *armor, *sources),
        )

    def offers(self, state: State, actor: Actor) -> tuple[Offer, ...]:
        fight, luck = state.get(Fight), answers.luck_after(state, actor)
        task, attack, *checks = roll_offers(state, actor)
        own = investigation_offer(state, actor) if isinstance(actor, Character) else morale_offer(state, actor)
        others = *checks, power_offer(state, actor), own, *luck, *upkeep_offers(state, actor)
        if fight is None:
            return task, attack, *others
        place = tuple(place_offers(fight, actor))
        if actor.id != fight.turns.acting:
            due = actor.id in yet_to_act(state, fight) or actor.id not in fight.members
            return *place[:due], task, attack, *others, *place[due:]
        deeds = task, attack, *turn_offers(state, fight, actor)
        first = 2 if fight.actions else 0
        return *deeds[:first], END_TURN, *deeds[first:], *others, *place

    def group_offers(self, state: State) -> tuple[Offer, ...]:
        chase, fighting = tuple(chase_offers(state)), fight_offers(state)
        chase_first = state.get(Fight) is None and latest(state, Chase)
        return *((*chase, *fighting) if chase_first else (*fighting, *chase)), *fortune_offers(state)

    def pending(self, state: State, roll: Roll, values: Values) -> PendingRoll:
        return answers.pending(state, roll, values)

    def npc_actors(self, state: State) -> list[str]:
        return [each.id for each in state.all(Npc)]

    def occasion(self, state: State, actor_id: str) -> str:
        fight = state.one(Fight)
        return f"{fight.mark} {fight.turns.acting == actor_id}" if actor_id in fight.members else ""


def _race(state: State, chase: Chase) -> Race:
    pursuer, evader = (capital(name_of(state, side)) for side in (chase.pursuer, chase.evader))
    standing = chase_standing(state, chase)
    return Race(pursuer=pursuer, evader=evader, lead=chase.distance, length=ESCAPED, standing=standing)


def _foe(npc: Npc) -> Foe:
    health = Gauge(label="", value=_HEALTH.index(npc.health), size=len(_HEALTH) - 1, tone="danger")
    gauge = _hit_points(npc) if npc.numbers_shown else health
    return Foe(id=npc.id, card=PartyCard(gauges=(gauge,), status=npc.health))


def _hit_points(actor: Actor) -> Gauge:
    return Gauge(
        label=f"of {actor.hit_points.max} HP", value=actor.hit_points.current, tone="danger", figure_first=True
    )


def _pool(name: str, pool: Pool | Source) -> CardLine:
    return CardLine(name=name, gauge=Gauge(label="", value=pool.current, size=pool.max, tone="resource"))


def _points(number: int) -> Gauge:
    return Gauge(label="", value=number, size=DEFEATED_AT * (number <= DEFEATED_AT), tone="danger", form="square")


def _marks(fight: Fight | None, actor: Character) -> list[str]:
    if actor.defeated:
        return ["defeated"]
    marks = []
    if fight and actor.id in fight.fled:
        marks.append("has left the fight")
    elif fight and actor.id in fight.members and actor.here:
        marks.append(turn_status(fight.turns, actor.id, f"{count(fight.actions, 'action')} left"))
    return marks + ["−1 on rolls"] * bool(actor.penalty)
