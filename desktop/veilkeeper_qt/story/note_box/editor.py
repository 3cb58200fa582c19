"""The line that is typed in, and the marks that say what it is for."""

from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from veilkeeper_qt.widgets.editors import TextBox

Purpose = Literal["write", "ask", "draw", "thread", "scene"]
MARKS: dict[Purpose, str] = {"ask": "?", "draw": "/", "thread": "+", "scene": "#"}
BORROWS_KEYBOARD = "borrowsKeyboard"
"""The property of an editor that is part of a choice: when it goes, the box has the keyboard again."""
# Keyboards for Chinese and Japanese type the full-width marks.
_PURPOSES = {each: purpose for purpose, mark in MARKS.items() for each in (mark, chr(ord(mark) + 0xFEE0))}
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def read_line(text: str) -> tuple[Purpose, str]:
    """What a line is for, and its words. Only the very first character is a mark, so a space before it keeps prose."""
    purpose = _PURPOSES.get(text[:1], "write")
    if purpose in ("thread", "scene") and text[1:2].strip():
        purpose = "write"  # "+1 Cut" and "#3 was empty" are prose.
    return purpose, (text if purpose == "write" else text[1:]).strip()


class BoxEditor(TextBox):
    stepped = Signal(int)
    """Up or Down was pressed where there is something to choose."""
    entered_otherwise = Signal()
    passed_on = Signal()
    """A digit was offered to whatever choice is waiting."""
    taken = Signal()
    """The app, and not the player, moved the keyboard elsewhere."""

    def __init__(self, name: str) -> None:
        super().__init__("Write what happens…", size=15, name=name, most_lines=4, one_line=True)
        self.setAccessibleDescription(
            "Enter adds the note, and Shift+Enter starts a new line. Begin with a question mark to ask the oracle, "
            "a slash to draw from a table, a plus and a space for threads, or a hash and a space for a new scene."
        )

    def turn_to(self, purpose: Purpose) -> None:
        """Changes the mark and keeps the words."""
        words = read_line(self.text())[1]
        self.setFocus()
        self.set_text(
            f"{MARKS[purpose]} {words}" if purpose in MARKS else f" {words}" if words[:1] in _PURPOSES else words
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        purpose = read_line(self.text())[0]
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and held == Qt.KeyboardModifier.ControlModifier:
            self.entered_otherwise.emit()
        elif event.key() in _STEPS and not held and purpose in ("ask", "draw", "thread"):
            self.stepped.emit(_STEPS[event.key()])
        elif event.key() == Qt.Key.Key_Escape and purpose != "write":
            self.turn_to("write")
        else:
            super().keyPressEvent(event)

    def claim(self, key: QKeyEvent) -> bool | None:
        # From an empty box the number keys answer a roll or a prompt. With no choice in view, they are typed.
        if key.text().isdigit() and not key.modifiers() & Qt.KeyboardModifier.ControlModifier and not self.text():
            self.passed_on.emit()
            return False
        return super().claim(key)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self.taken.emit()
