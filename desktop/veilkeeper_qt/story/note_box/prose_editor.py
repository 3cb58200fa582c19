"""The editor for the story's prose and for notes: plain text, with its marks and names shown as it is typed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, QSignalBlocker, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextDocumentFragment,
)
from PySide6.QtWidgets import QTextEdit

from veilkeeper.core.model.records import Key
from veilkeeper.story.journal.prose import escaped
from veilkeeper.story.world.names import Names, known_names
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.dropped import holds_picture, local_files
from veilkeeper_qt.story.note_box.attached import Attached
from veilkeeper_qt.story.note_box.marks import BOLD, ITALIC, Highlighter, toggle
from veilkeeper_qt.story.note_box.naming import AT, Naming
from veilkeeper_qt.widgets.editors import TextBox

if TYPE_CHECKING:
    from veilkeeper_qt.story.links.card import HoverCard

_MARKS = {QKeySequence.StandardKey.Bold: BOLD, QKeySequence.StandardKey.Italic: ITALIC}


def _mark_for(key: QKeyEvent) -> str:
    return next((mark for keys, mark in _MARKS.items() if key.matches(keys)), "")


class ProseEditor(TextBox):
    """With `pictures`, it takes those that are pasted or dropped, and `attached` must be laid out beside it."""

    def __init__(
        self,
        session: Session,
        hint: str = "",
        size: float = 0,
        name: str = "",
        *,
        lines: int = 1,
        most_lines: int = 0,
        one_line: bool = False,
        pictures: bool = False,
        marked: bool = True,
    ) -> None:
        super().__init__(hint, "fiction", size, name, lines=lines, most_lines=most_lines, one_line=one_line)
        self._session, self._pictures = session, pictures
        self._card: HoverCard | None = None
        self._names: Names | None = None
        self._highlighter = Highlighter(session, self.document())
        self._highlighter.marked = marked
        self.attached = Attached(session, self)
        self.naming = Naming(session, self, lambda name: escaped(name) if self.marked else name)
        self.setMouseTracking(True)
        self.cursorPositionChanged.connect(self.naming.follow)
        session.bridge.changed.connect(self._follow)

    @property
    def marked(self) -> bool:
        """Whether asterisks are bold and italic here."""
        return self._highlighter.marked

    @marked.setter
    def marked(self, marked: bool) -> None:
        if marked != self._highlighter.marked:
            self._highlighter.marked = marked
            self._highlight()

    def claim(self, key: QKeyEvent) -> bool | None:
        if _mark_for(key) or (self.naming.options is not None and key.key() == Qt.Key.Key_Escape):
            return True
        return super().claim(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._dismiss_card()
        if self.naming.answers(event):
            return
        cursor = self.textCursor()
        if mark := _mark_for(event):
            if self.marked:
                toggle(cursor, mark)
                self.setTextCursor(cursor)
        elif event.matches(QKeySequence.StandardKey.InsertLineSeparator):
            cursor.insertBlock()  # Qt would go on in one paragraph, all of which is set again at each key.
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)
            if event.text() in AT:
                self.naming.begin()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self.naming.options is None and super().focusNextPrevChild(forward)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.naming.end()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.naming.end()
        self._dismiss_card()
        super().hideEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml() or self._takes_pictures(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self._takes_pictures(source):
            self.attached.take(source)
        elif source.hasText():
            super().insertFromMimeData(source)
        else:
            self.insertPlainText(QTextDocumentFragment.fromHtml(source.html()).toPlainText().replace("\ufffc", ""))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        (QTextEdit if self._pictures else TextBox).dragEnterEvent(self, event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons() and (found := self._name_at(event.position().toPoint())):
            from veilkeeper_qt.story.links.card import HoverCard  # The start has no need of it.

            self._card = self._card or HoverCard(self._session, self)
            key, place = found
            self._card.show_for(key, QRect(self.viewport().mapToGlobal(place.topLeft()), place.size()))
        else:
            self._dismiss_card()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A plain click must still put the cursor inside a name."""
        self._dismiss_card()
        opening = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if opening and (found := self._name_at(event.position().toPoint())):
            self._session.show_record(found[0])
        else:
            super().mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._dismiss_card()
        super().leaveEvent(event)

    def _takes_pictures(self, source: QMimeData) -> bool:
        return self._pictures and (bool(local_files(source)) or holds_picture(source))

    def _name_at(self, point: QPoint) -> tuple[Key, QRect] | None:
        cursor = self.cursorForPosition(point)
        near = self.cursorRect(cursor).adjusted(-self.fontMetrics().height(), 0, self.fontMetrics().height(), 0)
        if not (near.contains(point) and (found := self._highlighter.name_at(cursor))):
            return None
        cursor.setPosition(found[1])
        return found[0], self.cursorRect(cursor)

    def _dismiss_card(self) -> None:
        if self._card and self._card.key:
            self._card.dismiss()

    def _follow(self) -> None:
        names = None if self.document().isEmpty() else known_names(self._session.state)
        if names is not self._names:
            self._names = names
            self._highlight()

    def _highlight(self) -> None:
        if not self.document().isEmpty():
            with QSignalBlocker(self):  # Qt tells of new colours as it does of new text.
                self._highlighter.rehighlight()
