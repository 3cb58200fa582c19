"""The one place that speaks to a screen reader: what a move wrote, notices, and what changed away from the focus."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication, QDialog, QWidget
from shiboken6 import isValid

from veilkeeper.core.model.journal import SCENE, Entry
from veilkeeper.core.words import sentence, shortened

_OWN_WORK = ("note", SCENE, "correction")
"""Kinds of entry that only repeat what the player has just typed or set."""
_LONGEST = 2000


class Announcer(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[str] = []
        self._changed: dict[QWidget, str] = {}
        # A screen reader breaks off when the focus moves, so the words wait until the views have moved it.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._send)

    def say(self, text: str) -> None:
        """A notice may quote the entries of its move, and those are then said once."""
        if not any(text in other for other in self._waiting):
            self._waiting = [*(other for other in self._waiting if other not in text), text]
            self._timer.start()

    def read_out(self, entries: Iterable[Entry]) -> None:
        told = [entry for entry in entries if entry.kind not in _OWN_WORK]
        if text := " ".join(map(_spoken, told, [None, *told])):
            self.say(text)

    def say_of(self, part: QWidget, text: str) -> None:
        self._changed[part] = text
        self._timer.start()

    def _send(self) -> None:
        # Naming a Qt class builds its enums, which the start has no time for.
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        active = QApplication.activeWindow() or self._window
        # The window's parts may show secrets, which are not for the players at the shared screen.
        private = active is self._window or isinstance(active, QDialog)
        shown = (text for part, text in self._changed.items() if private and isValid(part) and part.isVisible())
        message = shortened(" ".join((*self._waiting, *shown)), _LONGEST)
        self._waiting, self._changed = [], {}
        # Not an Alert event: for that, Windows chimes, and neither it nor macOS passes the words on.
        if message:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(active, message))


def announce(part: QWidget, text: str) -> None:
    """Tells what a part without the focus now shows: after any result, only its last words, and only if it is shown."""
    top = part
    while parent := top.parentWidget():
        top = parent
    if announcer := top.findChild(Announcer, options=Qt.FindChildOption.FindDirectChildrenOnly):
        announcer.say_of(part, text)


def announce_choice(view: QAbstractItemView) -> None:
    """For a list that is chosen from while the focus stays in a box."""
    row = view.currentIndex()
    announce(view, row.data(Qt.ItemDataRole.AccessibleTextRole) or row.data() or "")


def _spoken(entry: Entry, before: Entry | None) -> str:
    """A text may give only the numbers. Its verdict then comes first, unless that has just been said."""
    if not entry.verdict or (before and before.verdict == entry.verdict):
        return entry.text
    said = re.search(rf"(?<!\w){re.escape(entry.verdict.word)}(?!\w)", entry.text, re.IGNORECASE)
    return entry.text if said else f"{sentence(entry.verdict.word)} {entry.text}"
