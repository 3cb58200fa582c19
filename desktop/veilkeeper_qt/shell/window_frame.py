"""The main window apart from what it shows: its size, its notice, its announcements, Tab, and files dropped on it."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.widgets.announcer import Announcer
from veilkeeper_qt.widgets.editors import files_in
from veilkeeper_qt.widgets.keyboard.focus import step_focus
from veilkeeper_qt.widgets.keyboard.focus_watch import Keyboard
from veilkeeper_qt.widgets.notice import Notice

_USUAL_SIZE = QSize(1440, 900)
_FRAME = QMargins(8, 40, 8, 8)
"""Room for the title bar and the borders. The system tells their real size only after the window is shown."""


class WindowFrame(QMainWindow):
    painted = Signal()
    dropped = Signal(object)
    """The paths of files."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.notice, self.announcer = Notice(self), Announcer(self)
        self.notice.told.connect(self.announcer.say)
        self.keyboard = Keyboard(self)
        self.setAcceptDrops(True)
        remembered = self.restoreGeometry(settings.now.geometry)
        if not remembered:
            self.resize(_USUAL_SIZE)
        # An offscreen platform's screen is no measure for a screenshot.
        if QGuiApplication.platformName() != "offscreen" and not (self.isMaximized() or self.isFullScreen()):
            self._fit_screen(remembered)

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
            QTimer.singleShot(0, self, lambda: self.dropped.emit(paths))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.change(geometry=bytes(self.saveGeometry().data()))
        super().closeEvent(event)

    def _fit_screen(self, remembered: bool) -> None:
        """Qt fits a remembered window too, but leaves too little for its frame."""
        room = self.screen().availableGeometry().marginsRemoved(_FRAME)
        size = self.size().boundedTo(room.size())
        if remembered:
            left = max(room.left(), min(self.geometry().left(), room.right() + 1 - size.width()))
            top = max(room.top(), min(self.geometry().top(), room.bottom() + 1 - size.height()))
            self.setGeometry(left, top, size.width(), size.height())
        elif size != self.size():
            self.setGeometry(QRect(room.topLeft(), size))  # What it goes back to when it is no longer maximized.
            self.setWindowState(Qt.WindowState.WindowMaximized)
