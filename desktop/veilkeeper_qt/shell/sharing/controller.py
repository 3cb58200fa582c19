"""The GM's control of the shared screen: opening it, blanking it, and the safety tools that cover it."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from veilkeeper.story.safety import X_CARD_WORDS, names_by_kind, read_out
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.shell.sharing.displays import Arranger
from veilkeeper_qt.story.safety.card import XCard
from veilkeeper_qt.widgets.keyboard.key_names import key_hint

if TYPE_CHECKING:
    from veilkeeper_qt.shared_screen.curtain import Curtain
    from veilkeeper_qt.shared_screen.window import ScreenWindow


class Sharing(QObject):
    changed = Signal()
    told = Signal(str)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._session: Session | None = None
        self._card: XCard | None = None
        self._table_had_keys = False
        self.table: ScreenWindow | None = None
        self.blank = self.paused = self.boundaries_up = False
        self.invitation: tuple[str, str, str] | None = None
        """What the QR code holds, and the address and the code to type instead."""
        self.arranger = Arranger(window, settings)
        self.arranger.told.connect(self.told)
        self.arranger.changed.connect(self._show)

    def follow(self, session: Session | None) -> None:
        """Another campaign is not shown to the players until the GM says so."""
        self.paused = False
        self.close()
        self._session = session

    def open(self) -> None:
        if self._session is None:
            return
        if self.table is None:
            from veilkeeper_qt.shared_screen.feed import Feed
            from veilkeeper_qt.shared_screen.window import ScreenWindow

            self.table = ScreenWindow(feed := Feed(self._session))
            self.table.view.set_turns(self._settings.now.table_turns)
            self.table.closed.connect(self.close)
            self.table.escaped.connect(self._escape)
            self.table.tapped_twice.connect(self._lift)
            self.table.touched.connect(self.arranger.leave_keys)
            self.table.view.x_card_touched.connect(self.toggle_x_card)
            feed.changed.connect(self._follow_boundaries)
            self._show()
        self.arranger.place(self.table)
        self._show()

    def close(self) -> None:
        table, self.table = self.table, None
        self.blank = self.boundaries_up = False
        if table:
            self.arranger.release()
            table.hide()
            table.deleteLater()
        self._show()

    def toggle(self) -> None:
        (self.close if self.table else self.open)()

    def place(self, **settings: Any) -> None:
        self._settings.change(**settings)
        self.open()

    def turn_to(self, quarters: int) -> None:
        self._settings.change(table_turns=quarters)
        if self.table:
            self.table.view.set_turns(quarters)

    def restyle(self, **settings: Any) -> None:
        self._settings.change(**settings)
        self._show()

    def invite(self, invitation: tuple[str, str, str] | None) -> None:
        if invitation != self.invitation:
            self.invitation = invitation
            self._show()

    def toggle_blank(self) -> None:
        self.blank = bool(self.table) and not self.blank
        self._show()

    def show_boundaries(self, up: bool = True) -> None:
        self.boundaries_up, self.blank = up, False
        if up and not self.table:
            self.open()
        self._show()

    def toggle_boundaries(self) -> None:
        self.show_boundaries(not self.boundaries_up)

    def toggle_x_card(self) -> None:
        if self._session:
            self.paused = not self.paused
            self._show()
            # The throw was decided and saved before it began, so the dice just lie down behind the card.
            self._session.bridge.settle()

    def _lift(self) -> None:
        """The players may take down a safety tool. A blank screen is the GM's to end."""
        if self.paused:
            self.toggle_x_card()
        elif self.boundaries_up and not self.blank:
            self.toggle_boundaries()
        elif not self.blank:
            self.invite(None)

    def _escape(self) -> None:
        if self.paused or ((self.boundaries_up or self.invitation) and not self.blank):
            self._lift()
        elif self.arranger.covering:
            self.close()

    def _follow_boundaries(self) -> None:
        if self.boundaries_up:
            self._show()

    def _show(self) -> None:
        if self.table:
            now = self._settings.now
            self.table.set_curtain(self._curtain(self.table))
            self.table.view.set_look((now.table_theme, now.table_text_size / 100))
            # On the only screen it is all that there is to play from.
            self.table.set_display_only(not (now.table_controls or self.arranger.covering))
        wanted = self.paused and not self.arranger.covering
        if wanted and not self._card:
            self._table_had_keys = bool(self.table and self.table.isActiveWindow())
            self._card = XCard(self._window)
            self._card.finished.connect(self.toggle_x_card, Qt.ConnectionType.QueuedConnection)
            self._card.open()
        elif self._card and not wanted:
            card, self._card = self._card, None
            card.hide()
            card.deleteLater()
            if self.table and self._table_had_keys:
                self.table.activateWindow()
        self.changed.emit()

    def _curtain(self, table: "ScreenWindow") -> "Curtain | None":
        from veilkeeper_qt.shared_screen.curtain import Curtain

        if self.paused:
            return Curtain("X-Card", X_CARD_WORDS, key_hint("To carry on, press F9 or tap twice."), sign="X")
        if self.blank:
            return Curtain()
        if self.boundaries_up:
            view = table.view.feed.state
            return Curtain("Safety tools", read_out(view), "To go back, press Esc or tap twice.", names_by_kind(view))
        if self.invitation:
            link, address, code = self.invitation
            return Curtain("Join with your phone", f"Scan this, or open {address}\nand type {code}", link=link)
        return None
