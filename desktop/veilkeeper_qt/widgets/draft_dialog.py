"""A dialog that holds more typing than one stray key should throw away."""

from PySide6.QtGui import QKeyEvent, QKeySequence

from veilkeeper_qt.widgets.dialog import Dialog


class DraftDialog(Dialog):
    """With unsaved work, Escape must be pressed twice. Undo cannot bring back what was never a move."""

    _warned_about: object = None

    def unsaved(self) -> object:
        """What closing would lose, or None."""
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel) and (work := self.unsaved()) is not None:
            if work != self._warned_about:
                self._warned_about = work
                self.problem.say("Nothing here is saved yet. Press Escape again to throw it away.")
                return
            if event.isAutoRepeat():
                return
        super().keyPressEvent(event)
