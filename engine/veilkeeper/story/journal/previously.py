"""Where the story stood, for someone who comes back to it after some hours."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from veilkeeper.core.model.journal import SCENE, Entry
from veilkeeper.core.model.state import State
from veilkeeper.core.words import capital, count, sentence, some_of
from veilkeeper.story.world.names import names_in
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.scene import in_scene
from veilkeeper.story.world.threads import open_threads

AWAY = timedelta(hours=4)
"""A shorter break is the same sitting."""
_UNITS = ("year", 365 * 24), ("month", 30 * 24), ("week", 7 * 24), ("day", 24), ("hour", 1)
_MOST_NAMED = 4
_LATELY = 12
"""Entries in which to look for names, where the scene lists nobody."""


@dataclass(frozen=True)
class Previously:
    ago: str
    scene: str
    standing: str
    """How the Act stands, in a game that has Acts."""
    threads: tuple[str, ...]
    debts: tuple[str, ...]
    people: tuple[str, ...]

    @property
    def text(self) -> str:
        parts = (
            self.standing,
            self.scene and f"Last scene: {self.scene}",
            self.people and f"{some_of(self.people, _MOST_NAMED)} {'were' if self.people[1:] else 'was'} there",
            _listing("Owed", self.debts),
            _listing("Still open", self.threads),
        )
        return " ".join(sentence(part) for part in parts if part)


def previously(state: State, entries: Sequence[Entry], now: datetime) -> Previously | None:
    """`entries` are the latest, newest first. None if there was no break, or there is nothing to recall."""
    if not entries or (away := _since(entries[0], now)) < AWAY:
        return None
    told = sorted((entry for entry in entries if not entry.struck), key=lambda entry: entry.place, reverse=True)
    hours = away // timedelta(hours=1)
    recap = state.game.recap(state, told)
    found = Previously(
        ago=next(f"{count(hours // length, unit)} ago" for unit, length in _UNITS if hours >= length),
        scene=next((entry.text for entry in told if entry.kind == SCENE), ""),
        standing=recap.standing,
        threads=tuple(thread.name for thread in reversed(open_threads(state))),
        debts=recap.debts,
        people=tuple(each.name for each in _who_was_about(state, told)),
    )
    return found if found.text else None


def _since(entry: Entry, now: datetime) -> timedelta:
    try:
        return now - datetime.fromisoformat(entry.time).astimezone()
    except (ValueError, OverflowError, OSError):  # A restored journal may hold any words for a time.
        return timedelta()


def _who_was_about(state: State, told: Sequence[Entry]) -> list[Person]:
    def here(records: Sequence[object]) -> list[Person]:
        return [each for each in records if isinstance(each, Person) and each.kind != "place" and each.status != "gone"]

    if present := here(in_scene(state)):
        return present
    prose = (entry.text for entry in told[:_LATELY] if entry.kind in ("note", "prompt"))
    return here([state.at(key) for key in dict.fromkeys(name.key for text in prose for name in names_in(state, text))])


def _listing(title: str, items: Sequence[str]) -> str:
    """The items may be sentences or questions, so each keeps its own closing mark."""
    rest = [f"And {len(items) - _MOST_NAMED:,} more"] if items[_MOST_NAMED:] else []
    return f"{title}: {' '.join(sentence(capital(each)) for each in (*items[:_MOST_NAMED], *rest))}" if items else ""
