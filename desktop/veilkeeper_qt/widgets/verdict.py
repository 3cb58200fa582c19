"""The heading under the tray: how the roll came out."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from veilkeeper_qt.tray.roller import Roller
from veilkeeper_qt.widgets.labels import Elided, Label
from veilkeeper_qt.widgets.layout import row

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class Verdict(QWidget):
    """A word in its tone, and a remark. Give it the focus when dice are thrown: any key then skips the tumble.

    It has no accessible description, which would be spoken at each change: `announcer.py` tells the result.
    """

    def __init__(self, roller: Roller) -> None:
        super().__init__()
        self._roller, self._passing = roller, False
        self.word, self.detail = Label("", "display", 24), Elided(tone="quiet")
        self.detail.setFixedHeight(self.word.fontMetrics().height())  # Room for two lines.
        self.setLayout(row(self.word, (self.detail, 1), gap=10, margins=(2, 0)))
        self.fold_when_blank(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Result")

    def announce(self, word: str, detail: str = "", tone: str = "plain", *, passing: bool = False) -> None:
        """A `passing` word only labels the dice, and goes with the tray."""
        self._passing = passing
        self.word.say(word)
        self.word.set_tone(tone)
        self.detail.setText(detail)
        self.fold_when_blank(self._folds)

    def fold_when_blank(self, folds: bool) -> None:
        """Otherwise it keeps its height with no word, so that a tray beside it keeps its size when a throw begins."""
        self._folds = folds
        blank = self._passing or not (self.word.text() or self.detail.text())
        self.setFixedHeight(0 if folds and blank else self.word.fontMetrics().height())

    def announce_tumble(self) -> None:
        self.announce("Rolling…", "a click or a key skips", "quiet")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._roller.rolling and not event.isAutoRepeat() and event.key() not in _MODIFIERS:
            self._roller.skip()
        else:
            super().keyPressEvent(event)
