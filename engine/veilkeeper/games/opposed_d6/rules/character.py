"""Characters and NPCs of Opposed d6: Level, three pools and ten conditions."""

from typing import TYPE_CHECKING, Annotated, Literal, Self, cast, get_args

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model import records
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import FULL, Called, Counter, Json, Name, Part, Range, Value, fill_if_missing
from veilkeeper.story.world import npcs

TOP_LEVEL, POINTS_PER_LEVEL = 32, 5
HINDERED_AT, DEFEATED_AT, MOST_POINTS = 3, 6, 99
HEAVY_ARMOR, LARGEST_POOL = 3, 9999
POOL_TITLES = {"hit_points": "Hit points", "luck_points": "Luck points", "power_points": "Power points"}
_BONUS_RISES_AT = (1, 4, 7, 11, 18, 23, 28)

Level = Annotated[int, Range(1, TOP_LEVEL), Called("Level")]
Maximum = Annotated[int, Range(0, LARGEST_POOL), Called("maximum")]
Points = Annotated[int, Range(0, MOST_POINTS)]
MOST_MODIFIER = 99
Modifier = Annotated[int, Range(-MOST_MODIFIER, MOST_MODIFIER)]
Morale = Literal["weak", "normal", "strong", "mindless", "fanatical"]
Condition = Literal[
    "stress", "terror", "fatigue", "disease", "poison", "madness", "wanted", "debt", "dishonor", "corruption"
]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)


def ability_bonus(level: int) -> int:
    return sum(level >= lowest for lowest in _BONUS_RISES_AT)


def armor_name(armor: int) -> str:
    return ("none", "light", "medium", "heavy")[armor] if armor <= HEAVY_ARMOR else "extreme"


class Pool(Value):
    SHOWN = ("current", "max")
    current: Annotated[int, Range(0, "max"), Called("")] = FULL
    max: Maximum = 0

    def __post_init__(self) -> None:
        fill_if_missing(self, "current", self.max)

    @property
    def spent(self) -> int:
        return self.max - self.current

    def plus(self, points: int) -> "Pool":
        """Stops at 0 and at the maximum."""
        return self.but(current=min(self.max, max(0, self.current + points)))


class Conditions(Value):
    SHOWN = CONDITIONS
    stress: Annotated[Points, Called("Stress")] = 0
    terror: Annotated[Points, Called("Terror")] = 0
    fatigue: Annotated[Points, Called("Fatigue")] = 0
    disease: Annotated[Points, Called("Disease")] = 0
    poison: Annotated[Points, Called("Poison")] = 0
    madness: Annotated[Points, Called("Madness")] = 0
    wanted: Annotated[Points, Called("Wanted")] = 0
    debt: Annotated[Points, Called("Debt")] = 0
    dishonor: Annotated[Points, Called("Dishonor")] = 0
    corruption: Annotated[Points, Called("Corruption")] = 0

    def of(self, condition: Condition) -> int:
        return cast(int, getattr(self, condition))

    @property
    def worst(self) -> int:
        return max(map(self.of, CONDITIONS))


class Ability(Part):
    """Something that a character is good at."""


class Gear(Part):
    """Something that a character carries."""


class SavedAttack(Part):
    SHOWN = ("abilities",)
    abilities: Annotated[Name, Called("related abilities")] = ""
    """With commas between them."""

    @property
    def related(self) -> int:
        return sum(bool(each.strip()) for each in self.abilities.split(","))

    @property
    def title(self) -> str:
        return self.name or "An unnamed attack"


class Tradition(Part):
    """A power tradition, named as in the catalogue or made up."""

    SHOWN = ("text",)
    text: str = ""


class Source(Part):
    """Stored power."""

    SHOWN = ("kinds", "current", "max")
    kinds: Name = ""
    """The kinds of power that it serves, in words."""
    current: Annotated[int, Range(0, "max"), Called("")] = FULL
    max: Maximum = 1

    def __post_init__(self) -> None:
        fill_if_missing(self, "current", self.max)

    @property
    def title(self) -> str:
        return self.name or "an unnamed source"


class _Fighting:
    """What follows from the numbers that characters and NPCs both have."""

    __slots__ = ()
    if TYPE_CHECKING:
        level: int
        hit_points: Pool
        conditions: Conditions

    @property
    def bonus(self) -> int:
        return ability_bonus(self.level)

    @property
    def penalty(self) -> int:
        """What conditions add to every roll: 0 or -1."""
        return -1 if self.conditions.worst >= HINDERED_AT else 0

    def adds(self, *, ability: bool) -> int:
        """What they add to a die, with or without an ability that applies."""
        return self.bonus * ability + self.penalty

    @property
    def defeated(self) -> bool:
        return self.hit_points.current == 0 or self.conditions.worst >= DEFEATED_AT

    @property
    def health(self) -> str:
        """How they are doing, without a number. Badly hurt is at half their hit points or fewer."""
        left, most = self.hit_points.current, self.hit_points.max
        if self.defeated:
            return "defeated"
        return "unhurt" if left >= most else "hurt" if 2 * left > most else "badly hurt"


_NUMBERS = ("level", "armor", *POOL_TITLES, "conditions", "abilities", "attacks", "defence")


class Character(records.Character, _Fighting):
    SHOWN = (*_NUMBERS, "role", "specialization", "gear", "tips", "traditions", "sources", "helper")
    level: Level = 1
    role: Name = ""
    specialization: Name = ""
    abilities: tuple[Ability, ...] = ()
    attacks: tuple[SavedAttack, ...] = ()
    defence: Name = ""
    """The ability that they defend with, if any."""
    gear: tuple[Gear, ...] = ()
    armor: Counter = 0
    tips: Annotated[str, Called("role-playing tips")] = ""
    hit_points: Pool = Pool(max=POINTS_PER_LEVEL)
    luck_points: Pool = Pool()
    power_points: Pool = Pool()
    conditions: Annotated[Conditions, Called("")] = Conditions()
    traditions: tuple[Tradition, ...] = ()
    sources: tuple[Source, ...] = ()
    helper: Name = ""
    """The one helper, or group, that they control."""


class Npc(records.Npc, _Fighting):
    SHOWN = NUMBERS = (*_NUMBERS, "morale")
    level: Level = 1
    abilities: tuple[Ability, ...] = ()
    armor: Counter = 0
    hit_points: Pool = Pool(max=POINTS_PER_LEVEL)
    luck_points: Pool = Pool()
    power_points: Pool = Pool()
    conditions: Annotated[Conditions, Called("")] = Conditions()
    morale: Morale = "normal"
    attacks: tuple[SavedAttack, ...] = ()
    defence: Name = ""

    def rested(self) -> Self:
        pools = {name: Pool(max=getattr(self, name).max) for name in POOL_TITLES}
        return self.but(conditions=Conditions(), **pools)


Actor = Character | Npc


class AddNpc(npcs.AddNpc):
    level: Level = 1
    abilities: tuple[Ability, ...] = ()
    armor: Counter = 0
    hit_points: Annotated[int | None, Range(1, LARGEST_POOL)] = None
    """Left out, all of the Level's points."""
    luck_points: Maximum = 0
    power_points: Maximum = 0
    morale: Morale = "normal"
    attacks: tuple[SavedAttack, ...] = ()
    defence: Name = ""

    def document(self) -> Json:
        return super().document() | {
            "hit_points": {"max": self.hit_points or self.level * POINTS_PER_LEVEL},
            "luck_points": {"max": self.luck_points},
            "power_points": {"max": self.power_points},
        }


class HouseRules(records.Single):
    KIND, NOUN, HOUSE_RULE = "house_rules", "house rules", True
    SHOWN = ("points_per_level", "level_restores_luck")
    points_per_level: Annotated[int, Range(1, 20), Called("points for each Level")] = POINTS_PER_LEVEL
    level_restores_luck: Annotated[bool, Called("a new Level restores luck")] = True


def actor_of(state: State, actor_id: str) -> Actor:
    return cast(Actor, state.actor(actor_id))


def present(state: State) -> list[Character]:
    return [character for character in state.all(Character) if character.here]


def add_points(draft: Draft, actor_id: str, condition: Condition, points: int) -> int:
    """Adds condition points, or with a negative number removes them. Returns the change that there was room for."""
    actor = actor_of(draft, actor_id)
    had = actor.conditions.of(condition)
    has = min(MOST_POINTS, max(0, had + points))
    draft.change(actor, conditions=actor.conditions.but(**{condition: has}))
    return has - had


def plight_news(before: Actor, after: Actor) -> str:
    """A sentence to follow a journal entry, with its leading space, where defeat or the -1 came or went."""
    if after.defeated != before.defeated:
        return f" {after.name} is {'defeated' if after.defeated else 'no longer defeated'}."
    if after.penalty != before.penalty:
        return f" {after.name} {'now takes' if after.penalty else 'no longer takes'} −1 on all rolls."
    return ""
