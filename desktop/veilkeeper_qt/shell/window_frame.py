"""The main window apart from what it shows: its size, its notice, Tab, and files dropped on it."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from veilkeeper_qt.shell.notice import Notice
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.widgets.editors import files_in
from veilkeeper_qt.widgets.focus import step_focus
from veilkeeper_qt.widgets.keyboard import Keyboard

_USUAL_SIZE = QSize(1440, 900)


class WindowFrame(QMainWindow):
    painted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.notice = Notice(self)
        self.keyboard = Keyboard(self)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(settings.now.geometry):
            self.resize(_USUAL_SIZE)
            room = self.screen().availableSize()
            # An offscreen platform's screen is no measure for a screenshot.
            if room.boundedTo(_USUAL_SIZE) != _USUAL_SIZE and QGuiApplication.platformName() != "offscreen":
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def take_dropped(self, paths: list[Path]) -> None:
        raise NotImplementedError

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self.centralWidget(), forward=forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files_in(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := files_in(event):
            # Never a move, after which a file manager might delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # The program that they came from waits until this returns.
            QTimer.singleShot(0, self, lambda: self.take_dropped(paths))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.change(geometry=bytes(self.saveGeometry().data()))
        super().closeEvent(event)
