"""What covers the shared screen: nothing at all, a pause, or the table's Lines and Veils."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from veilkeeper_qt import theme
from veilkeeper_qt.table import ink

_GAP = 48
_SETTINGS = ((48, 1), (40, 1), (34, 1), (34, 2), (28, 2), (24, 2), (24, 3))
"""Sizes of type, and columns."""


def paint_curtain(painter: QPainter, screen: QRectF, title: str, text: str) -> None:
    box = screen.adjusted(100, 60, -100, -60)
    heading = ink.fitted("display", 104 * ink.text_zoom(1.4), title, box.width(), 48)
    above = ink.leading(heading) + _GAP if title else 0
    for size, columns in ((48 * ink.text_zoom(), 1), *_SETTINGS):
        type_, width = ink.sized("fiction", size), (box.width() + _GAP) / columns - _GAP
        rows = int((box.height() - above) / ink.leading(type_))
        if len(ink.wrapped(text, type_, width, rows * columns + 1)) <= rows * columns:
            break
    lines = ink.wrapped(text, type_, width, rows * columns)
    rows = ceil(len(lines) / columns)
    box.setTop(box.center().y() - (above + rows * ink.leading(type_)) / 2)
    if title:
        ink.write_lines(painter, box, [title], heading, "accent", centred=True)
    if title and lines:
        painter.fillRect(QRectF(box.center().x() - 60, box.top() + above - _GAP / 2, 120, 3), theme.colour("line"))
    for column in range(columns):
        place = QRectF(box.left() + column * (width + _GAP), box.top() + above, width, box.height())
        ink.write_lines(painter, place, lines[column * rows : (column + 1) * rows], type_, centred=columns == 1)
