"""Notices and public clocks, as plates that flow into rows."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from veilkeeper.core.play.overview import Notice
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.gauges import meters
from veilkeeper_qt.shared_screen.glow import Spot, Spots
from veilkeeper_qt.shared_screen.paint_cache import PaintCache

_GAP = 10
_PAD = 16
_COUNT = 130
_MOST_PLATES = 24


class _Plate:
    def __init__(self, notice: Notice, size: float, band: float, share: float, most_lines: int) -> None:
        """One with no text takes at most its `share` of the `band`'s width."""
        self.notice, self.type_ = notice, lettering.sized("fiction", size)
        self.title = lettering.sized("caption", size * 0.86) if notice.text else self.type_
        gauges, label = (notice.gauge,) if notice.gauge else (), lettering.sized("control", size * 0.8)
        self.meter = next(iter(meters(gauges, size * 0.92, label, band * 0.45, 0)), None)
        widest = band if notice.text else (band + _GAP) * share - _GAP - 1
        fixed = 2 * _PAD + (self.meter.width + _PAD if self.meter else 0)
        text = lettering.width_of(notice.text, self.type_) + _PAD + 2 if notice.text else 0
        wanted = fixed + lettering.width_of(notice.title, self.title) + text
        self.width = min(wanted, widest)
        self.lines = lettering.wrapped(notice.text, self.type_, widest - fixed, most_lines) if wanted > widest else []
        """The text, if it must go under the title."""
        self.height = lettering.leading(self.type_) * (1 + len(self.lines)) + self.type_.pixelSize() * 0.75

    def paint(self, painter: QPainter, box: QRectF) -> None:
        lettering.panel(painter, box, "panel")
        row = box.adjusted(_PAD, 0, -_PAD, 0)
        if self.meter:
            row.setRight(self.meter.paint(painter, row).left() - _PAD + 1)
        tone = "accent" if self.notice.text else "plain"
        if lines := self.lines:
            step = lettering.leading(self.type_)
            top = lettering.middle(row, step).translated(0, -step * len(lines) / 2)
            lettering.write(painter, top, self.notice.title, self.title, tone)
            lettering.write_lines(painter, top.translated(0, step), lines, self.type_)
        else:
            taken = lettering.write(painter, row, self.notice.title, self.title, tone)
            if self.notice.text:
                lettering.write(painter, row.adjusted(taken + _PAD, 0, 0, 0), self.notice.text, self.type_)


class Band:
    """As large as fits in `most`. What still does not fit is counted."""

    def __init__(self, notices: list[Notice], width: float, most: float) -> None:
        self._width = width
        first = notices[:_MOST_PLATES]
        largest = 30 * lettering.text_zoom(min(width / 520, most / 110))
        for size, lines, share in ((largest, 3, 1), ((largest + 24) / 2, 2, 1), (24, 2, 1), (24, 1, 0.5)):
            self._rows = self._flowed([_Plate(notice, size, width, share, lines) for notice in first])
            if self.height <= most:
                break
        while len(self._rows) > 1 and self.height > most:
            self._rows.pop()
        if len(notices) > sum(map(len, self._rows)):
            last = self._rows[-1]
            while len(last) > 1 and self._spare(last) < _COUNT:
                last.pop()
        self.left_out = len(notices) - sum(map(len, self._rows))
        self._look = first, width, size, lines, share, [len(row) for row in self._rows], self.left_out
        """Equal for two bands that look alike."""

    @property
    def height(self) -> float:
        return max(0, sum(max(plate.height for plate in row) + _GAP for row in self._rows) - _GAP)

    def paint(self, painter: QPainter, left: float, top: float, cache: PaintCache) -> None:
        cache.paint(painter, "band", self._paint, QRectF(left, round(top), self._width, self.height), self._look)

    def _paint(self, painter: QPainter, box: QRectF, _look: object, spots: Spots) -> None:
        top, small = box.top(), lettering.sized("control", 24)
        for row in self._rows:
            counted = _COUNT if self.left_out and row is self._rows[-1] else 0
            left, height = box.left(), max(plate.height for plate in row)
            for plate in row:
                place = QRectF(left, top, plate.width + (self._spare(row) - counted) / len(row), height)
                plate.paint(painter, place)
                name = plate.notice.clock or plate.notice.title
                spots["notice", name] = Spot(place.adjusted(10, 1, -10, -1), plate.notice, is_news=True)
                left = place.right() + _GAP
            if counted:
                place = QRectF(left, top, box.right() - left, height)
                lettering.write(painter, place, f"{self.left_out} more", small, "quiet", right=True)
            top += height + _GAP

    def _flowed(self, plates: list[_Plate]) -> list[list[_Plate]]:
        rows: list[list[_Plate]] = []
        for plate in plates:
            if rows and self._spare([*rows[-1], plate]) >= 0:
                rows[-1].append(plate)
            else:
                rows.append([plate])
        return rows

    def _spare(self, row: list[_Plate]) -> float:
        return self._width + _GAP - sum(plate.width + _GAP for plate in row)
