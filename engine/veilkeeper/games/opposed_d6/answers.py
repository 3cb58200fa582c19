"""What can be done with a waiting roll: spend luck on it, or take its result."""

from typing import Literal, NamedTuple, get_args

from veilkeeper.core.dice import Throw
from veilkeeper.core.draft import Draft
from veilkeeper.core.journal import Verdict
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.state import State
from veilkeeper.core.values import Face, Id, Value
from veilkeeper.core.waiting import Answer
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6 import outcomes, telling
from veilkeeper.games.opposed_d6.character import CONDITIONS, Condition, actor_of, add_points, turn_of_state
from veilkeeper.games.opposed_d6.luck import pay_luck
from veilkeeper.games.opposed_d6.outcomes import CRITICAL, GLANCING, MISS, PART, Critical, Glancing, Result
from veilkeeper.games.opposed_d6.waiting import Hand, Roll

Cost = Literal["time", "resources", "danger", Condition]
COSTS: dict[Cost, str] = {
    "time": "time",
    "resources": "resources",
    "danger": "danger",
    **{each: f"1 {each.title()}" for each in CONDITIONS},
}
GLANCING_COSTS: dict[Glancing, str] = {
    "weapon": "a weapon",
    "ammunition": "ammunition",
    "fatigue": "1 Fatigue",
    "stress": "1 Stress",
}
BLOW_TITLES = {
    "double": "Double damage",
    "stress": "Stress",
    "terror": "Terror",
    "fatigue": "Fatigue",
    "decline": "Decline",
    "weapon": "Lose a weapon",
    "ammunition": "Spend ammunition",
}


class SpendLuck(Answer):
    """Re-rolls the die of `character`, who made the roll or stands against it."""

    roll: Id | None = None
    """Whose roll, where they have a die in several. Left out, their own, or else the oldest."""
    face: Face | None = None

    def apply(self, draft: Draft) -> None:
        faced = (roll.id for roll in draft.all(Roll) if any(hand.id == self.character for hand in roll.against))
        own = self.character and draft.get(Roll, self.character)
        roll = Answer(character=self.roll or (own.id if own else next(faced, self.character))).waiting(draft, Roll)
        actor = actor_of(draft, roll.id if self.character is None else self.character)
        ids = [hand.id for hand in roll.hands]
        if actor.id not in ids:
            raise Refusal(f"{actor.name} has no die in this roll.")
        if actor.id in roll.lucky:
            raise Refusal(f"{actor.name} has spent luck on this roll already, and the new face stands.")
        pay_luck(draft, actor.id)
        hands, index, face = list(roll.hands), ids.index(actor.id), draft.dice.face(self.face)
        old, hands[index] = hands[index].face, hands[index].but(face=face)
        roll = roll.but(own=hands[0], against=tuple(hands[1:]), lucky=(*roll.lucky, actor.id))
        roll = draft.put(roll.laid_out(typed=self.face is not None))
        draft.throw = Throw(dice=(roll.throw.dice[index],), source=roll.throw.source)
        draft.label = f"{actor.name}’s luck"
        said = f"{actor.name} spent a luck point, and the {old} came up {face}. The {roll.noun} is now {roll.working}."
        draft.say(said, "roll", actor.id, story=f"{actor.name} trusted to luck.", verdict=roll.verdict)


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
            return "no damage" if self.result == MISS else "declined"
        more = f" and 1 {self.inflicts.title()}" if self.inflicts else ""
        price = f", for {GLANCING_COSTS[self.costs]}" if self.costs != "decline" else ""
        return f"{self.damage} damage{more}{price}"


def targets_of(state: State, roll: Roll) -> list[Hand]:
    """Those of an attack's targets who are still in the campaign."""
    return [hand for hand in roll.against if roll.kind == "attack" and state.find_actor(hand.id)]


def blow(state: State, roll: Roll, target: Hand, critical: Critical = "double", glancing: Glancing = "decline") -> Blow:
    margin = roll.margin_over(target)
    result = outcomes.attack_result(margin)
    base = outcomes.base_damage(roll.own.face, actor_of(state, roll.id).level, roll.related_abilities)
    damage = outcomes.damage(base, margin, actor_of(state, target.id).armor, critical, glancing)
    inflicts = critical if result == CRITICAL and critical != "double" else None
    return Blow(result, damage, inflicts, glancing if result == GLANCING else "decline")


def blow_choices(state: State, roll: Roll, target: Hand) -> list[tuple[str, str]]:
    """What the attacker may choose for a critical hit or a glancing blow, each with what it would do."""
    result = blow(state, roll, target).result
    if result == CRITICAL:
        return [(each, blow(state, roll, target, critical=each).words) for each in get_args(Critical)]
    glancing = get_args(Glancing) if result == GLANCING else ()
    return [(each, blow(state, roll, target, glancing=each).words) for each in glancing]


def pick_for(roll: Roll, target_id: str, choice: str) -> Pick:
    target = next(hand for hand in roll.against if hand.id == target_id)
    return Pick(id=target_id).but(**{"critical" if roll.margin_over(target) else "glancing": choice})


class Resolve(Answer):
    critical: Critical = "double"
    glancing: Glancing = "decline"
    targets: tuple[Pick, ...] = ()
    """Choices for single targets, in place of the two above."""
    cost: Cost = "time"
    """What a task's part success costs."""

    def blows(self, state: State, roll: Roll) -> dict[str, Blow]:
        picks, blows = {pick.id: pick for pick in self.targets}, {}
        for hand in targets_of(state, roll):
            pick = picks.pop(hand.id, Pick(id=hand.id))
            blows[hand.id] = blow(state, roll, hand, pick.critical or self.critical, pick.glancing or self.glancing)
        for stranger in picks:
            raise Refusal(f"{state.actor(stranger).name} is not a target of this roll.")
        return blows

    def apply(self, draft: Draft) -> None:
        roll = self.waiting(draft, Roll)
        actor, blows = actor_of(draft, roll.id), self.blows(draft, roll)
        draft.remove(roll)
        if roll.kind == "attack":
            said = " ".join(_strike(draft, actor.id, *each) for each in blows.items()) or "no target is left."
        elif roll.kind == "task":
            said = self._finish_task(draft, roll)
        else:
            change = add_points(draft, actor.id, roll.condition, roll.points)
            now = actor_of(draft, actor.id).conditions.of(roll.condition)
            said = roll.result.word + (f", {signed(change)} {roll.condition.title()} (now {now})." if change else ".")
        draft.label = f"Result of {actor.name}’s {roll.noun}"
        turn = turn_of_state(actor, actor_of(draft, actor.id))
        word, detail, tone = roll.result
        verdict = Verdict(word=word, detail="; ".join(each.words for each in blows.values()) or detail, tone=tone)
        landed = [(draft.actor(target).name, each.landed) for target, each in blows.items()]
        story = telling.of_result(actor.name, roll, landed) + _defeats(draft, (*blows, actor.id))
        draft.say(f"{actor.name}’s {roll.noun}: {said}{turn}", "roll", actor.id, story=story.strip(), verdict=verdict)

    def _finish_task(self, draft: Draft, roll: Roll) -> str:
        if roll.result != PART:
            return ", ".join(filter(None, roll.result[:2])) + "."
        if self.cost == "time" or self.cost == "resources" or self.cost == "danger":
            return f"Part success, at a cost in {self.cost}."
        add_points(draft, roll.id, self.cost, 1)
        return f"Part success, for 1 {self.cost.title()}."


def _defeats(draft: Draft, actor_ids: tuple[str, ...]) -> str:
    fallen = (
        each for each in actor_ids if actor_of(draft, each).defeated and not actor_of(draft.before, each).defeated
    )
    return "".join(f" {draft.actor(each).name} was defeated." for each in fallen)


def _strike(draft: Draft, attacker_id: str, target_id: str, struck: Blow) -> str:
    target = actor_of(draft, target_id)
    left = draft.change(target, hit_points=target.hit_points.plus(-struck.damage)).hit_points
    if struck.inflicts:
        add_points(draft, target_id, struck.inflicts, 1)
    if struck.costs == "fatigue" or struck.costs == "stress":
        add_points(draft, attacker_id, struck.costs, 1)
    if struck.result == MISS:
        return f"Missed {target.name}."
    now = f" ({left.current} of {left.max} hit points left)" if struck.damage else ""
    turn = turn_of_state(target, actor_of(draft, target_id))
    return f"{struck.result.word} on {target.name}, {struck.words}{now}.{turn}"


MOVES = (SpendLuck, Resolve)
