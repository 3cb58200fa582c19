"""Whatever has just changed on the screen glows for a moment, to draw the eye."""

from collections.abc import Hashable
from dataclasses import dataclass
from time import perf_counter

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPen

from veilkeeper_qt import theme

SECONDS = 1.6
_TICK_MS = 50
_HALO = 6


@dataclass
class Spot:
    """A place on the screen and what it says."""

    box: QRectF
    says: object
    is_news: bool = False
    """Whether its arrival is a change. A card's line is none: it comes and goes with the room."""

    def __post_init__(self) -> None:
        self.box = QRectF(self.box)  # Whoever paints goes on moving their own.


Spots = dict[Hashable, Spot]


class Glow(QObject):
    faded = Signal(QRectF)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._spots: Spots | None = None
        self._since: dict[Hashable, float] = {}
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._fade)

    @property
    def boxes(self) -> list[QRectF]:
        return [self._box(key) for key in self._since]

    def follow(self, spots: Spots) -> None:
        """Lights whatever says something else than it did."""
        before, self._spots = self._spots, spots
        self._since = {key: since for key, since in self._since.items() if key in spots}
        if before is None:
            return
        for key, spot in spots.items():
            if before[key].says != spot.says if key in before else spot.is_news:
                self._since[key] = perf_counter()
        if self._since:
            self._timer.start()

    def forget(self) -> None:
        """Puts every light out. The next picture is compared with nothing."""
        for box in self.boxes:
            self.faded.emit(box)
        self._spots, self._since = None, {}
        self._timer.stop()

    def paint(self, painter: QPainter) -> None:
        for key, since in self._since.items():
            strength = max(0, min(1, 2 * (1 - (perf_counter() - since) / SECONDS)))
            edge, fill = theme.colour("accent"), theme.colour("accent")
            edge.setAlphaF(strength)
            fill.setAlphaF(strength * 0.18)
            painter.setPen(QPen(edge, 3))
            painter.setBrush(fill)
            painter.drawRoundedRect(self._box(key).adjusted(2, 2, -2, -2), 10, 10)

    def _box(self, key: Hashable) -> QRectF:
        return (self._spots or {})[key].box.adjusted(-2 * _HALO, -_HALO / 2, 2 * _HALO, _HALO / 2)

    def _fade(self) -> None:
        for key, since in list(self._since.items()):
            if (age := perf_counter() - since) > SECONDS / 2:
                self.faded.emit(self._box(key))
            if age >= SECONDS:
                del self._since[key]
        if not self._since:
            self._timer.stop()
