"""The window on a small screen, and from the keyboard."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from tests.support.windows import click, from_menu, named, press, settle, type_over
from veilkeeper_qt import theme
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.keyboard.key_names import sequences


def whole(widget):
    settle()
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_keys_reach_every_page_and_part_and_the_note_box_stays_in_view(open_window):
    window = open_window("opposed-d6", size=(1280, 600))
    workspace = window.workspace
    assert whole(workspace.play.journal.notes)

    (menu,) = (each for each in window.menuBar().findChildren(QMenu) if each.title() == "&Go")
    letters = re.findall("&(.)", " ".join(entry.text().lower() for entry in menu.actions()))
    assert len(set(letters)) == len(workspace.pages)
    from_menu(window, "Go", "Sheet")
    press(window, Qt.Key.Key_Tab, sequences("Ctrl+Tab")[0][0].keyboardModifiers())
    assert workspace.page_key == "story"
    press(window, Qt.Key.Key_Tab)
    assert workspace.page.isAncestorOf(window.focusWidget())
    for part in (workspace.play, workspace.panels.banner, workspace.sidebar, workspace.page):
        press(window, Qt.Key.Key_F4)
        assert part.isAncestorOf(window.focusWidget())
    for _ in range(2):
        press(window, Qt.Key.Key_F4)
    workspace.session.go("party")
    press(window, Qt.Key.Key_Tab)
    assert workspace.page.isAncestorOf(window.focusWidget())


def test_at_double_size_the_focus_begins_in_sight(open_window):
    Settings().change(text_size=200)
    welcome = open_window(None, size=(1280, 700))
    seen = [whole(welcome.focusWidget())]
    window = open_window("keepers-in-the-dark", sample=False, size=(1280, 700))
    seen.append(not window.focusWidget().visibleRegion().isEmpty())
    theme.choose("dark")
    assert seen == [True, True]


@pytest.fixture
def large(open_window):
    Settings().change(text_size=200)
    yield open_window()
    theme.choose("dark")


def test_a_page_s_frame_has_its_title_and_a_letter_typed_there_begins_a_line(large):
    for title in ("Story", "Sheet", "World"):
        from_menu(large, "Go", title)
        assert large.focusWidget().accessibleName() == title
        press(large, "F")
        assert whole(large.focusWidget())
    assert large.focusWidget().text() == "FFF"


def test_at_double_size_the_roll_button_is_whole_and_f4_goes_to_it(large):
    workspace = large.workspace
    click(large, "Play")
    click(large, "Stand-in GM")
    workspace.write()
    workspace.session.seat.fill("mara", workspace.panels.stakes.offer.key, {"consequences": "The bell rings. " * 12})
    settle()
    assert whole(workspace.panels.stakes.button)
    type_over(large.focusWidget(), "? Is it locked")
    press(large, Qt.Key.Key_Return)
    assert workspace.panels.choices.verdict.height() == 0, "the journal beside it has the answer"
    for _ in range(4):
        press(large, Qt.Key.Key_F4)
    assert workspace.panels.stakes.button.hasFocus()


def test_a_new_look_keeps_the_wager_and_the_focus(open_window):
    window = open_window()
    named(window, "Edge", Picker).set_value(edge := named(window, "Edge", Picker)._options[1][0])
    named(window, "Edge", Picker).picked.emit(edge)
    named(window, "Risk").setValue(5)
    type_over(named(window, "Write a note"), "Half a")
    window.set_look(theme="light")
    kept = named(window, "Edge", Picker).value(), named(window, "Risk").value(), window.focusWidget().text()
    theme.choose("dark")
    assert kept == (edge, 5, "Half a")


def test_leaving_a_vanished_file_tells_of_the_rescued_copy_clear_of_the_library(open_window, take_away):
    window = open_window(sample=False, size=(1280, 700))
    window.current.backups.automatic = True
    take_away(window.session.bridge.campaign.path)
    window.session.bridge.look_for_news()
    window.current.leave()
    window.current.backups._thread.join()
    settle()
    assert "(rescued)" in window.notice.words.text()
    button = named(window, "Open")
    assert window.notice.geometry().bottom() < button.mapTo(window, button.rect().topLeft()).y()
