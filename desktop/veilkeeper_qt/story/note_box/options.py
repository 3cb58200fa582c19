"""The tables and threads that the box offers, as ids with their labels."""

from veilkeeper.core.state import State
from veilkeeper.story.tables import tables_of
from veilkeeper.story.threads import open_threads

WORDS = NEW_THREAD = ""
"""The one option of each list that is no record."""


def draws(state: State, typed: str) -> list[tuple[str, str]]:
    """Those whose names hold every typed word: a whole name first, then the names that begin so."""
    typed = typed.casefold()
    named = [
        (WORDS, "Words", "three to think with"),
        *((each.id, each.title, each.dice) for each in tables_of(state)),
    ]
    found = [each for each in named if all(word in each[1].casefold() for word in typed.split())]
    found.sort(key=lambda each: (each[1].casefold() != typed, not each[1].casefold().startswith(typed)))
    return [(key, f"{name}  ·  {detail}" if detail else name) for key, name, detail in found]


def threads(state: State) -> list[tuple[str, str]]:
    held = [(each.id, f"{each.name}  ·  secret" if each.secret else each.name) for each in open_threads(state)]
    return [(NEW_THREAD, "A new thread"), *held]
