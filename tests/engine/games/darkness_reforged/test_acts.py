import pytest


def test_an_act_ends_by_turning_everyones_cuts_into_scars(table):
    table.refuses("No Act", "end_act")
    table.do("begin_act", objective="Find the ledger")
    table.refuses("still being played", "begin_act")
    table.set("characters.ikenna.cuts", 3)
    table.do("set_presence", character="ikenna", presence="away")
    table.do("end_act", outcome="abandoned")
    assert (table["characters.ikenna.cuts"], table["characters.ikenna.scars"]) == (0, 4)
    assert (table["phase"], table["downtime.round"]) == ("downtime", 1)
    assert (table["past_acts.0.objective"], table["past_acts.0.outcome"]) == ("Find the ledger", "abandoned")


def test_only_the_table_of_changes_opens_the_way_on(downtime):
    for move in ("next_round", "begin_act"):
        downtime.refuses("Table of Changes", move)
    downtime.do("waive_changes")
    downtime.do("begin_act")
    assert (downtime["act.number"], downtime["act.reactive"]) == (2, False)


@pytest.mark.parametrize("move", ["next_round", "begin_act"])
def test_nothing_moves_on_while_a_roll_waits(downtime, move):
    downtime.do("waive_changes")
    downtime.do("bargain", character="mara")
    downtime.refuses("Mara Voss must first answer", move)


def test_a_house_rule_sets_the_actions_of_later_rounds_only(table):
    table.set("house_rules.later_actions", 1)
    table.do("begin_act")
    table.do("end_act")
    assert table["downtime.actions_left"] == {"mara": 2, "ikenna": 2}
    table.do("waive_changes")
    table.do("next_round")
    assert table["downtime.actions_left"] == {"mara": 1, "ikenna": 1}


def test_actions_follow_who_joins_and_leaves_in_downtime(downtime):
    downtime.set("house_rules.starting_scars", 3)
    downtime.do("add_character", character={"id": "tess", "name": "Tess"})
    downtime.do("delete_character", character="mara")
    assert downtime["downtime.actions_left"] == {"ikenna": 2, "tess": 2}
    assert downtime["characters.tess.scars"] == 3


def test_an_act_reopened_by_hand_is_remembered_once(downtime):
    downtime.set("play.phase", "act")
    assert (downtime["act.number"], downtime["act.outcome"], downtime["downtime.round"]) == (1, None, 0)
    downtime.do("end_act", outcome="abandoned")
    assert [act["outcome"] for act in downtime["past_acts"]] == ["abandoned"]


@pytest.mark.parametrize(("path", "move"), [("act.number", "begin_act"), ("downtime.round", "next_round")])
def test_counting_on_never_leaves_the_range_that_an_import_takes(downtime, path, move):
    downtime.do("waive_changes")
    downtime.set(path, 9999)
    downtime.refuses("past 9,999", move)


def test_a_greater_maximum_fills_cover_only_before_play_begins(table):
    table.set("group.cover_max", 8)
    table.do("begin_act")
    table.set("group.cover_max", 10)
    assert table["group.cover"] == 8


def test_sheets_only_has_no_phases_and_counts_no_actions(table):
    table.set("play.sheet_only", True)
    for move in ("begin_act", "next_round", "roll_changes"):
        table.refuses("sheets only", move)
    table.set("characters.mara.cuts", 2)
    table.do("end_act")
    for _ in range(3):
        table.do("reset_loop", character="mara")
    table.do("advance", character="mara")
    assert (table["characters.mara.cuts"], table["characters.mara.scars"]) == (0, 1)
    table.set("play.sheet_only", False)
    table.do("begin_act")
    assert table["act.number"] == 1
