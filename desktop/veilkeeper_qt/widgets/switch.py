"""A row of buttons, of which one is chosen."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame

from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.layout import row


class Switch(QFrame):
    """One of a few values, all in view."""

    switched = Signal()

    def __init__(self, titles: dict[Any, str]) -> None:
        super().__init__()
        self.buttons = {value: Button(title) for value, title in titles.items()}
        group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setCheckable(True)
            group.addButton(button)
        group.buttonToggled.connect(self._announce)
        self.setLayout(row(*((button, 1) for button in self.buttons.values()), gap=6))

    def value(self) -> Any:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def set_value(self, value: Any) -> None:
        self.buttons[value].setChecked(True)

    def _announce(self, _button: Button, checked: bool) -> None:
        if checked:
            self.switched.emit()
