"""A table as its file gives it, and the account that is kept of the file's lines and of each guess."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from veilkeeper.core.model.reading import quoted
from veilkeeper.exchange.random_tables.markup import unlinked
from veilkeeper.exchange.random_tables.notation import Span

_GUESSES = {
    "header": (("heads the columns", "Make it a row"), ("is a row", "Make it a header")),
    "title": (("is a title", "Make it a row"), ("is a row", "Make it the title")),
    "lists": (("titles the first of several lists", "Make one list"), ("begins one long list", "Split at blank lines")),
    "apart": (("has a table in each column", "Join the columns"), ("has columns that are joined", "Roll them apart")),
    "prose": (("is ordinary text", "Make it a table"), ("begins a table", "Leave it out")),
}
"""For a yes and for a no: what the line was taken for, and the way to the other reading."""


class Line(NamedTuple):
    number: int
    """Its line in a text file, or its place in a JSON list."""
    text: str
    spans: tuple[Span, ...] = ()
    weight: int = 1
    block: int = 0
    """The number of the line that begins its paragraph or list."""


class Guess(NamedTuple):
    key: str
    sentence: str
    change: str


@dataclass
class Sketch:
    name: str = ""
    title_line: int = 0
    label: str = ""
    """Its column's head, which names it if nothing else does."""
    parents: tuple[str, ...] = ()
    """The headings or collections that it stands in, the nearest last."""
    ids: list[str] = field(default_factory=list)
    """What links call it."""
    dice: str = ""
    credit: str = ""
    lines: list[Line] = field(default_factory=list)
    unit: str = "line"
    remarks: list[str] = field(default_factory=list)


@dataclass
class Reading:
    """One file's. A line that nothing has `used` is named as left out, so that none can be lost unseen."""

    name: str
    changed: Collection[str] = ()
    """The keys of the guesses that the player has turned round."""
    guesses: list[Guess] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    used: set[int] = field(default_factory=set)

    def guess(self, kind: str, number: int, words: str, *, likely: bool) -> bool:
        key = f"{self.name}/{number}/{kind}"
        told, change = _GUESSES[kind][likely == (key in self.changed)]
        sentence = f"{self.name}: guessed that line {number:,}, {quoted(unlinked(words))}, {told}."
        self.guesses.append(Guess(key, sentence, change))
        return likely != (key in self.changed)
