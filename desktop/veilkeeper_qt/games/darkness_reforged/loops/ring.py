"""A Loop's four parts as stations on a ring."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from veilkeeper_qt import theme

_SIDE, _RADIUS, _STATION = 164, 66, 15
"""The ring is drawn in a square of this side, and scaled."""
_CLEAR = 20
"""Degrees left free on each side of a station."""


def _at(degrees: float, radius: float = _RADIUS) -> QPointF:
    return QPointF(math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))) * radius


class LoopRing(QWidget):
    """Clockwise from the top left. A written part lights its station and the arrow that leaves it."""

    def __init__(self) -> None:
        super().__init__()
        self.written: tuple[bool, ...] = (False,) * 4
        self.setFixedSize(theme.px(_SIDE), theme.px(_SIDE))
        self.setAccessibleName("Hook leads to Edge, Edge to Source, Source to Reset, and Reset back to Hook")

    def show_written(self, written: tuple[bool, ...]) -> None:
        self.written = written
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self.width() / _SIDE, self.height() / _SIDE)
            self._draw_middle(painter)
            for index, lit in enumerate(self.written):
                self._draw_station(painter, index, lit=lit)

    def _draw_middle(self, painter: QPainter) -> None:
        glow, colour = QRadialGradient(QPointF(), _SIDE / 2), theme.colour("accent")
        for stop, alpha in ((0, 14 * sum(self.written)), (1, 0)):
            colour.setAlpha(alpha)
            glow.setColorAt(stop, colour)
        painter.fillRect(QRectF(-_SIDE / 2, -_SIDE / 2, _SIDE, _SIDE), glow)
        closed = all(self.written)
        words = "and round\nagain" if closed else f"{sum(self.written)} of 4\nparts"
        self._write(painter, QPointF(), words, 13, "text" if closed else "quiet")

    def _draw_station(self, painter: QPainter, index: int, *, lit: bool) -> None:
        angle, colour = 135 - 90 * index, theme.colour("accent" if lit else "quiet")
        end = angle - 90 + _CLEAR
        pen = QPen(colour, 2.2 if lit else 1.2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline([_at(end + 7, _RADIUS + 5), _at(end), _at(end + 8, _RADIUS - 5)])
        painter.setBrush(colour if lit else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(_at(angle), _STATION, _STATION)
        if not lit:
            pen.setDashPattern([1, 4])
            painter.setPen(pen)
        painter.drawArc(QRectF(-_RADIUS, -_RADIUS, 2 * _RADIUS, 2 * _RADIUS), end * 16, (90 - 2 * _CLEAR) * 16)
        self._write(painter, _at(angle), str(index + 1), 16, "on_accent" if lit else "quiet")

    def _write(self, painter: QPainter, middle: QPointF, words: str, size: int, tone: str) -> None:
        font = theme.font("caption")
        font.setPixelSize(size)
        painter.setFont(font)
        painter.setPen(theme.colour(tone))
        painter.drawText(QRectF(-50, -30, 100, 60).translated(middle), Qt.AlignmentFlag.AlignCenter, words)
