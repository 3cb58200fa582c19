"""A number with − and + beside it, which can also be typed over."""

from PySide6.QtCore import QRect, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QSizePolicy, QSpinBox

from veilkeeper_qt import theme
from veilkeeper_qt.widgets.keyboard.focus import KeyClaims, is_history_key, is_page_key
from veilkeeper_qt.widgets.labels import restyle


class Stepper(QSpinBox):
    """`label` stands inside the box. An `inline` one has no box, and shows its signs only on hover or focus."""

    def __init__(
        self,
        name: str,
        low: int,
        high: int,
        value: int = 0,
        *,
        label: str = "",
        tone: str = "plain",
        size: float = 0,
        inline: bool = False,
    ) -> None:
        super().__init__()
        self._label, self._tone, self._inline = label, tone, inline
        self._room_for, self._sign_pressed = "", False
        self._sign = theme.px(14 if inline else 22)
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFont(theme.font("display", size) if size else theme.font("strong"))
        self.setProperty("look", "inline" if inline else "")
        self.setProperty("tone", "plain" if label else tone)

    def relabel(self, label: str, tone: str) -> None:
        if (label, tone) != (self._label, self._tone):
            self._label, self._tone = label, tone
            restyle(self, "tone", "plain" if label else tone)
            self.updateGeometry()

    def read_as(self, prefix: str, room_for: str) -> None:
        """Sets words before the number. Figures that stand under each other all leave room for the same words."""
        font = self.font()
        font.setCapitalization(QFont.Capitalization.MixedCase)
        self.setFont(font)
        self.setPrefix(prefix)
        self._room_for = room_for

    def show_number(self, value: int, low: int | None = None, high: int | None = None) -> None:
        """Sets the value, and the range if given, without sending `valueChanged`."""
        low, high = self.minimum() if low is None else low, self.maximum() if high is None else high
        if (value, low, high) != (self.value(), self.minimum(), self.maximum()):
            with QSignalBlocker(self):
                self.setRange(low, high)
                self.setValue(value)
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        digits = self.fontMetrics().horizontalAdvance(self._room_for + "0" * max(2, len(str(self.value())))) + 6
        height = self.fontMetrics().height() + (0 if self._inline else theme.px(13))
        return QSize(self._label_width() + 2 * self._sign + digits, height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_digits()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._place_digits()
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setFont(theme.font())
            painter.setPen(theme.colour(self._tone if self.isEnabled() else "quiet"))
            painter.drawText(self.rect().adjusted(theme.px(10), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self._label)
            if self._inline and not (self.underMouse() or self.hasFocus()):
                return
            painter.setFont(theme.font(size=16))
            ends = (self.minimum(), self.maximum())
            for area, sign, end in zip(self.signs(), "−+", ends, strict=True):
                painter.setPen(theme.colour("line" if self.value() == end or not self.isEnabled() else "text"))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, sign)

    def signs(self) -> tuple[QRect, QRect]:
        """Where − and + are."""
        less = QRect(self._label_width(), 0, self._sign, self.height())
        return less, QRect(self.width() - self._sign, 0, self._sign, self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._sign_pressed = True
        for area, step in zip(self.signs(), (-1, 1), strict=True):
            if event.button() == Qt.MouseButton.LeftButton and area.contains(event.position().toPoint()):
                self.stepBy(step)

    def stepBy(self, steps: int) -> None:
        self.interpretText()
        self.setValue(self.value() + steps)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_page_key(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self._sign_pressed = False
            # After the click, which would place the caret.
            QTimer.singleShot(0, self, lambda: None if self._sign_pressed else self.selectAll())
        KeyClaims(self, lambda key: False if is_history_key(key) else None)

    def _place_digits(self) -> None:
        less, more = self.signs()
        self.lineEdit().setGeometry(QRect(less.topRight(), more.bottomLeft()).adjusted(1, 1, -1, -1))

    def _label_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self._label) + theme.px(10) if self._label else 0


class SignedStepper(Stepper):
    """Reads "+2", and takes a number typed with or without its sign."""

    def textFromValue(self, value: int) -> str:
        # A hyphen, not a minus sign: the box has to read its own text back.
        return f"{value:+}" if value else "0"
