"""Keys that work everywhere. Qt's own shortcuts stop at a dialog or an open menu, and the X-Card must not."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow


class Hotkeys(QObject):
    """Listens to whichever window has the keyboard. A filter on the application would slow every event."""

    def __init__(self, parent: QObject, keys: Mapping[Qt.Key, Callable[[], object]]) -> None:
        super().__init__(parent)
        self._keys = {int(key): run for key, run in keys.items()}
        self.listening = True
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._listen)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        run = self._keys.get(event.key()) if self.listening else None
        if run and not event.isAutoRepeat():
            run()
        return run is not None

    def _listen(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
