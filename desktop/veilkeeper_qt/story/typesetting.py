"""Sets a paragraph in type: its bold and italic, its names as links, and the words that a search found."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QTextCharFormat, QTextLayout, QTextOption

from veilkeeper.core.search import Search
from veilkeeper.story.world.names import Mention
from veilkeeper_qt import theme
from veilkeeper_qt.widgets.labels import ENDLESS, wrap_mode


class Span(NamedTuple):
    """Words of one look. With no tone, they have the paragraph's."""

    text: str
    tone: str = ""
    bold: bool = False
    italic: bool = False
    fiction: int = 0
    """A size of the story's own type, in a paragraph of another."""


class Paragraph:
    """`links` count in the spans' joined text. A quiet paragraph underlines them and leaves their colour alone."""

    def __init__(
        self,
        spans: Sequence[Span],
        font: QFont,
        width: int,
        line_height: int,
        links: Sequence[Mention] = (),
        *,
        tone: str = "text",
        search: str = "",
    ) -> None:
        self.text = "".join(span.text for span in spans)
        self.links, self._tone, self.line_height = links, tone, line_height
        self._linked = in_qt_units(self.text, ((link.start, link.end) for link in links))
        self._found = in_qt_units(self.text, Search(search).marks(self.text)) if search else []
        if any(span.fiction for span in spans):
            font = QFont(font)
            font.setCapitalization(QFont.Capitalization.MixedCase)  # A span cannot turn the paragraph's capitals off.
        self.layout = QTextLayout(self.text.replace("\n", "\u2028"), font)
        looks = _looks(spans)
        if tone == "text":
            looks += [_range(start, end, _inked("accent")) for start, end in self._linked]
        self.layout.setFormats(looks)
        self.height = self._wrap(width)

    def draw(self, painter: QPainter, corner: QPointF, in_view: QRectF) -> None:
        # Qt goes through every line for each find, so only those in view are given to it.
        first, last = (self._line_at(y - corner.y()) for y in (in_view.top(), in_view.bottom()))
        top, foot = self.layout.lineAt(first), self.layout.lineAt(last)
        least, most = top.textStart(), foot.textStart() + foot.textLength()
        found = [_range(start, end, _marker()) for start, end in self._found if start < most and end > least]
        painter.setPen(theme.colour(self._tone))
        self.layout.draw(painter, corner, found, in_view)
        if self._linked:
            painter.setPen(QPen(theme.colour("accent" if self._tone == "text" else self._tone), 1, Qt.PenStyle.DotLine))
            for number, (start, end) in enumerate(self._linked):
                for box in self.boxes(number) if start < most and end > least else ():
                    under = box.translated(corner).toRect()
                    painter.drawLine(under.bottomLeft(), under.bottomRight())

    def boxes(self, link: int) -> list[QRectF]:
        """Where a link stands: one box for each line that it is on."""
        (start, end), boxes = self._linked[link], []
        first, last = (self.layout.lineForTextPosition(at).lineNumber() for at in (start, end - 1))
        for line in map(self.layout.lineAt, range(first, last + 1)):
            ends = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
            left, right = sorted(line.cursorToX(at)[0] for at in ends)  # type: ignore[index]
            boxes.append(QRectF(left, line.y(), right - left, line.ascent() + line.descent() * 0.7))
        return boxes

    def link_at(self, point: QPointF) -> int | None:
        at = self._unit_at(point)
        near = (number for number, (start, end) in enumerate(self._linked) if start <= at <= end)
        return next((number for number in near if any(box.contains(point) for box in self.boxes(number))), None)

    def place_at(self, point: QPointF) -> int:
        """How many characters stand before a point."""
        before = self.text.encode("utf-16-le", "replace")[: 2 * self._unit_at(point)]
        return len(before.decode("utf-16-le", "ignore"))

    def _unit_at(self, point: QPointF) -> int:
        return self.layout.lineAt(self._line_at(point.y())).xToCursor(point.x())

    def _line_at(self, y: float) -> int:
        return min(max(int(y / self.line_height), 0), self.layout.lineCount() - 1)

    def _wrap(self, width: int) -> int:
        layout, option = self.layout, QTextOption()
        option.setWrapMode(wrap_mode(self.text))
        endless = option.wrapMode() == QTextOption.WrapMode.WrapAnywhere
        units = self.text.encode("utf-16-le", "replace")
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        height = 0
        while (line := layout.createLine()).isValid():
            if endless:  # Chosen for each line, so that the words around an endless one stay whole.
                start = 2 * line.textStart()
                ahead = units[start : start + 4 * ENDLESS].decode("utf-16-le", "replace")
                option.setWrapMode(wrap_mode(ahead[:ENDLESS]))
                layout.setTextOption(option)
            line.setLineWidth(width)
            line.setPosition(QPointF(0, height + (self.line_height - line.height()) // 2))
            height += self.line_height
        layout.endLayout()
        return height


def qt_length(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def in_qt_units(text: str, stretches: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The stretches are in order, and apart."""
    counted, reached, units = [], 0, 0
    for start, end in stretches:
        first = units + qt_length(text[reached:start])
        reached, units = end, first + qt_length(text[start:end])
        counted.append((first, units))
    return counted


def _looks(spans: Sequence[Span]) -> list[QTextLayout.FormatRange]:
    looks, end = [], 0
    for span in spans:
        start, end = end, end + qt_length(span.text)
        if span.tone or span.bold or span.italic:
            look = _inked(span.tone) if span.tone else QTextCharFormat()
            if span.fiction:
                look.setFont(theme.font("fiction", span.fiction))
                look.setFontLetterSpacing(100)
            if span.bold:
                look.setFontWeight(QFont.Weight.Bold)
            if span.italic:
                look.setFontItalic(True)
            looks.append(_range(start, end, look))
    return looks


def _inked(tone: str) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(theme.colour(tone))
    return look


def _marker() -> QTextCharFormat:
    look = _inked("on_accent")
    look.setBackground(theme.colour("accent"))
    return look


def _range(start: int, end: int, look: QTextCharFormat) -> QTextLayout.FormatRange:
    made = QTextLayout.FormatRange()
    made.start, made.length, made.format = start, end - start, look
    return made
