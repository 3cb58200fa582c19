"""Buttons under a message, each a way round its problem."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QFrame

from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.layout import clear, row

WaysOut = Mapping[str, Callable[[], object]]


class Ways(QFrame):
    """Hidden while it is empty, since an empty row would narrow the column that it is in."""

    def __init__(self) -> None:
        super().__init__()
        self._row = row()
        self.setLayout(self._row)
        self.hide()

    def offer(self, ways: WaysOut) -> None:
        clear(self._row)
        for label, way in ways.items():
            self._row.addWidget(button := Button(label, way))
            button.show()
        self._row.addStretch(1)
        self.setVisible(bool(ways))
