"""Ctrl+K: a few letters of anything's name, in place of a walk by Tab or a hunt through the menus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QMainWindow,
    QStyle,
    QStyleOptionViewItem,
)
from shiboken6 import isValid

from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.shell.menus.findable import findables, matching
from veilkeeper_qt.widgets.announcer import announce
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import draw_elided, remark
from veilkeeper_qt.widgets.layout import column, discard
from veilkeeper_qt.widgets.lists import Index, PaintedRows
from veilkeeper_qt.widgets.notice import Notice

_ROW_HEIGHT, _MOST_ROWS, _WIDTH = 30, 9, 560
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class QuickFind(QFrame):
    """Floats in the window, and goes as soon as the focus leaves it."""

    def __init__(self, window: QMainWindow, notice: Notice, session: Session | None) -> None:
        super().__init__(window)
        self._before, self._said = window.focusWidget(), ""
        self.search = LineBox("Type a name, a page, a button or a field", name="Find anything")
        self.list, self._nothing = QListWidget(), remark()
        self.list.setAccessibleName("Found")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setItemDelegate(PaintedRows(self, self._paint_row, _ROW_HEIGHT))
        self.list.setUniformItemSizes(True)
        self.setProperty("look", "notice")
        self.setLayout(column(self.search, self._nothing, self.list, margins=12))
        self.search.textChanged.connect(self._fill)
        self.list.clicked.connect(self._take)
        self.show()
        self.search.setFocus()  # A figure that was being typed is saved by this, which is a change.
        if session:
            session.bridge.settle()
            # What it lists may be gone after any change.
            session.changed.connect(self._leave)
            self.search.setFocus()  # Dice that came to rest took it for their choices.
        self._all = self.shown = findables(window, notice, session)
        self._fill()
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            self.list.keyPressEvent(event)
            self._announce()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave()

    def focusNextPrevChild(self, _forward: bool) -> bool:
        return True

    def _fill(self) -> None:
        self.shown = matching(self._all, self.search.text())
        self.list.clear()
        self.list.addItems([found.name for found in self.shown])
        self.list.setCurrentRow(0)
        self.list.setVisible(bool(self.shown))
        self._nothing.say("" if self.shown else "Nothing in the world, on this page or in the menus has that name.")
        room, top = self.window().size(), theme.px(36)
        fitting = max(1, (room.height() - top - theme.px(80)) // theme.px(_ROW_HEIGHT))
        self.list.setFixedHeight(theme.px(_ROW_HEIGHT) * min(len(self.shown), _MOST_ROWS, fitting))
        self.setFixedWidth(min(theme.px(_WIDTH), room.width() - theme.px(24)))
        self.adjustSize()
        self.move((room.width() - self.width()) // 2, top)
        self._announce()

    def _announce(self) -> None:
        found = self.shown[self.list.currentRow()] if self.shown else None
        words = ": ".join(filter(None, (found.name, found.remark))) if found else self._nothing.text()
        if words != self._said:
            self._said = words
            announce(self, words)

    def _take(self) -> None:
        if self.shown and (take := self.shown[self.list.currentRow()].take):
            self._leave()
            take()

    def _leave(self) -> None:
        if self.window().focusWidget() is self.search:
            (self._before if self._before and isValid(self._before) else self.window()).setFocus()
        discard(self)

    def _follow_focus(self) -> None:
        if self.window().focusWidget() is not self.search:
            discard(self)
        elif QApplication.activeModalWidget():
            self._leave()

    def _paint_row(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        found, chosen = self.shown[index.row()], QStyle.StateFlag.State_Selected in option.state
        if chosen:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("accent" if found.take else "quiet"))
            painter.drawRoundedRect(option.rect, theme.px(6), theme.px(6))
        area = option.rect.adjusted(theme.px(8), 0, -theme.px(8), 0)
        tone = "on_accent" if chosen else "text" if found.take else "quiet"
        used = draw_elided(painter, area, found.name, theme.font("strong"), tone)
        area.setLeft(area.left() + used + theme.px(16))
        draw_elided(painter, area, found.remark, theme.font(size=13), tone if chosen else "quiet", right=True)
