"""Handouts' pictures on the shared screen: one shown whole, and one as the backdrop."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from veilkeeper.core.model.records import Framing
from veilkeeper.story.world.handouts import Handout
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.glow import Spots
from veilkeeper_qt.shared_screen.paint_cache import PaintCache
from veilkeeper_qt.shared_screen.snapshot import Snapshot

_VEIL, _FADE = 0.86, 130
"""How much of the backdrop is hidden behind words, to be read even on white, and over what length that ends."""


def decoded(painter: QPainter, now: Snapshot, handout: Handout, box: QRectF, zoom: float = 1) -> QImage | None:
    """As sharp as the screen can show it in `box`. None until it is ready."""
    side = max(box.width(), box.height()) * lettering.pixels_per_unit(painter) * zoom
    return now.pictures.scaled(handout, min(side, max(handout.width, handout.height)))


def paint_handout(painter: QPainter, box: QRectF, handout: Handout, picture: QImage | None, framing: Framing) -> None:
    """Whole, unless the GM has zoomed in. Any text stands under it."""
    type_ = lettering.sized("fiction", 36 * lettering.text_zoom(1.4))
    lines = lettering.wrapped(handout.text, type_, box.width() - 80, int(box.height() / 4 / lettering.leading(type_)))
    words = box.adjusted(40, box.height() - len(lines) * lettering.leading(type_) - 24, -40, 0)
    lettering.write_lines(painter, words, lines, type_, centred=True)
    if picture is None or picture.isNull():
        return
    box.setBottom(words.top() - 12 if lines else box.bottom())
    part = QRectF(*framing.part(picture.width(), picture.height(), picture.width() / picture.height()))
    place = QRectF()
    place.setSize(part.size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(box.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(place, picture, part)


def paint_backdrop(
    painter: QPainter, screen: QRectF, now: Snapshot, cache: PaintCache, clear: tuple[float, float]
) -> None:
    """It is veiled, but for the heights between the two of `clear`."""
    if now.backdrop and (picture := decoded(painter, now, now.backdrop, screen)):
        cache.paint(painter, "backdrop", _paint_veiled, screen, picture, clear)


def _paint_veiled(painter: QPainter, screen: QRectF, picture: QImage, clear: tuple[float, float], _: Spots) -> None:
    part = Framing(y=500).part(picture.width(), picture.height(), screen.width() / screen.height())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(screen, picture, QRectF(*part))
    veil, gradient = theme.colour("window"), QLinearGradient(screen.topLeft(), screen.bottomLeft())
    veil.setAlphaF(1 if theme.chosen()[0] == "contrast" else _VEIL)
    (top, foot), none = clear, QColor(veil.red(), veil.green(), veil.blue(), 0)
    stops = (top, veil), (top + _FADE, none), (foot - _FADE, none), (foot, veil)
    for height, colour in stops if foot - top > 2 * _FADE else ((0, veil),):
        gradient.setColorAt(height / screen.height(), colour)
    painter.fillRect(screen, gradient)
