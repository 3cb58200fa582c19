import pytest
from PySide6.QtCore import Qt

from tests.support.campaigns import example_character
from tests.support.wagers import saved
from tests.support.windows import click, named, press, top_dialog, type_over
from veilkeeper.core.blocks import Action
from veilkeeper.story.cast import AddCharacter


@pytest.fixture
def window(open_window):
    window = open_window("opposed-d6", sample=False)
    for name in ("hild", "oswin"):
        window.desk.bridge.attempt(AddCharacter(character=example_character(name)))
    return window


def pick(root, name, value):
    picker = named(root, name)
    picker.set_value(value)
    picker.activated.emit(picker.currentIndex())


def test_a_mage_finds_a_staff_overreaches_is_resisted_by_luck_and_sleeps_it_off(window):
    window.desk.go("catalogue")
    type_over(named(window, "Search the catalogue"), "dragonbone")
    click(window, "Add to the character")
    window.desk.go("sheet")

    click(window, "Use a power…")
    dialog = top_dialog(window)
    pick(dialog, "Tier", "supreme")
    assert "5 short" in named(dialog, "Price").text()
    assert not dialog.main_button.isEnabled()
    type_over(named(dialog, "Overreach"), "3\t")
    type_over(named(dialog, "From Dragonbone Staff"), "4\t")
    pick(dialog, "Unwilling target", "hild")
    assert [chance.ways for chance in named(dialog, "Odds").chances] == [30, 6]
    type_over(named(dialog, "Faces of real dice"), "6 1")
    click(dialog, "Pay and roll")
    result = top_dialog(window)
    assert result.heading.text() == "The power takes hold"
    type_over(named(result, "Faces of real dice"), "4")
    click(result, "Hild of the Fens spends luck")
    assert result.heading.text() == "The power is resisted"
    click(result, "Let it stand")
    assert saved(window, "characters.oswin.power_points.current") == 2

    click(window, "Rest…")
    click(top_dialog(window), "Rest")
    assert saved(window, "characters.oswin.conditions.stress") == 1

    press(window, Qt.Key.Key_F5)
    assert saved(window, "pending.0.character") == "oswin"
    press(window, Qt.Key.Key_1)
    assert saved(window, "pending") == []


def test_a_deed_eases_a_debt_once_it_is_told(window):
    debtor = {"id": "ned", "name": "Ned", "conditions": {"debt": 2}}
    window.desk.bridge.attempt(AddCharacter(character=debtor))
    window.desk.act(Action(label="", name="ease", subject=("characters", "ned", "conditions", "debt")))
    dialog = top_dialog(window)
    click(dialog, "Remove 1 point")
    assert "what the deed was" in dialog.problem.text()
    type_over(named(dialog, "Note"), "Paid the miller")
    click(dialog, "Remove 1 point")
    assert saved(window, "characters.ned.conditions.debt") == 1
