"""Prose as it is typed: showing its bold, italic and names, and setting its marks by key."""

import re

from PySide6.QtGui import QFont, QSyntaxHighlighter, QTextCharFormat, QTextCursor, QTextDocument

from veilkeeper.core.model.records import Key
from veilkeeper.story.journal.prose import runs
from veilkeeper.story.world.names import names_in
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.typesetting import qt_length

BOLD, ITALIC = "**", "*"
_LINE = re.compile(r"\S(?:[^\u2028\u2029]*\S)?")


def before_and_after(cursor: QTextCursor) -> tuple[str, str]:
    """The rest of the paragraph, on each side of the selection."""
    before, after = QTextCursor(cursor), QTextCursor(cursor)
    before.setPosition(cursor.selectionStart())
    before.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
    after.setPosition(cursor.selectionEnd())
    after.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    return before.selectedText(), after.selectedText()


def select(cursor: QTextCursor, start: int, end: int) -> None:
    cursor.setPosition(start)
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)


def toggle(cursor: QTextCursor, mark: str) -> None:
    """Puts the mark round the selection or takes it off. With no selection, it begins or ends a marked passage."""
    (before, after), words = before_and_after(cursor), cursor.selectedText()
    start, end, size = cursor.selectionStart(), cursor.selectionEnd(), len(mark)
    closing = len(after) - len(after.lstrip("*"))
    around = min(len(before) - len(before.rstrip("*")), closing)
    within = min(len(words) - len(words.lstrip("*")), len(words) - len(words.rstrip("*")))
    cursor.beginEditBlock()
    if _holds(around, mark):
        select(cursor, start - size, end + size)
        cursor.insertText(words)
        select(cursor, start - size, end - size)
    elif words:
        undone = _holds(within, mark) and "*" not in words.strip("*")
        # A mark does not reach over a line's end, and one beside a space is no mark.
        changed = words[size:-size] if undone else _LINE.sub(lambda line: f"{mark}{line[0]}{mark}", words)
        cursor.insertText(changed)
        select(cursor, start, start + qt_length(changed))
    elif _holds(closing, mark) and mark in before:
        spaces = len(before) - len(before.rstrip(" "))
        select(cursor, start - spaces, end + size)
        cursor.insertText(mark + " " * spaces)
    else:
        cursor.insertText(mark * 2)
        cursor.setPosition(start + size)
    cursor.endEditBlock()


def _holds(asterisks: int, mark: str) -> bool:
    return asterisks >= len(BOLD) if mark == BOLD else asterisks % 2 == 1


class Highlighter(QSyntaxHighlighter):
    """The marks stay in sight, but faint, so that what is typed is all that there is."""

    def __init__(self, session: Session, document: QTextDocument) -> None:
        super().__init__(document)
        self._session, self.marked = session, True

    def name_at(self, cursor: QTextCursor) -> tuple[Key, int, int] | None:
        """The name that the cursor is in, with its start and end in the document."""
        block = cursor.block()
        for span in block.layout().formats():
            if span.format.anchorHref() and span.start <= cursor.positionInBlock() <= span.start + span.length:
                kind, _, record_id = span.format.anchorHref().partition("/")
                return (kind, record_id), block.position() + span.start, block.position() + span.start + span.length
        return None

    def highlightBlock(self, text: str) -> None:
        self.setFormat(0, qt_length(text), theme.colour("quiet"))
        read = at = 0
        for run in runs(text, self.marked):
            read, at = run.start, at + qt_length(text[read : run.start])
            style = QTextCharFormat()
            style.setFontItalic(run.italic)
            style.setFontWeight(QFont.Weight.Bold if run.bold else QFont.Weight.Normal)
            self.setFormat(at, qt_length(run.text), style)
            style.setForeground(theme.colour("accent"))
            style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
            for name in names_in(self._session.state, run.text):
                style.setAnchorHref("/".join(name.key))
                read, at = run.start + name.start, at + qt_length(text[read : run.start + name.start])
                self.setFormat(at, qt_length(run.text[name.start : name.end]), style)
