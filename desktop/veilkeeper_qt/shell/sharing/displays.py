"""Watching the real displays."""

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen

from veilkeeper_qt.shell.sharing.placing import Displays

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
        app.screenRemoved.connect(self._stir)
        for screen in app.screens():
            screen.geometryChanged.connect(self._stir)

    def _meet(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._stir)
        self._stir()

    def _stir(self) -> None:
        for timer in self._timers:
            timer.start()
