"""Watching the real displays, and moving real windows between them."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QDialog, QWidget

from veilkeeper_qt.table.screens import Displays

_SETTLE_MS = 400
_FILLING = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen


def displays() -> Displays:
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
        app.screenRemoved.connect(self._stir)
        for screen in app.screens():
            screen.geometryChanged.connect(self._stir)

    def _meet(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._stir)
        self._stir()

    def _stir(self) -> None:
        for timer in self._timers:
            timer.start()


def move_window(window: QWidget, place: QRect) -> None:
    if place != window.geometry():
        state = window.windowState()
        window.setWindowState(state & ~_FILLING)
        _set_place(window, place)
        window.setWindowState(state)


def gather(dialogs: Iterable[QWidget], place: QRect) -> None:
    """Brings dialogs over their window, which the system may have moved without them."""
    for dialog in dialogs:
        if not place.contains(dialog.geometry()):
            size = dialog.size().boundedTo(place.size())
            spare = (place.size() - size) / 2
            _set_place(dialog, QRect(place.topLeft(), size).translated(spare.width(), spare.height()))


def fill_display(window: QWidget, area: QRect) -> None:
    if window.isVisible() and window.isFullScreen() and window.geometry() == area:
        return
    # Window managers keep a full-screen window where it is, so it is hidden for the move.
    window.hide()
    window.setWindowState(Qt.WindowState.WindowNoState)
    _set_place(window, area)
    window.showFullScreen()


def show_in_frame(window: QWidget, place: QRect) -> None:
    # Window managers may remember that a window was full-screen, so the system gets a new one.
    window.hide()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.destroy()
    _set_place(window, place)
    window.show()


def exposed(window: QWidget) -> bool:
    """Whether the system shows a window, which Qt may believe it does."""
    return window.windowHandle().isExposed()


def show_afresh(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    for each in (window, *open_dialogs(window)):
        each.hide()
        each.show()


def open_dialogs(window: QWidget) -> list[QDialog]:
    return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]


def _set_place(window: QWidget, place: QRect) -> None:
    if screen := QGuiApplication.screenAt(place.center()):
        window.setScreen(screen)
    window.setGeometry(place)
