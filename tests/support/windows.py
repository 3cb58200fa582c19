"""Real windows on real campaign files, and a player's hands."""

from contextlib import nullcontext
from weakref import WeakSet

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QCursor, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLineEdit, QMenu, QWidget
from shiboken6 import isValid

import veilkeeper
from tests.support.campaigns import campaign_file
from veilkeeper_qt import theme
from veilkeeper_qt.sheet.view import BlocksView


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    theme.apply(qapp)


@pytest.fixture
def open_window(qtbot, tmp_path):
    """Opens the main window: on a game's sample, on `path`, or with `game=None` as a start without arguments would."""
    from veilkeeper_qt.shell.app import fill_in
    from veilkeeper_qt.shell.window import MainWindow

    windows = []
    QCursor.setPos(-1, -1)  # What is under the pointer keeps still, so it must not lie where an earlier test left it.

    def opened(game="darkness-reforged", *, sample=True, path=None, animated=False, size=(1440, 900)):
        if game and path is None:
            path = campaign_file(tmp_path / f"campaign-{len(windows)}.veil", game, sample=sample)
        # The first window is built as the app builds it, which is also a third quicker.
        with nullcontext() if windows else theme.dressed_afterwards():
            window = MainWindow()
            windows.append(window)
            window.settings.change(animated=animated)
            window.resize(*size)
            window.start(path)
            fill_in(window)
        window.resize(*size)
        window.show()
        window.activateWindow()
        settle()
        return window

    yield opened
    for window in windows:
        window.close()
        window.deleteLater()
    settle()


def settle():
    """Lets layouts, deletions and repaints happen, and sheets make the rest of their rows."""
    turns = 3
    while turns:
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        turns = 3 if any(isValid(each) and each._later and each._rest.isActive() for each in _VIEWS) else turns - 1


def _noting_itself(view, *arguments, make=BlocksView.__init__, **named):
    make(view, *arguments, **named)
    _VIEWS.add(view)


_VIEWS, BlocksView.__init__ = WeakSet(), _noting_itself


def all_named(root, name, kind=QWidget):
    """The visible widgets whose accessible name, or button text, is `name`."""
    settle()

    def called(widget):
        text = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else None
        return name in (widget.accessibleName(), text)

    return [widget for widget in root.findChildren(kind) if widget.isVisible() and called(widget)]


def named(root, name, kind=QWidget):
    found = all_named(root, name, kind)
    assert found, f"nothing on screen is called {name!r}"
    return found[0]


def result_shown(root):
    """The verdict under the tray, with its remark."""
    verdict = named(root, "Result")
    return ": ".join(filter(None, (verdict.word.text(), verdict.detail.text())))


def click(root, name):
    button = named(root, name, QAbstractButton)
    assert button.isEnabled(), f"{name!r} is closed: {button.accessibleDescription()}"
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    settle()


def pick(root, name, option):
    """Chooses from a list, as a player would."""
    picker = named(root, name, QComboBox)
    index = picker.findText(option)
    assert index >= 0, f"{name!r} does not offer {option!r}"
    picker.setCurrentIndex(index)
    picker.activated.emit(index)
    settle()


def click_pip(pips, number):
    QTest.mouseClick(pips, Qt.MouseButton.LeftButton, pos=pips.pip_box(number - 1).center().toPoint())
    settle()


def type_over(widget, text):
    widget.setFocus()
    QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(widget, Qt.Key.Key_Delete)
    QTest.keyClicks(widget, text)


def press(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    """A key, sent to whatever has the focus."""
    if not window.isActiveWindow():
        window.activateWindow()
        settle()
    QTest.keyClick(window.focusWidget() or window, key, modifier)
    settle()


def drop(target, path):
    """A file, dragged from the desktop."""
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(str(path))])
    hands = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    try:
        entering = QDragEnterEvent(QPointF(5, 5), *hands)
    except TypeError:  # The Qt that Wine runs takes only a whole point, which the pinned one warns against.
        entering = QDragEnterEvent(QPointF(5, 5).toPoint(), *hands)
    QApplication.sendEvent(target, entering)
    QApplication.sendEvent(target, QDropEvent(QPointF(5, 5), *hands))
    settle()


def top_dialog(window):
    settle()
    shown = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    assert shown, "no dialog is open"
    return shown[-1]


def choose_file(window, path):
    """Answers the file dialog that is open."""
    dialog = top_dialog(window)
    type_over(dialog.findChild(QLineEdit, "fileNameEdit"), str(path))
    dialog.accept()
    settle()


def from_menu(window, menu, entry):
    """Takes an entry of the menu bar, named without its & marks."""
    (found,) = (each for each in window.menuBar().findChildren(QMenu) if each.title().replace("&", "") == menu)
    found.aboutToShow.emit()
    (action,) = (each for each in found.actions() if each.text().replace("&", "") == entry)
    assert action.isEnabled(), f"{entry!r} is closed"
    action.trigger()
    settle()


def from_popup(*entries):
    """Takes an entry of the menu that is open, by way of its submenus. Each is named by how it begins."""
    menu = popup = QApplication.activePopupWidget()
    try:
        for entry in entries:
            action = [each for each in menu.actions() if each.text().startswith(entry)][0]  # noqa: RUF015
            menu = next((each for each in menu.findChildren(QMenu) if each.menuAction() is action), None)
    finally:
        popup.close()
    assert action.isEnabled(), f"{entry!r} is closed"
    action.trigger()
    settle()


def from_button(root, name, *entries):
    click(root, name)
    from_popup(*entries)


def on_disk(window):
    """The campaign as another program would find it in the file."""
    with veilkeeper.open(window.session.bridge.campaign.path) as campaign:
        return veilkeeper.state(campaign)
