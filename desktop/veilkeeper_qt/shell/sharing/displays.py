"""Watching the real displays, and keeping the GM's window and the shared screen each on its own."""

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.shell.sharing import moving, placing
from veilkeeper_qt.shell.sharing.placing import Displays
from veilkeeper_qt.story.safety.card import XCard

_SETTLE_MS = 400


def plugged_in() -> Displays:
    """Twin monitors can share a name, so the second is numbered."""
    found: dict[str, QRect] = {}
    for screen in QGuiApplication.screens():
        name = screen.name() or "Display"
        found[f"{name} ({len(found) + 1})" if name in found else name] = screen.geometry()
    return found


class Watch(QObject):
    changed = Signal()
    """At once, and again a little later, since the system shuffles windows too."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timers = [QTimer(self, singleShot=True, interval=delay) for delay in (0, _SETTLE_MS)]
        for timer in self._timers:
            timer.timeout.connect(self.changed)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._meet)
        app.screenRemoved.connect(self._note_change)
        for screen in app.screens():
            screen.geometryChanged.connect(self._note_change)

    def _meet(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._note_change)
        self._note_change()

    def _note_change(self) -> None:
        for timer in self._timers:
            timer.start()


_MAPPED_MS = 300
_CHECK_MS = 1500
_TRIES = 3


class Arranger(QObject):
    changed = Signal()
    told = Signal(str)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._table: QWidget | None = None
        self._display = ""
        """The one that the shared screen fills or waits for. Empty while it is an ordinary window."""
        self._put_away: list[QWidget] = []
        # Window managers give a new full-screen window the keyboard, though the GM is the one typing.
        self._keys_back = QTimer(self, singleShot=True, interval=_MAPPED_MS)
        self._keys_back.timeout.connect(self._give_keys_back)
        # In a burst of display changes, the system can drop a request to show a window, or its news of a display.
        self._check = QTimer(self, singleShot=True, interval=_CHECK_MS)
        self._check.timeout.connect(self.heal)
        self._arranged_for: placing.Displays = {}
        self._tries = 0
        """How often the GM's window may yet be shown again. Once it has been seen, hiding it is the GM's business."""
        self.watch = Watch(self)
        self.watch.changed.connect(self.arrange)

    @property
    def covering(self) -> bool:
        """Whether the shared screen stands in the place of the GM's window."""
        return bool(self._put_away)

    def gm_display(self, areas: Displays) -> str:
        return placing.display_under(areas, self._window.geometry())

    def place(self, table: QWidget) -> None:
        """Shows the shared screen where the settings say."""
        self._table, now = table, self._settings.now
        areas, gm = plugged_in(), self._window.geometry()
        if now.table_windowed:
            self._display = ""
            area = areas[placing.display_under(areas, gm)]
            place = QRect(area.topLeft(), area.size() * 2 / 3)
            place.moveCenter(area.center())
            moving.show_in_frame(table, place)
        else:
            self._display = placing.choose_display(areas, gm, now.table_display)
            # A laptop's only display is not remembered as the shared one, or the GM would later be sent to the TV.
            if not now.table_display and placing.apart_from(areas, self._display):
                self._settings.change(table_display=self._display)
        self.arrange()
        if self.covering:
            table.activateWindow()

    def release(self) -> None:
        self._table, self._display = None, ""
        self.arrange()

    def leave_keys(self) -> None:
        """Whoever touches the shared screen means it to have the keyboard."""
        self._keys_back.stop()

    def heal(self) -> None:
        """Puts right what the last arrangement failed to do. It goes on looking while the shared screen is open."""
        if plugged_in() != self._arranged_for:
            self.arrange()
        elif self._tries and self._window.isVisible() and not moving.exposed(self._window):
            self._tries -= 1
            moving.show_afresh(self._window)
        else:
            self._tries = 0
        if self._table or self._tries:
            self._check.start()

    def arrange(self) -> None:
        areas, table = plugged_in(), self._table
        self._arranged_for = dict(areas)
        self._check.start()
        gm: QRect | None = self._window.geometry()
        if table and self._display:
            plan = placing.plan(areas, self._window.geometry(), self._display)
            gm = plan.gm
            if plan.table:
                if gm and not moving.fills_display(table):
                    self._keys_back.start()
                moving.fill_display(table, plan.table)
            elif table.isVisible():
                table.hide()
                self.told.emit("The table view’s display was unplugged. Plug it in, and the view comes back.")
        else:
            gm = placing.place_alone(areas, self._window.geometry(), self._settings.now.table_display)
            if table:
                moving.move_window(table, placing.place_alone(areas, table.geometry(), ""))
        if gm:
            self._bring_back(gm)
        else:
            self._hide_gm()
        self.changed.emit()

    def _hide_gm(self) -> None:
        # Merely covered, it could be raised over the shared screen by a stray key or by the system.
        if not self._put_away:
            dialogs = (dialog for dialog in moving.open_dialogs(self._window) if not isinstance(dialog, XCard))
            self._put_away = [self._window, *dialogs]
            for window in reversed(self._put_away):
                moving.put_away(window)

    def _bring_back(self, place: QRect) -> None:
        moving.move_window(self._window, place)
        # A dialog may have ended while it was out of sight.
        windows, self._put_away = list(filter(isValid, self._put_away)), []
        moving.gather(windows[1:] or moving.open_dialogs(self._window), place)
        if windows:
            self._tries = _TRIES
        for window in windows:
            moving.bring_out(window)

    def _give_keys_back(self) -> None:
        if self._table and self._window.isVisible():
            [self._window, *moving.open_dialogs(self._window)][-1].activateWindow()
