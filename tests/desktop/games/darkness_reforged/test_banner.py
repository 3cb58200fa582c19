from PySide6.QtCore import Qt

from tests.support.wagers import correct, roll_faces, said, saved, told
from tests.support.windows import all_named, click, click_pip, from_button, named, press, top_dialog, type_over


def test_the_objective_cover_and_debts_are_reached_from_the_top_bar(open_window):
    window = open_window()
    banner, pages = window.workspace.panels.banner, []
    window.session.page_wanted.connect(pages.append)
    type_over(named(banner, "Objective"), "Find <b>her</b>")
    click_pip(named(banner, "Cover"), 2)
    assert (saved(window, "act.objective"), saved(window, "group.cover")) == ("Find <b>her</b>", 2)
    correct(window, f"debts.{saved(window, 'debts.0.id')}.state", "due")
    assert said(banner, "Debts") == "1, 1 due"
    from_button(banner, "Debts", "All Debts")
    assert pages == ["group"]


def test_the_end_of_a_long_objective_is_in_sight(open_window):
    window = open_window(size=(1280, 700))
    pictures = []
    for ending in ("car", "tram"):
        correct(
            window, "act.objective", f"Learn what the fixer Corvin Ash wants with the passenger in the last {ending}"
        )
        pictures.append(named(window.workspace.panels.banner, "Objective").grab().toImage())
    assert pictures[0] != pictures[1]


def test_an_act_ends_and_the_next_begins_and_cannot_end_while_a_roll_waits(open_window):
    window = open_window(size=(1280, 700))
    banner = window.workspace.panels.banner
    click(banner, "End Act…")
    click(top_dialog(window), "Abandoned")
    click(top_dialog(window), "End Act")
    assert (saved(window, "act.outcome"), saved(window, "characters.mara.scars")) == ("abandoned", 6)
    assert banner.standing.text() == "Round 1 · 6 actions left"
    window.session.go("sheet")
    click(banner, "End round…")
    assert window.focusWidget().text() == "Roll the Change"
    assert not window.focusWidget().visibleRegion().isEmpty()
    click(window, "Waive")
    assert window.focusWidget().accessibleName() == "Begin the next Act…"
    correct(window, "characters.tess.cuts", 2)
    click(banner, "Begin Act…")
    dialog = top_dialog(window)
    assert "Tess Lindqvist loses 2 Cuts" in told(dialog)
    type_over(named(dialog, "Objective"), "Hold the clinic")
    press(dialog, Qt.Key.Key_Return)
    assert (banner.chapter.text(), named(banner, "Objective").text()) == ("Act 3", "Hold the clinic")
    window.session.go("sheet")
    roll_faces(window, "1 1 1", "1")
    assert said(banner, "End Act…") == "Mara Voss must first answer the waiting roll."


def test_a_lone_sheet_only_turns_cuts_into_scars(open_window):
    window = open_window()
    banner = window.workspace.panels.banner
    correct(window, "play.sheet_only", True)
    assert all_named(banner, "Cover")
    correct(window, "house_rules.count_cover", False)
    assert not all_named(banner, "Cover") + all_named(banner, "Objective")
    click(banner, "The Act ended: turn Cuts into Scars")
    assert saved(window, "characters.mara.scars") == 6
    window.session.go("downtime")
    click(window, "Recover Wealth")
    assert saved(window, "characters.mara.resources.wealth.current") == 2
