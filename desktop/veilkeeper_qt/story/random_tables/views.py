"""The list of tables, and the grid of one table's rows, each with its model."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QObject,
    QPersistentModelIndex,
    QRect,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from veilkeeper.core.model.reading import quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import percent
from veilkeeper.story.random_tables.moves import EditTableRow
from veilkeeper.story.random_tables.rows import BUNDLED, Table, shares, span, summary
from veilkeeper_qt import theme
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import as_tooltip, draw_elided, restyle
from veilkeeper_qt.widgets.lists import ROOT, Index, ListModel, PaintedList, Role

ROLL, ENTRY, CHANCE = range(3)
DETAIL = Role.AccessibleDescriptionRole
_RANGE = re.compile(r"\s*(-?[0-9]{1,8})\s*(?:(?:-|to)\s*(-?[0-9]{1,8})\s*)?")
_MOST_SHOWN = 2_000
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _describe(table: Table) -> dict[int, object]:
    whose = ("edited" if table.order else "built in") if table.id.startswith(BUNDLED) else ""
    detail = " · ".join(filter(None, (summary(table), whose)))
    return {Role.DisplayRole: table.title, Role.ToolTipRole: as_tooltip(table.title), DETAIL: detail}


class RowsModel(QAbstractTableModel):
    """`edit` is given a way to make the move, and says whether it went through. Without it the rows are only read."""

    def __init__(self, parent: QObject, edit: Callable[[Callable[[], EditTableRow]], bool] | None = None) -> None:
        super().__init__(parent)
        self.table, self._edit = Table(), edit
        self._ways: list[int] = []
        self._throws = 0

    def set_table(self, table: Table) -> None:
        if table is self.table:
            return
        same_shape = (table.id, len(table.rows)) == (self.table.id, len(self.table.rows)) and table.rows
        if not same_shape:
            self.beginResetModel()
        self.table = table
        try:
            self._ways = shares(table)
        except Refusal:
            self._ways = [0] * len(table.rows)
        self._throws = sum(self._ways)
        if same_shape:
            self.dataChanged.emit(self.index(0, ROLL), self.index(len(table.rows) - 1, CHANCE))
        else:
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = self._edit and index.isValid() and index.column() != CHANCE
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        if role == Role.FontRole:
            return theme.font("caption")
        return ("Roll", "Entry", "Chance")[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column, ways = self.table.rows[index.row()], index.column(), self._ways[index.row()]
        if role in (Role.DisplayRole, Role.EditRole):
            if column == ENTRY:
                return row.text if role == Role.EditRole else row.text[:_MOST_SHOWN]
            return span(row.low, row.high) if column == ROLL else _chance(ways, self._throws)
        if role == Role.FontRole:
            return theme.font("fiction", 16) if column == ENTRY else theme.font("control", 13)
        if role == Role.ForegroundRole and column != ENTRY:
            return theme.colour("danger" if not ways else "accent" if column == ROLL else "quiet")
        if role == Role.ToolTipRole and column == CHANCE and ways:
            return f"{ways:,} in {self._throws:,}"
        return _alignment(column) if role == Role.TextAlignmentRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not self._edit or role != Role.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        return value == self.data(index, role) or self._edit(lambda: self.edit_of(index, value))

    def edit_of(self, index: Index, typed: str) -> EditTableRow:
        """The move that puts the text in that cell. Refuses a roll that cannot be read."""
        edit = EditTableRow(table=self.table.id, row=index.row())
        if index.column() == ENTRY:
            return edit.but(text=typed)
        if not (found := _RANGE.fullmatch(re.sub("[‐-―−]", "-", typed))):
            raise Refusal(f"{quoted(typed)} is not a roll. Write a number or a range, like 7 or 3-5.")
        return edit.but(low=int(found[1]), high=int(found[2] or found[1]))


def _chance(ways: int, throws: int) -> str:
    if not ways:
        return "never"
    if ways * 1000 < throws:
        return "<0.1%"
    return f"{100 * ways / throws:.1f}".removesuffix(".0") + "%" if ways * 10 < throws else percent(ways, throws)


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignLeft if column == ENTRY else Qt.AlignmentFlag.AlignRight
    )


class TableList(PaintedList[Table]):
    chosen = Signal()
    """Enter, or a double click."""

    def __init__(self) -> None:
        super().__init__("Random tables", ListModel(_describe), 48)
        self.doubleClicked.connect(self.chosen)

    def paint_row(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        selected = QStyle.StateFlag.State_Selected in option.state
        if selected:
            painter.setPen(theme.colour("line"))
            painter.setBrush(theme.colour("raised"))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), theme.px(6), theme.px(6))
        room = option.rect.adjusted(theme.px(10), theme.px(6), -theme.px(6), -theme.px(6))
        name, detail = room.adjusted(0, 0, 0, -room.height() // 2), room.adjusted(0, room.height() // 2, 0, 0)
        draw_elided(painter, name, index.data(), theme.font("strong"), "accent" if selected else "text")
        draw_elided(painter, detail, index.data(DETAIL), theme.font("control", 12), "quiet")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.chosen.emit()


class RowsView(QTableView):
    removal_wanted = Signal()
    typed = Signal()
    """A cell holds text that is not saved yet."""

    def __init__(self, rows: RowsModel) -> None:
        super().__init__()
        self.rows = rows
        self.setModel(rows)
        delegate = _RowDelegate(self)
        delegate.typed.connect(self.typed)
        self.setItemDelegate(delegate)
        self.setAccessibleName("Rows of the table")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(theme.px(150))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.px(30))
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(ENTRY, QHeaderView.ResizeMode.Stretch)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setStyleSheet(
            f"QHeaderView::section {{ background: transparent; border: none; color: {theme.colour('quiet').name()};"
            f" padding: {theme.px(3)}px {theme.px(8)}px; }}"
        )
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit)
        for signal in (rows.modelReset, rows.dataChanged, self.verticalScrollBar().valueChanged):
            signal.connect(self._fit_soon)

    def save_typing(self) -> None:
        for editor in self.findChildren(LineBox):
            if editor.isModified():
                self.commitData(editor)

    def typed_so_far(self) -> EditTableRow | None:
        """The move that would save the open cell, if it has been typed in and can be read."""
        for editor in self.findChildren(LineBox):
            if editor.isModified():
                with suppress(Refusal):
                    return self.rows.edit_of(editor.property("cell"), editor.text())
        return None

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Text that was refused stays in its cell until it is saved, or given up with Escape."""
        given_up = hint == QAbstractItemDelegate.EndEditHint.RevertModelCache
        if given_up or not editor.property("unsaved"):
            if isinstance(editor, LineBox):
                typed = editor.isModified()
                editor.setModified(False)
                if given_up and typed:  # Some of it may have been saved already.
                    self.rows.setData(editor.property("cell"), editor.property("was"))
            super().closeEditor(editor, hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_soon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == self.State.EditingState
        if event.key() == Qt.Key.Key_Delete and not editing:
            self.removal_wanted.emit()
        elif event.key() in _ENTER and self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
            if not editing:
                self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _fit_soon(self) -> None:
        self._fitting.start()

    def _fit(self) -> None:
        """Measures only the rows in view, so that a table of 10,000 opens as quickly as one of ten."""
        rows = self.rows.table.rows
        widest = max((span(row.low, row.high) for row in (*rows[:100], *rows[-100:])), key=len, default="")
        numbers = QFontMetrics(theme.font("control", 13)).horizontalAdvance("0" * len(widest))
        self.setColumnWidth(ROLL, max(theme.px(48), numbers + theme.px(20)))
        self.setColumnWidth(CHANCE, theme.px(64))
        at = max(self.rowAt(0), 0)
        while at < len(rows) and self.rowViewportPosition(at) < self.viewport().height():
            words = QFontMetrics(theme.font("fiction", 16))
            room = QRect(0, 0, self.columnWidth(ENTRY) - theme.px(16), 0)
            needed = words.boundingRect(room, Qt.TextFlag.TextWordWrap, self.rows.index(at, ENTRY).data()).height()
            self.setRowHeight(at, min(needed, 6 * words.lineSpacing()) + theme.px(8))
            at += 1


class _RowDelegate(QStyledItemDelegate):
    typed = Signal()

    def createEditor(self, parent: QWidget, _option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = LineBox(name="Entry" if index.column() == ENTRY else "Roll")
        editor.setParent(parent)
        editor.setProperty("cell", QPersistentModelIndex(index))
        editor.setProperty("was", index.data(Role.EditRole))
        editor.setProperty("look", "boxed")  # Only a box with a look can be marked as unsaved.
        editor.setStyleSheet(f"padding: 0 {theme.px(2)}px; background: {theme.colour('window').name()};")
        editor.textEdited.connect(self.typed)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, LineBox) and not editor.isModified():
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, LineBox)
        editor.setModified(False)  # Or the move, which first saves all typing, would come back here.
        saved = model.setData(index, editor.text())
        editor.setModified(not saved)
        restyle(editor, "unsaved", not saved)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = option.rect
        painter.save()
        painter.setClipRect(box)
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(box, theme.colour("raised"))
        painter.setPen(theme.colour("line"))
        painter.drawLine(box.topLeft(), box.topRight())
        painter.setFont(index.data(Role.FontRole))
        painter.setPen(index.data(Role.ForegroundRole) or theme.colour("text"))
        room, text, wrap = box.adjusted(theme.px(8), 0, -theme.px(8), 0), index.data(), Qt.TextFlag.TextWordWrap
        place = int(index.data(Role.TextAlignmentRole))
        if painter.boundingRect(room, wrap, text).height() > room.height():
            place = int(Qt.AlignmentFlag.AlignTop)  # What is cut off must be its end.
        painter.drawText(room, place | (wrap if index.column() == ENTRY else 0), text)
        painter.restore()
