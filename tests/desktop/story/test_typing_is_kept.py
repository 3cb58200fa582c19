import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from tests.support.windows import click, named, on_disk, settle, top_dialog, type_over
from veilkeeper.campaign import Campaign
from veilkeeper.core.refusal import Refusal
from veilkeeper.story.journal.notes import BeginScene, Note
from veilkeeper.story.world.threads import OpenThread
from veilkeeper_qt.story.journal.dialogs import RewordDialog
from veilkeeper_qt.story.random_tables.page import PasteDialog
from veilkeeper_qt.story.random_tables.views import ENTRY
from veilkeeper_qt.widgets.editors import LineBox

LINES = {
    "safety": ("New Line",),
    "tables": ("New row", "Name of the table"),
}


def lines_of(window):
    window.session.show_record(("threads", "who"))
    yield "News of Who", named(window.workspace.page, "News of Who")
    click(window.workspace.page, "New…")
    yield "Name of the new thing", named(window.workspace.page, "Name of the new thing")
    for key, names in LINES.items():
        window.workspace.show_page(key)
        yield from ((name, named(window.workspace.page, name)) for name in names)


def enter(box):
    QTest.keyClick(box, Qt.Key.Key_Return)
    settle()


def edit_first_row(window, text):
    rows = named(window, "Rows of the table")
    rows.edit(rows.rows.index(0, ENTRY))
    type_over(cell := named(rows, "Entry", LineBox), text)
    return cell


def test_typing_outlasts_a_failed_move_a_copy_and_the_closing_of_the_window(open_window):
    def full_disk(_move):
        raise Refusal("The disk is full.")

    window = open_window(sample=False)
    bridge = window.session.bridge
    bridge.attempt(OpenThread(id="who", name="Who"))
    bridge.attempt(Note(text="Rain"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bridge.campaign, "perform", full_disk)
        for name, box in lines_of(window):
            type_over(box, f"My {name}")
            enter(box)
            assert box.text() == f"My {name}"
        enter(cell := edit_first_row(window, "Sleet"))
        assert (cell.isVisible(), cell.text()) == (True, "Sleet")
    enter(box)
    enter(cell)
    (table,) = (each for each in on_disk(window)["tables"] if each["name"] == "My Name of the table")
    assert table["rows"][0]["text"] == "Sleet"

    QTest.keyClick(edit_first_row(window, "Given up"), Qt.Key.Key_Escape)
    bridge.settle()
    assert "Given up" not in str(on_disk(window))

    scene = bridge.attempt(BeginScene(title="Rain")).entries
    for dialog in (RewordDialog(window.session, scene), PasteDialog(window.session, "Fog")):
        dialog.open()
        QTest.keyClicks(dialog.focusWidget(), "more")
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
        assert top_dialog(window) is dialog
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
        assert not dialog.isVisible()

    window.workspace.show_page("world")
    named(window, "Keep the new thing secret", QCheckBox).setChecked(True)
    window.session.show_record(("threads", "who"))
    bridge.campaign.save_copy(copy := bridge.campaign.path.with_name("copy.veil"))
    bridge.go_on_in(Campaign(copy))
    window.workspace.show_page("tables")
    edit_first_row(window, "Hail")
    window.close()
    window = open_window(path=copy)
    assert "Hail" in str(on_disk(window)["tables"])
    kept = {name: box.text() for name, box in lines_of(window) if name != "Name of the table"}
    assert kept == {name: f"My {name}" for name in kept}
    window.workspace.show_page("world")
    assert named(window, "Keep the new thing secret", QCheckBox).isChecked()
