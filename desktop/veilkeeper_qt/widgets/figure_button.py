"""A count in the top bar that leads to its page."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt

from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import Label, caption
from veilkeeper_qt.widgets.layout import frame, row


class FigureButton(Button):
    def __init__(self, name: str, clicked: Callable[[], object]) -> None:
        super().__init__("", clicked, "quiet")
        self.figure, self.alarm = Label("", "display"), Label("", "caption", tone="danger")
        self._badge = frame(row(self.alarm, margins=(6, 0)), "alarm")
        self._badge.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._layout = row(caption(name), self.figure, self._badge, gap=7, margins=(6, 2))
        self._layout.setAlignment(self._badge, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(self._layout)
        self.setAccessibleName(name)

    def show_figure(self, number: int, tone: str, alarm: str = "") -> None:
        """`alarm` is a word or two that must not be missed."""
        self.figure.setText(str(number))
        self.figure.set_tone(tone)
        self.alarm.setText(alarm)
        self._badge.setVisible(bool(alarm))
        self.setAccessibleDescription(f"{number}, {alarm}" if alarm else str(number))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
