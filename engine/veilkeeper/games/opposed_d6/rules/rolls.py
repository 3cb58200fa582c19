"""Tasks, attacks and checks, up to the moment when the dice have fallen."""

from typing import Annotated

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import require_free
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face, Id, Name, Range, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened
from veilkeeper.games.opposed_d6.rules.answers import resolve_if_settled
from veilkeeper.games.opposed_d6.rules.character import HEAVY_ARMOR, Condition, Modifier, actor_of
from veilkeeper.games.opposed_d6.rules.outcomes import COURSES, STARVING
from veilkeeper.games.opposed_d6.rules.power_lists import TIERS, TierKey
from veilkeeper.games.opposed_d6.rules.powers import MOST_OVERREACH, Draw, Misuse, Strain, UsePower
from veilkeeper.games.opposed_d6.rules.scenes.fight import use_action
from veilkeeper.games.opposed_d6.rules.waiting import Hand, Roll
from veilkeeper.story.journal.narration import purpose
from veilkeeper.story.world.npcs import tells_numbers


class Rolling(Move):
    character: Id
    """A character's id, or an NPC's."""
    modifier: Modifier = 0
    face: Face | None = None
    intent: str = ""
    secret: bool = False
    at_once: bool = False
    """Takes the result in the same step, if there is nothing to choose."""

    def adds(self, state: State) -> int:
        """All that is added to the roller's die."""
        return self.modifier + actor_of(state, self.character).penalty

    def _throw(self, draft: Draft, roll: Roll, *other_faces: int | None, means: str = "", paid: str = "") -> None:
        """`means` is what an attack is made with, and `paid` a sentence on the price of its power."""
        actor = actor_of(draft, self.character)
        require_free(draft, actor)
        if roll.against:
            use_action(draft, actor.id)
        own = Hand.of(actor, self.adds(draft)).but(face=draft.dice.face(self.face))
        roll = roll.but(id=actor.id, own=own, intent=self.intent.strip(), secret=self.secret)
        roll = draft.put(roll.laid_out(typed=None not in (self.face, *other_faces)))
        draft.throw, draft.secret, draft.label = roll.throw, self.secret, f"{actor.name}’s {roll.noun}"
        aim = f" (“{shortened(roll.intent, 200)}”)" if roll.intent else ""
        article = {"attack": "an", "course_check": "the"}.get(roll.kind, "a")
        means = f" with {means}" * bool(means)
        text = f"{paid} {actor.name} rolled {article} {roll.noun}{means}{aim}: {roll.working}.".lstrip()
        # A check, or a task with no aim, has no story until its result is taken.
        tried = {"attack": f"attacked{means}", "task": "made a bid" * bool(roll.intent)}.get(roll.kind)
        story = f"{actor.name} {tried}{purpose(shortened(roll.intent, 200))}." if tried else ""
        draft.say(text, "roll", actor.id, story=story, verdict=roll.verdict)
        if self.at_once:
            resolve_if_settled(draft, roll)


class Task(Rolling):
    ability: bool = False
    athletic: bool = False
    """Whether it is climbing, swimming or stealth, which heavy armor hinders."""
    difficulty: Modifier = 0
    opponent: Id = ""
    opponent_ability: bool = True
    gm_face: Face | None = None

    def adds(self, state: State) -> int:
        actor = actor_of(state, self.character)
        return self.modifier + actor.adds(ability=self.ability) - (self.athletic and actor.armor == HEAVY_ARMOR)

    def opposition(self, state: State) -> Hand:
        if not self.opponent:
            return Hand(modifier=self.difficulty)
        other = actor_of(state, self.opponent)
        return Hand.of(other, self.difficulty + other.adds(ability=self.opponent_ability))

    def apply(self, draft: Draft) -> None:
        if self.opponent == self.character:
            raise Refusal(f"{actor_of(draft, self.character).name} cannot be their own opposition.")
        other = self.opposition(draft).but(face=draft.dice.face(self.gm_face))
        self._throw(draft, Roll(character=self.character, against=(other,)), self.gm_face)


class Target(Value):
    id: Id
    ability: bool = False
    modifier: Modifier = 0
    face: Face | None = None

    def hand(self, state: State) -> Hand:
        actor = actor_of(state, self.id)
        return Hand.of(actor, self.modifier + actor.adds(ability=self.ability))


_PAYMENT = "overreach", "overreach_condition", "sources", "misuse"


class Attack(Rolling):
    related_abilities: Annotated[int, Range(0, 100)] = 0
    targets: tuple[Target, ...] = ()
    weapon: Name = ""
    """The name of the saved attack, for the journal."""
    power: TierKey | None = None
    """The tier of a power to pay for and attack with. The fields below are those of `UsePower`."""
    overreach: Annotated[int, Range(0, MOST_OVERREACH)] = 0
    overreach_condition: Strain = "stress"
    sources: tuple[Draw, ...] = ()
    misuse: Misuse | None = None

    def paid_by(self, payment: UsePower) -> "Attack":
        return self.but(power=payment.tier, **{field: getattr(payment, field) for field in _PAYMENT})

    def adds(self, state: State) -> int:
        return self.modifier + actor_of(state, self.character).adds(ability=self.related_abilities > 0)

    def lead(self, state: State, target: Target) -> int:
        return self.adds(state) - target.hand(state).modifier

    def apply(self, draft: Draft) -> None:
        ids = [target.id for target in self.targets]
        if not ids:
            raise Refusal("An attack needs at least one target.")
        if self.character in ids:
            raise Refusal(f"{actor_of(draft, self.character).name} cannot be the target of their own attack.")
        if twice := next((each for each in ids if ids.count(each) > 1), None):
            raise Refusal(f"{actor_of(draft, twice).name} is named twice, but each target rolls just one die.")
        if self.power == "minor" and ids[1:]:
            raise Refusal("A Minor power has one target. A greater one may have any number.")
        means, paid = self.weapon.strip() * tells_numbers(actor_of(draft, self.character)), ""
        if self.power:
            payment = {field: getattr(self, field) for field in _PAYMENT}
            paid = UsePower(character=self.character, tier=self.power, **payment).spend(draft)
            means = means or TIERS[self.power].noun
        elif self.overreach or self.sources or self.misuse:
            raise Refusal("Overreach and sources pay only for a power: name its tier.")
        against = tuple(target.hand(draft).but(face=draft.dice.face(target.face)) for target in self.targets)
        roll = Roll(character=self.character, kind="attack", against=against, related_abilities=self.related_abilities)
        faces = (target.face for target in self.targets)
        self._throw(draft, roll.but(power=bool(self.power)), *faces, means=means, paid=paid)


class ConditionCheck(Rolling):
    condition: Condition = "stress"

    @property
    def starving(self) -> bool:
        return self.condition == "fatigue" and self.modifier <= STARVING

    def apply(self, draft: Draft) -> None:
        roll = Roll(character=self.character, kind="condition_check", condition=self.condition, starving=self.starving)
        self._throw(draft, roll)


class CourseCheck(Rolling):
    condition: Condition = "disease"

    def apply(self, draft: Draft) -> None:
        if self.condition not in COURSES:
            raise Refusal(f"Only Disease and Poison run a course: {self.condition.title()} does not.")
        self._throw(draft, Roll(character=self.character, kind="course_check", condition=self.condition))
