from itertools import groupby

import pytest
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest

from tests.support.wagers import told
from tests.support.windows import all_named, click, from_popup, named, press, top_dialog, type_over
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.sheet.fields import Rating
from veilkeeper.games.darkness_reforged.rules.acts import EndAct
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.records import Act, Debt, Downtime, Group
from veilkeeper_qt.games.darkness_reforged.downtime import grid
from veilkeeper_qt.games.darkness_reforged.downtime.actions_left import ActionsLeft
from veilkeeper_qt.games.darkness_reforged.downtime.page import DowntimePage


@pytest.fixture
def page(open_window):
    window = open_window()
    window.session.bridge.perform(EndAct())
    window.session.go("downtime")
    page = window.findChild(DowntimePage)
    QAbstractItemModelTester(page.grid.model(), QAbstractItemModelTester.FailureReportingMode.Warning, page)
    return page


def click_cell(page, row, column):
    place = page.grid.visualRect(page.grid.model().index(row, column)).center()
    QTest.mouseClick(page.grid.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_the_grid_takes_anyones_action_by_a_click_or_by_keys(page):
    window, model = page.window(), page.grid.model()
    assert [model.index(0, at).data() for at in range(5)] == ["Mara Voss", "2", "Adrenaline", "Wealth", "6 Scars"]
    click_cell(page, 1, grid.RESET)
    assert page.session.character_id == "ikenna"
    assert [model.index(1, at).data() for at in (grid.LEFT, grid.RESET)] == ["1", "All full"]
    click_cell(page, 1, grid.RESET)
    press(window, Qt.Key.Key_Up)
    for _ in range(grid.OTHER - grid.RESET):
        press(window, Qt.Key.Key_Right)
    press(window, Qt.Key.Key_Return)
    from_popup("Restore Cover")
    assert page.session.state.one(Downtime).actions_left == {"mara": 1, "ikenna": 1, "tess": 2}
    page.bridge.perform(Set(path=("characters", "ikenna", "retired"), value=True))
    assert [model.index(at, grid.NAME).data() for at in range(model.rowCount())] == ["Mara Voss", "Tess Lindqvist"]


def test_a_click_on_the_actions_left_counts_pips_or_steps_by_one():
    field = Rating(path=("left",), label="Actions left", value=2, low=0, high=30, of=3)
    cell = ActionsLeft(field, QRect(0, 0, 200, 46))
    asked = (cell.value_at(QPointF(x, 23)) for x in range(200))
    # The three pips, of which the last filled one empties, and then − and +.
    assert [value for value, _ in groupby(asked)] == [None, 1, 3, None, 1, None, 3, None]


def test_during_an_act_it_shows_the_odds_and_the_way_to_downtime(open_window):
    window = open_window()
    window.session.go("downtime")
    page = window.findChild(DowntimePage)
    assert "Downtime comes when Act 2 ends" in told(page)
    assert not all_named(page, "Roll the Change")
    assert named(page, "Chance of a Reactive Act").text() == "17%"
    assert named(page, "Chance of a Debt coming due").text() == "33%"
    window.session.bridge.perform(Set(path=("group", "cover"), value=0))
    assert named(page, "Chance of a Reactive Act").text() == "72%"
    click(page, "End Act…")
    click(top_dialog(window), "End Act")
    assert all_named(page, "Roll the Change")


def test_actions_say_what_they_give_run_out_and_can_be_given_back(page):
    reset = named(page, "Reset The Night Shift").accessibleDescription()
    assert "Adrenaline from 2 to 3" in reset
    assert "no other crew will take" in reset
    click(page, "Reset The Night Shift")
    press(page.window(), Qt.Key.Key_Return)
    assert page.session.state.one(Downtime).actions_left["mara"] == 1
    click(page, "Recover Wealth")
    mara = page.session.state.need(Character, "mara")
    assert (mara.loop("shift").source.current, mara.resource("wealth").current) == (3, 2)
    assert not named(page, "Restore Cover").isEnabled()
    assert page.window().focusWidget() is page.grid
    assert "Mara Voss has no Downtime Actions left." in told(page)
    press(page.window(), Qt.Key.Key_Right)
    press(page.window(), Qt.Key.Key_Plus)
    click(page, "Restore Cover")
    assert page.session.state.one(Group).cover == 6
    page.session.select("tess")
    assert not named(page, "Restore Cover").isEnabled()
    page.bridge.perform(Set(path=("characters", "tess", "away"), value=True))
    click_cell(page, 2, grid.NAME)
    assert "Tess Lindqvist is away" in told(page)


def test_gathering_adds_a_resource_and_containing_lowers_a_debt_but_not_below_one(page):
    window = page.window()
    click(page, "Gather…")
    type_over(named(top_dialog(window), "Name"), "A van")
    click(top_dialog(window), "Take the action")
    assert page.session.state.need(Character, "mara").resources[-1].name == "A van"
    click_cell(page, 1, grid.NAME)
    click(page, "Contain fallout…")
    click(top_dialog(window), "Take the action")
    assert page.session.state.all(Debt)[0].severity == 1
    assert "Debt" not in named(page, "Contain fallout…").accessibleDescription()
    click(page, "Contain fallout…")
    assert "none can be lowered" in told(top_dialog(window))
    click(top_dialog(window), "Cancel")
    click(page, "Advance…")
    assert type(top_dialog(window)).__name__ == "AdvanceDialog"


def test_typed_faces_bring_a_reactive_act_and_a_debt_due(page):
    assert "gives up 6 unused actions" in told(page)
    page.bridge.perform(Set(path=("characters", "ikenna", "away"), value=True))
    assert "gives up 4 unused actions" in told(page)
    faces = named(page, "Faces of real dice")
    type_over(faces, "6 6")
    click(page, "Roll the Change")
    assert (page.session.state.one(Downtime).changes_rolled, faces.text()) == (False, "6 6")
    type_over(faces, "6 6 1")
    QTest.keyClick(faces, Qt.Key.Key_Return)
    assert "Now due: Tess Lindqvist’s Debt" in told(page)
    assert "Reactive Act" in named(page, "Another round").accessibleDescription()
    click(page, "Begin the next Act…")
    click(top_dialog(page.window()), "Begin Act")
    assert page.session.state.one(Act).reactive


def test_rounds_end_by_waiver_by_pick_or_by_dice_whose_result_waits_for_them(page):
    click(page, "Waive")
    assert "No Change this round" in told(page)
    click(page, "Another round")
    click(page, "Pick…")
    QTest.keyClick(top_dialog(page.window()).focusWidget(), Qt.Key.Key_Down)
    click(top_dialog(page.window()), "End the round")
    assert page.session.state.one(Downtime).change == "omens"
    click(page, "Another round")
    page.bridge.animated = True
    click(page, "Roll the Change")
    assert "What changed" not in told(page)
    page.bridge.settle()
    assert "The Table of Changes gave" in told(page)
