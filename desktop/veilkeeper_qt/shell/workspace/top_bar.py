"""The bar over the columns."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper_qt import theme
from veilkeeper_qt.widgets.layout import column, row

_ROOM_FOR_WORDS = 170
"""Beyond a banner's least width, which leaves nothing for its line of story."""
_BANNER_HEIGHT = 34
"""That of a clock or a figure, so that the window does not shift when a banner begins to show one."""


class TopBar(QFrame):
    """The game's banner stands between the title and the buttons or, where it does not fit there, under them."""

    def __init__(self, tabs: QWidget, title: QWidget, banner: QWidget, buttons: Sequence[QWidget]) -> None:
        super().__init__()
        self._banner, self._others = banner, (tabs, title, *buttons)
        self._folded = False
        self._line = row(tabs, title, (banner, 1), *buttons, gap=10)
        self._line.insertStretch(3, 0)
        banner.setMinimumHeight(theme.px(_BANNER_HEIGHT))
        self._lines = column(self._line, gap=2, margins=(14, 8, 16, 8))
        self.setProperty("look", "panel")
        self.setLayout(self._lines)
        self.setMinimumWidth(1)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        parts = [part for part in (self._banner, *self._others) if not part.isHidden()]
        needed = sum(max(part.minimumSizeHint().width(), part.minimumWidth()) + theme.px(10) for part in parts)
        if (folded := needed + theme.px(_ROOM_FOR_WORDS) > self.width()) == self._folded:
            return
        self._folded = folded
        if folded:
            self._line.removeWidget(self._banner)
            self._lines.addWidget(self._banner)
        else:
            self._lines.removeWidget(self._banner)
            self._line.insertWidget(2, self._banner, 1)
        self._lines.setContentsMargins(*map(theme.px, (10, 3, 10, 3) if folded else (14, 8, 16, 8)))
