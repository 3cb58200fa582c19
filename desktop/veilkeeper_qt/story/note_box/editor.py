"""The line that is typed in, the marks that say what it is for, and how it gets the keyboard back."""

from typing import Literal

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShortcut
from PySide6.QtWidgets import QWidget

from veilkeeper.core.model.records import Waiting
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.note_box.marks import before_and_after
from veilkeeper_qt.story.note_box.options import STEPS
from veilkeeper_qt.story.note_box.prose_editor import ProseEditor
from veilkeeper_qt.widgets.keyboard.focus import is_writing
from veilkeeper_qt.widgets.keyboard.key_names import key_hint

Purpose = Literal["write", "ask", "draw", "thread", "scene"]
MARKS: dict[Purpose, str] = {"ask": "?", "draw": "/", "thread": "+", "scene": "#"}
# Keyboards for Chinese and Japanese type the full-width marks.
_PURPOSES = {each: purpose for purpose, mark in MARKS.items() for each in (mark, chr(ord(mark) + 0xFEE0))}


def read_line(text: str) -> tuple[Purpose, str]:
    """What a line is for, and its words. Only the very first character is a mark, so a space before it keeps prose."""
    purpose = _PURPOSES.get(text[:1], "write")
    if purpose in ("thread", "scene") and text[1:2].strip():
        purpose = "write"  # "+1 Cut" and "#3 was empty" are prose.
    return purpose, (text if purpose == "write" else text[1:]).strip()


class BoxEditor(ProseEditor):
    stepped = Signal(int)
    """Up or Down was pressed where there is something to choose."""
    entered_otherwise = Signal()
    escaped = Signal()
    """Escape was pressed in plain prose."""
    taken = Signal()
    """The app, and not the player, moved the keyboard elsewhere."""

    def __init__(self, session: Session, name: str, *, roomy: bool) -> None:
        size, lines, most = (20, 3, 10) if roomy else (15, 1, 4)
        super().__init__(
            session, "Write what happens…", size, name, lines=lines, most_lines=most, one_line=True, pictures=True
        )
        self.setProperty("look", "roomy" if roomy else None)
        self.setAccessibleDescription(
            key_hint("Enter adds the note, and Shift+Enter starts a new line. ")
            + "An at sign completes a name. Begin with a question mark to ask the oracle, "
            "a slash to draw from a table, a plus and a space for threads, or a hash and a space for a new scene. "
            "Escape goes to a choice that is waiting."
        )

    def turn_to(self, purpose: Purpose) -> None:
        """Changes the mark and keeps the words."""
        words = read_line(self.text())[1]
        self.setFocus()
        self.set_text(
            f"{MARKS[purpose]} {words}" if purpose in MARKS else f" {words}" if words[:1] in _PURPOSES else words
        )

    def begin_name(self) -> None:
        """As if `@` had been typed."""
        self.setFocus()
        self.insertPlainText(" @" if before_and_after(self.textCursor())[0][-1:].strip() else "@")
        self.naming.begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.naming.answers(event):
            return
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        purpose = read_line(self.text())[0]
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and held == Qt.KeyboardModifier.ControlModifier:
            self.entered_otherwise.emit()
        elif event.key() in STEPS and not held and purpose in ("ask", "draw", "thread"):
            self.stepped.emit(STEPS[event.key()])
        elif event.key() == Qt.Key.Key_Escape and purpose != "write":
            self.turn_to("write")
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self.taken.emit()


class FocusReturn(QObject):
    """A roll that takes the keyboard from the note box gives it back once it is answered."""

    def __init__(self, session: Session, box: BoxEditor) -> None:
        super().__init__(box)
        self._session, self._box, self._lent = session, box, False
        box.textChanged.connect(self._forget)
        box.escaped.connect(self._go_to_choice)
        box.taken.connect(self._lend_if_rolling)
        session.bridge.changed.connect(self._follow)

    def _forget(self) -> None:
        self._lent = False

    def _lend(self) -> None:
        self._lent = True

    def _lend_if_rolling(self) -> None:
        if self._session.bridge.roller.rolling or self._session.waiting(Waiting):
            self._lend()

    def _follow(self, news: News) -> None:
        if news.outcome and news.outcome.throw and self._box.hasFocus():
            self._lend()  # Dice that do not tumble are told before their roll takes the keyboard.
        if self._lent and self._session.waiting(Waiting) is None:
            self._lent = False
            QTimer.singleShot(0, self, self._take_back)

    def _go_to_choice(self) -> None:
        if choice := self._choice():
            choice.setFocus()
            self._lend()

    def _take_back(self) -> None:
        """Unless the number keys have more to answer, such as a prompt, or the player is typing elsewhere by now."""
        if self._choice():
            self._lend()
        elif self._box.isVisible() and not is_writing(self._box):
            self._box.setFocus()

    def _choice(self) -> QWidget | None:
        """The first thing in view that a number key would answer."""
        owners = (key.parent() for key in self._box.window().findChildren(QShortcut) if key.key().toString().isdigit())
        return next(
            (each for each in owners if isinstance(each, QWidget) and each.isVisible() and each.isEnabled()), None
        )
