from PySide6.QtCore import Qt

from tests.support.windows import click, named, on_disk, press, type_over
from veilkeeper.core.waiting import Waiting
from veilkeeper.games.opposed_d6.character import AddNpc, Npc


def test_an_attack_on_two_targets_is_typed_re_rolled_and_resolved(open_window):
    window = open_window("opposed-d6", sample=False)
    bridge = window.desk.bridge
    add_character = bridge.game.moves_by_word["add_character"]
    bridge.attempt(add_character(character={"name": "Hild", "luck_points": {"max": 1}}))
    for name in ("Rat", "Bat"):
        bridge.attempt(AddNpc(id=name, name=name, hit_points=20))
    press(window, Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    click(window, "Add a target")
    click(window, "Dice…")
    type_over(named(window, "Faces of real dice"), "1 2 4")
    click(window, "Use these faces")
    assert named(window, "Result").accessibleDescription().startswith("Miss")
    type_over(named(window, "Face of the re-roll"), "5")
    click(window, "Re-roll Hild’s 1")
    named(window, "Critical hit on Rat").set_value("terror")
    click(window, "Take the result")
    assert [(npc.hit_points.current, npc.conditions.terror) for npc in bridge.shown.all(Npc)] == [(15, 1), (15, 0)]
    assert not bridge.shown.all(Waiting)
    assert on_disk(window)["characters"][0]["luck_points"]["current"] == 0
