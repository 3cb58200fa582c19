"""How a journal entry is drawn."""

from functools import lru_cache

from PySide6.QtCore import QObject, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from veilkeeper.core.words import shortened
from veilkeeper_qt import theme
from veilkeeper_qt.story.journal_model import Index, JournalModel, marks

_BRIEF = 280
"""Characters of an entry that are shown where room is short."""
_MIDDLE_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class JournalDelegate(QStyledItemDelegate):
    """A `roomy` journal has chapter headings, larger type and entries at their full length."""

    def __init__(self, model: JournalModel, parent: QObject, *, roomy: bool) -> None:
        super().__init__(parent)
        self._model, self._roomy = model, roomy
        self._size = 17 if roomy else 15
        self._pad, self._gutter = theme.px(7 if roomy else 5), theme.px(64 if roomy else 50)
        self._caption, self._control = theme.font("caption", 10), theme.font(size=12)
        self._wrapped = lru_cache(maxsize=128)(self._wrap)

    def height(self, row: int, width: int) -> int:
        _, text_height = self._words(row, width)
        return self._heading_height(row) + self._marks_height(row) + text_height + 2 * self._pad

    def mend_box(self, row: int, cell: QRect) -> QRect:
        """Where "Mend…" stands. A struck entry has none."""
        if self._model.entries[row].struck:
            return QRect()
        top = cell.top() + self._heading_height(row)
        return QRect(cell.right() - self._gutter, top, self._gutter, theme.px(self._size * 1.3) + 2 * self._pad)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(option.rect.width(), self.height(index.row(), option.rect.width()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, cell = index.row(), option.rect
        entry = self._model.entries[row]
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        pointed = focused or bool(option.state & QStyle.StateFlag.State_MouseOver)
        box = cell.adjusted(0, self._heading_height(row), 0, 0)
        painter.save()
        if box.top() > cell.top():
            painter.setFont(theme.font("display"))
            painter.setPen(theme.colour("accent"))
            heading = QRect(cell.left() + self._indent(row, plain=True), box.top() - theme.px(36), cell.width(), 0)
            heading.setBottom(box.top())
            painter.drawText(heading, _MIDDLE_LEFT, self._model.opens_chapter(row))
        if pointed:
            painter.fillRect(box, theme.colour("card"))
        painter.fillRect(box.left(), box.top(), box.width(), 1, theme.colour("line"))
        left, top = box.left() + self._indent(row), box.top() + self._pad
        if entry.kind == "note":
            bar = QRect(box.left() + self._indent(row, plain=True), top, theme.px(2), box.height() - 2 * self._pad)
            painter.fillRect(bar, theme.colour("resource" if entry.secret else "accent"))
        if marks_height := self._marks_height(row):
            painter.setFont(self._caption)
            painter.setPen(theme.colour("resource" if entry.secret else "quiet"))
            painter.drawText(QRect(left, top, box.width(), marks_height), _MIDDLE_LEFT, " · ".join(marks(entry)))
        painter.setPen(theme.colour("quiet" if entry.struck or entry.kind == "correction" else "text"))
        self._words(row, cell.width())[0].draw(painter, QPointF(left, top + marks_height))
        if not entry.struck and (pointed or self._roomy or row == 0):
            painter.setFont(self._control)
            painter.setPen(theme.colour("accent" if pointed else "quiet"))
            painter.drawText(self.mend_box(row, cell), Qt.AlignmentFlag.AlignCenter, "Mend…")
        if focused:
            painter.setPen(theme.colour("accent"))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.restore()

    def _heading_height(self, row: int) -> int:
        return theme.px(54 if row else 36) if self._roomy and self._model.opens_chapter(row) else 0

    def _marks_height(self, row: int) -> int:
        entry = self._model.entries[row]
        return theme.px(15) if entry.secret or entry.struck else 0

    def _indent(self, row: int, *, plain: bool = False) -> int:
        return theme.px(3 if plain or self._model.entries[row].kind != "note" else 13)

    def _words(self, row: int, width: int) -> tuple[QTextLayout, int]:
        entry = self._model.entries[row]
        room = max(width - self._indent(row) - self._gutter, theme.px(60))
        return self._wrapped(entry.text, room, entry.kind == "note", bool(entry.struck))

    def _wrap(self, text: str, width: int, italic: bool, struck: bool) -> tuple[QTextLayout, int]:
        font = theme.font("fiction", self._size)
        font.setItalic(italic)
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
            height += theme.px(self._size * 1.3)
        layout.endLayout()
        return layout, height
