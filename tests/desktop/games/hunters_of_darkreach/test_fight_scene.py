import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit

from tests.support.campaigns import new_campaign
from tests.support.wagers import saved
from tests.support.windows import all_named, click, named, pick, press, result_shown, settle, top_dialog, type_over
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.core.play.offers import GROUP
from veilkeeper.core.play.overview import PartyCard
from veilkeeper.games.hunters_of_darkreach.rules.acting import Act
from veilkeeper.games.hunters_of_darkreach.rules.character import AddNpc
from veilkeeper.games.hunters_of_darkreach.rules.turns import BeginTurn, EndFight, EndTurn, StartFight
from veilkeeper.story.world.cast import AddCharacter


def test_a_fight_runs_from_its_opening_through_the_gm_round(open_window, tmp_path):
    campaign = new_campaign(tmp_path / "hunt.veil", "hunters-of-darkreach", ["ash"])
    campaign.perform(AddNpc(id="ghoul", name="Ghoul"))
    campaign.close()
    window = open_window(path=tmp_path / "hunt.veil")
    stakes = window.workspace.panels.stakes
    click(window, "Start a fight…")
    dialog = top_dialog(window)
    click(dialog, "Fast foes: 4")
    type_over(dialog.view.control("faces"), "44")
    click(dialog, "Start the fight")
    click(window, "Take it")
    click(window, "Ash Calloway")
    click(window, "Attack")
    type_over(stakes.view.control("faces"), "34")
    click(stakes, "Use these faces")
    press(window, Qt.Key.Key_1)
    assert (saved(window, "npcs.ghoul.harm"), saved(window, "fight.ticks")) == (4, 1)
    assert (named(window, "Hide").isEnabled(), named(window, "Hide").detail.text()) == (False, "Needs 2 AP")
    click(window, "End turn")
    click(window, "Ash Calloway")
    click(stakes, "Failure")
    click(window, "End turn")
    assert saved(window, "fight.round") == "gm"
    click(window, "Ghoul")
    click(stakes, "Ask for Defy Danger…")
    type_over(stakes.view.control("faces"), "34")
    click(stakes, "Use these faces")
    assert stakes.heading.text() == "The test · Ash Calloway"
    assert "Defy Danger" in window.session.bridge.entries(EntryFilter(), most=1)[0].text
    click(window, "Take it")
    click(stakes, "Deal 3 harm")
    click(window, "End turn")
    assert (saved(window, "characters.ash.harm"), saved(window, "fight.ticks")) == (3, 0)
    click(window, "End the fight")
    assert saved(window, "fight") is None


def test_a_duel_and_then_a_brawl_run_without_leaving_the_board(open_window, tmp_path):
    new_campaign(tmp_path / "hunt.veil", "hunters-of-darkreach", ["ash"]).close()
    window = open_window(path=tmp_path / "hunt.veil")
    stakes, verdict = window.workspace.panels.stakes, window.workspace.panels.choices.verdict

    def add_npc(root, name):
        click(root, "Add an NPC…")
        type_over(named(adding := top_dialog(window), "Name", QLineEdit), name)
        click(adding, "Add")

    click(window, "Start a fight…")
    add_npc(dialog := top_dialog(window), "Ghoul")
    assert dialog.focusWidget() is dialog.main_button
    assert dialog.view.control("opening").findText("tick", Qt.MatchFlag.MatchContains) >= 0
    click(dialog, "A duel")
    assert dialog.view.control("opening").findText("tick", Qt.MatchFlag.MatchContains) < 0, "a duel has no clock"
    type_over(dialog.view.control("faces"), "66")
    click(dialog, "Start the fight")
    assert saved(window, "fight.turns.acting") == "ash", "the only one who can act still has to begin their turn"
    assert not verdict.word.text(), "an earlier verdict stands under a new turn's stakes"
    type_over(stakes.view.control("faces"), "34")
    click(stakes, "Use these faces")
    assert (named(window, "Move").isEnabled(), named(window, "Move").detail.text()) == (False, "A roll waits")
    press(window, Qt.Key.Key_2)
    assert result_shown(window) == f"Pushed success: {saved(window, 'npcs.0.harm')} harm"
    click(window, "End turn")
    assert saved(window, "fight.turns.acting") == saved(window, "npcs.0.id")
    click(stakes, "Let the attack miss")
    assert (saved(window, "fight.ap"), saved(window, "characters.ash.harm")) == (1, 0)
    click(window, "End the fight")

    click(window, "Start a fight…")
    assert not top_dialog(window).main_button.isEnabled(), "the last fight's foe is ticked again"
    click(top_dialog(window), "Ghoul · hurt")
    pick(top_dialog(window), "Opening", "The hunters ambush, and act first")
    click(top_dialog(window), "Start the fight")
    add_npc(window, "Wight")
    assert saved(window, "fight.npcs.1") == saved(window, "npcs.1.id")
    for entry, statuses in (("Prone", 1), ("End Prone", 0)):
        all_named(window, "Status…")[-1].click()
        menu = QApplication.activePopupWidget()
        next(action for action in menu.actions() if action.text() == entry).trigger()
        menu.close()
        assert len(saved(window, "npcs.1.statuses")) == statuses
    for _ in range(2):
        all_named(window, "Mark out")[-1].click()
    click(window.workspace.panels.banner, "End the fight")
    assert saved(window, "fight") is None


def test_an_unarmed_push_deals_no_less_than_the_glancing_blow(open_window):
    window = open_window("hunters-of-darkreach", sample=False)
    stakes = window.workspace.panels.stakes
    for move in (
        AddCharacter(character={"name": "Ash", "tier": 4}),
        AddNpc(name="Ghoul"),
        StartFight(opening="full"),
        BeginTurn(),
    ):
        window.session.bridge.attempt(move)
    type_over(stakes.view.control("faces"), "34")
    click(stakes, "Use these faces")
    prices = [named(window, choice).accessibleDescription() for choice in ("Take it", "Push")]
    assert prices == ["A Glancing Blow of 6 harm.", "A full hit of 6 harm."]


def test_an_attack_begins_from_the_fighters_last(open_window, qtbot):
    window = open_window("hunters-of-darkreach")
    bridge, stakes = window.session.bridge, window.workspace.panels.stakes
    window.session.go("fight")
    with qtbot.waitSignal(named(window, "Attack").toggled):  # Or it would stay lit beside the new choice.
        click(window, "Pin")
    click(window, "Attack")
    pick(stakes, "Target", "Sluice Ghoul")
    named(stakes, "Feet").setValue(95)
    named(stakes, "Harm").setValue(40)
    click(stakes, "Full")
    for move in (EndTurn(), EndFight(), StartFight(opening="full")):
        bridge.attempt(move)
    click(window, "Pick who acts…")
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Briar Nwosu").trigger()
    menu.close()
    assert [named(stakes, each).value() for each in ("Target", "Feet", "Harm")] == ["ghoul", 95, 5]


def test_choosing_a_duel_leaves_one_on_each_side(open_window):
    window = open_window("hunters-of-darkreach", sample=False)
    for move in (*(AddCharacter(character={"id": name, "name": name}) for name in "abc"), *[AddNpc(name="Rat")] * 2):
        window.session.bridge.attempt(move)
    window.session.select("b")
    click(window, "Start a fight…")
    click(dialog := top_dialog(window), "A duel")

    def ticked():
        return sorted(box.text()[:3] for box in dialog.findChildren(QCheckBox) if box.isChecked())

    assert (ticked(), dialog.main_button.isEnabled()) == (["Rat", "b"], True)
    named(dialog, "a").toggle()
    assert ticked() == ["Rat", "a"]
    click(dialog, "Standard: 6")
    assert ticked() == ["Rat", "Rat", "a", "b", "c"]


@pytest.mark.parametrize(("action", "lack"), [("Tend", "no harm to heal"), ("End a Status", "no status to end")])
def test_care_is_offered_first_to_whoever_needs_it(open_window, action, lack):
    window = open_window("hunters-of-darkreach", sample=False)
    stakes = window.workspace.panels.stakes
    for move in (
        AddCharacter(character={"id": "ash", "name": "Ash"}),
        AddCharacter(character={"id": "bo", "name": "Bo"}),
        AddCharacter(character={"id": "cy", "name": "Cy", "harm": 2, "statuses": [{"id": "prone", "name": "Prone"}]}),
        AddNpc(name="Ghoul"),
        StartFight(opening="full"),
        BeginTurn(actor="ash"),
    ):
        assert window.session.bridge.perform(move)
    window.session.go("fight")
    click(window, action)
    assert (named(stakes, "Target").value(), stakes.button.isEnabled()) == ("cy", True)
    pick(stakes, "Target", "Bo")
    assert (stakes.warning.text(), stakes.button.isEnabled()) == (f"Bo has {lack}.", False)


def test_a_secret_defy_danger_stays_in_view_until_it_is_rolled(open_window):
    window = open_window("hunters-of-darkreach", sample=False)
    stakes = window.workspace.panels.stakes
    moves = AddCharacter(character={"name": "Ash"}), AddNpc(name="Ghoul"), StartFight(opening="failure"), BeginTurn()
    for move in moves:
        window.session.bridge.attempt(move)
    click(stakes, "Ask for Defy Danger…")
    named(stakes, "Secret").click()
    assert (stakes.heading.text(), stakes.who.currentText()) == ("The test", "Ash")
    click(stakes, "Full")
    assert stakes.heading.text() == "The action · Ghoul"
    assert result_shown(window).startswith("Full success: Ash")


def test_the_gm_alone_is_told_that_an_npc_has_reached_its_harm_limit(open_window):
    window = open_window("hunters-of-darkreach", sample=False)
    bridge, seats = window.session.bridge, window.session.seats
    bridge.attempt(AddCharacter(character={"name": "Ash"}))
    window.session.go("fight")
    click(window, "Add an NPC…")
    type_over(named(adding := top_dialog(window), "Name", QLineEdit), "Wight")
    named(adding, "Harm limit").setValue(14)
    click(adding, "Add")
    for move in (StartFight(opening="full"), BeginTurn(), Act(action="attack", faces=(6, 6), harm=15)):
        bridge.attempt(move)
    settle()
    assert named(window, "Harm of Wight").text() == "15 of 14"
    assert [foe.card for foe in seats.table.overview.foes] == [PartyCard(status="badly hurt")]
    assert not seats.table.offers(GROUP, "after")
    click(window, "Mark out Wight")
    assert saved(window, "fight.out") == [saved(window, "npcs.0.id")]
    assert not seats.gm.offers(GROUP, "after")
