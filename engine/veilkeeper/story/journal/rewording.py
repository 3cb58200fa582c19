"""Rewording what the player typed or kept, inside an entry that the app wrote."""

import re
from typing import Annotated

from veilkeeper.core import limits
from veilkeeper.core.editing import quoting
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.journal import Entry, Quote
from veilkeeper.core.model.values import Length
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.story.journal.narration import purpose

_WORDING = (
    ("oracle", "Question", r"^(.+) (?:Yes|No)(?:, (?:and|but))?[.…] \([\w /]+: (?:dice )?\d and \d\)"),
    ("prompt", "Prompt", r"^(.+)$"),
    ("roll", "Aim", r"“((?:[^“”]|“[^“”]*”)+)”"),
    ("roll", "Cost", r" The cost: (.+)$"),
    ("failure", "Consequences", r" gained a Cut\. (.+)$"),
    ("debt", "Note", r"severity \d+(?: came due| was settled| is open again)?\. (.+)$"),
    ("chapter", "Objective", r"^Act \d+ began[^:]*: (.+)$"),
    ("thread", "Note", r"^(?:A thread opened|The thread “.+?” (?:closed|moved on)): (.+)$"),
    ("downtime", "Note", r" (?:gathered information\.|contained fallout\.|spent a Downtime Action:) (.+)$"),
    ("event", "Note", r" spent an edge: (.+)$"),
)
"""Where each kind of entry holds a player's words, for those stored without quotes, as formats 1 and 2 stored all."""
_STOPS = tuple(".!?…。？")


def quotes_of(entry: Entry) -> tuple[Quote, ...]:
    """The parts of an entry's text that can be reworded."""
    if entry.quotes:
        return entry.quotes
    for kind, label, pattern in _WORDING:
        if kind == entry.kind and (found := list(re.finditer(pattern, entry.text, re.DOTALL))):
            return tuple(Quote(label=label, start=each.start(1), end=each.end(1)) for each in found)
    return ()


class RewordEntry(Move):
    """`quote` counts the entry's quotes from 0. The dice and all that followed from them stay as they are."""

    entry: int
    quote: int = 0
    text: Annotated[str, Length(limits.TEXT, required=True)]

    def apply(self, draft: Draft) -> None:
        entry = draft.entry_in_force(self.entry)
        if not (quotes := quotes_of(entry)):
            raise Refusal("That entry has none of a player’s own words, so there is nothing to reword.")
        if not 0 <= self.quote < len(quotes):
            raise Refusal(f"That entry has {count(len(quotes), 'quote')}, counted from 0.")
        old, words = quotes[self.quote], self.text.strip()
        if words == old.words(entry):
            return
        text = _spliced(entry.text, old.start, old.end, words)
        grown, reworded = len(text) - len(entry.text), old.but(end=old.start + len(words))
        moved = tuple(
            each.but(start=each.start + grown, end=each.end + grown) if each.start > old.start else each
            for each in (*quotes[: self.quote], reworded, *quotes[self.quote + 1 :])
        )
        draft.label = f"Reword the {old.label if old.label in ('Consequences', 'Objective') else old.label.lower()}"
        draft.amend(entry, text=text, story=entry.story and _retold(entry, entry.story, old, words), quotes=moved)


def _retold(entry: Entry, story: str, quote: Quote, words: str) -> str:
    old = quote.words(entry)
    if story.startswith(entry.text[: quote.end]):
        return _spliced(story, quote.start, quote.end, words)
    if (aim := purpose(old)) in story:
        return story.replace(aim, purpose(words), 1)
    span = quoting.find(story, old) or quoting.find(story, old[:1].upper() + old[1:])
    return _spliced(story, *span, words) if span else story


def _spliced(text: str, start: int, end: int, words: str) -> str:
    """The sentence keeps one closing mark, whether that was the player's or the app's."""
    rest = text[end:]
    if words.endswith(_STOPS):
        rest = rest[1:] if rest.startswith((".", "?")) else rest
    elif text[start:end].endswith(_STOPS) and not rest.startswith("”"):
        rest = text[end - 1] + rest
    return text[:start] + words + rest
