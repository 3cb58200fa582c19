"""Moving real windows between displays, in the ways that window managers allow."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

_FILLING = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen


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
