import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest

from tests.support.windows import all_named, click, from_button, from_menu, named, press, settle, top_dialog, type_over
from veilkeeper.story.world.cast import AddCharacter
from veilkeeper.story.world.clocks import AddClock, Clock, Tick
from veilkeeper.story.world.people import AddPerson
from veilkeeper.story.world.scene import Scene, in_scene
from veilkeeper.story.world.threads import CloseThread, OpenThread


def click_row(view, row, sign=""):
    index = view.model().index(row)
    place = view.sign_boxes(index)[sign] if sign else view.visualRect(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place.center())
    settle()


def test_what_is_in_play_is_ticked_in_place_and_leads_to_its_page(open_window):
    window = open_window(sample=False, size=(1280, 700))
    bridge, in_play, wanted = window.session.bridge, window.workspace.sidebar.in_play, []
    QAbstractItemModelTester(in_play.model(), QAbstractItemModelTester.FailureReportingMode.Warning, in_play)
    window.session.record_wanted.connect(wanted.append)
    for name in ("Dawn", "Full", "Hidden"):
        bridge.attempt(AddClock(id=name, name=name, size=4, secret=name == "Hidden"))
        bridge.attempt(Tick(clock=name, by=4 if name == "Full" else 1))
    for name in ("Who?", "Closed", "Hidden"):
        bridge.attempt(OpenThread(id=name, name=name, secret=name == "Hidden"))
    bridge.attempt(CloseThread(thread="Closed"))
    settle()
    assert [(each.name, each.figure) for each in in_play.rows.items] == [("Dawn", "1/4"), ("Who?", "")]
    click_row(in_play, 0, "+")
    click_row(in_play, 0, "+")
    in_play.setFocus()
    in_play.setCurrentIndex(in_play.model().index(0))
    press(window, Qt.Key.Key_Minus)
    assert bridge.shown.need(Clock, "Dawn").filled == 2
    click_row(in_play, 1)
    assert (window.workspace.page_key, wanted) == ("world", [("threads", "Who?")])

    for number in range(20):
        bridge.attempt(OpenThread(name=f"Question {number}"))
    settle()
    assert in_play.visibleRegion().boundingRect() == in_play.rect()


def test_known_and_new_names_come_into_the_scene_and_leave_it(open_window):
    window = open_window(sample=False)
    window.session.bridge.attempt(AddPerson(name="Dr Halloran"))
    scene = window.workspace.sidebar.scene
    for typed, downs in (("hallo", 0), ("The depot", 1), ("Wren", 0)):
        click(window, "Add to the scene")
        type_over(name := named(top_dialog(window), "Name"), typed)
        for key in (*[Qt.Key.Key_Down] * downs, Qt.Key.Key_Return):
            QTest.keyClick(name, key)
    settle()
    assert [each.name for each in scene.rows.items] == ["The depot", "Dr Halloran", "Wren"]
    assert window.session.state.one(Scene).place == in_scene(window.session.state)[0].id
    QTest.mouseMove(scene.viewport(), scene.visualRect(scene.model().index(1)).center())
    assert scene.card.key == scene.rows.items[1].key
    click_row(scene, 0, "×")
    scene.setFocus()
    scene.setCurrentIndex(scene.model().index(0))
    press(window, Qt.Key.Key_Delete)
    assert [each.name for each in in_scene(window.session.state)] == ["Wren"]


def test_what_a_table_needs_is_in_the_menus_until_there_is_a_party(open_window):
    window = open_window(sample=False)
    window.session.bridge.attempt(AddCharacter(character={"name": "Ilse"}))
    assert not any(all_named(window, name) for name in ("GM screen", "Table view", "X-Card", "Backups"))
    from_button(window, "Campaign…", "GM screen")
    assert window.workspace.page_key == "party"
    window.settings.change(table_windowed=True)
    from_menu(window, "Table", "Table view")
    click(window, "Close table view")
    window.session.bridge.attempt(AddCharacter(character={"name": "Tomas"}))
    assert all(all_named(window, name) for name in ("GM screen", "Table view", "X-Card"))


def test_an_empty_campaign_begins_with_the_keyboard_on_its_first_step(open_window):
    window = open_window(sample=False)
    assert window.focusWidget() is named(window, "Make a character…")
    window.workspace.sidebar.setFocus()
    assert window.focusWidget() is named(window, "+ New character")


def roster_of(open_window, number, height):
    """The roster with its last character selected, and the place of each row."""
    window = open_window(size=(1366, height))
    roster = window.workspace.sidebar.roster
    while roster.model().rowCount() < number:
        window.session.bridge.attempt(AddCharacter(character={"name": "Newcomer"}))
        settle()
    return roster, [roster.visualRect(roster.model().index(row)) for row in range(number)]


@pytest.mark.parametrize("height", [660, 700, 744, 900])
def test_five_characters_are_all_in_sight_on_a_short_screen(open_window, height):
    roster, rows = roster_of(open_window, 5, height)
    assert all(roster.viewport().rect().contains(row) for row in rows)
    assert not roster.verticalScrollBar().isVisible()


@pytest.mark.parametrize("height", [700, 730, 744, 760])
def test_a_roster_that_scrolls_leaves_no_gap_under_the_last(open_window, height):
    roster, rows = roster_of(open_window, 9, height)
    assert rows[0].top() < 0
    assert rows[-1].bottom() == roster.viewport().rect().bottom()
