"""Each character's next wager, as far as it has been set."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from veilkeeper.games.darkness_reforged.rolls import Roll
from veilkeeper_qt.desk import Desk


@dataclass
class WagerDraft:
    roll: Roll
    own: set[str] = field(default_factory=set)
    """The terms that the player has set, which the stand-in GM leaves alone."""
    opposition: int = 0
    ambition: int = 0


_DRAFTS: WeakKeyDictionary[Desk, dict[str, WagerDraft]] = WeakKeyDictionary()


def drafts_on(desk: Desk) -> dict[str, WagerDraft]:
    """By character. They stay with the desk, since a new theme or text size builds the form again."""
    return _DRAFTS.setdefault(desk, {})
