"""What has changed since the last painting: only that is drawn again, and it draws the eye, briefly."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, TypeVar, cast

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPen, QTransform

from veilkeeper_qt import theme
from veilkeeper_qt.tray.drawing.images import blank

SECONDS = 1.6
_TICK_MS = 50
_HALO = 6
_BLEED = 4
T = TypeVar("T")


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
_Pictures = dict[str, tuple[object, QImage, Spots, Any]]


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


class Kept:
    """One painting of the screen. It takes over what it can from the one before."""

    def __init__(self, before: "Kept | None" = None) -> None:
        self.spots: Spots = {}
        self._earlier: _Pictures = before._pictures if before else {}
        self._pictures: _Pictures = {}

    def paint(self, painter: QPainter, name: str, draw: Callable[..., T], box: QRectF, *about: object) -> T:
        """Gives what `draw(painter, box, *about, spots)` does, which is not called if its picture is kept."""
        transform = painter.transform()
        place = transform.mapRect(box.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)).toAlignedRect()
        wanted = QRectF(box), transform, theme.stamp(), about
        drawn_for, picture, spots, given = self._earlier.pop(name, (None, QImage(), {}, None))
        if drawn_for != wanted:
            picture, spots = blank(place.width(), place.height()), {}
            with QPainter(picture) as own:
                own.setRenderHints(painter.renderHints())
                own.setTransform(transform * QTransform.fromTranslate(-place.left(), -place.top()))
                given = draw(own, QRectF(box), *about, spots)
        self._pictures[name] = wanted, picture, spots, given
        self.spots.update(spots)
        painter.resetTransform()
        painter.drawImage(QPointF(place.topLeft()), picture)
        painter.setTransform(transform)
        return cast(T, given)
