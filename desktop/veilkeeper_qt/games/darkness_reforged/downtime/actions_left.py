"""The cell of the Downtime grid that counts a character's actions, and what a click there means."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from veilkeeper.core.sheet.fields import Rating
from veilkeeper_qt import theme
from veilkeeper_qt.sheet.editors import pips_of
from veilkeeper_qt.widgets.pips import draw_bar, draw_pip

_SMALLEST_PIP = 10


class ActionsLeft:
    """Pips, or a bar where they would not fit, and then the figure between − and +."""

    def __init__(self, field: Rating, cell: QRect) -> None:
        self._field, self._count = field, pips_of(field)
        room, sign, width = QRectF(cell).adjusted(theme.px(14), 0, -theme.px(10), 0), theme.px(18), theme.px(22)
        self._more = QRectF(room.right() - sign, room.top(), sign, room.height())
        self._figure = QRectF(self._more.left() - width, room.top(), width, room.height())
        self._less = self._more.translated(-width - sign, 0)
        self._step = min(theme.px(20), (self._less.left() - room.left()) / max(self._count, 1))
        self._is_bar = self._step < theme.px(_SMALLEST_PIP)
        self._start = QPointF(room.left(), room.center().y())

    def value_at(self, point: QPointF) -> int | None:
        """What a click there asks for. As on the sheet, a click on the last filled pip empties it."""
        value, place = self._field.value, int((point.x() - self._start.x()) // max(self._step, 1e-6))
        if self._less.contains(point) or self._more.contains(point):
            return value + (1 if self._more.contains(point) else -1)
        if 0 <= place < self._count:
            return place if place + 1 == value else place + 1
        return None

    def paint(self, painter: QPainter, *, here: bool, lit: bool) -> None:
        field = self._field
        colour = theme.colour(field.tone if here else "quiet")
        if self._is_bar and self._count:
            draw_bar(painter, self._pip(0).united(self._pip(self._count - 1)), field.value, self._count, colour)
        else:
            for index in range(self._count):
                draw_pip(painter, self._pip(index), field.pip, colour, filled=index < field.value)
        painter.setFont(theme.font("display", 13))
        painter.setPen(theme.colour("quiet"))
        painter.drawText(self._figure, Qt.AlignmentFlag.AlignCenter, field.shown)
        if lit:
            painter.setFont(theme.font(size=16))
            for area, sign, end in ((self._less, "−", field.low), (self._more, "+", field.high)):
                painter.setPen(theme.colour("line" if field.value == end else "text"))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, sign)

    def _pip(self, index: int) -> QRectF:
        width, height = (self._step, theme.px(10)) if self._is_bar else (self._step * 0.76,) * 2
        return QRectF(self._start.x() + index * self._step, self._start.y() - height / 2, width, height)
