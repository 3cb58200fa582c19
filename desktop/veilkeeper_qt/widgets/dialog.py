"""The frame of every dialog, which fits it to a small screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QDialog, QLayout, QLayoutItem, QWidget

from veilkeeper.core.refusal import Refusal
from veilkeeper_qt import theme
from veilkeeper_qt.widgets.announcer import announce
from veilkeeper_qt.widgets.buttons import ActionRow, Actions, Button
from veilkeeper_qt.widgets.editors import LineBox, TextBox
from veilkeeper_qt.widgets.keyboard.focus import is_page_key, scroll_by_key, step_focus, tab_stops
from veilkeeper_qt.widgets.labels import Label, as_title, remark
from veilkeeper_qt.widgets.layout import column, frame, row, screen_room, scrolled

_LOWEST_WITH_HEADING = 420
_SQUEEZE = 0.8
"""The share of its width down to which a dialog's columns still stand side by side."""


class DialogWatcher(QObject):
    """Anywhere in a window, it is told of each dialog that opens over that window with something to confirm."""

    def watch(self, dialog: "Dialog") -> None:
        raise NotImplementedError


class Dialog(QDialog):
    """A heading, a `body` that stacks its columns and scrolls if the screen is small, and buttons.

    Show it with `open()`, never `exec()`.
    The main button runs `confirm`. A `Refusal` from it is shown and the dialog stays, with all that was typed.
    With unsaved work, Escape must be pressed twice: Undo cannot bring back what was never a move.
    """

    def __init__(
        self, parent: QWidget, title: str, intro: str = "", *, main: str = "", cancel: str = "Cancel", width: int = 520
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(as_title(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._width = theme.px(width)
        self.heading, self.intro = Label(title, "display", 24, wrap=True), remark()
        self.problem = Label(tone="danger", wrap=True)
        self.body = column(gap=10, margins=(24, 4))
        self.main_button = Button(main, lambda: self.attempt(self._confirm_and_close), "main")
        self.cancel_button = Button(cancel, self.reject)
        self.footer = row(None, self.cancel_button, self.main_button)
        """Other buttons go in at its start."""
        self._top = column(self.heading, self.intro, gap=2, margins=(24, 18, 24, 0))
        self._action_row = ActionRow()
        self._bottom = column(self.problem, self._action_row, self.footer, margins=(24, 0, 24, 18))
        self.low = self._room().height() < theme.px(_LOWEST_WITH_HEADING)
        """The screen is so low, for the size of text, that the heading scrolls with the body."""
        if self.low:
            self._content = frame(column(self._top, (self.body, 1), gap=10))
            self.setLayout(column((scrolled(self._content), 1), self._bottom, gap=10))
        else:
            self._content = frame(self.body)
            area = scrolled(self._content)
            area.setMinimumHeight(theme.px(24))  # Qt's own least height would squeeze the heading over a one-line body.
            self.setLayout(column(self._top, (area, 1), self._bottom, gap=10))
        if self._room().width() < self._width * _SQUEEZE:
            self._content.installEventFilter(self)
        self.intro.say(intro)
        self.problem.hide()
        self.main_button.setVisible(bool(main))
        self._warned_about: object = None
        # Enter itself belongs to a button or a paragraph that has the focus.
        anywhere = QShortcut(self.main_button)
        anywhere.setKeys([QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")])
        anywhere.setAutoRepeat(False)
        anywhere.activated.connect(self.main_button.click)

    def confirm(self) -> None:
        """What the main button does."""

    def unsaved(self) -> object:
        """What closing would lose, or None. Unless a dialog knows better, that is whatever was typed."""
        lines = [box.text() for box in self.findChildren(LineBox) if box.isModified()]
        texts = [box.text() for box in self.findChildren(TextBox) if box.document().isModified()]
        return lines + texts if self.main_button.isVisible() and "".join(lines + texts).strip() else None

    def attempt(self, step: Callable[[], object]) -> bool:
        """Runs a step, and shows its refusal here if there is one."""
        try:
            step()
        except Refusal as refusal:
            self._complain(refusal.reason)
            return False
        self.problem.say("")
        return True

    def offer_actions(self, actions: Actions) -> None:
        """Buttons that get round a problem, in place of any earlier ones."""
        self._action_row.offer(actions)

    def make_room(self) -> None:
        """Grows to show what was added since it opened."""
        self.body.activate()
        self.resize(self.width(), max(self.height(), self.sizeHint().height()))

    def sizeHint(self) -> QSize:
        room = self._room()
        width = min(self._width, room.width())
        parts = (self._top, self.body, self._bottom)
        heights = (
            part.heightForWidth(width) if part.hasHeightForWidth() else part.sizeHint().height() for part in parts
        )
        return QSize(width, min(sum(heights) + theme.px(28), room.height()))

    def open(self) -> None:
        self._tell_watcher()
        self._content.ensurePolished()
        # Qt would begin on Cancel, which was made first, and Enter would then close the dialog.
        if self.focusWidget() is None and not self.main_button.isHidden():
            self._first_focus().setFocus()
        self.resize(self.sizeHint())
        super().open()
        # Boxes that grow with their text know their height only once they have their width.
        self.body.activate()
        self.resize(self.sizeHint())

    def _tell_watcher(self) -> None:
        top: QWidget = self
        while parent := top.parentWidget():
            top = parent
        if not self.main_button.isHidden() and (watcher := top.findChild(DialogWatcher)):
            watcher.watch(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.main_button.isVisible():
            self.main_button.click()
        elif is_page_key(event):
            scroll_by_key(self, event)
        elif not (event.matches(QKeySequence.StandardKey.Cancel) and self._holds_back(event)):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        held = self.focusWidget()
        if held and held.isEnabled() and held.isVisible():
            return step_focus(self, forward=forward)
        return super().focusNextPrevChild(forward)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            stack_columns(self.body)
        return super().eventFilter(watched, event)

    def _first_focus(self) -> QWidget:
        boxes = (stop for stop in tab_stops(self.body)[:1] if not isinstance(stop, Button))
        return next(boxes, self.main_button)

    def _holds_back(self, escape: QKeyEvent) -> bool:
        if (work := self.unsaved()) is None:
            return False
        if work == self._warned_about:
            return escape.isAutoRepeat()
        self._warned_about = work
        self._complain("Nothing here is saved yet. Press Escape again to discard it.")
        return True

    def _complain(self, reason: str) -> None:
        self.problem.say(reason)
        announce(self.problem, reason)
        self.make_room()

    def _room(self) -> QSize:
        return screen_room(self)

    def _confirm_and_close(self) -> None:
        self.confirm()
        self.accept()


class DraftDialog(Dialog):
    """It may fill a small screen, so a problem stands beside the buttons instead of taking a line."""

    def __init__(self, parent: QWidget, title: str, intro: str, *, main: str, width: int) -> None:
        super().__init__(parent, title, intro, main=main, width=width)
        self._bottom.removeWidget(self.problem)
        self.footer.insertWidget(1, self.problem, 100)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


_WARNINGS_SHOWN = 50
_LEAST_COLUMN = 72
"""Anything lower is a control in a line, and stays there."""
_UNBOUNDED = (1 << 24) - 1


def stack_columns(layout: QLayout | None) -> None:
    """Turns the outermost rows of columns. What is inside them then has the room that it was made for."""
    if layout is None:
        return
    items = [item for index in range(layout.count()) if (item := layout.itemAt(index)) and not item.isEmpty()]
    if layout.property("stacked"):
        return
    if not (isinstance(layout, QBoxLayout) and _is_row_of_columns(layout, items)):
        for item in items:
            stack_columns(_inside(item))
        return
    layout.setProperty("stacked", True)
    layout.setDirection(QBoxLayout.Direction.TopToBottom)
    for index in range(layout.count()):
        layout.setStretch(index, 0)
    for widget in filter(None, (item.widget() for item in items)):
        widget.setMinimumWidth(0)
        widget.setMaximumWidth(_UNBOUNDED)


def _is_row_of_columns(box: QBoxLayout, items: list[QLayoutItem]) -> bool:
    tall = (_inside(item) is not None and item.sizeHint().height() > theme.px(_LEAST_COLUMN) for item in items)
    return box.direction() == QBoxLayout.Direction.LeftToRight and len(items) > 1 and all(tall)


def _inside(item: QLayoutItem) -> QLayout | None:
    return widget.layout() if (widget := item.widget()) else item.layout()


def show_warnings(window: QWidget, title: str, intro: str, warnings: Sequence[str]) -> None:
    """What must be looked up in a file has to stay on the screen for longer than a notice does."""
    dialog = Dialog(window, title, intro, cancel="Close", width=640)
    for warning in warnings[:_WARNINGS_SHOWN]:
        dialog.body.addWidget(Label(warning, wrap=True))
    if len(warnings) > _WARNINGS_SHOWN:
        dialog.body.addWidget(remark(f"And {len(warnings) - _WARNINGS_SHOWN:,} more."))
    dialog.body.addStretch(1)
    dialog.open()
