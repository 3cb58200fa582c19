from tests.support.windows import click, named, top_dialog, type_over
from veilkeeper.games.opposed_d6.rules.character import Character


def creating(open_window):
    window = open_window("opposed-d6")
    window.workspace.panels.new_character()
    return window, top_dialog(window)


def test_a_role_fills_in_the_sheet_and_keeps_what_was_typed(open_window):
    window, dialog = creating(open_window)
    type_over(named(dialog, "Name"), "Brede")
    named(dialog, "Gear").set_text("a ladle")
    click(dialog, "Elf")
    click(dialog, "Thief")
    named(dialog, "Level").setValue(3)
    click(dialog, "12 HP, 3 luck")
    click(dialog, "Create")
    made = window.session.state.all(Character)[-1]
    assert (made.name, made.role, made.level, made.armor, made.traditions) == ("Brede", "Thief", 3, 1, ())
    assert (made.hit_points.current, made.luck_points.current) == (12, 3)
    assert [each.name for each in made.gear] == ["A ladle"]
    assert "Locks" in [each.name for each in made.abilities]


def test_filling_it_in_makes_a_whole_character(open_window):
    window, dialog = creating(open_window)
    click(dialog, "Fill it in for me")
    click(dialog, "Create")
    *_, made = everyone = window.session.state.all(Character)
    assert len(everyone) == 4
    assert made.role
    assert made.hit_points.max + made.luck_points.max + made.power_points.max == 5


def test_a_level_is_gained_from_the_sheet(open_window):
    window = open_window("opposed-d6")
    click(window, "Level up…")
    dialog = top_dialog(window)
    named(dialog, "Luck points").setValue(2)
    assert dialog.view.control("balance").text() == "8 points unspent"
    click(dialog, "Reach Level 9")
    robin = window.session.state.need(Character, "robin")
    assert (robin.level, robin.hit_points.max, robin.luck_points.max) == (9, 30, 7)
