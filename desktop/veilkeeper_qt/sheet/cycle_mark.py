"""A ring of four arrows, each leading into the next."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from veilkeeper_qt import theme


class CycleMark(QWidget):
    def __init__(self, size: int = 48) -> None:
        super().__init__()
        self.setFixedSize(theme.px(size), theme.px(size))

    def paintEvent(self, _event: QPaintEvent) -> None:
        colour = theme.colour("accent")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self.width() / 50, self.height() / 50)
            for _ in range(4):
                painter.setPen(QPen(colour, 1.8, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(QRectF(-20, -20, 40, 40), 98 * 16, 60 * 16)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                painter.drawPolygon([QPointF(4.5, -20), QPointF(-4, -24), QPointF(-3, -15.5)])
                painter.rotate(90)
