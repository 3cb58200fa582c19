"""The list that `@` opens in prose, to complete a name or to make a new one."""

import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTextEdit

from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.records import Record
from veilkeeper.core.model.state import State
from veilkeeper.core.search import folded
from veilkeeper.story.world.names import named_kinds
from veilkeeper.story.world.people import AddPerson, Person
from veilkeeper.story.world.threads import OpenThread
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.note_box.marks import before_and_after, select
from veilkeeper_qt.story.note_box.options import STEPS, Options
from veilkeeper_qt.story.typesetting import qt_length

AT = ("@", "＠")
_TYPED = re.compile(r"(?<![A-Za-z0-9])[@＠]((?:[^\s@＠,;][^@＠,;]{0,60})?)$")
"""Not in an e-mail address, and not before a space."""
_MOST_OFFERED, _MOST_WORDS, _WIDTH = 30, 6, 360
_NEW: dict[str, Callable[[str, bool], Move]] = {
    "person": lambda name, secret: AddPerson(name=name, secret=secret),
    "place": lambda name, secret: AddPerson(name=name, kind="place", secret=secret),
    "faction": lambda name, secret: AddPerson(name=name, kind="faction", secret=secret),
    "thread": lambda name, secret: OpenThread(name=name, secret=secret),
}


class _Known(NamedTuple):
    folded: str
    name: str
    record: Record


def _known(state: State) -> list[_Known]:
    """The newest of each kind first."""
    records = (record for kind in named_kinds(state) for record in reversed(state.all(kind)))
    return [
        _Known(folded(name), name, each) for each in records for name in (each.title, *getattr(each, "aliases", ()))
    ]


def _label(known: _Known) -> str:
    record = known.record
    noun = record.kind if isinstance(record, Person) and record.kind != "npc" else record.NOUN
    what = noun if known.name == record.title else record.title
    return "  ·  ".join((known.name, what, *(["secret"] if record.hidden else [])))


class Naming(QObject):
    """Open from a typed `@` until a name is taken or the cursor leaves it. The keyboard stays in the editor."""

    def __init__(self, session: Session, editor: QTextEdit, written: Callable[[str], str]) -> None:
        super().__init__(editor)
        self._session, self._editor, self._written = session, editor, written
        self.secret: Callable[[], bool] = lambda: False
        """Whether a thing that is made here is secret."""
        self.options: Options | None = None
        self._known: list[_Known] = []
        self._typed = ""

    def begin(self) -> None:
        if self.options is None:
            state = self._session.state
            self._known = state.derived(_known, *named_kinds(state))
            self.options = Options("Names", rows=6)
            self.options.setProperty("look", "floating")
            self.options.setParent(self._editor.window())
            self.options.clicked.connect(self._take)
            self._editor.destroyed.connect(self.options.deleteLater)
        self.follow()

    def end(self) -> None:
        if self.options is not None:
            self.options.hide()
            self.options.deleteLater()
            self.options, self._known = None, []

    def follow(self) -> None:
        if self.options is None:
            return
        found = _TYPED.search(before_and_after(self._editor.textCursor())[0][-80:])
        if not found or len(found[1].split()) > _MOST_WORDS:
            self.end()
            return
        self._typed = found[0]
        self.options.offer(self._offers(found[1].strip()))
        self._place(self.options)

    def answers(self, event: QKeyEvent) -> bool:
        """Acts on a key that is the open list's."""
        if self.options is None:
            return False
        if event.key() == Qt.Key.Key_Escape:
            self.end()
        elif event.key() in STEPS:
            self.options.step(STEPS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab):
            self._take()
        else:
            return False
        return True

    def _offers(self, typed: str) -> list[tuple[str, str]]:
        wanted = folded(typed)
        found = [(place, each) for place, each in enumerate(self._known) if f" {wanted}" in f" {each.folded}"]
        found.sort(key=lambda pair: (pair[1].folded != wanted, not pair[1].folded.startswith(wanted)))
        offers = [(str(place), _label(each)) for place, each in found[:_MOST_OFFERED]]
        if typed and not (found and found[0][1].folded == wanted):
            offers += [(noun, f"New {'secret ' * self.secret()}{noun}: {typed}") for noun in _NEW]
        return offers or [("", "Type a new name…")]

    def _place(self, options: Options) -> None:
        window, caret = self._editor.window(), self._editor.cursorRect()
        corner = self._editor.viewport().mapTo(window, caret.topLeft())
        options.setFixedWidth(min(theme.px(_WIDTH), window.width()))
        left = corner.x() - self._editor.fontMetrics().horizontalAdvance(self._typed)
        above = corner.y() - options.height() - theme.px(4)
        top = above if above >= 0 else corner.y() + caret.height()
        options.move(QPoint(max(0, min(left, window.width() - options.width())), top))
        options.show()
        options.raise_()

    def _take(self) -> None:
        chosen, typed, known = self.options.chosen() if self.options else None, self._typed, self._known
        self.end()
        if not chosen:
            return
        name = typed[1:].strip() if chosen in _NEW else known[int(chosen)].name
        if chosen in _NEW and not self._session.bridge.perform(_NEW[chosen](name, self.secret())):
            return
        cursor = self._editor.textCursor()
        select(cursor, cursor.position() - qt_length(typed), cursor.position())
        cursor.insertText(self._written(name) + typed[len(typed.rstrip()) :])
        self._editor.setTextCursor(cursor)
