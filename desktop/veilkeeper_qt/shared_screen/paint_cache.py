"""Pictures of the screen's parts, so that only what has changed is drawn again."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen.glow import Spots
from veilkeeper_qt.tray.drawing.images import blank

_BLEED = 4
T = TypeVar("T")
_Pictures = dict[str, tuple[object, QImage, Spots, Any]]


class PaintCache:
    """One painting of the screen. It takes over what it can from the one before."""

    def __init__(self, before: "PaintCache | None" = None) -> None:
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
