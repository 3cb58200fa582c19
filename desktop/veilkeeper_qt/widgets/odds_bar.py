"""Odds as a bar, with each stretch named under it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFontMetricsF, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from veilkeeper.core.odds import Chance
from veilkeeper.core.words import percent
from veilkeeper_qt import theme


class OddsBar(QWidget):
    def __init__(self, size: float = 13) -> None:
        super().__init__()
        self.chances: Sequence[Chance] = ()
        self._hatched = 0
        self._size = size
        self.setAccessibleName("Odds")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_odds(self, chances: Sequence[Chance], hatched: int = 0) -> None:
        """`hatched` marks that many ways at the end of the first stretch: a failure that can still be turned."""
        if (chances, hatched) != (self.chances, self._hatched):
            self.chances, self._hatched = chances, hatched
            self.setAccessibleDescription(", ".join(share + name for share, name in self._legend()))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size * 16), theme.px(self._size * 2.3))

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

    def _legend(self) -> list[tuple[str, str]]:
        whole = sum(chance.ways for chance in self.chances) or 1
        return [(percent(chance.ways, whole), f" {chance.label}") for chance in self.chances]

    def _draw_legend(self, painter: QPainter) -> None:
        legend, size = self._legend(), self._size
        while True:
            fonts = theme.font("strong", size), theme.font("control", size)
            widths = [
                [QFontMetricsF(f).horizontalAdvance(t) for f, t in zip(fonts, pair, strict=True)] for pair in legend
            ]
            gap = (self.width() - 1 - sum(map(sum, widths))) / max(len(legend) - 1, 1)
            if gap >= 6 or size <= self._size * 0.7:
                break
            size -= 1
        at = QPointF(0, self.height() - theme.px(self._size * 0.35))
        for pair, pair_widths in zip(legend, widths, strict=True):
            for font, tone, words, width in zip(fonts, ("text", "quiet"), pair, pair_widths, strict=True):
                painter.setFont(font)
                painter.setPen(theme.colour(tone))
                painter.drawText(at, words)
                at += QPointF(width, 0)
            at += QPointF(gap, 0)
