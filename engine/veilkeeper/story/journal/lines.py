"""The story as a page draws it: prose, titles, and one quiet line for each thing that the app tells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from veilkeeper.core.model.dice import Die
from veilkeeper.core.model.journal import SCENE, Entry, EntryKinds
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Tone
from veilkeeper.story.journal.rewording import quotes_of

Style = Literal["prose", "scene", "act", "prompt", "quiet"]


@dataclass(frozen=True, slots=True)
class Line:
    """A quiet line reads: its dice, `lead`, `word` in its `tone`, and `text`. The others are `text` alone."""

    style: Style
    entries: tuple[Entry, ...]
    """One, or a roll and its choices."""
    text: str
    dice: tuple[Die, ...] = ()
    lead: str = ""
    word: str = ""
    tone: Tone = "quiet"

    @property
    def entry(self) -> Entry:
        return self.entries[0]


def lines(entries: Iterable[Entry], state: State) -> list[Line]:
    """`entries` are in story order, oldest first."""
    groups: list[list[Entry]] = []
    for entry in entries:
        if groups and joins(groups[-1][-1], entry, state.game.entry_kinds):
            groups[-1].append(entry)
        else:
            groups.append([entry])
    return [_line(tuple(group), state) for group in groups]


def joins(last: Entry, entry: Entry, kinds: EntryKinds) -> bool:
    """Whether an entry shares the line of the one before it, as a choice shares its roll's."""
    alike = (last.character, last.secret, last.struck) == (entry.character, entry.secret, entry.struck)
    if last.kind != "roll" or not alike:
        return False
    kind = kinds.get(entry.kind)
    # Formats 1 and 2 did not mark their answers.
    return entry.answers or bool(kind and kind.follows_roll and (kind.ends_roll or entry.verdict))


def _line(entries: tuple[Entry, ...], state: State) -> Line:
    first, kinds = entries[0], state.game.entry_kinds
    if first.kind == "note":
        return Line("prose", entries, first.text)
    if first.kind == SCENE:
        return Line("scene", entries, first.text)
    if first.kind == "chapter" and first.text.startswith(f"{first.chapter} began"):
        aim = [quote.words(first) for quote in quotes_of(first)]
        return Line("act", entries, ": ".join([first.chapter, *aim]))
    if first.kind == "prompt":
        return Line("prompt", entries, first.text, tone="danger")
    dice = next((entry.throw.dice for entry in reversed(entries) if entry.throw), ())
    verdict = next((entry.verdict for entry in reversed(entries) if entry.verdict), None)
    if verdict is None:
        call_out = kinds[first.kind].call_out if first.kind in kinds else None
        text = " ".join(each.text for each in entries)
        return Line("quiet", entries, text, dice, tone=call_out[1] if call_out else "quiet")
    own, *later = ([quote.words(entry) for quote in quotes_of(entry)] for entry in entries)
    if first.kind == "oracle" and own and first.text.startswith(own[0]):
        likelihood = re.search(r"\(([\w /]+): (?:dice )?\d and \d\)", first.text)
        question = f"{own[0]}?" if own[0][-1:].isalnum() else own[0]
        text = _dotted(likelihood[1].lower() if likelihood else "", verdict.detail)
        return Line("quiet", entries, text, lead=question, word=verdict.word, tone=verdict.tone)
    answers = [words for each in later for words in each]
    if first.kind == "roll" and any(quote.label == "Aim" for quote in quotes_of(first)):
        roller = state.find_actor(first.character)
        who = f"{roller.name}: " if roller and [roller] != list(state.all(Character)) else ""
        text = who + _dotted(*own, verdict.detail, *answers)
    elif first.kind == "roll" and first.story:
        # The detail is worded to follow the verdict. An answer may have changed the outcome, so it is told too.
        story = " ".join(entry.story for entry in entries if entry.story)
        text = _dotted(verdict.detail, *(words for words in answers if words not in story), story)
    else:
        text = " ".join(entry.text for entry in entries if entry.verdict)
    return Line("quiet", entries, text, dice, word=verdict.word, tone=verdict.tone)


def _dotted(*parts: str) -> str:
    """No part but the last keeps its full stop."""
    return re.sub(r"(?<!\.)\.(?= · )", "", " · ".join(dict.fromkeys(filter(None, parts))))
