"""Odds as a bar, with each stretch named under it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from veilkeeper.core.model.dice import Chance
from veilkeeper.core.words import percent
from veilkeeper_qt import theme

_SMALLEST = 11


def odds_in_words(chances: Sequence[Chance]) -> str:
    return ", ".join(" ".join(pair) for pair in _legend(chances))


def _legend(chances: Sequence[Chance]) -> list[tuple[str, str]]:
    whole = sum(chance.ways for chance in chances) or 1
    return [(percent(chance.ways, whole), chance.label) for chance in chances]


class _Setting(NamedTuple):
    size: float
    stacked: bool

    def fonts(self) -> tuple[QFont, QFont]:
        return theme.font("strong", self.size), theme.font("control", self.size)


class OddsBar(QWidget):
    def __init__(self, size: float = 13) -> None:
        super().__init__()
        self.chances: Sequence[Chance] = ()
        self._hatched = 0
        self._size, self._setting = size, _Setting(size, stacked=False)
        self.setAccessibleName("Odds")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_odds(self, chances: Sequence[Chance], hatched: int = 0) -> None:
        """`hatched` marks that many ways at the end of the first stretch: a failure that can still be turned."""
        if (chances, hatched) != (self.chances, self._hatched):
            self.chances, self._hatched = chances, hatched
            self.setAccessibleDescription(odds_in_words(chances))
            self._fit()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size * 16), theme.px(self._size * (3.7 if self._setting.stacked else 2.3)))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not (whole := sum(chance.ways for chance in self.chances)):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_legend(painter)
            bar = QRectF(0, 0, self.width(), theme.px(self._size * 0.62))
            outline = QPainterPath()
            outline.addRoundedRect(bar, bar.height() / 2, bar.height() / 2)
            painter.setClipPath(outline)
            left = 0.0
            for chance in (chance for chance in self.chances if chance.ways):
                width = (bar.width() + 2) * (chance.ways / whole)
                painter.fillRect(QRectF(left, 0, max(width - 2, 1), bar.height()), theme.colour(chance.tone))
                left += width
            if self._hatched:
                end, width = (bar.width() * (ways / whole) for ways in (self.chances[0].ways, self._hatched))
                stripes = QBrush(theme.colour("window"), Qt.BrushStyle.BDiagPattern)
                painter.fillRect(QRectF(end - width, 0, width, bar.height()), stripes)

    def _fit(self) -> None:
        """The legend shrinks a little to keep to one line. Failing that, each name goes under its figure."""
        sizes = [max(self._size - less, _SMALLEST) for less in range(3)]
        settings = [_Setting(size, stacked) for stacked in (False, True) for size in sizes]
        was, self._setting = (
            self._setting,
            next((each for each in settings if self._gap(each) >= theme.px(4)), settings[-1]),
        )
        if was.stacked != self._setting.stacked:
            self.updateGeometry()

    def _widths(self, setting: _Setting) -> list[tuple[float, float]]:
        strong, plain = (QFontMetricsF(font) for font in setting.fonts())
        space = "" if setting.stacked else " "
        return [
            (strong.horizontalAdvance(share + space), plain.horizontalAdvance(name))
            for share, name in _legend(self.chances)
        ]

    def _gap(self, setting: _Setting) -> float:
        widths = [max(pair) if setting.stacked else sum(pair) for pair in self._widths(setting)]
        return (self.width() - 1 - sum(widths)) / max(len(widths) - 1, 1)

    def _draw_legend(self, painter: QPainter) -> None:
        setting, left, line = self._setting, 0.0, theme.px(self._size * 1.95)
        gap = self._gap(setting)
        for pair, (share, name) in zip(_legend(self.chances), self._widths(setting), strict=True):
            width = max(share, name) if setting.stacked else share + name
            places = [QPointF(left, line), QPointF(left + share, line)]
            if setting.stacked:
                under = line + theme.px(self._size * 1.1)
                places = [QPointF(left + (width - share) / 2, line), QPointF(left + (width - name) / 2, under)]
            for font, tone, words, place in zip(setting.fonts(), ("text", "quiet"), pair, places, strict=True):
                painter.setFont(font)
                painter.setPen(theme.colour(tone))
                painter.drawText(place, words)
            left += width + gap
