"""What the pointer and the keys do in the story: following names, opening pictures, editing and moving entries."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from veilkeeper.core.model.journal import SCENE
from veilkeeper.core.model.pictures import Handout
from veilkeeper.story.journal.notes import MoveEntry, RemoveEntry, is_written
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.journal.delegate import Target
from veilkeeper_qt.story.journal.model import StoryModel
from veilkeeper_qt.story.journal.rows import StoryRows
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import as_tooltip
from veilkeeper_qt.widgets.menus import add

if TYPE_CHECKING:
    from veilkeeper_qt.story.journal.editing import Editing
    from veilkeeper_qt.story.links.card import HoverCard

Key, Held = Qt.Key, Qt.KeyboardModifier
_TIPS = {"add": "Write after this", "grip": "Drag to move it", "menu": "More"}
_CURSORS = {"": Qt.CursorShape.ArrowCursor, "prose": Qt.CursorShape.IBeamCursor, "grip": Qt.CursorShape.OpenHandCursor}
_EDGE = 40
"""A drag this near the top or the foot scrolls the story."""


class StoryView(StoryRows):
    writing_begun = Signal(str)
    """With a letter that was typed here, and belongs in the box."""

    def __init__(self, session: Session, model: StoryModel, name: str, *, roomy: bool = False) -> None:
        super().__init__(session, model, name, roomy=roomy)
        self._pressed: tuple[QPoint, Target, int] | None = None
        """Where the button went down, on what, and on which entry."""
        self._drop_y: int | None = None
        self._card: HoverCard | None = None
        self.setMouseTracking(True)
        self.setAccessibleDescription(
            key_hint("Enter edits your words, or opens an entry’s menu. Left and Right go to its names and pictures.")
        )
        self.measured.connect(self._hide_card)
        model.changed.connect(self._drop_choice)

    @cached_property
    def editing(self) -> "Editing":
        from veilkeeper_qt.story.journal.editing import Editing

        return Editing(self)

    def open_row(self, row: int) -> None:
        """Edits prose in place, renames a scene, or opens any other entry's menu."""
        entry = self.story.lines[row].entry
        if not is_written(entry):
            self.open_menu(row)
        elif entry.kind == "note":
            self.editing.edit(entry.id)
        else:
            from veilkeeper_qt.story.journal.dialogs import RewordDialog

            RewordDialog(self.session, [entry]).open()

    def open_menu(self, row: int, at: QPoint | None = None) -> None:
        from veilkeeper_qt.story.journal.entry_menu import add_entry_actions

        entries, menu = self.story.lines[row].entries, QMenu(self)
        first = entries[0]
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if is_written(first) and first.kind != SCENE:
            add(menu, key_hint("Edit\tEnter"), lambda: self.editing.edit(first.id))
        add(menu, key_hint("Write after this\tShift+Enter"), lambda: self.editing.write_after(entries[-1].id))
        if self.may_move(row):
            add(menu, key_hint("Move up\tAlt+Up"), lambda: self.move_by(first.id, -1)).setEnabled(row > 0)
            down = add(menu, key_hint("Move down\tAlt+Down"), lambda: self.move_by(first.id, 1))
            down.setEnabled(row < len(self.story.lines) - 1)
        if self.story.filtered or not self.delegate.roomy:
            add(menu, "Show in the story", lambda: self.session.show_entry(first.id))
        menu.addSeparator()
        add_entry_actions(menu, self.session, entries)
        corner = self.delegate.tools(row, self.cell(row))["menu"].bottomLeft()
        corner.setY(min(max(corner.y(), 0), self.viewport().height()))
        menu.popup(at or self.viewport().mapToGlobal(corner))

    def may_move(self, row: int) -> bool:
        """Among filtered entries, nobody could tell where it would land."""
        entry = self.story.lines[row].entry
        return self.delegate.roomy and is_written(entry) and not self.story.filtered

    def move_by(self, entry_id: int, rows: int) -> None:
        row = self.story.row_of(entry_id)
        if row >= 0 and self.may_move(row) and 0 <= row + rows < len(self.story.lines):
            self._move(entry_id, row + rows + (rows > 0))

    def keyboardSearch(self, search: str) -> None:
        if search.isprintable() and search.strip():
            self.writing_begun.emit(search)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held, row = event.key(), event.modifiers() & ~Held.KeypadModifier, self.currentIndex().row()
        enter = key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space)
        entry = self.story.lines[row].entry if row >= 0 else None
        if key in (Key.Key_Home, Key.Key_End) and self.story.lines:
            self._go_to_edge(start=key == Key.Key_Home)
        elif entry is None:
            super().keyPressEvent(event)
        elif key == Key.Key_Insert or (enter and held == Held.ShiftModifier):
            self.editing.write_after(self.story.lines[row].entries[-1].id)
        elif enter and self.delegate.chosen:
            self._press(self.delegate.chosen)
        elif enter:
            self.open_row(row)
        elif key in (Key.Key_Up, Key.Key_Down) and held == Held.AltModifier:
            self.move_by(entry.id, -1 if key == Key.Key_Up else 1)
        elif key in (Key.Key_Left, Key.Key_Right):
            self._step_in_row(row, -1 if key == Key.Key_Left else 1)
        elif key == Key.Key_Escape and self.delegate.chosen:
            self._drop_choice()
        elif key == Key.Key_Delete and is_written(entry):
            self.session.bridge.perform(RemoveEntry(entry=entry.id))
        else:
            super().keyPressEvent(event)
            if (now := self.currentIndex().row()) != row:
                self._drop_choice()
                self.bring_in(self.cell(now))

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_tab = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        in_view = self.visualRect(self.currentIndex()).intersects(self.viewport().rect())
        if event.reason() != Qt.FocusReason.MouseFocusReason and (by_tab or not in_view):
            foot = self.rowAt(self.viewport().height() - 1)
            self.setCurrentIndex(self.story.index(foot if foot >= 0 else len(self.story.lines) - 1))
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._drop_choice()
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if target := self._target_at(point):
            self.setCurrentIndex(self.story.index(target.row))
            if event.button() == Qt.MouseButton.LeftButton:
                self._pressed = point, target, self.story.lines[target.row].entry.id

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (target := self._target_at(event.position().toPoint())) and not target.part:
            self.open_row(target.row)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not self._pressed:
            self._point_at(self._target_at(point))
        elif (
            self._drop_y is not None or (point - self._pressed[0]).manhattanLength() > QApplication.startDragDistance()
        ):
            self._drag(self._pressed[2], point.y())

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        pressed, y, self._pressed, self._drop_y = self._pressed, self._drop_y, None, None
        self.viewport().update()
        if pressed and y is not None:
            self._move(pressed[2], self._gap_at(y))
        elif pressed and self.story.row_of(pressed[2]) == pressed[1].row:
            self._press(pressed[1])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if (row := self.rowAt(event.pos().y()) if by_mouse else self.currentIndex().row()) >= 0:
            self.open_menu(row, event.globalPos() if by_mouse else None)

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (target := self._target_at(event.pos())):
            said = _TIPS.get(target.part, "") if target.part else self.story.told(target.row)
            QToolTip.showText(event.globalPos(), as_tooltip(said), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_y is not None and self.story.lines:
            gap = self._gap_at(self._drop_y)
            y = self.cell(gap - 1).bottom() - 1 if gap else self.cell(0).top()
            with QPainter(self.viewport()) as painter:
                painter.fillRect(self.delegate.left, y, self.delegate.room, theme.px(2), theme.colour("accent"))

    def _target_at(self, point: QPoint) -> Target | None:
        row = self.rowAt(point.y())
        return self.delegate.target_at(row, self.cell(row), point) if row >= 0 else None

    def _point_at(self, target: Target | None) -> None:
        was, self.delegate.pointed = self.delegate.pointed, target
        if (was and was[:2]) != (target and target[:2]):
            self.viewport().setCursor(_CURSORS.get(target.part if target else "", Qt.CursorShape.PointingHandCursor))
            self.viewport().update()
        self._show_card(target)

    def _show_card(self, target: Target | None, *, at_once: bool = False) -> None:
        if not (target and target.key and target.part == "name"):
            self._hide_card()
            return
        from veilkeeper_qt.story.links.card import HoverCard

        self._card = self._card or HoverCard(self.session, self)
        near = QRect(self.viewport().mapToGlobal(target.box.topLeft()), target.box.size())
        self._card.show_for(target.key, near, at_once=at_once)

    def _hide_card(self) -> None:
        if self._card:
            self._card.dismiss()

    def _drop_choice(self) -> None:
        self._hide_card()
        if self.delegate.chosen:
            self.delegate.chosen = None
            self.viewport().update()

    def _step_in_row(self, row: int, by: int) -> None:
        """Through the row's names and pictures, and back to the row itself."""
        chosen, stops = self.delegate.chosen, [None, *self.delegate.stops(row, self.cell(row))]
        at = ((chosen.number + 1 if chosen else 0) + by) % len(stops)
        if stop := stops[at]:
            self.bring_in(stop.box)
            stop = self.delegate.stops(row, self.cell(row))[at - 1]
        self.delegate.chosen = stop
        self._show_card(stop, at_once=True)
        self.viewport().update()

    def _press(self, target: Target) -> None:
        entries = self.story.lines[target.row].entries
        if target.part == "name" and target.key:
            self._drop_choice()
            self.session.show_record(target.key)
        elif target.key and (handout := self.session.state.get(Handout, target.key[1])):
            from veilkeeper_qt.widgets.pictures import PictureDialog

            PictureDialog(self.session, handout).open()
        elif target.part == "prose":
            self.editing.edit(entries[0].id, target.number)
        elif target.part == "add":
            self.editing.write_after(entries[-1].id)
        elif target.part == "menu":
            self.open_menu(target.row)

    def _go_to_edge(self, *, start: bool) -> None:
        if start:
            self.story.read_start()
            self.verticalScrollBar().setValue(0)
        else:
            self.go_to_end()
        self.setCurrentIndex(self.story.index(0 if start else len(self.story.lines) - 1))

    def _drag(self, entry_id: int, y: int) -> None:
        if (row := self.story.row_of(entry_id)) >= 0 and (self._drop_y is not None or self.may_move(row)):
            self._drop_y, edge = y, theme.px(_EDGE)
            self._hide_card()
            self.scroll_by((min(y - edge, 0) + max(y + edge - self.viewport().height(), 0)) // 2)
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self.viewport().update()

    def _gap_at(self, y: int) -> int:
        """How many rows stand above a drop."""
        y = min(max(y, 0), self.viewport().height() - 1)
        row = self.rowAt(y)
        return len(self.story.lines) if row < 0 else row + (y > self.cell(row).center().y())

    def _move(self, entry_id: int, gap: int) -> None:
        row = self.story.row_of(entry_id)
        if row >= 0 and gap in (row, row + 1):
            return
        if gap == 0 and self.story.has_earlier:
            gap = 1  # What stands before the first row is not read yet.
        after = self.story.lines[gap - 1].entries[-1].id if gap else 0
        if self.session.bridge.perform(MoveEntry(entry=entry_id, after=after)):
            self.setCurrentIndex(self.story.index(row := self.story.row_of(entry_id)))
            self.bring_in(self.cell(row))
