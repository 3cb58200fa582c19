"""Journal entries told again without their dice.

The journal stores only words, so this works from the words, and serves entries of any age. The patterns are data:
`retelling.toml` for what all games share, and a file of that name among each game's resources.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, partial
from typing import Any

import veilkeeper_data
from veilkeeper.core.journal import Entry

_ALL_DICE = ("roll", "correction", "payment")
"""Kinds that are left out unless a pattern finds a story in them."""
_FIRST_PERSON = re.compile(r"\b(?:I|me|my|myself|we|us|our|you|your)\b")
_QUOTED = re.compile(r"(“[^”]*”)")
_OWN_WORDS = ("prompt", "oracle", "draw", "thread", "cast")
"""Kinds in which a name stays as it was written."""


class Narrator:
    """Tells entries in their order, so that it can vary its words and need not repeat a full name."""

    def __init__(self, game_id: str, names: Iterable[str] = ()) -> None:
        self._patterns = _patterns(game_id)
        self._short = _short_names(set(names))
        self._told: Counter[re.Pattern[str]] = Counter()
        self._introduced: set[str] = set()

    def begin_chapter(self) -> None:
        self._introduced.clear()

    def retell(self, entry: Entry) -> str:
        """Empty if the entry is nothing but mechanics."""
        text, understood = entry.text, False
        for pattern, tellings in self._patterns.get(entry.kind, ()):
            text, found = pattern.subn(partial(_filled, tellings[self._told[pattern] % len(tellings)]), text)
            self._told[pattern] += found
            understood = understood or found > 0
        if not understood and entry.kind in _ALL_DICE:
            return ""
        if entry.kind in _OWN_WORDS:
            return text
        return "".join(part if at % 2 else self._familiar(part) for at, part in enumerate(_QUOTED.split(text)))

    def _familiar(self, text: str) -> str:
        for name in self._short:
            if name in text:
                text = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", self._called, text)
        return text

    def _called(self, match: re.Match[str]) -> str:
        known = match[0] in self._introduced
        self._introduced.add(match[0])
        return self._short[match[0]] if known else match[0]


def _short_names(names: set[str]) -> dict[str, str]:
    """First names, where they are nobody else's and no mere title."""
    words = Counter(word for name in names for word in set(name.split()))
    titles = _read("retelling.toml")["titles"].split()
    return {
        name: parts[0]
        for name in sorted(names)
        if len(parts := name.split()) == 2
        and parts[0].isalpha()
        and words[parts[0]] == 1
        and parts[0].lower() not in titles
        and not any(name in other for other in names if other != name)
    }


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
def _patterns(game_id: str) -> dict[str, list[tuple[re.Pattern[str], list[str]]]]:
    patterns: dict[str, list[tuple[re.Pattern[str], list[str]]]] = defaultdict(list)
    for name in (f"games/{game_id}/retelling.toml", "retelling.toml"):
        for kind, pairs in _read(name).get("kinds", {}).items():
            patterns[kind] += [(re.compile(pattern, re.DOTALL), tellings) for pattern, *tellings in pairs]
    return patterns


def _read(name: str) -> dict[str, Any]:
    path = veilkeeper_data.FOLDER / name
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
