"""Choices two abreast, since a blow and its luck can come to seven of them."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout

from veilkeeper_qt import theme
from veilkeeper_qt.widgets.choice_list import Choice, ChoiceList

_MOST_KEYS = 9


class PairedChoices(ChoiceList):
    def __init__(self) -> None:
        super().__init__(_MOST_KEYS)
        self._places: list[tuple[int, int]] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(theme.px(4))
        for side in (0, 1):
            self._grid.setColumnStretch(side, 1)
        box = self.layout()
        assert isinstance(box, QBoxLayout)
        for button in self.buttons:
            box.removeWidget(button)
        box.addLayout(self._grid)

    def offer_groups(self, *groups: Sequence[Choice]) -> None:
        """Each group starts a row, and the first of an odd number has a row to itself."""
        places = self._places = []
        for group in groups:
            places += [(0, 2)] * (len(group) % 2) + [(0, 1), (1, 1)] * (len(group) // 2)
        line = -1
        for button, (side, span) in zip(self.buttons, places, strict=False):
            line += side == 0
            self._grid.removeWidget(button)
            self._grid.addWidget(button, line, side, 1, span)
        self.offer([choice for group in groups for choice in group][:_MOST_KEYS])
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """A grid would squeeze a price that wraps."""
        half = (self.width() - self._grid.spacing()) // 2
        for button, (_, span) in zip(self.buttons, self._places, strict=False):
            inside = button.layout()
            assert inside
            button.setMinimumHeight(max(0, inside.totalHeightForWidth(half * span)))
