"""Finding the player's own words in the entries that the app writes, so that they can be reworded later."""

import re
from collections.abc import Iterable

from veilkeeper.core.model.journal import SCENE, Entry, Quote
from veilkeeper.core.model.values import Value

_LABELS = {
    "question": "Question",
    "effect": "Aim",
    "intent": "Aim",
    "purpose": "Purpose",
    "subject": "Subject",
    "outcomes": "Outcome",
    "cost": "Cost",
    "objective": "Objective",
    "consequences": "Consequences",
    "note": "Note",
}
"""Fields of moves and waiting rolls that hold what a player typed."""
_UNQUOTED = ("note", SCENE, "correction")
"""Kinds of entry that are edited whole, or stay on record as they are."""


def typed_in(sources: Iterable[Value | None]) -> list[tuple[str, str]]:
    """The typed texts that these moves and records hold, each with its label."""
    found = ((label, getattr(source, field, None)) for source in sources for field, label in _LABELS.items())
    texts = ((label, each) for label, held in found for each in (held if isinstance(held, tuple) else (held,)))
    return list(dict.fromkeys((label, words) for label, words in texts if words and isinstance(words, str)))


def with_quotes(entry: Entry, typed: Iterable[tuple[str, str]], *, set_off: bool = False) -> Entry:
    """Adds a quote for each of the labelled texts that the entry holds."""
    quotes = list(entry.quotes)
    for label, words in typed if entry.kind not in _UNQUOTED else ():
        if span := find(entry.text, words, quotes, set_off=set_off):
            quotes.append(Quote(label=label, start=span[0], end=span[1]))
    return entry.but(quotes=tuple(sorted(quotes, key=lambda quote: quote.start)))


def find(text: str, words: str, taken: Iterable[Quote] = (), *, set_off: bool = False) -> tuple[int, int] | None:
    """Where the words stand. The app's wording may hold them too, so the likeliest place for a player's is taken.

    Words that the text need not hold at all count only where they are `set_off` by punctuation.
    """
    if not (words := words.strip()):
        return None
    places, start = [], text.find(words)
    while start >= 0:
        end = start + len(words)
        before, after = text[max(start - 2, 0) : start], text[end : end + 1]
        in_a_word = any(re.fullmatch(r"\w\w", edge) for edge in (before[-1:] + words[0], words[-1] + after))
        opens, closes = (
            before in ("", ". ", ": ") or before.endswith(("“", "(")),
            after in ".?”)" or not words[-1].isalnum(),
        )
        free = not any(start < quote.end and quote.start < end for quote in taken)
        if free and not in_a_word and ((opens and closes) or not set_off):
            places.append((before.endswith("“"), not start and after == "?", opens and closes, start))
        start = text.find(words, end)
    return (best := max(places)[-1], best + len(words)) if places else None
