"""The tables that turn dice into results, and their exact odds."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from veilkeeper.core.model.dice import FACES, Chance
from veilkeeper.core.sheet.fields import Tone
from veilkeeper.core.words import figure, signed
from veilkeeper.games.opposed_d6.rules.character import Condition

Critical = Literal["double", "stress", "terror", "fatigue"]
Glancing = Literal["decline", "weapon", "ammunition", "fatigue", "stress"]

DIFFICULTIES = {
    -6: ("Trivial", "84–100%"),
    -4: ("Very easy", "68–83%"),
    -2: ("Easy", "51–67%"),
    0: ("Moderate", "34–50%"),
    2: ("Hard", "16–33%"),
    4: ("Very hard", "1–15%"),
    6: ("Extreme", "below 1%"),
    8: ("Nearly impossible", "below 0.1%"),
}
"""What each adds to the GM's die, with its name and the GM's estimate that picks it."""
STARVING = -5
PRIVATIONS = {
    0: "Fed and watered",
    -1: "A day without water (half, if harsh)",
    -2: "2 days without food or water",
    -3: "3 days without water, or a week’s fast",
    STARVING: "4 days without water, or weeks’ fast",
}
COURSES: dict[Condition, str] = {"disease": "daily", "poison": "hourly"}
COURSE_MODIFIERS = {0: "No care, or care of a virulent case", 1: "With care", -1: "Virulent, with no care"}


class Result(NamedTuple):
    word: str
    detail: str
    tone: Tone


BENEFIT, SUCCESS = Result("Success", "and a benefit", "good"), Result("Success", "", "good")
PART = Result("Part success", "at a cost", "accent")
FAILURE, WORSE = Result("Failure", "", "danger"), Result("Failure", "and something gets worse", "danger")
CRITICAL, HIT = Result("Critical hit", "", "good"), Result("Hit", "", "good")
GLANCING, MISS = Result("Glancing blow", "", "accent"), Result("Miss", "", "danger")


def working(face: int, modifier: int) -> str:
    """The total, and how it came about: "5 (4 + 1)"."""
    return f"{figure(face + modifier)} ({face} {signed(modifier)[0]} {abs(modifier)})" if modifier else str(face)


def task_result(margin: int) -> Result:
    if margin < 0:
        return FAILURE if margin > -3 else WORSE
    return BENEFIT if margin >= 3 else SUCCESS if margin else PART


def attack_result(margin: int, *, power: bool = False) -> Result:
    """A power's target wins ties."""
    return CRITICAL if margin >= 3 else HIT if margin > 0 else MISS if margin or power else GLANCING


def base_damage(face: int, level: int, related_abilities: int) -> int:
    return face + (level if related_abilities >= 3 else max(1, level // 2) if related_abilities else 0)


def damage(base: int, margin: int, armor: int, critical: Critical = "double", glancing: Glancing = "decline") -> int:
    if margin < 0 or (margin == 0 and glancing == "decline"):
        return 0
    if margin == 0:
        base = max(1, base // 2)
    elif attack_result(margin) == CRITICAL and critical == "double":
        base *= 2
    return max(0, base - armor)


def check_points(total: int, *, course: bool = False, starving: bool = False) -> int:
    """The condition points that a check adds, or takes away."""
    if course:
        return 1 if total <= 2 else -1 if total >= 5 else 0
    return 0 if total > 3 else 2 if starving else 1


def task_odds(lead: int) -> list[Chance]:
    """`lead` is the roller's modifiers less the other side's."""
    stretches = {
        WORSE: ("worse", "danger"),
        FAILURE: ("fail", "quiet"),
        PART: ("part", "accent"),
        SUCCESS: ("success", "good"),
        BENEFIT: ("benefit", "resource"),
    }
    return _chances(map(task_result, _margins(lead)), stretches)


def attack_odds(lead: int, *, power: bool = False) -> list[Chance]:
    stretches = {
        MISS: ("miss", "danger"),
        GLANCING: ("glancing", "accent"),
        HIT: ("hit", "good"),
        CRITICAL: ("critical", "resource"),
    }
    if power:
        del stretches[GLANCING]
    return _chances((attack_result(margin, power=power) for margin in _margins(lead)), stretches)


def ways_to_beat(lead: int) -> int:
    """Of 36 throws."""
    return sum(margin > 0 for margin in _margins(lead))


def resistance_odds(lead: int) -> list[Chance]:
    wins = ways_to_beat(lead)
    return [Chance(label="resisted", ways=36 - wins, tone="danger"), Chance(label="takes hold", ways=wins, tone="good")]


def check_odds(modifier: int, *, course: bool = False, starving: bool = False) -> list[Chance]:
    ways = Counter(check_points(face + modifier, course=course, starving=starving) for face in FACES)
    if course:
        stretches = [(1, "worse", "danger"), (0, "no change", "accent"), (-1, "better", "good")]
    else:
        stretches = [(2, "gain 2 points", "danger") if starving else (1, "gain a point", "danger"), (0, "safe", "good")]
    return [Chance(label=label, ways=ways[points], tone=tone) for points, label, tone in stretches]


def _margins(lead: int) -> list[int]:
    return [mine + lead - theirs for mine in FACES for theirs in FACES]


def _chances(results: Iterable[Result], stretches: dict[Result, tuple[str, str]]) -> list[Chance]:
    ways = Counter(results)
    return [Chance(label=label, ways=ways[result], tone=tone) for result, (label, tone) in stretches.items()]
