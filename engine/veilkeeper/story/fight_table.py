"""What the table guides of games with fights share."""

from collections.abc import Iterable

from veilkeeper.core.records import Figure
from veilkeeper.core.state import State
from veilkeeper.core.tableau import Notice
from veilkeeper.core.words import listed
from veilkeeper.story.turns import Turns


def named(figures: Iterable[Figure]) -> list[tuple[str, str]]:
    return [(each.id, each.name) for each in figures]


def waiting_notice(view: State, ids: Iterable[str]) -> tuple[Notice, ...]:
    names = listed(view.actor(each).name for each in ids)
    return (Notice(title="Yet to act", text=names),) if names else ()


def turn_status(turns: Turns, member: str, acting: str) -> str:
    return acting if member == turns.acting else "has acted" if member in turns.acted else "yet to act"
