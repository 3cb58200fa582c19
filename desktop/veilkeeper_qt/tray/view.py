"""The tray on screen."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from veilkeeper_qt.tray.cube import top_face
from veilkeeper_qt.tray.roller import Roller


class Tray(QWidget):
    def __init__(self, roller: Roller, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._roller = roller
        self._hint = ""
        self.setMinimumSize(260, 140)
        roller.moved.connect(self.update)

    def set_hint(self, text: str) -> None:
        self._hint = text
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._roller.skip()

    def paintEvent(self, event: QPaintEvent) -> None:
        floor = self._roller.motion.floor
        unit = min(self.width() / floor.half_width, self.height() / floor.half_depth) / 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(30, 42, 50))
            for x, y, _, turn in self._roller.poses:
                box = QRectF(self.width() / 2 + (x - 1) * unit, self.height() / 2 - (y + 1) * unit, 2 * unit, 2 * unit)
                painter.drawRect(box)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(top_face(turn)))
