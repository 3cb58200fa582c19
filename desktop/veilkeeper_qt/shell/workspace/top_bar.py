"""The bar over the columns, and its buttons for the shared screen, which also show the GM what the players see."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.shell.sharing.controller import Sharing
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import restyle, tip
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


class SharingButtons(QFrame):
    """Out of sight in a solo campaign, until the Table menu opens the shared screen."""

    def __init__(self, session: Session, sharing: Sharing) -> None:
        super().__init__(session.window)
        self._session, self._sharing = session, sharing
        self._table, x_card = Button("Table view", lambda: self._act()), Button("X-Card", sharing.toggle_x_card)
        tip(x_card, key_hint("Pause both screens (F9)"))
        self.setLayout(row(x_card, self._table, gap=6))
        sharing.changed.connect(self._follow)
        session.changed.connect(self._show_if_used)
        self._follow()

    def _step(self) -> tuple[str, str, Callable[[], None]]:
        sharing = self._sharing
        if sharing.blank:
            return "Unblank", "The table view is blank (F8)", sharing.toggle_blank
        if sharing.boundaries_up:
            return "Back to play", "The table view shows the warnings, Lines and Veils", sharing.toggle_boundaries
        if sharing.table:
            return "Close table view", "Stop showing the campaign to the players (F7)", sharing.close
        return "Table view", "Show the campaign to the players (F7)", sharing.open

    def _show_if_used(self) -> None:
        self.setVisible(bool(self._sharing.table) or not self._session.solo)

    def _follow(self) -> None:
        self._show_if_used()
        label, hint, self._act = self._step()
        self._table.set_label(label)
        tip(self._table, key_hint(hint))
        restyle(self._table, "look", "main" if self._sharing.blank or self._sharing.boundaries_up else "")
