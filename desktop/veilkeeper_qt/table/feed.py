"""All that the shared screen may know and do. Nothing else in this package touches the desk or the bridge."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from veilkeeper.core.dice import Dice
from veilkeeper.core.journal import Entry, Sieve
from veilkeeper.core.moves import Move, Redo, Undo, play
from veilkeeper.core.public import public_view
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.tableau import Stakes
from veilkeeper_qt.desk import Desk

_EVENTS = 8
_WITHHELD = "That cannot be done from here just now."


class Feed(QObject):
    changed = Signal()
    """Only when something public is different, so that a secret step causes not even a flicker."""

    def __init__(self, desk: Desk, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._desk, self._bridge = desk, desk.bridge
        self.guide = desk.bridge.game.table_guide()
        self.roller = desk.bridge.public_roller
        self.view = public_view(desk.state)
        self.events: list[Entry] = []
        """Newest first."""
        self.proposal: Stakes | None = None
        """The roll that the GM is setting up in the main window."""
        self._read()
        desk.changed.connect(self._read)
        desk.proposed.connect(self._read)

    def picture(self, name: str) -> QImage | None:
        return self._bridge.picture(name)

    def why_not(self, move: Move) -> str:
        """Judged by the public view, since the whole state's reason could name a secret."""
        try:
            play(self.view, move, Dice())
        except Refusal as refusal:
            return refusal.reason
        return ""

    def perform(self, move: Move) -> str:
        """Makes the move, or gives the reason why not."""
        self._bridge.settle()
        if not isinstance(move, Undo | Redo) and (reason := self.why_not(move)):
            return reason
        try:
            self._bridge.attempt(move.but(public_only=True) if isinstance(move, Undo | Redo) else move)
        except Refusal as refusal:
            self._bridge.refused.emit(refusal)
            return _WITHHELD
        return ""

    def _read(self) -> None:
        view = public_view(self._desk.state)
        events = self._bridge.entries(Sieve(public=True), most=_EVENTS)
        try:
            proposal = self.guide.stakes(view, self._desk.proposal) if self._desk.proposal else None
        except Refusal:
            proposal = None
        if (list(view), events, proposal) != (list(self.view), self.events, self.proposal):
            self.view, self.events, self.proposal = view, events, proposal
            self.changed.emit()
