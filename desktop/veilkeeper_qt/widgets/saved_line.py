"""One line of the campaign, typed over in place."""

from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent

from veilkeeper.core.by_hand import Set
from veilkeeper.core.values import Path
from veilkeeper_qt.bridge import Bridge
from veilkeeper_qt.widgets.autosave import Autosave
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import draw_elided, tip


class SavedLine(LineBox):
    """Saves on a pause, on Enter and on leaving. Text that the file did not take stays, marked as unsaved."""

    def __init__(self, bridge: Bridge, path: Path, hint: str, name: str, size: float = 0) -> None:
        super().__init__(hint, "fiction", size, name)
        self._bridge, self._path = bridge, path
        self.setProperty("look", "inline")
        self._typing = Autosave(self, bridge, self._write)
        self.textEdited.connect(self._typing.note_typing)
        self.returnPressed.connect(self._typing.save)

    def show_saved(self, text: str) -> None:
        if self._typing.may_show(text):
            self.set_text(text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._typing.save()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect().adjusted(3, 0, -3, 0)
        fits = self.fontMetrics().horizontalAdvance(self.text()[:1000]) <= room.width()
        whole = self.hasFocus() or self._typing.unsaved or fits
        tip(self, "" if whole else self.text()[:1000])
        if whole:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            draw_elided(painter, room, self.text(), self.font(), "text")

    def _write(self) -> bool:
        return self._bridge.perform(Set(path=self._path, value=self.text())) is not None
