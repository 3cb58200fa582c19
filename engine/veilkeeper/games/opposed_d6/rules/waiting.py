"""A roll that has fallen, and waits for luck or for its result to be taken."""

from collections.abc import Sequence
from typing import Literal, Self

from veilkeeper.core.model.dice import Die, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.records import Waiting
from veilkeeper.core.model.values import Face, Id, Name, Value
from veilkeeper.core.words import figure, initials, listed, signed
from veilkeeper.games.opposed_d6.rules import outcomes
from veilkeeper.games.opposed_d6.rules.character import Actor, Condition
from veilkeeper.games.opposed_d6.rules.outcomes import Result, attack_result, check_points, task_result
from veilkeeper.story.world.turns import Ids

RollKind = Literal["task", "attack", "condition_check", "course_check"]
_LETTERS = 8
_COURSES = {1: Result("Worse", "", "danger"), 0: Result("No change", "", "accent"), -1: Result("Better", "", "good")}


class Hand(Value):
    """One side's die. The GM's has no id."""

    SHOWN = ("id", "name", "face", "modifier")
    id: Id = ""
    name: Name = "GM"
    face: Face = 1
    modifier: int = 0

    @classmethod
    def of(cls, actor: Actor, modifier: int) -> Self:
        return cls(id=actor.id, name=actor.name, modifier=modifier)

    @property
    def total(self) -> int:
        return self.face + self.modifier

    @property
    def working(self) -> str:
        return outcomes.working(self.face, self.modifier)


def dice_of(hands: Sequence[Hand]) -> tuple[Die, ...]:
    """The first is light and the rest are dark. Each says whose it is, and its total."""
    shortenings = [_short_names(hand.name if hand.id else "GM") for hand in hands]
    taken = [name for names in shortenings for name in set(names)]
    labels = (next((name for name in names if taken.count(name) == 1), names[0]) for names in shortenings)
    return tuple(
        Die(face=hand.face, dark=bool(index), label=f"{label}: {figure(hand.total)}")
        for index, (hand, label) in enumerate(zip(hands, labels, strict=True))
    )


def _short_names(name: str) -> list[str]:
    """The best first. Longer ones would run into the label of the next die."""
    *words, last = [each for each in name.split() if each.casefold() not in ("the", "a", "an")] or [name]
    numbered = [f"{words[-1][: _LETTERS - 2]} {last[:4]}"] if words and last.isdigit() else []
    first = [each[:_LETTERS] for each in words[:1] if not each.endswith(("’s", "'s"))]
    return [*[name] * (len(name) <= _LETTERS), *numbered, *first, last[:_LETTERS], initials(name)]


class Roll(Waiting):
    SHOWN = (
        "kind",
        "intent",
        "own",
        "against",
        "margin",
        "related_abilities",
        "condition",
        "starving",
        "lucky",
        "power",
    )
    kind: RollKind = "task"
    intent: str = ""
    own: Hand = Hand()
    against: tuple[Hand, ...] = ()
    margin: int | None = None
    """Over the other side, or over an attack's first target. A check has none."""
    related_abilities: int = 0
    power: bool = False
    """Whether an attack is made with one."""
    condition: Condition = "stress"
    starving: bool = False
    lucky: Ids = ()
    """Who has spent luck on it."""

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.own, *self.against

    @property
    def actors(self) -> tuple[str, ...]:
        return tuple(hand.id for hand in self.hands)

    @property
    def noun(self) -> str:
        name = self.condition.title()
        return {"condition_check": f"{name} check", "course_check": f"course of {name}"}.get(self.kind, self.kind)

    @property
    def points(self) -> int:
        """What a check does to its condition."""
        return check_points(self.own.total, course=self.kind == "course_check", starving=self.starving)

    @property
    def result(self) -> Result:
        """For an attack, the best over its targets."""
        if self.against:
            best = max(map(self.margin_over, self.against))
            return task_result(best) if self.kind == "task" else attack_result(best, power=self.power)
        change = f"{signed(self.points)} {self.condition.title()}" if self.points else ""
        if self.kind == "condition_check":
            return Result("Failed", change, "danger") if self.points else Result("Passed", "", "good")
        return _COURSES[self.points]._replace(detail=change)

    @property
    def verdict(self) -> Verdict:
        """The result, with its margin."""
        word, detail, tone = self.result
        if len(self.against) > 1:
            detail = f"the best against {len(self.against)} targets"
        elif self.margin is not None:
            detail = " · ".join(filter(None, (detail, f"margin {signed(self.margin)}")))
        return Verdict(word=word, detail=detail, tone=tone)

    @property
    def working(self) -> str:
        others = ", ".join(f"{hand.name if hand.id else 'the GM'}’s {hand.working}" for hand in self.against)
        return self.own.working + (f" against {others}" if others else "")

    def margin_over(self, hand: Hand) -> int:
        return self.own.total - hand.total

    def with_face(self, actor_id: str, face: int) -> Self:
        own, *against = (hand.but(face=face) if hand.id == actor_id else hand for hand in self.hands)
        return self.but(own=own, against=tuple(against))

    def laid_out(self, *, typed: bool) -> Self:
        """With the margin and the tray's dice that follow from its hands."""
        margin = self.margin_over(self.against[0]) if self.against else None
        return self.but(margin=margin, throw=Throw(dice=dice_of(self.hands), source="typed" if typed else "rolled"))


_TASKS = {
    outcomes.BENEFIT: "managed it, and more besides",
    outcomes.SUCCESS: "managed it",
    outcomes.PART: "got there, but at a cost",
    outcomes.FAILURE: "failed",
    outcomes.WORSE: "failed, and made things worse",
}
_BLOWS = {outcomes.CRITICAL: "dealt {} a terrible blow", outcomes.HIT: "hit {}", outcomes.GLANCING: "grazed {}"}
_COURSE_STORIES = {1: "grew worse", 0: "lingered", -1: "eased"}


def story_of(name: str, roll: Roll, blows: list[tuple[str, Result]]) -> str:
    """`blows` are an attack's targets, each with what the blow came to."""
    if roll.kind == "attack":
        struck = [_BLOWS.get(result, "missed {}").format(target) for target, result in blows]
        return f"{name} {listed(struck)}." if struck else ""
    if roll.kind == "task":
        return f"{name} {_TASKS[roll.result]}."
    if roll.kind == "course_check":
        return f"{name}’s {roll.condition} {_COURSE_STORIES[roll.points]}."
    return f"{name} {'could not hold' if roll.points else 'held'} out against {roll.condition}."
