"""How a journal entry is drawn: prose as in a book, the mechanics smaller, and the solo tools' answers set apart."""

import re
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from veilkeeper.core.journal import SCENE
from veilkeeper.core.words import shortened
from veilkeeper.story.writing import is_written
from veilkeeper_qt import theme
from veilkeeper_qt.sheet.model import Index
from veilkeeper_qt.story.journal.model import JournalModel

_BRIEF = 800
"""Characters of an entry that are shown where room is short."""
_MEASURE = 760
"""The longest line that is still easy to read."""
_MIDDLE_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class _Type(NamedTuple):
    role: theme.Role
    size: int
    tone: str = "text"
    italic: bool = False


class JournalDelegate(QStyledItemDelegate):
    """A `roomy` journal has chapter headings, larger type and entries at their full length."""

    def __init__(self, model: JournalModel, parent: QObject, *, roomy: bool) -> None:
        super().__init__(parent)
        self._model, self._roomy = model, roomy
        self._pad, self._gutter = theme.px(6 if roomy else 5), theme.px(64 if roomy else 50)
        self._caption, self._control = theme.font("caption", 10), theme.font(size=12)
        self._wrapped = lru_cache(maxsize=128)(self._wrap)
        ink = QTextCharFormat()
        ink.setBackground(theme.colour("accent"))
        ink.setForeground(theme.colour("on_accent"))
        self._found = lru_cache(maxsize=128)(partial(_found, ink))

    def height(self, row: int, width: int) -> int:
        _, text_height = self._words(row, width)
        return self._heading_height(row) + self._marks_height(row) + text_height + 2 * self._pad

    def mend_box(self, row: int, cell: QRect) -> QRect:
        """Where "Mend…" or "Edit…" stands. A struck entry has none."""
        if self._model.entries[row].struck:
            return QRect()
        left = cell.left() + self._indent(row) + self._room(row, cell.width())
        return QRect(left, cell.top() + self._heading_height(row), self._gutter, theme.px(21) + 2 * self._pad)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(option.rect.width(), self.height(index.row(), option.rect.width()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, cell = index.row(), option.rect
        entry = self._model.entries[row]
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        pointed = focused or bool(option.state & QStyle.StateFlag.State_MouseOver)
        box = cell.adjusted(0, self._heading_height(row), 0, 0)
        box.setWidth(min(box.width(), theme.px(_MEASURE) + self._gutter))
        painter.save()
        if box.top() > cell.top():
            self._paint_heading(painter, self._heading(row), box)
        if pointed:
            painter.fillRect(box, theme.colour("card"))
        if row and not self._roomy:
            painter.fillRect(box.left(), box.top(), box.width(), 1, theme.colour("line"))
        left, top = box.left() + self._indent(row), box.top() + self._pad
        called, tone = self._model.call_out(row)
        if called:
            painter.fillRect(left - theme.px(10), top, theme.px(2), box.height() - 2 * self._pad, theme.colour(tone))
        if marks_height := self._marks_height(row):
            painter.setFont(self._caption)
            painter.setPen(theme.colour("resource" if entry.secret else tone or "quiet"))
            painter.drawText(QRect(left, top, box.width(), marks_height), _MIDDLE_LEFT, self._marks(row))
        painter.setPen(theme.colour("quiet" if entry.struck else self._type(row).tone))
        words, _ = self._words(row, cell.width())
        words.draw(painter, QPointF(left, top + marks_height), self._found(words.text(), self._model.sieve.search))
        if not entry.struck and (pointed or row == self._model.lead_row):
            painter.setFont(self._control)
            painter.setPen(theme.colour("accent" if pointed else "quiet"))
            change = "Edit…" if is_written(entry) else "Mend…"
            painter.drawText(self.mend_box(row, cell), Qt.AlignmentFlag.AlignCenter, change)
        if focused:
            painter.setPen(theme.colour("accent"))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.restore()

    def _paint_heading(self, painter: QPainter, title: str, box: QRect) -> None:
        place = QRect(box.left() + theme.px(3), box.top() - theme.px(38), box.width(), theme.px(32))
        painter.setFont(theme.font("display"))
        painter.setPen(theme.colour("accent"))
        shown = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, place.width())
        painter.drawText(place, _MIDDLE_LEFT, shown)
        painter.fillRect(box.left(), place.bottom() + 1, box.width(), 1, theme.colour("line"))

    def _heading(self, row: int) -> str:
        entry = self._model.entries[row]
        own_heading = self._model.forwards and entry.kind == SCENE and entry.text == entry.chapter
        return "" if own_heading else self._model.opens_chapter(row)

    def _heading_height(self, row: int) -> int:
        return theme.px(56 if row else 38) if self._roomy and self._heading(row) else 0

    def _marks(self, row: int) -> str:
        return " · ".join(self._model.marks(row))

    def _marks_height(self, row: int) -> int:
        return theme.px(15) if self._marks(row) else 0

    def _type(self, row: int) -> _Type:
        kind, roomy = self._model.entries[row].kind, self._roomy
        if self._model.call_out(row)[0]:
            return _Type("fiction", 17 if roomy else 15, italic=kind == "prompt")
        if kind == SCENE:
            return _Type("display", 17, "accent")
        if kind == "note":
            return _Type("fiction", 19) if roomy else _Type("fiction", 15, italic=True)
        return _Type("fiction", 15, "quiet" if roomy or kind == "correction" else "text")

    def _indent(self, row: int) -> int:
        if self._model.call_out(row)[0]:
            return theme.px(24 if self._roomy else 13)
        return theme.px(24 if self._roomy and self._model.entries[row].kind not in ("note", SCENE) else 3)

    def _room(self, row: int, width: int) -> int:
        return max(min(width - self._gutter, theme.px(_MEASURE)) - self._indent(row), theme.px(60))

    def _words(self, row: int, width: int) -> tuple[QTextLayout, int]:
        entry = self._model.entries[row]
        return self._wrapped(entry.text, self._room(row, width), self._type(row), bool(entry.struck))

    def _wrap(self, text: str, width: int, kind: _Type, struck: bool) -> tuple[QTextLayout, int]:
        font = theme.font(kind.role, kind.size)
        font.setItalic(kind.italic)
        font.setStrikeOut(struck)
        shown = text.strip().replace("\n", "\u2028") if self._roomy else shortened(text, _BRIEF)
        layout, option = QTextLayout(shown, font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        height = 0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, height))
            height += theme.px(kind.size * (1.5 if kind.role == "display" else 1.32))
        layout.endLayout()
        return layout, height


def _found(ink: QTextCharFormat, text: str, search: str) -> list[QTextLayout.FormatRange]:
    """Marks the words that were searched for."""
    starts = [("(?<![a-z0-9])" if word.isascii() else "") + word for word in re.findall(r"[^\W_]+", search)]
    marked = []
    for match in re.finditer("|".join(starts), text, re.IGNORECASE) if starts else ():
        mark = QTextLayout.FormatRange()
        # Qt counts in UTF-16.
        mark.start, mark.length = (len(part.encode("utf-16-le")) // 2 for part in (text[: match.start()], match[0]))
        mark.format = ink
        marked.append(mark)
    return marked
