"""A progress clock. Like pips, it is a slider."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from veilkeeper_qt import theme
from veilkeeper_qt.widgets.pips import Pips

_MOST_SPOKES = 24


def draw_clock(painter: QPainter, box: QRectF, filled: int, size: int, tone: str = "accent") -> None:
    width = max(1.5, box.width() / 40)
    box, colour = box.adjusted(width, width, -width, -width), theme.colour(tone)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPie(box, 90 * 16, -round(360 * 16 * filled / max(size, 1)))
    for spoke in range(size if 1 < size <= _MOST_SPOKES else 0):
        inside = 0 < spoke < filled or filled == size
        painter.setPen(QPen(theme.colour("card") if inside else colour, width, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(box.center(), _on_dial(box, spoke / size, 1))
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box)
    painter.restore()


def _on_dial(box: QRectF, turn: float, reach: float) -> QPointF:
    return box.center() + QPointF(math.sin(turn * math.tau), -math.cos(turn * math.tau)) * (reach * box.width() / 2)


class ClockFace(Pips):
    """A click fills up to that segment; a click on the last filled one empties it."""

    def __init__(self, name: str, tone: str = "accent", size: int = 72) -> None:
        super().__init__(name, tone=tone, size=size)

    def pip_box(self, index: int) -> QRectF:
        middle = _on_dial(QRectF(self.rect()), (index + 0.5) / max(self._drawn, 1), 0.6)
        return QRectF(middle - QPointF(1, 1), middle + QPointF(1, 1))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size), theme.px(self._size))

    def paintEvent(self, _event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            draw_clock(painter, box.adjusted(3, 3, -3, -3), self.value(), self._drawn, self._tone)
