"""The top of the shared screen: where the story stands, and what the group shares."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from veilkeeper.core.play.overview import Overview
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.controls.layout import TOUCH
from veilkeeper_qt.shared_screen.gauges import meters
from veilkeeper_qt.shared_screen.glow import Spot, Spots

_GAP = 32
_LEAST_AIM = 420
_PAD = 16
_ROW = 76
TALLEST = 192


def paint_x_card(painter: QPainter, box: QRectF) -> QRectF:
    """In the top right corner of `box`, whatever else is going on. Gives its place."""
    type_ = lettering.sized("display", 30)
    width = lettering.width_of("X-Card", type_) + 2 * _PAD
    place = QRectF(box.right() - width, box.top() + max(0, _ROW * _zoom(box.width() - width) - TOUCH) / 2, width, TOUCH)
    lettering.panel(painter, place)
    lettering.write(painter, place.adjusted(_PAD, 0, 0, 0), "X-Card", type_, "danger")
    return place


def paint_heading(painter: QPainter, box: QRectF, overview: Overview, spots: Spots) -> float:
    """At the top of `box`. Gives the height that it took."""
    zoom = _zoom(box.width())
    row = QRectF(box.left(), box.top(), box.width(), _ROW * zoom)
    title = lettering.fitted("display", 56 * zoom, overview.heading, box.width() * 0.36, 36)
    place = QRectF(row)
    place.setWidth(min(lettering.width_of(overview.heading, title), box.width() * 0.5))
    lettering.write(painter, place, overview.heading, title, "accent")
    spots["heading"] = Spot(place, overview.heading)
    row.setLeft(place.right() + _GAP)
    room = max(row.width() * 0.5, 600) if overview.aim else row.width()
    label = lettering.sized("caption", 29 * zoom)
    for meter in reversed(meters(overview.shared, 42 * zoom, label, min(room, row.width()), _GAP)):
        place = meter.paint(painter, row)
        spots["shared", meter.gauge.label] = Spot(place, meter.gauge)
        row.setRight(place.left() - _GAP)
    if overview.aim:
        if row.width() < _LEAST_AIM:
            row = QRectF(box.left(), row.bottom(), box.width(), 64 * zoom)
        _paint_aim(painter, row, overview.aim, zoom)
        spots["aim"] = Spot(row, overview.aim, is_news=True)
    return row.bottom() - box.top()


def _zoom(width: float) -> float:
    return lettering.text_zoom(min(1.35, width / 1300))


def _paint_aim(painter: QPainter, row: QRectF, aim: str, zoom: float) -> None:
    type_ = lettering.fitted("fiction", 48 * zoom, aim, row.width(), 34 * zoom)
    if lettering.width_of(aim, type_) > row.width():
        type_ = lettering.sized("fiction", row.height() / 2.4)
    lines = lettering.wrapped(" ".join(aim.split()), type_, row.width() + 2, 2)
    lettering.write_lines(painter, lettering.middle(row, len(lines) * lettering.leading(type_)), lines, type_)
