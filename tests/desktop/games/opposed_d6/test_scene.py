import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tests.support.campaigns import example_character
from tests.support.wagers import saved
from tests.support.windows import all_named, click, named, pick, press, result_shown, settle, top_dialog, type_over
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.editing.moves import Undo
from veilkeeper.games.opposed_d6.rules.character import AddNpc
from veilkeeper.games.opposed_d6.rules.rolls import Attack, Target
from veilkeeper.games.opposed_d6.rules.scenes.records import Fight
from veilkeeper.story.world.cast import AddCharacter
from veilkeeper_qt.widgets.buttons import ChoiceButton


@pytest.fixture
def window(open_window):
    window = open_window("opposed-d6", sample=False)
    for name in ("hild", "oswin"):
        window.session.bridge.attempt(AddCharacter(character=example_character(name)))
    return window


def test_a_mage_finds_a_staff_overreaches_is_resisted_by_luck_and_sleeps_it_off(window):
    window.session.go("catalogue")
    type_over(named(window, "Search the catalogue"), "dragonbone")
    click(window, "Add to the character")
    window.session.go("sheet")

    click(window, "Use a power…")
    dialog = top_dialog(window)
    assert dialog.focusWidget() is named(dialog, "Effect")
    pick(dialog, "Tier", "Supreme · 14 points")
    assert "5 short" in dialog.why_closed.text()
    assert not dialog.main_button.isEnabled()
    type_over(named(dialog, "Overreach"), "3\t")
    type_over(named(dialog, "Dragonbone Staff"), "4\t")
    pick(dialog, "Unwilling target", "Hild of the Fens")
    assert [chance.ways for chance in named(dialog, "Odds").chances] == [30, 6]
    type_over(named(dialog, "Faces of real dice"), "6 1")
    click(dialog, "Pay and roll")
    assert result_shown(window).startswith("Takes hold")
    assert window.focusWidget() is named(window, "Result")
    window.focusNextPrevChild(True)
    assert window.focusWidget() is named(window, "Re-roll the 1")
    type_over(named(window, "Face of a real re-roll"), "4")
    click(window, "Re-roll the 1")
    assert result_shown(window).startswith("Resisted")
    assert not all_named(window, "Face of a real re-roll"), "the mage has no luck to answer with"
    assert saved(window, "characters.oswin.power_points.current") == 2

    named(window, "Rest…").setFocus()
    click(window, "Rest…")
    top_dialog(window).activateWindow()
    settle()
    click(top_dialog(window), "Rest")
    assert window.focusWidget() is named(window, "Rest…"), "though lifting the −1 made its card again"
    assert saved(window, "characters.oswin.conditions.stress") == 1


@pytest.mark.parametrize("who", ["hild", "oswin"])
def test_a_power_s_dialog_closes_and_hands_its_terms_to_the_attack(window, who):
    window.session.open_offer(who, "power")
    dialog = top_dialog(window)
    type_over(named(dialog, "Effect"), "Fire bolt")
    type_over(named(dialog, "Overreach"), "1\t")
    click(dialog, "Secret")
    click(dialog, "Attack with it")
    assert QApplication.activeModalWidget() is None
    assert window.focusWidget() is window.workspace.panels.stakes.button
    attack = window.session.seat.form(who, "attack").move
    assert (attack.power, attack.intent, attack.overreach, attack.secret) == ("minor", "Fire bolt", 1, True)


def test_luck_cannot_be_wasted_on_a_die_that_could_do_no_better(window):
    window.session.bridge.attempt(Attack(character="hild", face=6, targets=(Target(id="oswin", face=1),)))
    window.session.attend("hild")
    assert named(window, "Re-roll the 6").accessibleDescription() == "No face would do better."


def test_a_part_success_shows_each_cost_before_it_is_taken(window):
    window.session.bridge.attempt(Set(path=("characters", "oswin", "conditions", "debt"), value=2))
    type_over(named(window, "Faces of real dice"), "3 3")
    press(window, Qt.Key.Key_F5)
    assert all(named(window, cost).accessibleDescription() for cost in ("Time", "Resources", "Danger"))
    press(window, Qt.Key.Key_4)
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == "Debt 2 → 3: −1 on all rolls").trigger()
    menu.close()
    assert (saved(window, "characters.oswin.conditions.debt"), saved(window, "pending")) == (3, [])


def test_a_fight_goes_from_a_glancing_blow_to_a_foe_whose_luck_steadies_it(window):
    window.session.bridge.attempt(AddNpc(id="orc", name="Orc", hit_points=9))
    window.session.bridge.attempt(Set(path=("npcs", "orc", "luck_points"), value={"max": 1, "current": 1}))
    click(window, "Start a fight…")
    top_dialog(window).focusWidget().click()
    click(window, "Orc")
    assert named(window, "Who rolls").value() == "orc"
    click(window, "Hild of the Fens")
    type_over(named(window, "Faces of real dice"), "4 4")
    click(window, "Use these faces")
    assert named(window, "Take 1 Fatigue", QPushButton).accessibleDescription() == "2 damage"
    for choice in window.workspace.panels.choices.findChildren(ChoiceButton):
        price = choice.detail
        assert not price.isVisible() or price.height() >= price.heightForWidth(price.width()), price.text()
    click(window, "Take 1 Fatigue")
    assert saved(window, "npcs.orc.hit_points.current") == 7
    assert saved(window, "characters.hild.conditions.fatigue") == 1
    assert named(window, "Actions left").value() == 1

    for face, button, fled in (("2", "Roll morale", ["orc"]), ("4", "Luck: re-roll the 2", [])):
        click(window, "Morale…")
        type_over(named(top_dialog(window), "Real die"), face)
        click(top_dialog(window), button)
        assert list(window.session.state.one(Fight).fled) == fled


def test_a_deed_eases_a_debt_once_it_is_told(window):
    debtor = {"id": "ned", "name": "Ned", "conditions": {"stress": 3, "debt": 2}}
    window.session.bridge.attempt(AddCharacter(character=debtor))
    click(window, "Ease a condition…")
    dialog = top_dialog(window)
    assert (named(dialog, "Condition").count(), named(dialog, "Condition").value()) == (2, "debt")
    assert dialog.focusWidget() is named(dialog, "Note")
    click(dialog, "Remove 1 point")
    assert "what the deed was" in dialog.problem.text()
    type_over(named(dialog, "Note"), "Paid the miller")
    click(dialog, "Remove 1 point")
    assert saved(window, "characters.ned.conditions.debt") == 1


def test_one_undo_takes_back_a_roll_that_had_nothing_to_ask(window):
    press(window, Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    type_over(named(window, "Faces of real dice"), "1")
    press(window, Qt.Key.Key_F5)
    assert result_shown(window) == "Failed: +1 Stress"
    assert (saved(window, "characters.oswin.conditions.stress"), saved(window, "pending")) == (1, [])
    window.session.bridge.attempt(Undo())
    assert (saved(window, "characters.oswin.conditions.stress"), saved(window, "pending")) == (0, [])


def test_a_press_while_fortune_tumbles_only_stops_it_and_the_result_comes_into_sight(window):
    window.session.go("chase")
    window.session.bridge.animated = True
    steps = window.session.bridge.campaign.revision
    for _ in range(2):
        named(window, "Misfortune").click()
    assert window.session.bridge.campaign.revision == steps + 1
    settle()
    luck = named(window, "Luck: re-roll for Hild of the Fens")
    assert luck.visibleRegion().boundingRect() == luck.rect()
