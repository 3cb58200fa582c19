"""The flat little dice that stand before a roll's line or on a board, and where their pips lie."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from veilkeeper.core.model.dice import Die
from veilkeeper_qt import theme

MOST = 12
"""The words tell of any more."""
_SIDE, _GAP = 17, 3
_IVORY, _GARNET, _INK = "#f3ecdb", "#a3202e", "#1c1914"
"""As in the tray, whatever the theme."""
_CORNERS = (-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)


def pip_places(face: int) -> list[tuple[int, int]]:
    """Across and down from the middle of the face, each -1, 0 or 1."""
    return [*_CORNERS[: face - face % 2], *[(0, 0)] * (face % 2)]


def dice_width(dice: Sequence[Die]) -> int:
    return min(len(dice), MOST) * theme.px(_SIDE + _GAP)


def draw_dice(painter: QPainter, left: int, middle: int, dice: Sequence[Die]) -> None:
    side, ratio = theme.px(_SIDE), painter.device().devicePixelRatioF()
    for place, die in enumerate(dice[:MOST]):
        painter.setOpacity(0.4 if die.dimmed else 1)
        picture = flat_die(die.but(label="", pair=None), side, ratio)
        painter.drawImage(left + place * theme.px(_SIDE + _GAP), middle - side // 2, picture)
    painter.setOpacity(1)


@lru_cache(maxsize=48)
def flat_die(die: Die, side: int, ratio: float) -> QImage:
    face, dark = die.face, die.dark
    image = QImage(round(side * ratio), round(side * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    body = QColor(_GARNET if dark else _IVORY)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(body.darker(140))
        painter.setBrush(body)
        if not die.is_cube:
            painter.drawEllipse(QRectF(0.5, 0.5, side - 1, side - 1))
            font = theme.font("strong")
            font.setPixelSize(max(1, round(side * min(0.62, 1.4 / len(die.shown)))))
            painter.setFont(font)
            painter.setPen(QColor(_INK))
            painter.drawText(QRectF(0, 0, side, side), Qt.AlignmentFlag.AlignCenter, die.shown)
            return image
        painter.drawRoundedRect(QRectF(0.5, 0.5, side - 1, side - 1), side / 4.5, side / 4.5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_IVORY if dark else _INK))
        for x, y in pip_places(face):
            painter.drawEllipse(QPointF(0.5 + x * 0.235, 0.5 + y * 0.235) * side, side / 11, side / 11)
    return image
