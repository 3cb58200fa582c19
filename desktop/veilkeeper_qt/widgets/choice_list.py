"""The choices after a roll, on the number keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QLineEdit, QTextEdit, QWidget

from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.layout import column


@dataclass(frozen=True)
class Choice:
    title: str
    price: str
    take: Callable[[], object]
    closed: str = ""
    """Why it cannot be taken, if it cannot."""


class ChoiceList(QWidget):
    """While it is in view its keys work from anywhere in the window, except where digits are being typed."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._choices: Sequence[Choice] = ()
        self.buttons = [ChoiceButton("", partial(self._take, index), key=str(index + 1)) for index in range(most)]
        self.setLayout(column(*self.buttons, gap=6))
        for number, button in enumerate(self.buttons, 1):
            shortcut = QShortcut(QKeySequence(str(number)), button)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)

    def offer(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        for button, choice in zip(self.buttons, choices, strict=False):
            button.offer(choice.price, choice.closed, choice.title)
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(choices))

    def take_focus(self) -> None:
        """Moves the focus to the first open choice, unless the player is typing or stepping through a list."""
        held = self.window().focusWidget()
        if isinstance(held, QLineEdit | QTextEdit | QAbstractSpinBox | QAbstractItemView) and held.isVisible():
            return
        if button := next((each for each in self.buttons if each.isEnabled() and not each.isHidden()), None):
            button.setFocus()

    def _take(self, index: int) -> None:
        self._choices[index].take()
