"""Dice of any kind, as people write them: d20, 2d6+1, d66, 4dF. Their throws, and their exact odds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from math import prod

from veilkeeper.core.model.dice import Dice, Die, Throw, totals
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, figure

MOST_SIDES = 1_000_000
MOST_DICE = 30
_MOST_WORK = 2_000_000
"""Totals times faces: past this, counting every throw would hold up the window."""
_TERM = re.compile(r"([+-])(?:([0-9]{0,7})d([0-9]{1,7}|f)(?:\*([0-9]{1,4}))?|([0-9]{1,7}))")
_BY_DIGITS = {"d66": "d6*10+d6", "d666": "d6*100+d6*10+d6"}


_FATE = range(-1, 2)


@dataclass(frozen=True)
class Formula:
    name: str
    faces: tuple[range, ...]
    """Of each die."""
    worths: tuple[int, ...]
    """What a pip of each die counts for: 10 and 1 in a d66."""
    bonus: int = 0

    @cached_property
    def low(self) -> int:
        return self.total([faces[0 if worth > 0 else -1] for faces, worth in zip(self.faces, self.worths, strict=True)])

    @property
    def high(self) -> int:
        return self.total([faces[-1 if worth > 0 else 0] for faces, worth in zip(self.faces, self.worths, strict=True)])

    @property
    def throws(self) -> int:
        """How many equally likely throws there are."""
        return prod(map(len, self.faces))

    @cached_property
    def results(self) -> Sequence[int]:
        """Every total that can come up, in order."""
        return range(self.low, self.high + 1) if self.worths == (1,) else sorted(self._ways)

    def total(self, faces: Sequence[int]) -> int:
        return self.bonus + sum(face * worth for face, worth in zip(faces, self.worths, strict=True))

    def roll(self, dice: Dice) -> tuple[int, ...]:
        return tuple(map(dice.pick, self.faces))

    def shown(self, faces: Sequence[int], *, typed: bool) -> Throw:
        """For the tray. Where the order of the dice matters, their labels say which is which."""
        weighted = set(self.worths) != {1}
        dice = (
            Die(face=face, kind="" if len(own) == 6 else _die_name(own), label=f"×{figure(worth)}" * weighted)
            for face, own, worth in zip(faces, self.faces, self.worths, strict=True)
        )
        return Throw(dice=tuple(dice), source="typed" if typed else "rolled")

    def read_faces(self, typed: str) -> tuple[int, ...] | None:
        """Takes "12 3" or "12,3", "64" too where no face has two digits, and "+ - 0" for Fate dice."""
        typed = typed.replace("−", "-")
        if _FATE in self.faces:
            marks = [{"+": "1", "-": "-1"}.get(mark, mark) for mark in re.findall(r"[-+]1?|[^\s,;/]", typed)]
        else:
            marks = re.findall(r"[^\s,;+/]" + "+" * (max(map(len, self.faces)) > 9), typed)
        for mark in marks:
            if not re.fullmatch(r"[-+]?[0-9]{1,7}", mark):
                raise Refusal(f"{quoted(mark)} is not the face of a die: type a number for each.")
        return tuple(map(int, marks)) or None

    def check(self, faces: Sequence[int]) -> None:
        if len(faces) != len(self.faces):
            raise Refusal(f"A throw of {self.name} needs {count(len(self.faces), 'face')}, not {len(faces)}.")
        for face, own in zip(faces, self.faces, strict=True):
            if face not in own:
                raise Refusal(f"{figure(face)} is not a face of a {_die_name(own)}.")

    def ways(self, low: int, high: int) -> int:
        """How many throws give a total from `low` to `high`."""
        return max(0, self._up_to(high) - self._up_to(low - 1))

    def _up_to(self, total: int) -> int:
        running = self._running
        return running[max(0, min(total - self.low + 1, len(running) - 1))]

    @cached_property
    def _ways(self) -> dict[int, int]:
        dice = [[face * worth for face in faces] for faces, worth in zip(self.faces, self.worths, strict=True)]
        return totals([*dice, [self.bonus]])

    @cached_property
    def _running(self) -> Sequence[int]:
        if self.worths == (1,):
            return range(len(self.faces[0]) + 1)
        return list(accumulate((self._ways.get(total, 0) for total in range(self.low, self.high + 1)), initial=0))


@lru_cache(maxsize=64)
def read_dice(text: str) -> Formula:
    """Reads d20, d%, 2d6+1, d8+d12 and the like. A d66 is two d6s read as digits; 1d66 is one die of 66 sides."""
    name = re.sub(r"\s*([-+*])\s*", r"\1", text.strip().lower().replace("−", "-").replace("×", "*"))
    name = name.replace("d%", "d100")
    formula = "+" + _BY_DIGITS.get(name, name)
    terms = _TERM.findall(formula)
    if _TERM.sub("", formula) or not any(term[2] for term in terms):
        raise Refusal(f"{quoted(text)} does not name dice. Write them like d20, d66, 2d6+1 or 4dF.")
    if sum(int(number or 1) for _, number, sides, _, _ in terms if sides) > MOST_DICE:
        raise Refusal(f"A throw has at most {MOST_DICE} dice, and {quoted(text)} has more.")
    thrown: list[tuple[range, int]] = []
    bonus = 0
    for sign, number, sides, worth, plain in terms:
        if plain:
            bonus += int(sign + plain)
            continue
        faces = _FATE if sides == "f" else range(1, int(sides) + 1)
        if not (int(number or 1) and int(worth or 1) and 1 <= len(faces) <= MOST_SIDES):
            raise Refusal(f"{quoted(text)} cannot be thrown: it needs a die with 1 to {figure(MOST_SIDES)} sides.")
        thrown += [(faces, int(sign + (worth or "1")))] * int(number or 1)
    if len(thrown) == 1 and name[1:] not in _BY_DIGITS:
        name = re.sub(r"^1d", "d", name)
    return Formula(name.replace("f", "F"), tuple(faces for faces, _ in thrown), tuple(by for _, by in thrown), bonus)


def table_dice(text: str) -> Formula:
    """Dice whose every throw can be counted, as a table's odds need."""
    dice = read_dice(text)
    if dice.worths != (1,) and (dice.high - dice.low) * sum(map(len, dice.faces)) > _MOST_WORK:
        raise Refusal(f"{quoted(text)} has too many possible totals for a table: choose fewer or smaller dice.")
    return dice


def dice_in(text: str) -> Formula | None:
    """The dice that are all of the text, if it names any."""
    try:
        return read_dice(text)
    except Refusal:
        return None


def _die_name(faces: range) -> str:
    return "dF" if faces == _FATE else f"d{len(faces)}"


def die_for(rows: int) -> str:
    """The one die that gives each of that many rows the same chance."""
    name = f"d{max(rows, 1)}"
    return f"1{name}" if name in _BY_DIGITS else name
