"""Type on the shared screen, which must be read from three metres."""

from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from veilkeeper_qt import theme

SMALLEST = 24
LONGEST = 2000
"""No screen holds more letters of one paragraph, so the rest need not be measured."""
_MOST_MEASURED = 4000
_advances: dict[tuple[str, str, float], float] = {}


def sized(role: theme.Role, pixels: float) -> QFont:
    """For a 1920×1080 screen. Each part works out how far it can follow the text setting."""
    return QFont(_font(role, max(SMALLEST, round(pixels))))


@cache
def _font(role: theme.Role, pixels: int) -> QFont:
    made = theme.font(role)
    made.setPixelSize(pixels)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def text_zoom(most: float = 2) -> float:
    """The text setting, as far as `most` allows. Lack of room alone never takes it under 100 %."""
    return min(theme.px(100) / 100, max(most, 1))


def width_of(text: str, type_: QFont) -> float:
    # One more, or rounding would shorten a text in a box of just its own width.
    return _advance(_one_line(text), type_) + 1 if text else 0


def fitted(role: theme.Role, pixels: float, text: str, width: float, least: float = SMALLEST) -> QFont:
    """Type that shrinks as far as `least` to keep the text whole."""
    wanted = width_of(text, sized(role, pixels))
    return sized(role, pixels if wanted <= width else max(least, int(pixels * width / max(wanted, 1) * 0.98)))


def write(
    painter: QPainter, box: QRectF, text: str, type_: QFont, tone: str = "plain", *, right: bool = False
) -> float:
    """One line in the middle of `box`'s height, shortened to fit. Gives the width that it took."""
    shown = _one_line(text)
    if _advance(shown, type_) > box.width():
        shown = QFontMetricsF(type_).elidedText(shown, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(type_)
    painter.setPen(theme.colour(tone))
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
    return _advance(shown, type_)


def write_centred(painter: QPainter, box: QRectF, text: str, type_: QFont, tone: str = "plain") -> float:
    return write(painter, box.adjusted(max(0, (box.width() - width_of(text, type_)) / 2), 0, 0, 0), text, type_, tone)


def middle(box: QRectF, height: float) -> QRectF:
    """A strip across the middle of `box`."""
    return QRectF(box.left(), box.center().y() - height / 2, box.width(), height)


def leading(type_: QFont) -> float:
    return type_.pixelSize() * 1.25


def wrapped(text: str, type_: QFont, width: float, most: int = 1000) -> list[str]:
    """At most so many lines. The last holds what is left over, for `write` to shorten."""
    lines: list[str] = []
    for paragraph in text.strip().splitlines():
        if len(lines) > most:
            break
        lines += _broken(_one_line(paragraph), QFont(type_), width)
    if len(lines) > most > 0:
        return [*lines[: most - 1], " ".join(lines[most - 1 : most + 1]) + "…"]
    return lines[: max(most, 0)]


def height_of(text: str, type_: QFont, width: float, most: int) -> float:
    return len(wrapped(text, type_, width, most)) * leading(type_)


def write_lines(
    painter: QPainter, box: QRectF, lines: list[str], type_: QFont, tone: str = "plain", *, centred: bool = False
) -> float:
    """From the top of `box`. Gives the height that they took."""
    step = leading(type_)
    for index, line in enumerate(lines):
        place = QRectF(box.left(), box.top() + index * step, box.width(), step)
        (write_centred if centred else write)(painter, place, line, type_, tone)
    return len(lines) * step


def pixels_per_unit(painter: QPainter) -> float:
    return float(abs(painter.transform().determinant()) ** 0.5)


def panel(painter: QPainter, box: QRectF, fill: str = "card", edge: str = "line", weight: float = 1.5) -> None:
    painter.setPen(QPen(theme.colour(edge), weight))
    painter.setBrush(theme.colour(fill))
    painter.drawRoundedRect(box, 10, 10)


def _advance(text: str, type_: QFont) -> float:
    # Not by the font itself, which its owner may change. Spacing is all that tells a caption from a name.
    key = text, type_.key(), type_.letterSpacing()
    if key not in _advances:
        if len(_advances) > _MOST_MEASURED:
            _advances.clear()
        _advances[key] = QFontMetricsF(type_).horizontalAdvance(text)
    return _advances[key]


def _one_line(text: str) -> str:
    return " ".join(text[:LONGEST].split())


@lru_cache(maxsize=256)
def _broken(paragraph: str, type_: QFont, width: float) -> list[str]:
    layout, option = QTextLayout(paragraph, type_), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    # Qt counts in UTF-16, where an emoji is two.
    units, lines = paragraph.encode("utf-16-le", "replace"), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width - 2)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip())
    layout.endLayout()
    return lines
