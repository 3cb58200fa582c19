"""A thin bar that is filled to a share of its width."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from veilkeeper_qt import theme


class ShareBar(QWidget):
    def __init__(self, tone: str, share: float = 0) -> None:
        super().__init__()
        self._tone, self._share = tone, share
        self.setFixedHeight(theme.px(9))

    def show_share(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        middle = self.height() - theme.px(3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            # The empty part is thinner too, so that colour is not the only signal.
            for tone, share, half in (("line", 1, theme.px(1)), (self._tone, self._share, theme.px(3))):
                painter.setBrush(theme.colour(tone))
                painter.drawRoundedRect(QRectF(0, middle - half, self.width() * share, 2 * half), half, half)
