"""How far a long job has come."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from veilkeeper_qt import theme
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import Label
from veilkeeper_qt.widgets.layout import column, row

_PATIENCE_MS = 350
"""A job that ends sooner shows nothing, or every tick of an option would flash."""


class ProgressCard(QFrame):
    """Floats over the middle of its parent."""

    def __init__(self, parent: QWidget, cancel: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setProperty("look", "notice")
        self._doing, self.words, self.bar = "", Label(), Bar()
        self.setLayout(row((column(self.words, self.bar), 1), Button("Cancel", cancel), gap=16, margins=(18, 14)))
        self._wait = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._wait.timeout.connect(self.show)
        self.hide()

    def begin(self, doing: str) -> None:
        self._doing = doing
        self.advance(0, 0)
        self._wait.start()

    def advance(self, done: int, total: int) -> None:
        self.words.setText(f"{self._doing}: {min(done + 1, total)} of {total}" if total > 1 else f"{self._doing}…")
        self.bar.advance(done, total)
        if parent := self.parentWidget():
            self.resize(min(theme.px(380), parent.width()), self.sizeHint().height())
            self.move(parent.rect().center() - self.rect().center())

    def end(self) -> None:
        self._wait.stop()
        self.hide()


class Bar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Progress")
        self.setFixedHeight(theme.px(6))
        self.advance(0, 0)

    def advance(self, done: int, total: int) -> None:
        self.setRange(0, max(total, 1))
        self.setValue(done)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in (("line", 1), ("accent", self.value() / self.maximum())):
                painter.setBrush(theme.colour(colour))
                radius = self.height() / 2
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), radius, radius)
