"""Prose edited where it stands in the story, or written after any entry. It is saved as it is typed."""

from PySide6.QtCore import QObject, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.journal import Entry
from veilkeeper.story.journal.notes import EditEntry, Note, RemoveEntry
from veilkeeper.story.journal.prose import escaped, runs
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.journal.delegate import Opening
from veilkeeper_qt.story.journal.rows import StoryRows
from veilkeeper_qt.story.note_box.prose_editor import ProseEditor
from veilkeeper_qt.story.typesetting import in_qt_units
from veilkeeper_qt.widgets.autosave import Autosave
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.layout import column, discard


class Editing(QObject):
    """One editor at a time. Words that the file has not taken keep it open."""

    def __init__(self, rows: StoryRows) -> None:
        super().__init__(rows)
        self._rows, self._bridge = rows, rows.session.bridge
        self.editor: InPlace | None = None
        self._entry, self._after = 0, 0
        """The entry that is edited, or else the one that new words will follow."""
        self._secret = False
        """That entry's secrecy. Words that follow a secret are likely to tell of it."""
        self._placing = QTimer(self, singleShot=True, interval=0)
        self._placing.timeout.connect(self._make_room)
        rows.measured.connect(self._place)
        rows.story.changed.connect(self._follow_file)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    def edit(self, entry_id: int, place: int | None = None) -> None:
        """`place` counts the characters that are shown before the cursor."""
        if self.finish() and (entry := self._rows.story.entry(entry_id)):
            box = self._open(entry_id, 0, entry)
            cursor = box.textCursor()
            cursor.movePosition(QTextCursor.MoveOperation.End)
            if place is not None:
                cursor.setPosition(min(_source_place(box.text(), place), cursor.position()))
            box.setTextCursor(cursor)
            self._make_room()

    def write_after(self, entry_id: int) -> None:
        if self.finish():
            self._open(0, entry_id, None)
            self._make_room()

    def finish(self) -> bool:
        """Saves and closes, and says whether it could. An entry whose words were all deleted is removed."""
        if not (editor := self.editor):
            return True
        editor.typing.save()
        if editor.empty and self._entry:
            self._bridge.perform(RemoveEntry(entry=self._entry))
        elif editor.typing.unsaved:
            return False
        self._close()
        return True

    def _open(self, entry_id: int, after: int, entry: Entry | None) -> ProseEditor:
        self._entry, self._after = entry_id, after
        self._secret = bool((near := self._rows.story.entry(entry_id or after)) and near.secret)
        self._rows.story.kept = entry_id
        self.editor = editor = InPlace(self._rows.session, self._rows.delegate.prose_size, self)
        editor.setParent(self._rows.viewport())
        editor.setFixedWidth(self._rows.delegate.editor_box(QRect()).width())
        if entry:
            editor.show_entry(entry)
        editor.box.document().documentLayout().documentSizeChanged.connect(self._make_room_soon)
        editor.box.cursorPositionChanged.connect(self._make_room_soon)
        editor.box.attached.changed.connect(self._make_room_soon)
        editor.box.naming.secret = lambda: self._secret
        editor.box.entered.connect(self.finish)
        editor.show()
        editor.box.setFocus()
        return editor.box

    def _close(self) -> None:
        editor, self.editor = self.editor, None
        if editor:
            editor.typing.forget()
            self._rows.delegate.opening, self._rows.story.kept = None, 0
            self._rows.measure_again()
            if editor.isAncestorOf(editor.window().focusWidget() or self._rows):
                self._rows.setCurrentIndex(self._rows.story.index(self._row()))
                self._rows.setFocus()
            discard(editor)

    def write(self) -> bool:
        if not (editor := self.editor) or editor.empty:
            return True
        text, handouts = editor.box.text().strip(), tuple(editor.box.attached.ids())
        move: Move = EditEntry(entry=self._entry, text=text, marked=True, handouts=handouts, typing=True)
        if not self._entry:
            after = self._after if self._rows.story.entry(self._after) else None
            move = Note(text=text, marked=True, handouts=handouts, after=after, secret=self._secret)
        outcome = self._bridge.perform(move)
        if outcome and not self._entry:
            self._entry = self._rows.story.kept = outcome.entries[0].id
            self._rows.story.read_again()
            self._make_room()
        return outcome is not None

    def _row(self) -> int:
        return self._rows.story.row_of(self._entry or self._after)

    def _make_room_soon(self) -> None:
        self._placing.start()

    def _make_room(self) -> None:
        if editor := self.editor:
            opening = Opening(self._entry or self._after, editor.sizeHint().height(), below=not self._entry)
            if opening != self._rows.delegate.opening:
                self._rows.delegate.opening = opening
                self._rows.measure_again()
            if editor.box.hasFocus():
                cursor = editor.box.cursorRect().translated(editor.pos())
                self._rows.bring_in(cursor.adjusted(0, 0, 0, theme.px(20)))

    def _place(self) -> None:
        if self.editor and (opening := self._rows.delegate.opening):
            # Unsaved words whose entry has gone stay in view.
            cell = self._rows.cell(row) if (row := self._row()) >= 0 else QRect(0, 0, 1, opening.height)
            box = self._rows.delegate.editor_box(cell)
            self.editor.setFixedWidth(box.width())
            self.editor.setGeometry(box)

    def _follow_file(self) -> None:
        """An undo, or another window, may change the entry or take it away."""
        if not (editor := self.editor):
            return
        entry = self._rows.story.entry(self._entry or self._after)
        if entry is None or (entry.struck and self._entry):
            if not editor.typing.unsaved:
                self._close()
            elif self._entry and not ((stored := self._bridge.campaign.entry(self._entry)) and not stored.struck):
                self._entry = self._after = 0
        elif self._entry and not editor.empty and editor.typing.may_show(entry.text):
            editor.show_entry(entry)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Its own menus and lists are other windows, and leave it open."""
        if self.editor and new and new.window() is self._rows.window() and not self.editor.isAncestorOf(new):
            self.finish()


class InPlace(QFrame):
    def __init__(self, session: Session, size: int, editing: Editing) -> None:
        super().__init__()
        self._editing, self._showing = editing, False
        hint = "Write what happens here…"
        self.box = ProseEditor(session, hint, size, "Words of the entry", one_line=True, pictures=True)
        self.box.setAccessibleDescription(
            key_hint("Saved as you type. Enter or Escape finishes, and Shift+Enter starts a new line.")
        )
        self.typing = Autosave(self.box, session.bridge, editing.write)
        self._shown = self._held()
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setLayout(column(self.box, self.box.attached, gap=4))
        self.box.textChanged.connect(self._note_typing)
        self.box.attached.changed.connect(self._note_typing)

    @property
    def empty(self) -> bool:
        return not (self.box.text().strip() or self.box.attached.ids())

    def show_entry(self, entry: Entry) -> None:
        source = entry.text if entry.marked else escaped(entry.text)
        self._showing = True
        if source.strip() != self.box.text().strip():
            self.box.set_text(source)
        if entry.handouts != tuple(self.box.attached.ids()):
            self.box.attached.set_ids(entry.handouts)
        self._showing, self._shown = False, self._held()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the box has no use for must not reach the story behind it."""
        if event.key() == Qt.Key.Key_Escape:
            self._editing.finish()

    def _held(self) -> tuple[str, tuple[str, ...]]:
        return self.box.text(), tuple(self.box.attached.ids())

    def _note_typing(self) -> None:
        # Qt also tells of a change when only the marks are drawn again.
        if not self._showing and (held := self._held()) != self._shown:
            self._shown = held
            self.typing.note_typing()


def _source_place(source: str, shown: int) -> int:
    """From a place in the prose as it is read, to the same among its marks, as Qt counts."""
    place = len(source)
    for run in runs(source, marked=True):
        if shown <= len(run.text):
            place = run.start + shown
            break
        shown -= len(run.text)
    return in_qt_units(source, [(place, place)])[0][0]
