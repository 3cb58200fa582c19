"""Three heroes against four NPCs, from a saved encounter to the end, by clicks and keys."""

from random import Random

from PySide6.QtCore import Qt

from tests.support.wagers import saved
from tests.support.windows import all_named, click, from_button, named, pick, press, top_dialog
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.records import Npc, Waiting
from veilkeeper.games.opposed_d6.rules.scenes.fight import yet_to_act
from veilkeeper.games.opposed_d6.rules.scenes.records import Fight
from veilkeeper.games.opposed_d6.rules.status_text import decided


def test_an_encounter_is_prepared_and_fought_to_the_end(open_window):
    window = open_window("opposed-d6", size=(1366, 748))
    session, stakes = window.session, window.workspace.panels.stakes
    session.bridge.campaign.dice = Dice(Random(2))
    session.show_record(("npcs", "escort"))
    for _ in range(2):
        from_button(window, "More for The wagon’s escort", "Duplicate")
        session.show_record(("npcs", "escort"))
    session.go("fight")
    from_button(window, "More for The tax wagon", "Change…")
    for number in (2, 3):
        click(top_dialog(window), f"The wagon’s escort {number}")
    click(top_dialog(window), "Save")
    click(window, "Start (The tax wagon)")
    assert saved(window, "fight.members.#") == 7

    def attack():
        press(window, Qt.Key.Key_F5)
        while session.state.number_of(Waiting):
            answers = session.seat.pending(session.actor_id).offers
            click(window.workspace.panels.choices, next(each.label for each in answers if not each.closed))

    session.open_offer("wren", "begin_turn/wren")
    pick(stakes, "Power", "Major · 7 points")
    click(stakes, "+ Target")
    attack()
    assert saved(window, "characters.wren.power_points.current") == 1
    while not decided(session.state, fight := session.state.one(Fight)):
        if fight.turns.acting and fight.actions:
            attack()
        elif fight.turns.acting:
            click(window.workspace.page, "End turn")
        else:
            session.open_offer(who := yet_to_act(session.state, fight)[0], f"begin_turn/{who}")
            assert named(window, "Abilities of whoever acts").text()
    all_named(window, "End the fight")[0].click()
    assert saved(window, "fight") is None and any(npc.defeated for npc in session.state.all(Npc))
