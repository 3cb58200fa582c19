"""Typing with no pause in it reaches the disk, and saving in the middle of a sentence does not disturb it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.desktop.story.test_typing_is_kept import edit_first_row
from tests.support.windows import all_named, click, named, on_disk, press, settle, top_dialog, type_over
from veilkeeper.core.editing.moves import Undo
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.games import GAMES
from veilkeeper.story.journal.notes import BeginScene
from veilkeeper_qt.story.journal.dialogs import RewordDialog
from veilkeeper_qt.story.random_tables.preview import PasteDialog
from veilkeeper_qt.widgets import autosave
from veilkeeper_qt.widgets.editors import LineBox, TextBox


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    """No pause is ever long enough, and the longest wait is over after each key."""
    monkeypatch.setattr(autosave, "_PAUSE_MS", 3_600_000)
    monkeypatch.setattr(autosave, "_LONGEST_MS", 0, raising=False)


def type_on(box, text):
    for letter in text:
        QTest.keyClick(box, letter)
        settle()


@pytest.mark.parametrize("game", GAMES)
def test_every_saved_box_of_every_page_saves_in_mid_sentence_and_keeps_its_spaces(open_window, game):
    window = open_window(game)
    typed = 0
    for key in window.workspace.pages:
        window.workspace.show_page(key)
        settle()
        boxes = [each.parent() for each in window.workspace.page.findChildren(autosave.Autosave)]
        for box in {box.accessibleName(): box for box in boxes if box.isVisible()}.values():
            typed += 1
            type_over(box, f"Q{typed}")
            type_on(box, " z")
            assert box.text() == f"Q{typed} z", box.accessibleName()
            assert f"Q{typed} z" in str(on_disk(window)), box.accessibleName()
    assert typed > 5


@pytest.mark.parametrize("name", ["Name of the table", "Credit", "Entry"])
def test_a_table_is_saved_as_it_is_typed_in_and_undone_in_one_step(open_window, name):
    window = open_window(sample=False)
    window.workspace.show_page("tables")
    before = on_disk(window)
    box = edit_first_row(window, "") if name == "Entry" else named(window, name)
    type_over(box, "")
    type_on(box, "Wet grey days")
    assert box.text() == "Wet grey days"
    assert "Wet grey days" in str(on_disk(window)["tables"])
    window.session.bridge.attempt(Undo())
    assert on_disk(window)["tables"] == before["tables"]


def test_half_typed_dice_draw_no_complaint_and_escape_takes_back_a_cells_saved_typing(open_window):
    window = open_window(sample=False)
    window.workspace.show_page("tables")
    type_on(cell := edit_first_row(window, ""), "Given up")
    assert "Given up" in str(on_disk(window))
    QTest.keyClick(cell, Qt.Key.Key_Escape)
    assert "Given up" not in str(on_disk(window))
    type_over(dice := named(window, "Dice of the table"), "")
    type_on(dice, "2d")
    assert window.notice.isHidden()
    type_on(dice, "6")
    assert "2d6" in [table["dice"] for table in on_disk(window)["tables"]]


def test_words_in_a_dialog_outlast_the_program_but_not_the_dialog(open_window):
    def edit(window, word):
        RewordDialog(window.session, window.session.bridge.entries(EntryFilter(search=word), most=1)).open()
        return named(top_dialog(window), "Title", TextBox)

    first = open_window(sample=False)
    for word in ("Sleet", "Hail"):
        first.session.bridge.attempt(BeginScene(title=word))
    type_on(edit(first, "Sleet"), " and fog")

    window = open_window(path=first.session.bridge.campaign.path)
    assert edit(window, "Hail").text() == "Hail"
    click(top_dialog(window), "Cancel")
    assert edit(window, "Sleet").text() == "Sleet and fog"
    for _ in range(2):
        press(top_dialog(window), Qt.Key.Key_Escape)
    assert edit(window, "Sleet").text() == "Sleet"


def test_a_pasted_table_and_its_name_outlast_the_program_whatever_is_on_the_clipboard_by_then(open_window):
    first = open_window(sample=False)
    PasteDialog(first.session, "Fog\nRain").open()
    type_over(named(top_dialog(first), "Name of the table"), "Sky")

    window = open_window(path=first.session.bridge.campaign.path)
    PasteDialog(window.session, "Something else").open()
    click(top_dialog(window), "Add the table")
    table = on_disk(window)["tables"][-1]
    assert (table["name"], [row["text"] for row in table["rows"]]) == ("Sky", ["Fog", "Rain"])
    PasteDialog(window.session, "Ebb").open()
    assert named(top_dialog(window), "Text of the table").text() == "Ebb"


@pytest.mark.parametrize("game", GAMES)
def test_a_half_made_character_comes_back_and_is_not_closed_without_asking(open_window, game):
    first = open_window(game, sample=False)
    first.workspace.panels.new_character()
    type_over(named(top_dialog(first), "Name", LineBox), "Wenna")
    window = open_window(path=first.session.bridge.campaign.path)
    window.workspace.panels.new_character()
    assert all_named(top_dialog(window), "Name", LineBox)[0].text() == "Wenna"
    assert top_dialog(window).unsaved()
