"""Journal entries told again without their dice.

The journal stores only words, so this works from the words, and serves entries of any age. The patterns are data:
`retelling.toml` for what all games share, and a file of that name among each game's resources.
"""

import re
import tomllib
from collections import defaultdict
from functools import cache, partial
from typing import Any

import veilkeeper_data
from veilkeeper.core.journal import Entry

_ALL_DICE = ("roll", "correction", "payment")
"""Kinds that are left out unless a pattern finds a story in them."""
_FIRST_PERSON = re.compile(r"\b(?:I|me|my|myself|we|us|our|you|your)\b")


def retold(game_id: str, entry: Entry) -> str:
    """Empty if the entry is nothing but mechanics."""
    text, understood = entry.text, False
    for pattern, telling in _patterns(game_id).get(entry.kind, ()):
        text, found = pattern.subn(partial(_filled, telling), text)
        understood = understood or found > 0
    return text if understood or entry.kind not in _ALL_DICE else ""


def _filled(telling: str, match: re.Match[str]) -> str:
    parts = match.groupdict("")
    if parts.get("aim"):
        parts["aim"] = _purpose(parts["aim"])
    return telling.format_map(parts)


def _purpose(aim: str) -> str:
    """Runs on in the sentence if it surely begins with a verb, and is quoted otherwise."""
    verb, space, rest = aim.strip().rstrip(".").partition(" ")
    if verb.lower() in _verbs() and not _FIRST_PERSON.search(rest):
        return f" to {verb.lower()}{space}{rest}"
    return f" for “{aim}”"


@cache
def _verbs() -> frozenset[str]:
    return frozenset(_read("retelling.toml")["verbs"].split())


@cache
def _patterns(game_id: str) -> dict[str, list[tuple[re.Pattern[str], str]]]:
    patterns: dict[str, list[tuple[re.Pattern[str], str]]] = defaultdict(list)
    for name in (f"games/{game_id}/retelling.toml", "retelling.toml"):
        for kind, pairs in _read(name).get("kinds", {}).items():
            patterns[kind] += [(re.compile(pattern, re.DOTALL), telling) for pattern, telling in pairs]
    return patterns


def _read(name: str) -> dict[str, Any]:
    path = veilkeeper_data.FOLDER / name
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
