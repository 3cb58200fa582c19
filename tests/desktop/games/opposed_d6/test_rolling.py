from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tests.support.windows import all_named, click, named, on_disk, press, result_shown, type_over
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.editing.waiting import Waiting
from veilkeeper.games.opposed_d6.rules.character import AddNpc, Npc


def test_an_attack_on_two_targets_is_typed_re_rolled_and_resolved(open_window):
    window = open_window("opposed-d6", sample=False)
    bridge = window.session.bridge
    add_character = bridge.game.moves_by_word["add_character"]
    bridge.attempt(add_character(character={"name": "Hild", "luck_points": {"max": 1}}))
    for name in ("Rat", "Bat"):
        bridge.attempt(AddNpc(id=name, name=name, hit_points=20))
    press(window, Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    click(window, "+ Target")
    type_over(named(window, "Faces of real dice"), "1 2 5")
    click(window, "Use these faces")
    assert result_shown(window).startswith("Miss")
    type_over(named(window, "Face of a real re-roll"), "5")
    click(window, "Re-roll the 1")
    assert named(window, "Double damage").accessibleDescription() == "10 damage"
    click(window, "Inflict 1 Stress")
    click(window, "Back")
    assert named(window, "Inflict 1 Terror", QPushButton).accessibleDescription() == "5 damage"
    press(window, Qt.Key.Key_3)
    click(window, "Decline")
    assert [(npc.hit_points.current, npc.conditions.terror) for npc in bridge.shown.all(Npc)] == [(15, 1), (20, 0)]
    assert not bridge.shown.all(Waiting)
    assert on_disk(window)["characters"][0]["luck_points"]["current"] == 0

    bridge.attempt(Set(path=("npcs", "Rat", "hit_points", "current"), value=0))
    assert [target.value() for target in all_named(window, "Target")] == ["Bat"]
