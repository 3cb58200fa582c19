"""The window round the table view."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from veilkeeper_qt.table.feed import Feed
from veilkeeper_qt.table.view import TableView
from veilkeeper_qt.widgets.layout import column


class TableWindow(QWidget):
    """It has no parent and is nobody's, so that no dialog of the GM's opens on it, blocks it or is raised with it."""

    closed = Signal()
    escaped = Signal()
    """Esc was pressed, and the view had no use for it."""
    tapped_twice = Signal()

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.setWindowTitle("Table view – Veilkeeper")
        self.view = TableView(feed)
        feed.setParent(self)
        self.curtained = False
        self.setLayout(column(self.view))
        self.setMinimumSize(480, 270)
        self.view.installEventFilter(self)
        self.view.setFocus()

    def set_curtain(self, title: str | None, text: str = "") -> None:
        self.curtained = title is not None
        self.view.set_curtain(title, text)

    def eventFilter(self, _view: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseButtonDblClick and self.curtained:
            self.tapped_twice.emit()
            return True
        if kind == QEvent.Type.KeyPress and self.curtained and isinstance(event, QKeyEvent):
            self.keyPressEvent(event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escaped.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
        super().closeEvent(event)
