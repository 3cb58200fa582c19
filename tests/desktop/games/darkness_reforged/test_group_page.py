import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QWidget

from tests.support.windows import (
    all_named,
    click,
    click_pip,
    from_button,
    named,
    press,
    settle,
    top_dialog,
    type_over,
)
from veilkeeper.core.model.paths import Spot
from veilkeeper.games.darkness_reforged.rules.payment import AddDebt
from veilkeeper.games.darkness_reforged.rules.records import Act, Debt, Downtime, Group, PastAct
from veilkeeper_qt.games.darkness_reforged.group_page import GroupPage


@pytest.fixture
def page(open_window):
    window = open_window()
    window.session.go("group")
    page = window.findChild(GroupPage)
    for each in (page.debts, page.acts):
        QAbstractItemModelTester(each.view.model(), QAbstractItemModelTester.FailureReportingMode.Warning, page)
    return page


def from_the_top(page, name):
    return sorted(all_named(page, name), key=lambda widget: widget.mapTo(page, widget.rect().topLeft()).y())


def test_a_debt_is_added_edited_called_due_settled_and_removed(page):
    click(page, "+ Add a Debt…")
    type_over(named(top_dialog(page.window()), "Note"), "The bridge toll")
    click(top_dialog(page.window()), "Add the Debt")
    QTest.keyClick(named(page, "Severity"), Qt.Key.Key_Up)
    click(page, "Call due")
    debt = page.session.state.all(Debt)[1]
    assert (debt.note, debt.severity, debt.state) == ("The bridge toll", 2, "due")
    assert [each.status for each in page.debts.view.rows.items] == ["Due", "Open"]
    from_button(page, "More for this row", "Pass it on…")
    click(top_dialog(page.window()), "Ikenna Obi")
    click(top_dialog(page.window()), "Pass it on")
    click(page, "Settle")
    assert [each.status for each in page.debts.view.rows.items] == ["Open", "Settled"]
    from_button(page, "More for Ikenna Obi", "Remove")
    assert [each.who for each in page.session.state.all(Debt)] == ["Tess Lindqvist"]


def test_more_debts_make_no_more_widgets_and_typing_stays_with_its_own(page):
    def widgets_with(more):
        for _ in range(more):
            page.bridge.attempt(AddDebt())
        settle()
        return len(page.findChildren(QWidget))

    assert widgets_with(1) == widgets_with(20)
    type_over(named(page.debts, "Note"), "The last")
    page.debts.view.setFocus()
    press(page.window(), Qt.Key.Key_Up)
    assert [each.note for each in page.session.state.all(Debt)[-2:]] == ["", "The last"]
    assert named(page.debts, "Note").text() == ""


def test_a_debt_leads_to_where_it_was_run_up_from_its_card_and_from_the_top_bar(page):
    window, wanted = page.window(), []
    page.session.entry_wanted.connect(wanted.append)
    (entry,) = page.bridge.attempt(AddDebt(note="The toll")).entries
    click(page, "Find in the story")
    from_button(window.workspace.panels.banner, "Debts", "The group’s Debt", "Find in the story")
    assert wanted == [entry.id, entry.id]
    from_button(window.workspace.panels.banner, "Debts", "The group’s Debt", "Settle")
    assert page.session.state.all(Debt)[-1].state == "settled"
    assert window.workspace.page_key != "group"


def test_the_state_of_play_is_corrected_by_hand(page):
    type_over(named(page, "Group’s name"), "Night Owls")
    click_pip(named(page, "Cover"), 1)
    QTest.keyClick(named(page, "Act number"), Qt.Key.Key_Up)
    QTest.keyClick(named(page, "Phase"), Qt.Key.Key_Down)
    QTest.keyClick(named(page, "Downtime round"), Qt.Key.Key_Up)
    state = page.window().session.state
    assert (state.one(Group).name, state.one(Group).cover, state.one(Act).number) == ("Night Owls", 1, 3)
    assert (state.one(Downtime).round, state.one(Downtime).actions_left["mara"]) == (2, 2)


def test_a_past_act_has_secret_notes_that_the_table_never_sees(page):
    bridge = page.window().session.bridge
    type_over(from_the_top(page, "Secret notes")[-1], "Halloran kept a copy")
    bridge.settle()
    (act,) = bridge.shown.all(PastAct)
    assert Spot.of(bridge.shown, act).at("secret_notes").value == "Halloran kept a copy"
    assert "Halloran kept" not in repr(act)
