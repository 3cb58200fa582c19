import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QWidget

from tests.support.windows import choose_file, click, named, pick, press, settle, top_dialog, type_over
from veilkeeper.campaign import Campaign
from veilkeeper.core.editing.moves import Undo
from veilkeeper.games import GAMES, game_named
from veilkeeper.story.random_tables.rows import Table, bundled
from veilkeeper.story.world.people import Person
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import Bridge
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.story.random_tables.page import TablesPage
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.layout import column


@pytest.fixture
def page(qtbot, tmp_path):
    window = QWidget()
    bridge = Bridge(Campaign.create(tmp_path / "solo.veil", game_named("darkness-reforged")), window)
    bridge.animated = False
    made = TablesPage(Session(bridge, window), Pickers(window, Settings()))
    window.setLayout(column(made))
    window.resize(800, 700)
    window.show()
    window.activateWindow()
    settle()
    yield made
    bridge.close()
    window.close()
    window.deleteLater()
    settle()


def own(page):
    return [(each.name, each.dice, [row.text for row in each.rows]) for each in page.session.state.all(Table)]


def enter(page, name, text):
    type_over(named(page, name), text)
    press(page.window(), Qt.Key.Key_Return)


def test_a_table_is_written_edited_drawn_from_and_deleted(page, qtmodeltester):
    rows, refusals = named(page, "Rows of the table"), []
    page.bridge.refused.connect(refusals.append)
    click(page, "New table")
    enter(page, "Name of the table", "<b>Sky")
    for text in ("Fog", "Rain", "Hail"):
        enter(page, "New row", text)
    qtmodeltester.check(rows.model())
    qtmodeltester.check(named(page, "Random tables").model())
    rows.setFocus()
    rows.setCurrentIndex(rows.model().index(1, 1))
    press(page.window(), Qt.Key.Key_Delete)
    press(page.window(), Qt.Key.Key_Return)
    enter(page, "Entry", "Snow")
    assert own(page) == [("<b>Sky", "d2", ["Fog", "Snow"])]

    enter(page, "Dice of the table", "d6")
    assert rows.model().setData(rows.model().index(1, 0), "2 – 4")
    assert not rows.model().setData(rows.model().index(1, 0), "many")
    assert ["is not a roll" in each.reason for each in refusals] == [True]
    assert [rows.model().index(at, 2).data() for at in (0, 1)] == ["25%", "75%"]
    assert "No row has 5–6" in named(page, "Gaps and overlaps").text()
    click(page, "Draw")
    assert named(page, "Last draw").text() in ("Fog.", "Snow.")
    click(page, "Delete the table")
    assert own(page) == []
    page.bridge.perform(Undo())
    assert named(page, "Name of the table").text() == "<b>Sky"


def test_a_bundled_table_is_found_by_a_row_changed_and_restored(page):
    type_over(named(page, "Search the tables"), "PAYPHONE")
    enter(page, "New row", "A bell")
    ((name, dice, rows),) = own(page)
    assert (name, dice, rows[-1]) == ("Omens", "d37", "A bell")
    click(page, "Restore the original")
    assert own(page) == []
    assert named(page, "Dice of the table").text() == "d66"


def test_tables_come_by_paste_file_and_drop_after_a_preview(page, tmp_path):
    window, file = page.window(), tmp_path / "Tides.txt"
    QGuiApplication.clipboard().setText("1-2 Fog\n5-6 Rain\n")
    click(page, "Paste…")
    assert "3" in named(top_dialog(window), "Warnings").text()
    type_over(named(top_dialog(window), "Name of the table"), "Sky")
    assert own(page) == []
    click(top_dialog(window), "Add the table")
    file.write_text("Ebb\nFlood\n")
    click(page, "Import…")
    choose_file(window, file)
    click(top_dialog(window), "Add the table")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(file))])
    page.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    )
    click(top_dialog(window), "Add the table")
    assert own(page) == [("Sky", "d6", ["Fog", "Rain"]), *[("Tides", "d2", ["Ebb", "Flood"])] * 2]


def test_typed_faces_draw_their_row(page):
    type_over(named(page, "Dice of the table"), "d66")
    enter(page, "Faces of the table’s dice", "1 2")
    assert "(d66: 12)" in page.session.bridge.campaign.entries()[0].text
    assert named(page, "Faces of the table’s dice").text() == ""


def test_draw_is_in_view_at_the_largest_text_on_a_small_screen(open_window):
    window = open_window(size=(1280, 700))
    try:
        window.set_look(text_size=200)
        window.session.go("tables")
        draw = named(window.workspace.page, "Draw")
        assert draw.visibleRegion().boundingRect() == draw.rect()
    finally:
        theme.choose("dark")


def test_one_click_turns_a_guess_round_and_a_new_name_keeps_its_draws(page):
    QGuiApplication.clipboard().setText("Bread\nRye\n{Cheese}\n\nCheese\nBlue\nCurd")
    click(page, "Paste…")
    dialog = top_dialog(page.window())
    click(dialog, "Make one list")
    assert named(dialog, "Add the table")
    click(dialog, "Split at blank lines")
    pick(dialog, "Table to look at", "Cheese")
    type_over(named(dialog, "Name of the table"), "Dairy")
    click(dialog, "Add 2 tables")
    assert own(page) == [("Bread", "d2", ["Rye", "{Dairy}"]), ("Dairy", "d2", ["Blue", "Curd"])]


@pytest.mark.parametrize("game", GAMES)
def test_the_box_draws_omens_twists_and_strangers_and_one_key_keeps_the_last(open_window, game):
    window = open_window(game, sample=False)
    for word in ("omen", "twist", "stranger"):
        window.workspace.write(f"/{word}")
        press(window, Qt.Key.Key_Return)
        table = next(each for key, each in bundled(game).items() if key in (f"app:{word}", f"app:{word}s"))
        assert window.session.bridge.campaign.entries()[0].text.startswith(table.name)
    press(window, Qt.Key.Key_F3)
    (person,) = window.session.state.all(Person)
    assert person.name in [row.text for row in bundled(game)["app:names"].rows]


@pytest.mark.parametrize(
    ("typed", "total", "spoken"),
    [("d20 17", "17", "d20 17"), ("2d6 + 1 6 2", "9", "white 6"), ("4dF + - 0 -", "-1", "dF -1")],
)
def test_any_dice_roll_from_the_box_into_the_tray(open_window, typed, total, spoken):
    window = open_window(sample=False)
    window.workspace.write(f"/{typed}")
    press(window, Qt.Key.Key_Return)
    assert window.session.bridge.campaign.entries()[0].verdict.word == total
    assert spoken in window.workspace.play.tray.accessibleDescription()
