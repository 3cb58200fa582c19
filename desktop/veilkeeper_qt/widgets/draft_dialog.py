"""A dialog that holds more typing than one stray key should throw away."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from veilkeeper_qt.widgets.dialog import Dialog


class DraftDialog(Dialog):
    """With unsaved work, Escape must be pressed twice. Undo cannot bring back what was never a move."""

    def __init__(self, parent: QWidget, title: str, intro: str, *, main: str, width: int) -> None:
        super().__init__(parent, title, intro, main=main, width=width)
        self._warned_about: object = None
        # These dialogs fill a small screen, so a problem stands beside the buttons instead of taking a line.
        self._bottom.removeWidget(self.problem)
        self.footer.insertWidget(1, self.problem, 100)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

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
