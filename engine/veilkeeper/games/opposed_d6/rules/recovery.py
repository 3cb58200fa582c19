"""Getting better: rest, easing a condition by luck or by a deed, and luck given back."""

from typing import Annotated, Literal

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.values import Counter, Id, Range
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, listed, sentence
from veilkeeper.games.opposed_d6.rules.character import Actor, Condition, actor_of, add_points, plight_news
from veilkeeper.games.opposed_d6.rules.luck import pay_luck
from veilkeeper.story.world.npcs import tells_numbers
from veilkeeper.story.world.turns import Ids

HOURS_TO_HEAL, LONGEST_REST = 8, 9999
HOURS_TO_EASE: dict[Condition, int] = {"stress": 4, "terror": 4, "fatigue": 4, "madness": 24}
DEEDS: dict[Condition, str] = {
    "wanted": "Lying low, a bribe, a new face or a cleared name",
    "debt": "A favor returned, work done or terms agreed",
    "dishonor": "An apology, amends or proof of loyalty",
    "corruption": "A cleansing, a confession or a temptation refused",
}


def rested(actor: Actor, hours: int, *, safe: bool = True) -> Actor:
    eased: dict[str, int] = {
        condition: max(0, actor.conditions.of(condition) - hours // needed)
        for condition, needed in HOURS_TO_EASE.items()
        if safe
    }
    healed = actor.hit_points.plus(hours // HOURS_TO_HEAL * actor.level)
    return actor.but(hit_points=healed, conditions=actor.conditions.but(**eased))


def rest_gains(before: Actor, after: Actor) -> list[str]:
    healed = after.hit_points.current - before.hit_points.current
    eased = ((each, before.conditions.of(each) - after.conditions.of(each)) for each in HOURS_TO_EASE)
    return [
        *([f"+{count(healed, 'hit point')}"] if healed > 0 else []),
        *(f"−{points} {condition.title()}" for condition, points in eased if points),
    ]


class Rest(Move):
    character: Id
    hours: Annotated[int, Range(0, LONGEST_REST)] = HOURS_TO_HEAL
    safe: bool = True
    others: Ids = ()
    """Who rests with them."""

    def apply(self, draft: Draft) -> None:
        for actor_id in dict.fromkeys((self.character, *self.others)):
            before = actor_of(draft, actor_id)
            after = draft.put(rested(before, self.hours, safe=self.safe))
            how = count(self.hours, "hour") + ("" if self.safe else ", not in safety")
            gains = listed(rest_gains(before, after)) or "nothing changed"
            gains = gains if tells_numbers(before) else f"now {after.health}"
            text = f"{before.name} rested for {how}: {gains}.{plight_news(before, after)}"
            draft.say(text, character=actor_id, story=f"{before.name} rested{'' if self.safe else ', uneasily'}.")


class Ease(Move):
    """Removes one condition point."""

    character: Id
    condition: Condition
    by: Literal["luck", "deed"] = "luck"
    note: str = ""

    def apply(self, draft: Draft) -> None:
        before, name = actor_of(draft, self.character), self.condition.title()
        if not before.conditions.of(self.condition):
            raise Refusal(f"{before.name} has no {name} to remove.")
        if self.by == "luck":
            pay_luck(draft, before.id)
        elif self.condition not in DEEDS:
            raise Refusal(f"A deed eases only {listed(map(str.title, DEEDS), 'or')}, not {name}.")
        elif not self.note.strip():
            raise Refusal(f"Say what the deed was: only a fitting one removes {name}.")
        add_points(draft, before.id, self.condition, -1)
        how = "with a luck point" if self.by == "luck" else "by a deed"
        news = plight_news(before, actor_of(draft, before.id))
        draft.label = f"Ease {name}"
        story = f"{before.name}’s {self.condition} eased{_because(self.note)}"
        draft.say(f"{before.name} removed 1 {name} {how}{_because(self.note)}{news}", character=before.id, story=story)


class GiveLuck(Move):
    """The GM's reward for role-play or a story goal."""

    character: Id
    points: Counter = 1
    note: str = ""

    def apply(self, draft: Draft) -> None:
        actor = actor_of(draft, self.character)
        if actor.luck_points.spent <= 0:
            raise Refusal(f"{actor.name} has spent no luck, and only spent luck is given back.")
        luck = actor.luck_points.plus(self.points)
        draft.change(actor, luck_points=luck)
        given = count(luck.current - actor.luck_points.current, "luck point")
        draft.say(f"The GM gave {actor.name} back {given}{_because(self.note)}", character=actor.id, story="")


def _because(note: str) -> str:
    return f": {sentence(note)}" if note.strip() else "."
