"""What is known of powers: their tiers, the power scale, the traditions and the sources of stored power."""

from functools import cache
from typing import Literal, NamedTuple

import msgspec

import veilkeeper_data
from veilkeeper.core.model.values import Value
from veilkeeper.core.words import count

TierKey = Literal["minor", "major", "supreme", "ultimate"]


class Tier(NamedTuple):
    name: str
    cost: int
    reach: str
    duration: str

    @property
    def title(self) -> str:
        return f"{self.name} · {count(self.cost, 'point')}"

    @property
    def noun(self) -> str:
        return f"{'an' if self.name == 'Ultimate' else 'a'} {self.name} power"


TIERS: dict[TierKey, Tier] = {
    "minor": Tier("Minor", 1, "one creature, thing or small area", "an instant, or minutes"),
    "major": Tier("Major", 7, "a group, building or battlefield", "hours"),
    "supreme": Tier("Supreme", 14, "a castle, an army or miles of land", "days"),
    "ultimate": Tier("Ultimate", 28, "a kingdom or a world", "for good"),
}
POWER_SCALE = ((25, "Archmage"), (15, "Master"), (5, "Expert"), (3, "Adept"), (2, "Apprentice"), (1, "Dabbler"))
SOURCE_GRADES = ((7, "legendary"), (4, "extraordinary"), (2, "strong"), (1, "weak"))


class Tradition(Value):
    name: str
    family: str
    description: str
    tiers: dict[TierKey, str]


class SourceLore(Value):
    """A source as the catalogue lists it. One with no `kinds` serves whatever its giver allows."""

    name: str
    family: str
    points: int
    kinds: tuple[str, ...]
    description: str


def power_scale(points: int) -> str:
    """Where a maximum of power points puts someone."""
    return next((name for least, name in POWER_SCALE if points >= least), "Ordinary")


def source_grade(points: int) -> str:
    return next((name for least, name in SOURCE_GRADES if points >= least), "empty")


@cache
def traditions() -> tuple[Tradition, ...]:
    return msgspec.convert(veilkeeper_data.load("games/opposed-d6/traditions.json"), tuple[Tradition, ...])


@cache
def sources() -> tuple[SourceLore, ...]:
    return msgspec.convert(veilkeeper_data.load("games/opposed-d6/sources.json"), tuple[SourceLore, ...])


def tradition_named(name: str) -> Tradition | None:
    return next((each for each in traditions() if each.name.casefold() == name.strip().casefold()), None)


def source_named(name: str) -> SourceLore | None:
    return next((each for each in sources() if each.name.casefold() == name.strip().casefold()), None)
