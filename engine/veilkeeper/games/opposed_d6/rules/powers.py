"""Using a power, paid by overreach, then stored sources, then power points."""

from typing import Annotated, Literal, get_args

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import require_free
from veilkeeper.core.model.dice import Chance, Dice, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.records import Single
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Counter, Face, Id, Name, Range, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, figure, listed
from veilkeeper.games.opposed_d6.rules.character import (
    Actor,
    Character,
    Modifier,
    Source,
    actor_of,
    add_points,
    plight_news,
)
from veilkeeper.games.opposed_d6.rules.luck import pay_for_reroll
from veilkeeper.games.opposed_d6.rules.outcomes import resistance_odds
from veilkeeper.games.opposed_d6.rules.power_lists import TIERS, TierKey, tradition_named
from veilkeeper.games.opposed_d6.rules.scenes.fight import use_action
from veilkeeper.games.opposed_d6.rules.scenes.records import latest
from veilkeeper.games.opposed_d6.rules.waiting import Hand, dice_of
from veilkeeper.story.world.turns import Ids

MOST_OVERREACH = 3
Strain = Literal["stress", "fatigue", "madness", "corruption"]
Misuse = Literal["fatigue", "corruption"]
STRAINS: tuple[Strain, ...] = get_args(Strain)


class Resistance(Single):
    """An unwilling target's latest roll against a power. It leaves no choice to wait for, but luck may turn it."""

    KIND, NOUN, OPTIONAL, BY_HAND = "resistance", "roll against a power", True, False
    SHOWN = ("user", "target", "lucky")
    user: Hand = Hand()
    target: Hand = Hand()
    lucky: Ids = ()
    secret: bool = False

    @property
    def actors(self) -> tuple[str, ...]:
        return self.user.id, self.target.id

    @property
    def holds(self) -> bool:
        return self.user.total > self.target.total

    @property
    def loser(self) -> Hand:
        return self.target if self.holds else self.user

    @property
    def verdict(self) -> Verdict:
        told = Verdict(word="Takes hold", tone="good") if self.holds else Verdict(word="Resisted", tone="danger")
        return told.but(detail=f"{figure(self.user.total)} against {figure(self.target.total)}")

    def tell(self, draft: Draft, actor_id: str, opening: str, story: str = "") -> None:
        does, did = ("takes hold", "took hold") if self.holds else ("is resisted", "was resisted")
        text = f"{opening} The power {does}: {self.user.working} against {self.target.name}’s {self.target.working}."
        for actor in filter(None, map(draft.find_actor, self.actors)):
            draft.mention(actor)
        draft.say(text, "roll", actor_id, story=f"{story} The power {did}.".lstrip(), verdict=self.verdict)

    def throw(self, *, typed: bool) -> Throw:
        return Throw(dice=dice_of((self.user, self.target)), source="typed" if typed else "rolled")


class PowerLuck(Move):
    """Either side re-rolls its die of the latest roll against a power."""

    character: Id
    face: Face | None = None

    def apply(self, draft: Draft) -> None:
        actor, roll = actor_of(draft, self.character), latest(draft, Resistance)
        if roll is None or actor.id not in (roll.user.id, roll.target.id):
            raise Refusal(f"{actor.name} has no die in the latest roll against a power.")
        pay_for_reroll(draft, actor.id, again=actor.id in roll.lucky)
        resists, face = actor.id == roll.target.id, draft.dice.face(self.face)
        roll = roll.but(target=roll.target.but(face=face)) if resists else roll.but(user=roll.user.but(face=face))
        draft.change(roll, user=roll.user, target=roll.target, lucky=(*roll.lucky, actor.id))
        throw = roll.throw(typed=self.face is not None)
        draft.throw, draft.secret = throw.but(dice=(throw.dice[resists],)), roll.secret
        roll.tell(draft, actor.id, f"{actor.name} spent a luck point.")


class Draw(Value):
    """Points taken from one stored source."""

    id: Id
    points: Counter = 1


class UsePower(Move):
    character: Id
    tier: TierKey = "minor"
    effect: Name = ""
    overreach: Annotated[int, Range(0, MOST_OVERREACH)] = 0
    overreach_condition: Strain = "stress"
    sources: tuple[Draw, ...] = ()
    misuse: Misuse | None = None
    """The point that the GM gives for drawing on a source of another kind."""
    target: Id | None = None
    """A character or NPC who resists."""
    unwilling: bool = False
    """Whether someone resists, though no `target` is named."""
    ability: bool = True
    modifier: Modifier = 0
    target_bonus: Modifier | None = None
    """Left out, a named target's ability bonus."""
    face: Face | None = None
    gm_face: Face | None = None
    secret: bool = False

    @property
    def from_pool(self) -> int:
        return TIERS[self.tier].cost - self.overreach - sum(draw.points for draw in self.sources)

    def apply(self, draft: Draft) -> None:
        before = actor_of(draft, self.character)
        use_action(draft, before.id)
        draft.secret = self.secret
        paid, story = self.spend(draft), f"{self._used(before)}."
        if self.unwilling or self.target:
            require_free(draft, before)
            user, target = self.hands(draft)
            user, target = user.but(face=draft.dice.face(self.face)), target.but(face=draft.dice.face(self.gm_face))
            roll = draft.put(Resistance(user=user, target=target, secret=self.secret))
            draft.throw = roll.throw(typed=None not in (self.face, self.gm_face))
            roll.tell(draft, before.id, paid, story)
        else:
            draft.say(paid, character=before.id, story=story)

    def spend(self, draft: Draft) -> str:
        """Pays, and gives the journal's words for that."""
        before = actor_of(draft, self.character)
        paid = self.pay(draft)
        misuse = f" The wrong kind of source cost 1 {self.misuse.title()}." if self.misuse else ""
        news = plight_news(before, actor_of(draft, before.id))
        return f"{self._used(before)}, paying {listed(paid)}.{misuse}{news}"

    def _used(self, actor: Actor) -> str:
        effect = self.effect.strip()
        return f"{actor.name} used {TIERS[self.tier].noun}" + f" ({effect})" * bool(effect)

    def hands(self, state: State) -> tuple[Hand, Hand]:
        """Both sides, once the price is paid: overreach can bring the -1 for conditions to this very roll."""
        actor = actor_of(state, self.character)
        user = Hand.of(actor, self.modifier + actor.adds(ability=self.ability))
        if not self.target:
            return user, Hand(name="the target", modifier=self.target_bonus or 0)
        if self.target == actor.id:
            raise Refusal(f"{actor.name} cannot resist their own power.")
        other = actor_of(state, self.target)
        bonus = other.bonus if self.target_bonus is None else self.target_bonus
        return user, Hand.of(other, bonus + other.penalty)

    def pay(self, draft: Draft) -> list[str]:
        """Takes the price, and names its parts."""
        actor, tier = actor_of(draft, self.character), TIERS[self.tier]
        price = f"The {tier.name} tier costs {count(tier.cost, 'point')}"
        if self.from_pool < 0:
            raise Refusal(f"{price}, but overreach and sources give {tier.cost - self.from_pool}.")
        drawn = [self._draw(draft, draw) for draw in self.sources if draw.points]
        if (short := self.from_pool - actor.power_points.current) > 0:
            raise Refusal(f"{price}, and {actor.name} is {short} short.")
        if self.misuse and not drawn:
            raise Refusal("No source is drawn on, so there is no Fatigue or Corruption for using the wrong kind.")
        draft.change(actor, power_points=actor.power_points.plus(-self.from_pool))
        add_points(draft, actor.id, self.overreach_condition, self.overreach)
        if self.misuse:
            add_points(draft, actor.id, self.misuse, 1)
        strain = [f"{self.overreach} {self.overreach_condition.title()} to overreach"] if self.overreach else []
        return [*strain, *drawn, *([count(self.from_pool, "power point")] if self.from_pool else [])]

    def _draw(self, draft: Draft, draw: Draw) -> str:
        actor = actor_of(draft, self.character)
        held = sources_of(actor)
        if (source := next((each for each in held if each.id == draw.id), None)) is None:
            raise Refusal(f"{actor.name} has no source {quoted(draw.id)}.")
        if draw.points > source.current:
            raise Refusal(f"Only {source.current} of {count(draw.points, 'point')} can come from {source.title}.")
        left = source.but(current=source.current - draw.points)
        draft.change(actor, sources=tuple(left if each is source else each for each in held))
        return f"{draw.points} from {source.title}"


def sources_of(actor: Actor) -> tuple[Source, ...]:
    return actor.sources if isinstance(actor, Character) else ()


def what_it_can_do(actor: Actor, tier: TierKey) -> list[str]:
    """A line for each of their traditions that the catalogue knows."""
    known = (tradition_named(each.name) for each in (actor.traditions if isinstance(actor, Character) else ()))
    return [f"{each.name}: {each.tiers[tier]}" for each in known if each]


def forecast(state: State, move: UsePower) -> tuple[str, list[Chance]]:
    """The price in words, and the odds against an unwilling target."""
    draft = Draft(state, Dice())
    paid = move.pay(draft)
    before, after = actor_of(state, move.character), actor_of(draft, move.character)
    user, target = move.hands(draft)
    left = count(after.power_points.current, "power point")
    bill = f"Pays {listed(paid)}, which leaves {left}.{plight_news(before, after)}"
    return bill, resistance_odds(user.modifier - target.modifier)
