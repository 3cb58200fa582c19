import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.campaigns import look_up
from tests.support.windows import click, named, on_disk, press, result_shown, settle, top_dialog, type_over
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper_qt.widgets.pips import Pips

CTRL, LEFT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


@pytest.fixture
def window(open_window):
    window = open_window("keepers-in-the-dark", size=(1280, 720))
    window.session.select("juno")
    return window


def roll(window, key, outcomes, faces):
    press(window, key, CTRL)
    for outcome in outcomes:
        type_over(window.focusWidget(), outcome)
        press(window, Qt.Key.Key_Return)
    type_over(named(window, "Faces of real dice"), faces)
    click(window, "Use these faces")


def test_results_are_given_by_key_and_the_crit_buys_an_edge_to_spend(window):
    roll(window, Qt.Key.Key_8, ["Open it", "Keep quiet", "No trace"], "6 4 6 2")
    board = named(window, "Results for the outcomes")
    assert board.faces == (6, 4, 2)
    for key in (Qt.Key.Key_2, Qt.Key.Key_5, Qt.Key.Key_6):
        press(window, key)
    assert board.faces == (2, 6, 4)
    press(window, Qt.Key.Key_Return)
    assert result_shown(window) == "Crit: 1 success, 1 partial, 1 failure"
    juno = look_up(on_disk(window), "characters.juno")
    assert (juno["stress"], juno["edges"]) == (1, 1)
    click(window, "Spend an edge…")
    click(top_dialog(window), "Spend 1 edge")
    assert look_up(on_disk(window), "characters.juno.edges") == 0


def test_a_dragged_die_swaps_places_and_stays_there_while_another_sheet_is_read(window):
    roll(window, Qt.Key.Key_7, ["In", "Unseen"], "624")
    board = named(window, "Results for the outcomes")
    start, end = board.die_box(2).center().toPoint(), board.row_box(0).center().toPoint()
    QTest.mousePress(board, LEFT, pos=start)
    QTest.mouseMove(board, end)
    QTest.mouseRelease(board, LEFT, pos=end)
    window.session.select("des")
    window.session.select("juno")
    assert board.faces == (2, 4)
    click(window, "Best first")
    assert board.faces == (6, 4)


def test_the_best_action_is_offered_and_its_outcomes_keep_their_height(window):
    assert named(window, "What to roll").currentText() == "Sneak · 3 dots"
    for number in range(1, 7):
        type_over(box := named(window, f"Outcome {number}"), "More")
    press(window, Qt.Key.Key_Tab)
    assert window.focusWidget() is named(window, "Outcome 7")
    assert box.parentWidget().rect().contains(box.geometry())


def test_resisting_marks_stress_and_says_how_much(window):
    named(window, "Dice").setValue(1)
    roll(window, Qt.Key.Key_9, [], "132")
    assert named(window, "Dice").value() == 0, "it would count in the next roll too"
    assert result_shown(window) == "3 stress: that made 5 of 6"
    assert look_up(on_disk(window), "characters.juno.stress") == 5


def test_enter_leads_down_the_outcomes_and_rolls_from_the_empty_box(window):
    press(window, Qt.Key.Key_7, CTRL)
    for outcome in ("In", "Unseen", "Out"):
        type_over(window.focusWidget(), outcome)
        press(window, Qt.Key.Key_Return)
    window.workspace.panels.stakes.view.control("outcome.1.drop").click()
    press(window, Qt.Key.Key_Return)
    window.session.bridge.settle()
    assert on_disk(window)["pending"][0]["outcomes"] == ["In", "Out"]


def test_the_board_and_the_table_arrange_the_same_dice(window):
    roll(window, Qt.Key.Key_7, ["In", "Unseen"], "624")
    table = window.session.seats.table
    press(window, Qt.Key.Key_2)
    assert table.offer("juno", "assign").then.results == (2, 4)
    table.fill("juno", "arrange", {"face.1": 6})
    assert named(window, "Results for the outcomes").faces == (2, 6)


def test_a_second_enter_does_not_assign_another_waiting_roll(window):
    window.session.take("des", "actions/grift")
    window.session.bridge.settle()
    window.session.select("juno")
    roll(window, Qt.Key.Key_7, [], "624")
    for _ in range(2):
        press(window, Qt.Key.Key_Return)
        settle()
    assert result_shown(window).startswith("Success")
    assert [each["character"] for each in on_disk(window)["pending"]] == ["des"]


def test_a_character_can_be_filled_in(window):
    click(window, "+ New character")
    dialog = top_dialog(window)
    click(dialog, "Fill it in for me")
    click(dialog, "Create")
    made = on_disk(window)["characters"][-1]
    assert (sum(each["dots"] for each in made["actions"]), len(made["abilities"])) == (9, 1)


def test_a_new_injury_is_named_in_the_story_and_on_the_short_sheet(window):
    click(window, "+ Add an injury…")
    type_over((dialog := top_dialog(window)).view.control("name"), "Split lip")
    click(dialog, "Add")
    assert window.session.bridge.entries(EntryFilter(), most=1)[0].text == "Juno Park: Split lip added to Injuries."
    window.session.go("story")
    settle()
    assert named(window, "Split lip", Pips).value() == 1
