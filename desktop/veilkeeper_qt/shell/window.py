"""The main window: the start page, or one open campaign. It makes the parts and joins them, and none knows of it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication

from veilkeeper.core.refusal import Refusal
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.shell.campaign.current import CurrentCampaign
from veilkeeper_qt.shell.library.commands import Commands
from veilkeeper_qt.shell.menus.bar import Menus
from veilkeeper_qt.shell.menus.hotkeys import Hotkeys
from veilkeeper_qt.shell.phones.switch import PHONES, Phones
from veilkeeper_qt.shell.sharing.controller import Sharing
from veilkeeper_qt.shell.window_frame import WindowFrame
from veilkeeper_qt.shell.workspace.workspace import Workspace
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import as_title
from veilkeeper_qt.widgets.layout import discard


class MainWindow(WindowFrame):
    def __init__(self) -> None:
        settings = Settings()
        theme.choose(settings.now.theme, settings.now.text_size / 100)
        super().__init__(settings)
        self.workspace: Workspace | None = None
        self._pickers = Pickers(self, settings)
        self.current = CurrentCampaign(self, settings, self.notice, self._pickers, self._show)
        self.current.closing.connect(self._drop_workspace)
        # Queued, since at the start the window is not shown yet.
        self.current.not_opened.connect(self._offer_backups, Qt.ConnectionType.QueuedConnection)
        self.commands = Commands(self, self.current, self._pickers)
        self.commands.character_wanted.connect(self._new_character)
        self.dropped.connect(self.commands.take_dropped)
        self.sharing = Sharing(self, settings)
        self.sharing.told.connect(self.notice.tell)
        self.phones = Phones(self.sharing)
        self.current.closing.connect(self.phones.stop)
        self._menus = Menus(self.menuBar(), self.current, self.commands, self.sharing, self.set_look, self.show_manual)
        keys = {
            "F1": self.show_manual,
            "F7": self.sharing.toggle,
            "F8": self.sharing.toggle_blank,
            "F9": self.sharing.toggle_x_card,
        }
        self._hotkeys = Hotkeys(self, keys)
        if QGuiApplication.platformName() != "offscreen":
            self.sharing.arranger.arrange()

    @property
    def session(self) -> Session:
        assert self.current.session is not None
        return self.current.session

    def start(self, path: Path | None) -> None:
        """Opens the file that was asked for, or else the campaign that the player was in."""
        if path and path.suffix.lower() in (".pdf", ".json"):
            self.current.leave()
            QTimer.singleShot(0, self, partial(self.commands.take_dropped, [path]))  # Once the window is shown.
            return
        if path is None and self.settings.now.page and self.settings.now.recent:
            path = Path(self.settings.now.recent[0])
        if path is None or not self.current.open(path):
            self.current.leave()

    def open_table(self) -> None:
        if self.workspace is None:
            self.notice.tell(key_hint("Open a campaign, and F7 then shows it in the table view."))
        self.sharing.open()

    def let_phones_join(self, place: str) -> str:
        """At ADDRESS:PORT, or where it did last if that is empty. Gives what the QR code holds."""
        from veilkeeper.phones.addresses import read_place

        if self.workspace is None:
            raise Refusal("Phones join a campaign, and none could be opened: name its .veil file.")
        self.phones.start(self.session, *read_place(place) if place else ())
        self.workspace.show_page(PHONES)
        assert self.phones.server is not None
        return self.phones.server.join_url

    def show_manual(self, topic: str = "") -> None:
        from veilkeeper_qt.shell.help.manual import open_manual

        if workspace := self.workspace:
            open_manual(self, topic, workspace.bridge.game.id, workspace.page_key, workspace.page)
        else:
            open_manual(self, topic)

    def set_look(self, **look: str | int) -> None:
        """Changes the `theme` or the `text_size`. Widgets take their fonts and lengths once, so they are made anew."""
        from veilkeeper_qt.shell.workspace.carry_over import CarryOver

        if self.settings.now.but(**look) == self.settings.now:
            return
        self.settings.change(**look)
        if old := self.workspace:
            old.bridge.settle()
        carried = CarryOver(old) if old else None
        # Out of the window, what is about to go is not laid out again in the new look.
        if going := self.takeCentralWidget():
            discard(going)
        with theme.dressed_afterwards():
            theme.choose(self.settings.now.theme, self.settings.now.text_size / 100)
            self.notice.words.setFont(theme.font())
            if old:
                self._build_workspace(old.session, old.page_key)
            else:
                self.current.leave()
        if carried and self.workspace:
            carried.put_back(self.workspace)
        if self.sharing.table:
            self.sharing.table.view.update()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.current.rescue.may_leave(self.close):
            event.ignore()
            return
        self._hotkeys.listening = False
        self.current.close()
        super().closeEvent(event)

    def _show(self, session: Session | None, page: str) -> None:
        if session:
            session.bridge.changed.connect(self._follow_news)
            session.changed.connect(self._name_window)
            with theme.dressed_afterwards():
                theme.use_accent(session.bridge.game.accent)
                self.sharing.follow(session)
                self._build_workspace(session, page)
            self._remember_place()
        else:
            self._build_start_page()
        self._name_window()

    def _build_start_page(self) -> None:
        from veilkeeper_qt.shell.library.welcome import Welcome

        # It keeps the last game's accent, since a new style sheet would take a second over all that is about to go.
        welcome = Welcome(self.current, self.commands)
        self.setCentralWidget(welcome)
        welcome.setFocus()
        self.notice.float_over(at_top=True)  # The library's buttons are at the foot.
        self._menus.fill(None)

    def _build_workspace(self, session: Session, page: str) -> None:
        self.workspace = Workspace(session, self.current, self._pickers, self.phones)
        session.setParent(self.workspace)
        session.bridge.setParent(self.workspace)
        self.workspace.show_page(page)
        self.setCentralWidget(self.workspace)
        self.workspace.show()
        self.notice.float_over(at_top=False)
        self._menus.fill(self.workspace)

    def _drop_workspace(self) -> None:
        self.sharing.follow(None)
        self._remember_place()
        self.workspace = None

    def _new_character(self) -> None:
        if self.workspace:
            self.workspace.panels.new_character()

    def _offer_backups(self, path: Path, refusal: Refusal) -> None:
        from veilkeeper_qt.shell.campaign.backups_page import offer_backups

        offer_backups(self, self.current, path, refusal)

    def _follow_news(self, news: News) -> None:
        if news.outcome:
            self.notice.give_way()
        if news.outcome and not news.retraced:  # An undo has its notice.
            table = self.sharing.table
            overheard = table is not None and (table.isActiveWindow() or not self.isVisible())
            seats = self.session.seats
            self.announcer.read_out((seats.table if overheard else seats.gm).heard(news.outcome))

    def _remember_place(self) -> None:
        if self.workspace:
            # The place is the first campaign's, and another window may have put its own first.
            self.settings.put_first(str(self.session.bridge.campaign.path.absolute()))
            self.settings.change(character=self.session.character_id, page=self.workspace.page_key)

    def _name_window(self) -> None:
        name = as_title(self.session.state.name) if self.current.session else ""
        self.setWindowTitle(f"{name} – Veilkeeper" if name else "Veilkeeper")
