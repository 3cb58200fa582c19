"""Boxes to type in, and a list to pick from."""

import re
from collections.abc import Iterable
from math import ceil
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QTextEdit,
)

from veilkeeper.core.refusal import Refusal
from veilkeeper_qt import theme
from veilkeeper_qt.widgets.keyboard.focus import KeyClaims, is_history_key, is_page_key
from veilkeeper_qt.widgets.labels import literal, wrap_mode


def files_in(event: QDropEvent) -> list[Path]:
    """Boxes leave these to the window, where Qt would type their addresses."""
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


class LineBox(QLineEdit):
    """One line. Undo goes to the campaign, unless there is unsent typing here to take back."""

    def __init__(self, hint: str = "", role: theme.Role = "control", size: float = 0, name: str = "") -> None:
        super().__init__()
        self.setFont(theme.font(role, size))
        self.setPlaceholderText(hint)
        self.setAccessibleName(name or hint)
        self.setMaxLength(1 << 24)  # The engine refuses what is too long; Qt would cut it without a word.
        self.own_undo = True

    def set_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files_in(event):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        KeyClaims(self, self.claim)

    def claim(self, key: QKeyEvent) -> bool | None:
        return False if is_history_key(key) and not (self.own_undo and self.isUndoAvailable()) else None


class TextBox(QTextEdit):
    """Plain text that wraps, and grows to show all of it. With `one_line`, Enter sends `entered`."""

    entered = Signal()

    def __init__(
        self,
        hint: str = "",
        role: theme.Role = "fiction",
        size: float = 0,
        name: str = "",
        *,
        lines: int = 1,
        most_lines: int = 0,
        one_line: bool = False,
    ) -> None:
        super().__init__()
        self._lines, self._most_lines, self._one_line = lines, most_lines, one_line
        self.own_undo = True
        self.setFont(theme.font(role, size))
        self.setPlaceholderText(hint)
        self.setAccessibleName(name or hint)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if not most_lines:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(1)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.document().contentsChange.connect(self._choose_wrapping)  # Sent before the new text is laid out.

    def text(self) -> str:
        return self.toPlainText()

    def set_text(self, text: str) -> None:
        if text != self.toPlainText():
            self.setPlainText(text)
            if self.hasFocus():
                self.moveCursor(self.textCursor().MoveOperation.End)

    def align_right(self) -> None:
        option = self.document().defaultTextOption()
        option.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.document().setDefaultTextOption(option)

    def sizeHint(self) -> QSize:
        # Rounded as a document rounds it, or each new box would grow by a pixel and lay its page out again.
        line, margins = ceil(QFontMetricsF(self.font()).lineSpacing()), self.contentsMargins()
        height = max(round(self.document().size().height()), self._lines * line + 2)
        if self._most_lines:
            height = min(height, self._most_lines * line + 2)
        return QSize(theme.px(120), height + margins.top() + margins.bottom())

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(48), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files_in(event):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enter and self._one_line and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        KeyClaims(self, self.claim)

    def claim(self, key: QKeyEvent) -> bool | None:
        return False if is_history_key(key) and not (self.own_undo and self.document().isUndoAvailable()) else None

    def _choose_wrapping(self) -> None:
        self.setWordWrapMode(wrap_mode(self.document().toRawText()))


class Picker(QComboBox):
    """One of several values. `picked` is sent only for the player's own choice."""

    picked = Signal(object)

    def __init__(self, name: str, options: Iterable[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self._options: list[tuple[Any, str]] = []
        self._label = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self._label.hide()
        self._label.setBuddy(self)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)
        self.offer(options)
        self.activated.connect(self._announce)

    def setAccessibleName(self, name: str) -> None:
        """On Linux, Qt gives the value as the name, and a screen reader takes the name from a label."""
        super().setAccessibleName(name)
        self._label.setText(literal(name))

    def offer(self, options: Iterable[tuple[Any, str]]) -> None:
        """Replaces the options, and keeps the value if it is still among them."""
        if (listed := list(options)) != self._options:
            held, self._options = self.value(), listed
            self.clear()
            self.addItems([label for _, label in listed])
            self.set_value(held)

    def value(self) -> Any:
        return self._options[self.currentIndex()][0] if 0 <= self.currentIndex() < len(self._options) else None

    def set_value(self, value: Any) -> None:
        self.setCurrentIndex(next((index for index, (each, _) in enumerate(self._options) if each == value), 0))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(QSize(theme.px(72), 1000))

    def paintEvent(self, _event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        if self.width() < self.sizeHint().width():
            # A last figure stays: an Edge's level, or which goblin.
            name, figure, *_ = *re.split(r"(?= \d+$)", self.currentText()), ""
            metrics = self.fontMetrics()
            room = self.style().subControlRect(box, option, field, self).width() - metrics.horizontalAdvance(figure)
            option.currentText = metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) + figure
        painter = QStylePainter(self)
        with painter:
            painter.setPen(self.palette().text().color())
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.sizeHint().width(), theme.px(480)))
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_page_key(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must never change what passes under the pointer.

    def _announce(self) -> None:
        self.picked.emit(self.value())


class FacesBox(LineBox):
    """Takes "6 4 1", "6,4,1" or "641"."""

    def __init__(self, hint: str = "Faces, such as 6 4 1", name: str = "Faces of real dice") -> None:
        super().__init__(hint, name=name)

    def faces(self) -> tuple[int, ...] | None:
        return read_faces(self.text())


def read_faces(typed: str) -> tuple[int, ...] | None:
    """The faces typed, or None to let the app roll. Refuses anything that is not a face."""
    marks = [mark for mark in typed if not mark.isspace() and mark not in ",;+/"]
    for mark in marks:
        if mark not in "123456":
            raise Refusal(f"“{mark}” is not a face of a d6: type 1 to 6 for each die.")
    return tuple(map(int, marks)) or None
