"""What can be done with a waiting roll: spend luck on it, or take its result."""

from typing import Literal

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.waiting import Answer
from veilkeeper.core.model.dice import FACES, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face, Id
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6.rules.blows import Blow, Pick, blow, blow_choices, strike, targets_of
from veilkeeper.games.opposed_d6.rules.character import Condition, actor_of, add_points, plight_news
from veilkeeper.games.opposed_d6.rules.luck import pay_for_reroll, why_no_luck
from veilkeeper.games.opposed_d6.rules.outcomes import PART, Critical, Glancing
from veilkeeper.games.opposed_d6.rules.waiting import Roll, story_of
from veilkeeper.story.world.npcs import tells_numbers

Cost = Literal["time", "resources", "danger", Condition]


class SpendLuck(Answer):
    """Re-rolls the die of `character`, who made the roll or stands against it."""

    roll: Id | None = None
    """Whose roll, where they have a die in several. Left out, their own, or else the oldest."""
    face: Face | None = None
    at_once: bool = False
    """Takes the result in the same step, if nothing is left to choose."""

    def apply(self, draft: Draft) -> None:
        faced = (roll.id for roll in draft.all(Roll) if any(hand.id == self.character for hand in roll.against))
        own = self.character and draft.get(Roll, self.character)
        roll = Answer(character=self.roll or (own.id if own else next(faced, self.character))).waiting(draft, Roll)
        actor = actor_of(draft, roll.id if self.character is None else self.character)
        ids = [hand.id for hand in roll.hands]
        if actor.id not in ids:
            raise Refusal(f"{actor.name} has no die in this roll.")
        pay_for_reroll(draft, actor.id, again=actor.id in roll.lucky)
        index, face = ids.index(actor.id), draft.dice.face(self.face)
        old, roll = roll.hands[index].face, roll.with_face(actor.id, face).but(lucky=(*roll.lucky, actor.id))
        roll = draft.put(roll.laid_out(typed=self.face is not None))
        draft.throw = Throw(dice=(roll.throw.dice[index],), source=roll.throw.source)
        said = f"{actor.name} spent a luck point, and the {old} became a {face}. The {roll.noun} is now {roll.working}."
        draft.say(said, "roll", actor.id, story=f"{actor.name} trusted to luck.", verdict=roll.verdict)
        if self.at_once:
            resolve_if_settled(draft, roll)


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
            said = " ".join(strike(draft, actor.id, *each) for each in blows.items()) or "no target is left."
        elif roll.kind == "task":
            said = self._finish_task(draft, roll)
        else:
            change = add_points(draft, actor.id, roll.condition, roll.points)
            now = actor_of(draft, actor.id).conditions.of(roll.condition)
            total = f" (now {now})" if tells_numbers(actor) else ""
            said = roll.result.word + (f", {signed(change)} {roll.condition.title()}{total}." if change else ".")
        draft.label = f"Result of {actor.name}’s {roll.noun}"
        news = plight_news(actor, actor_of(draft, actor.id))
        word, detail, tone = roll.result
        fallen = [draft.actor(each).name for each in (*blows, actor.id) if _fell(draft, each)]
        told = [f"{each.words} to {draft.actor(target).name}" for target, each in blows.items()]
        told += filter(None, (each.price(actor.name) for each in blows.values()))
        details = *(told or [detail]), *(f"{name} is defeated" for name in fallen)
        verdict = Verdict(word=word, detail="; ".join(filter(None, details)), tone=tone)
        landed = [(draft.actor(target).name, each.landed) for target, each in blows.items()]
        story = story_of(actor.name, roll, landed) + "".join(f" {name} was defeated." for name in fallen)
        draft.say(f"{actor.name}’s {roll.noun}: {said}{news}", "roll", actor.id, story=story.strip(), verdict=verdict)

    def _finish_task(self, draft: Draft, roll: Roll) -> str:
        if roll.result != PART:
            return ", ".join(filter(None, roll.result[:2])) + "."
        if self.cost == "time" or self.cost == "resources" or self.cost == "danger":
            return f"Part success, at a cost in {self.cost}."
        add_points(draft, roll.id, self.cost, 1)
        return f"Part success, for 1 {self.cost.title()}."


def resolve_if_settled(draft: Draft, roll: Roll) -> None:
    """Takes the result as part of the step that is under way, unless it has a choice or luck could change it."""
    chooses = roll.result == PART or any(blow_choices(draft, roll, each) for each in targets_of(draft, roll))
    rollers = (hand.id for hand in roll.hands if hand.id not in roll.lucky and draft.find_actor(hand.id))
    able = (each for each in rollers if not why_no_luck(draft, actor_of(draft, each)))
    if not chooses and not any(could_do_better(draft, roll, each) for each in able):
        label = draft.label
        Resolve(character=roll.id).apply(draft)
        draft.label = label
        # The roll never waited, so nothing else tells the Story page that both entries are one line.
        draft.entries[-1] = draft.entries[-1].but(answers=True)


def could_do_better(state: State, roll: Roll, actor_id: str) -> bool:
    """Whether a higher face on their die would change the result or the damage."""
    best = roll.with_face(actor_id, max(FACES))
    return (best.result, Resolve().blows(state, best)) != (roll.result, Resolve().blows(state, roll))


def _fell(draft: Draft, actor_id: str) -> bool:
    return actor_of(draft, actor_id).defeated and not actor_of(draft.before, actor_id).defeated
