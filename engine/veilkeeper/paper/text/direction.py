"""Which parts of a line run from right to left, and the order in which they stand."""

import re
import unicodedata
from itertools import groupby
from typing import Any

from bidi import algorithm

_RIGHT_TO_LEFT = {"R", "AL"}
_TREATED_AS = {"BN": "NSM", "": "L"}
"""The algorithm would drop a joiner, and fail on a character newer than Python's tables."""
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")


def reads_leftward(text: str) -> bool:
    """A paragraph takes the direction of its first letter."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind in _RIGHT_TO_LEFT for kind in kinds if kind == "L" or kind in _RIGHT_TO_LEFT), False)


def spans(line: str, leftward: bool) -> list[tuple[int, int, bool]]:
    """From left to right on the page: where each stretch begins and ends, and whether it reads leftward."""
    kinds = [_TREATED_AS.get(kind, kind) for kind in map(unicodedata.bidirectional, line)]
    if not leftward and _RIGHT_TO_LEFT.isdisjoint(kinds):
        return [(0, len(line), False)]
    levelled = groupby(enumerate(_levels(line, kinds, int(leftward))), key=lambda pair: pair[1])
    found = [(level, [place for place, _ in run]) for level, run in levelled]
    for depth in range(max((level for level, _ in found), default=0), 0, -1):
        parts = [(deep, list(part)) for deep, part in groupby(found, key=lambda run: run[0] >= depth)]
        found = [run for deep, part in parts for run in (part[::-1] if deep else part)]
    return [(places[0], places[-1] + 1, level % 2 == 1) for level, places in found]


def _levels(line: str, kinds: list[str], base: int) -> list[int]:
    """python-bidi's own steps, since its `get_display` does not tell the levels, and shaping needs them."""
    characters = [
        {"ch": each, "level": base, "type": kind, "orig": kind} for each, kind in zip(line, kinds, strict=True)
    ]
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base], "chars": characters}
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _pair_brackets(line, characters, "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [each["level"] for each in storage["chars"]]


def _pair_brackets(line: str, characters: list[dict[str, Any]], base: str) -> None:
    """Unicode's rule N0, which those steps predate: both brackets of a pair face one way."""
    for pair in _BRACKETED.finditer(line):
        first, last = pair.start(), pair.end() - 1
        if inside := {_SIDES[each["type"]] for each in characters[first:last] if each["type"] in _SIDES}:
            before = (_SIDES[each["type"]] for each in reversed(characters[:first]) if each["type"] in _SIDES)
            characters[first]["type"] = characters[last]["type"] = base if base in inside else next(before, base)
