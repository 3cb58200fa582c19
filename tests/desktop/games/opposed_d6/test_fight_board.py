from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.support.windows import all_named, click, named, pick, press, settle, top_dialog, type_over
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.games.opposed_d6.rules.character import AddNpc, Npc
from veilkeeper.games.opposed_d6.rules.scenes.chase import CorrectDistance, EndChase, StartChase
from veilkeeper.games.opposed_d6.rules.scenes.fight import StartFight
from veilkeeper.games.opposed_d6.rules.scenes.investigation import Investigation
from veilkeeper.games.opposed_d6.rules.scenes.records import Chase, Fight
from veilkeeper.story.world.cast import AddCharacter


def with_ann(open_window, page):
    window = open_window("opposed-d6", sample=False)
    window.session.bridge.attempt(AddCharacter(character={"id": "ann", "name": "Ann", "luck_points": {"max": 2}}))
    window.session.go(page)
    settle()
    return window


def test_a_fight_is_run_from_the_board(open_window):
    window = with_ann(open_window, "fight")
    click(window, "Add an NPC…")
    type_over(named(top_dialog(window), "Name"), "Orc")
    click(top_dialog(window), "Add")
    click(window, "Start a fight…")
    click(top_dialog(window), "Start the fight")
    click(window, "Ann")
    click(window, "Move 10 m")
    click(window, "Other action")
    assert not named(window, "Move 10 m").isEnabled()
    named(window, "Actions left").stepBy(1)
    click(window, "Move 10 m")
    click(window, "Orc")
    click(window, "End turn")
    click(window, "Morale…")
    type_over(named(top_dialog(window), "Real die"), "3")
    click(top_dialog(window), "Roll morale")
    fight = window.session.state.get(Fight)
    assert (fight.round, fight.fled) == (2, (window.session.state.all(Npc)[0].id,))
    assert window.workspace.panels.banner.standing.text() == "Every foe is out of the fight"
    click(window.workspace.panels.banner, "End the fight")
    assert named(window, "What to roll").value() == "task"


def test_a_chase_and_an_investigation_take_real_dice(open_window):
    window = with_ann(open_window, "chase")
    type_over(named(window, "Someone else’s name"), "the watch")
    click(window, "Start the chase")
    assert window.workspace.panels.banner.standing.text() == "Ann is 6 ahead of the watch"
    type_over(named(window, "Real dice: evader’s, then pursuer’s"), "2 5")
    click(window, "Roll the round")
    type_over(named(window, "Face of a real re-roll"), "6")
    click(window, "Luck: re-roll for Ann")
    assert window.session.state.get(Chase).distance == 7
    assert [die.face for die in window.session.bridge.roller.throw.dice] == [6]
    named(window, "Correct the distance").stepBy(-1)
    assert window.session.state.get(Chase).distance == 6
    type_over(named(window, "Real die"), "5")
    click(window, "Investigate")
    assert window.session.state.get(Investigation).questions == 2
    type_over(named(window, "Correct the distance"), "0\t")
    window.session.go("fight")
    click(window, "Start a fight…")
    click(top_dialog(window), "Start the fight")
    assert window.session.state.get(Chase) is None, "a decided chase outlives the fight that came of it"


def test_f5_rolls_a_chase_s_round_with_named_dice_unless_another_roll_is_picked(open_window):
    window = with_ann(open_window, "chase")
    bridge = window.session.bridge
    bridge.attempt(StartChase(evader_name="the thief", pursuer="ann"))
    click(window, "The thief has an edge (+1)")
    type_over(named(window, "Real dice: evader’s, then pursuer’s"), "1 4")
    press(window, Qt.Key.Key_F5)
    assert [(die.label, die.dark) for die in bridge.roller.throw.dice] == [("thief: 2", True), ("Ann: 4", False)]
    press(window, Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    press(window, Qt.Key.Key_F5)
    assert (len(bridge.roller.throw.dice), window.session.state.get(Chase).round) == (1, 1)


def test_the_card_of_the_defeated_offers_no_way_out_of_the_fight(open_window):
    window = with_ann(open_window, "fight")
    for move in (AddNpc(id="orc", name="Orc"), StartFight()):
        window.session.bridge.attempt(move)
    for points, buttons in ((0, 0), (1, 1)):
        window.session.bridge.attempt(Set(path=("npcs", "orc", "hit_points", "current"), value=points))
        card = named(window, "Orc on the board")
        assert len(all_named(card, "Mark out")) == len(all_named(card, "Morale…")) == buttons


def test_an_attack_keeps_to_the_fight_and_to_each_fighter_s_own_terms(open_window):
    window = with_ann(open_window, "fight")
    attempt = window.session.bridge.attempt
    for move in (AddNpc(name="Unmet"), AddNpc(id="orc", name="Orc"), StartFight(members=("ann", "orc"))):
        attempt(move)

    def terms():
        shown = named(window, "Target").value(), named(window, "Related abilities").value()
        return *shown, named(window, "Defence ability").isChecked(), named(window, "Mod").value()

    click(window, "Ann")
    pick(window, "Related abilities", "3 or more related: d6+1 damage")
    named(window, "Defence ability").click()
    type_over(named(window, "Mod"), "2")
    type_over(named(window, "Faces of real dice"), "1 6")
    click(window, "Use these faces")
    click(window, "Take the result")
    click(window, "Other action")
    assert "no action left" in named(window.workspace.panels.stakes, "Attack").accessibleDescription()
    click(window, "Orc")
    assert terms() == ("ann", 0, False, 0)
    assert window.session.bridge.roller.throw is None, "the last turn’s dice would pass for this one’s"
    click(window, "End turn")
    click(window, "Pick who acts…")
    menu = QApplication.activePopupWidget()
    assert [each.text() for each in menu.actions() if each.text()] == ["Ann", "Orc"]
    menu.actions()[0].trigger()
    menu.close()
    assert terms() == ("orc", 3, True, 0)


def test_one_character_s_ability_is_not_counted_in_the_next_one_s_task(open_window):
    window = open_window("opposed-d6")
    click(window, "An ability applies (+3)")
    window.session.bridge.attempt(AddNpc(name="Orc"))
    assert named(window, "An ability applies (+3)").isChecked()
    window.session.select("aldith")
    assert not named(window, "An ability applies (+2)").isChecked()


def test_the_top_bar_raises_an_alarm_only_for_a_chase_that_ends_badly(open_window):
    window = with_ann(open_window, "chase")
    bridge, alarm, ann = (
        window.session.bridge,
        window.workspace.panels.banner.distance.alarm,
        window.session.character_id,
    )
    for start, alarms in ((StartChase(evader=ann), ("caught", "")), (StartChase(pursuer=ann), ("", "escaped"))):
        assert bridge.perform(start)
        for distance, word in zip((0, 12), alarms, strict=True):
            assert bridge.perform(CorrectDistance(distance=distance))
            assert alarm.text() == word
        assert bridge.perform(EndChase())
