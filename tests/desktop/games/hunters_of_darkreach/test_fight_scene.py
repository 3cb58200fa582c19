from PySide6.QtCore import Qt

from tests.support.campaigns import new_campaign
from tests.support.wagers import saved
from tests.support.windows import click, named, press, top_dialog, type_over
from veilkeeper.games.hunters_of_darkreach.character import AddNpc


def test_a_fight_runs_from_its_opening_through_the_gm_round(open_window, tmp_path):
    campaign = new_campaign(tmp_path / "hunt.veil", "hunters-of-darkreach", ["ash"])
    campaign.perform(AddNpc(id="ghoul", name="Ghoul"))
    campaign.close()
    window = open_window(path=tmp_path / "hunt.veil")
    stakes = window.workspace.panels.stakes
    click(window, "Start a fight…")
    dialog = top_dialog(window)
    dialog.clock.set_value(4)
    type_over(dialog.faces, "44")
    click(dialog, "Start the fight")
    click(window, "Take it")
    click(window, "Ash Calloway")
    click(window, "Attack")
    type_over(stakes.faces, "34")
    click(stakes, "Use these faces")
    press(window, Qt.Key.Key_1)
    assert (saved(window, "npcs.ghoul.harm"), saved(window, "fight.ticks")) == (4, 1)
    assert not named(window, "Hide").isEnabled()
    click(window, "End turn")
    click(window, "Ash Calloway")
    click(stakes, "Failure")
    click(window, "End turn")
    assert saved(window, "fight.round") == "gm"
    click(window, "Ghoul")
    click(stakes, "Do it")
    click(window, "End turn")
    assert (saved(window, "characters.ash.harm"), saved(window, "fight.ticks")) == (1, 0)
    click(window, "End the fight")
    assert saved(window, "fight") is None
