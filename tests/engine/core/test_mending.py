import pytest

SOURCE = "characters.mara.loops.shift.source"


def paid(table):
    table.do("bargain", character="mara", cost=3)
    table.do("pay", sources={"shift": 1}, cover=2)
    return table.last


def in_downtime(table):
    table.do("begin_act")
    table.do("end_act")


def test_mending_reverses_one_entry_and_keeps_what_came_since(table):
    mistake = paid(table)
    paid(table)
    assert table.proposals(mistake) == ["The group: Cover from 2 to 4", "Mara Voss: Adrenaline from 1 to 2"]
    table.do("mend", entry=mistake.id)
    assert (table[f"{SOURCE}.current"], table["group.cover"]) == (2, 4)
    assert table.journal[mistake.id].struck == "mended"
    table.refuses("mended already", "mend", entry=mistake.id)
    table.refuses("no entry 99", "mend", entry=99)


def test_a_proposal_can_be_left_out(table):
    table.do("mend", entry=paid(table).id, leave=[0])
    assert (table[f"{SOURCE}.current"], table["group.cover"]) == (3, 4)


def test_mending_never_overfills_and_passes_over_what_is_gone(table):
    mistake = paid(table)
    table.set("group.cover", 5)
    table.do("delete_character", character="mara")
    assert table.proposals(mistake) == ["The group: Cover from 5 to 6"]


@pytest.mark.parametrize(
    ("maximum", "pool"), [("group.cover_max", "group.cover"), (f"{SOURCE}.level", f"{SOURCE}.current")]
)
def test_a_pool_comes_back_with_its_maximum(table, maximum, pool):
    table.do("begin_act")
    before = table[maximum], table[pool]
    table.set(maximum, 1)
    table.do("mend", entry=table.last.id)
    assert (table[maximum], table[pool]) == before


def test_an_advance_gives_back_its_scars_and_its_action(table):
    in_downtime(table)
    before = table["characters"], table["downtime"]
    table.do("advance", character="mara", part="source")
    assert "Downtime: Actions left (Mara Voss) from 1 to 2" in table.proposals(table.last)
    table.do("mend", entry=table.last.id)
    assert (table["characters"], table["downtime"]) == before


@pytest.mark.parametrize("since", [["next_round", "waive_changes"], ["begin_act", "end_act", "waive_changes"]])
def test_an_earlier_round_leaves_this_rounds_actions_alone(table, since):
    in_downtime(table)
    table.do("pick_change", entry="cover_compromised")
    change = table.last
    for move in since:
        table.do(move)
    assert table.proposals(change) == ["The group: Cover from 5 to 6"]


def test_a_change_is_taken_back_whole_though_its_ids_are_not_listed(table):
    in_downtime(table)
    table.do("add_debt")
    before = table["downtime"]
    change, _ = table.do("pick_change", entry="city_pushes_back", debts_come_due=True).entries
    assert table.proposals(change)[2:] == [
        "Downtime: “Table of Changes rolled” no longer holds",
        "Downtime: “Reactive Act next” no longer holds",
    ]
    table.do("mend", entry=table.last.id - 1)
    assert table["downtime"] == before


def test_the_beginning_and_end_of_an_act_propose_nothing(table):
    for move in ("begin_act", "end_act"):
        assert not any(table.proposals(entry) for entry in table.do(move).entries)


def test_what_was_added_goes_and_what_was_removed_comes_back(table):
    table.do("add_debt", character="mara", severity=3)
    taken, debt, loop = table.last, table["debts.0"], table["characters.mara.loops.ward"]
    assert table.proposals(taken) == ["Mara Voss’s Debt removed"]
    for path in (["debts", debt["id"]], ["characters", "mara", "loops", "ward"]):
        table.do("remove", path=path)
        table.do("mend", entry=table.last.id)
    assert (table["debts"], table["characters.mara.loops.ward"]) == ([debt], loop)
    table.do("mend", entry=taken.id)
    assert table["debts"] == []


def test_words_go_back_only_if_nobody_has_changed_them_since(table):
    loop = table["characters.mara.loops.shift"]
    table.do("save_loop", character="mara", loop=loop | {"name": "Days", "hook": "Rain."})
    rework = table.last
    table.set("characters.mara.loops.shift.hook", "Snow.")
    assert table.proposals(rework) == ["Mara Voss: Days name back to “The Night Shift”"]
