"""What an attack does to each target, and what the attacker may choose."""

from typing import NamedTuple, get_args

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Value
from veilkeeper.games.opposed_d6.rules import outcomes
from veilkeeper.games.opposed_d6.rules.character import Condition, actor_of, add_points, plight_news
from veilkeeper.games.opposed_d6.rules.outcomes import CRITICAL, GLANCING, MISS, Critical, Glancing, Result
from veilkeeper.games.opposed_d6.rules.waiting import Hand, Roll
from veilkeeper.story.world.npcs import tells_numbers

GLANCING_COSTS: dict[Glancing, str] = {
    "weapon": "loses a weapon",
    "ammunition": "spends ammunition",
    "fatigue": "takes 1 Fatigue",
    "stress": "takes 1 Stress",
}


class Pick(Value):
    """The attacker's choice for one target."""

    id: Id
    critical: Critical | None = None
    glancing: Glancing | None = None


class Blow(NamedTuple):
    """What an attack would do to one target."""

    result: Result
    damage: int
    inflicts: Condition | None
    costs: Glancing

    @property
    def landed(self) -> Result:
        return MISS if self.result == GLANCING and self.costs == "decline" else self.result

    @property
    def words(self) -> str:
        if self.landed == MISS:
            return "no damage"
        return f"{self.damage} damage" + (f" and 1 {self.inflicts.title()}" if self.inflicts else "")

    def price(self, attacker: str) -> str:
        """What a glancing blow costs, if it is taken."""
        return f"{attacker} {GLANCING_COSTS[self.costs]}" if self.costs != "decline" else ""


def targets_of(state: State, roll: Roll) -> list[Hand]:
    """Those of an attack's targets who are still in the campaign."""
    return [hand for hand in roll.against if roll.kind == "attack" and state.find_actor(hand.id)]


def blow(state: State, roll: Roll, target: Hand, critical: Critical = "double", glancing: Glancing = "decline") -> Blow:
    margin = roll.margin_over(target)
    result = outcomes.attack_result(margin, power=roll.power)
    glancing = glancing if result == GLANCING else "decline"
    base = outcomes.base_damage(roll.own.face, actor_of(state, roll.id).level, roll.related_abilities)
    damage = outcomes.damage(base, margin, actor_of(state, target.id).armor, critical, glancing)
    inflicts = critical if result == CRITICAL and critical != "double" else None
    return Blow(result, damage, inflicts, glancing)


def blow_choices(state: State, roll: Roll, target: Hand) -> tuple[str, ...]:
    """What the attacker may choose for a critical hit or a glancing blow."""
    result = blow(state, roll, target).result
    return get_args(Critical) if result == CRITICAL else get_args(Glancing) if result == GLANCING else ()


def pick_for(roll: Roll, target_id: str, choice: str) -> Pick:
    target = next(hand for hand in roll.against if hand.id == target_id)
    return Pick(id=target_id).but(**{"critical" if roll.margin_over(target) else "glancing": choice})


def strike(draft: Draft, attacker_id: str, target_id: str, struck: Blow) -> str:
    target = actor_of(draft, target_id)
    left = draft.change(target, hit_points=target.hit_points.plus(-struck.damage)).hit_points
    if struck.inflicts:
        add_points(draft, target_id, struck.inflicts, 1)
    if struck.costs == "fatigue" or struck.costs == "stress":
        add_points(draft, attacker_id, struck.costs, 1)
    if struck.result == MISS:
        return f"Missed {target.name}."
    after, now = actor_of(draft, target_id), ""
    if struck.damage and tells_numbers(target):
        now = f" ({left.current} of {left.max} hit points left)"
    elif struck.damage and not after.defeated:
        now = f" (now {after.health})"
    words = "declined" if struck.landed == MISS else struck.words
    news, price = plight_news(target, after), struck.price(draft.actor(attacker_id).name)
    return f"{struck.result.word} on {target.name}, {words}{now}.{news}" + f" {price}." * bool(price)
