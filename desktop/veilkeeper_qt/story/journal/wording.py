"""A line of the story as spans of words, and the names in them."""

from collections.abc import Sequence

from veilkeeper.core.model.state import State
from veilkeeper.story.journal.lines import Line
from veilkeeper.story.journal.prose import runs
from veilkeeper.story.world.names import Mention, names_in
from veilkeeper_qt.story.typesetting import Span

_BRIEF = 800
"""Characters of an entry that are shown where room is short."""
_SPACE = "\u2002"


def spans_of(line: Line, *, in_full: bool = False) -> list[Span]:
    if line.style == "prose":
        return [Span(run.text, "", run.bold, run.italic) for run in runs(line.text.strip(), line.entry.marked)]
    if line.style == "prompt":
        return [Span(line.text, italic=True)]
    if line.style == "act" and not in_full:
        title, _, aim = line.text.partition(": ")
        return [Span(title.upper()), Span(f"\n{aim}", "text", italic=True, fiction=21)] if aim else [Span(title)]
    if in_full or not line.word:
        return [Span(line.entry.text if in_full else line.text)]
    lead = [Span(line.lead + _SPACE)] if line.lead else []
    return [*lead, Span(line.word, line.tone, bold=True), Span(line.text and _SPACE + line.text)]


def brief(spans: Sequence[Span]) -> list[Span]:
    shown: list[Span] = []
    room = _BRIEF
    for span in spans:
        if len(span.text) > room:
            return [*shown, span._replace(text=f"{span.text[:room]}…")]
        shown.append(span)
        room -= len(span.text)
    return shown


def linked(state: State, spans: Sequence[Span]) -> list[Mention]:
    return names_in(state, "".join(span.text for span in spans))
