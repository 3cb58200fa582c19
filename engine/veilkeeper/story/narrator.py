"""The voice of a chronicle without mechanics: each entry's story, with full names only where they are new."""

import re
from collections import Counter
from collections.abc import Iterable

from veilkeeper.core.journal import Entry

_TITLES = """
a agent an aunt big black brother captain dame detective doc doctor dr father granny inspector king lady little lord mad
madam miss mister mother mr mrs ms mx nurse officer old professor queen red saint sergeant sir sister st the uncle young
"""
_QUOTED = re.compile(r"(“[^”]*”)")
_OWN_WORDS = ("note", "prompt", "oracle", "draw", "thread", "cast")
"""Kinds in which a name stays as it was written."""


class Narrator:
    """Tells entries in their order."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._short = first_names(set(names))
        self._introduced: set[str] = set()

    def begin_chapter(self) -> None:
        self._introduced.clear()

    def tell(self, entry: Entry) -> str:
        """Empty if the entry is nothing but mechanics."""
        if entry.kind == "correction":
            return ""
        text = entry.text if entry.story is None else entry.story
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


def first_names(names: set[str]) -> dict[str, str]:
    """First names, where they are nobody else's and no mere title."""
    words = Counter(word for name in names for word in set(name.split()))
    titles = _TITLES.split()
    return {
        name: parts[0]
        for name in sorted(names)
        if len(parts := name.split()) == 2
        and parts[0].isalpha()
        and words[parts[0]] == 1
        and parts[0].lower() not in titles
        and not any(name in other for other in names if other != name)
    }
