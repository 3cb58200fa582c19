"""A roll that takes the keyboard from the note box gives it back once it is answered."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLineEdit, QTextEdit

from veilkeeper.core.records import Waiting
from veilkeeper_qt.bridge import News
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.story.note_box.editor import BORROWS_KEYBOARD, BoxEditor


class KeyboardLoan(QObject):
    def __init__(self, desk: Desk, box: BoxEditor) -> None:
        super().__init__(box)
        self._desk, self._box, self._lent = desk, box, False
        box.textChanged.connect(self._forget)
        box.passed_on.connect(self._lend)
        box.taken.connect(self._lend_if_rolling)
        desk.bridge.changed.connect(self._follow)

    def _forget(self) -> None:
        self._lent = False

    def _lend(self) -> None:
        self._lent = True

    def _lend_if_rolling(self) -> None:
        if self._desk.bridge.roller.rolling or self._desk.waiting(Waiting):
            self._lend()

    def _follow(self, news: News) -> None:
        if news.outcome and news.outcome.throw and self._box.hasFocus():
            self._lend()  # Dice that do not tumble are told before their roll takes the keyboard.
        if self._lent and self._desk.waiting(Waiting) is None:
            self._lent = False
            QTimer.singleShot(0, self, self._take_back)

    def _take_back(self) -> None:
        """Unless the player is typing elsewhere by now."""
        held = self._box.window().focusWidget()
        if isinstance(held, QLineEdit | QTextEdit) and held.isVisible():
            self._lent = bool(held.property(BORROWS_KEYBOARD))
        elif self._box.isVisible():
            self._box.setFocus()
