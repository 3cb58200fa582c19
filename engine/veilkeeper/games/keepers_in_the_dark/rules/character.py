"""A character of Keepers in the Dark, and the house rules that shape a new one."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from veilkeeper.core.model import records
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.values import Called, Counter, Part, Range
from veilkeeper.core.refusal import Refusal

MOST_DOTS = 6
HINDERING_LEVEL = 3
WORST_LEVEL = 4
StressBoxes = Annotated[int, Range(1, 30), Called("Stress boxes")]
P = TypeVar("P", bound=Part)


class Score(Part):
    """An Action or an Attribute."""

    SHOWN = ("dots",)
    dots: Annotated[int, Range(0, MOST_DOTS), Called("")] = 0


class Injury(Part):
    """Its name describes it."""

    SHOWN = ("level",)
    level: Annotated[int, Range(1, WORST_LEVEL)] = 1


class Ability(Part):
    SHOWN = ("modifier", "text")
    modifier: Annotated[int, Range(-6, 6)] = 0
    text: str = ""


def _scores(*names: str) -> tuple[Score, ...]:
    return tuple(Score(id=name.lower(), name=name) for name in names)


ACTIONS = _scores("Brawl", "Charm", "Drive", "Grift", "Hack", "Notice", "Sneak", "Tinker")
ATTRIBUTES = _scores("Body", "Mind", "Social")


class Character(records.Character):
    SHOWN = ("actions", "attributes", "stress", "stress_max", "edges", "injuries", "abilities", "gear")
    actions: tuple[Score, ...] = ACTIONS
    attributes: tuple[Score, ...] = ATTRIBUTES
    stress_max: StressBoxes = 6
    stress: Annotated[int, Range(0, "stress_max")] = 0
    edges: Counter = 0
    injuries: tuple[Injury, ...] = ()
    abilities: tuple[Ability, ...] = ()
    gear: tuple[Part, ...] = ()

    @property
    def stress_full(self) -> bool:
        return self.stress >= self.stress_max

    def find(self, parts: Sequence[P], part_id: str, noun: str) -> P:
        for part in parts:
            if part.id == part_id:
                return part
        raise Refusal(f"{self.name} has no {noun} with the id {quoted(part_id)}.")


class HouseRules(records.Single):
    KIND, NOUN, HOUSE_RULE = "house_rules", "house rules", True
    SHOWN = ("attributes", "stress_max", "ignore_discarded")
    attributes: tuple[Score, ...] = ATTRIBUTES
    stress_max: StressBoxes = 6
    ignore_discarded: Annotated[bool, Called("Leave discarded dice out of crits")] = False
