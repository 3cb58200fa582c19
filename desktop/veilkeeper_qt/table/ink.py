"""Type on the shared screen, which must be read from three metres."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from veilkeeper_qt import theme

SMALLEST = 24


def font(role: theme.Role, size: float) -> QFont:
    """`size` is for a 1920×1080 screen with text at 100 %."""
    made = theme.font(role)
    made.setPixelSize(max(SMALLEST, theme.px(size)))
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def write(
    painter: QPainter, box: QRectF, text: str, type_: QFont, tone: str = "plain", *, right: bool = False
) -> float:
    """One line in the middle of `box`'s height, shortened to fit. Gives the width that it took."""
    metrics = QFontMetricsF(type_)
    shown = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(type_)
    painter.setPen(theme.colour(tone))
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
    return metrics.horizontalAdvance(shown)
