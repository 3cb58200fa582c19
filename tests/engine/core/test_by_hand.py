import pytest

from tests.support.play import sample_table

SHIFT = ["characters", "mara", "loops", "shift"]


def loop_ids(table):
    return [loop["id"] for loop in table["characters.mara.loops"]]


def test_a_corrected_number_is_journalled_and_typing_is_not(table):
    table.set("characters.mara.loops.shift.source.current", 1)
    assert table.last.text == "Mara Voss: Adrenaline set to 1 (was 3)."
    assert table.set("characters.mara.concept", "Nurse").entries == []
    assert table["characters.mara.concept"] == "Nurse"


def test_a_field_in_a_nameless_group_does_not_repeat_its_owners_name():
    table = sample_table("opposed-d6")
    assert table.set("characters.robin.conditions.terror", 2).label == "Change Terror"
    assert table.last.text.count("Robin Hood") == 1


@pytest.mark.parametrize(
    ("rows", "field", "told"),
    [("injuries", "level", "Level of an unnamed row in Injuries"), ("actions", "dots", "An unnamed row in Actions")],
)
def test_an_unnamed_row_is_not_taken_for_its_list(rows, field, told):
    table = sample_table("keepers-in-the-dark")
    table.do("add", path=["characters", "juno", rows], value={"id": "blank"})
    table.set(f"characters.juno.{rows}.blank.{field}", 3)
    assert table.last.text.startswith(f"Juno Park: {told} set to 3")


def test_setting_what_is_there_does_nothing(table):
    draft = table.set("group.cover", 6)
    assert (draft.changes(), draft.entries) == ([], [])


def test_a_pool_shrinks_with_its_maximum(table):
    table.set("characters.mara.loops.shift.source.level", 2)
    table.set("group.cover_max", 4)
    assert (table["characters.mara.loops.shift.source.current"], table["group.cover"]) == (2, 4)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ([], 1, "has nothing called"),
        (["grup", "cover"], 1, "Did you mean “group”"),
        (["characters"], 1, "which character"),
        (["characters", "nobody", "cuts"], 1, "no character with the id “nobody”"),
        (["characters", "mara"], {}, "cannot be set"),
        (["characters", "mara", "id"], "x", "no “id” to change"),
        (["characters", "mara", "portrait"], "x", "cannot be set"),
        (["characters", "mara", "cuts", "more"], 1, "no “more” to change"),
        (["characters", "mara", "name"], "", "cannot be empty"),
        ([*SHIFT, "source", "current"], 4, "Adrenaline must be from 0 to 3"),
        ([*SHIFT, "edge", "level"], 0, "Triage level must be from 1 to 30"),
        (["notes", "characters/mara", "text"], "x", "cannot be changed by hand"),
        (["downtime", "reactive"], True, "is worked out from play"),
        (["downtime", "round"], 3, "is worked out from play"),
    ],
)
def test_a_wrong_correction_is_refused(table, path, value, reason):
    table.refuses(reason, "set", path=path, value=value)


@pytest.mark.parametrize("word", ["portrait", "notes", "id", "order", "level", "a/b.c", "0"])
def test_an_id_is_never_mistaken_for_a_field(table, word):
    table.do("add_character", character={"id": word, "name": "Odd", "resources": [{"id": word, "level": 3}]})
    table.do("begin_act")
    table.do("end_act")
    table.do("set", path=["characters", word, "resources", word, "current"], value=1)
    table.do("set", path=["characters", word, "notes"], value="Odder")
    table.do("set", path=["downtime", "actions_left", word], value=5)
    odd = table["characters.-1"]
    assert (odd["resources"][0]["current"], odd["notes"], table["downtime.actions_left"][word]) == (1, "Odder", 5)


def test_rows_are_added_moved_and_removed(table):
    table.do("add", path=SHIFT[:3], value={"name": "New Moon"})
    table.do("reorder", path=SHIFT, position=99)
    table.do("remove", path=[*SHIFT[:3], "ward"])
    assert loop_ids(table) == ["thirst", "new-moon", "shift"]


def test_records_are_added_moved_and_removed(table):
    for debt in "abc":
        table.do("add", path=["debts"], value={"id": debt, "who": "Mara"})
    table.refuses("already has", "add", path=["debts"], value={"id": "a"})
    table.do("reorder", path=["debts", "c"], position=0)
    table.do("remove", path=["debts", "a"])
    assert [debt["id"] for debt in table["debts"]] == ["c", "b"]
    assert table.last.text == "Mara’s Debt was removed."


def test_a_full_list_takes_no_more(table):
    table.set("characters.mara.loops", [{}] * 100)
    table.refuses("limit", "add", path=SHIFT[:3])
    table.refuses("limit", "save_loop", character="mara", loop={})


@pytest.mark.parametrize(
    ("move", "path"),
    [
        ("add", ["characters"]),
        ("add", ["pending"]),
        ("add", ["group"]),
        ("add", SHIFT),
        ("remove", ["characters", "mara"]),
        ("remove", ["group"]),
        ("remove", [*SHIFT, "edge"]),
    ],
)
def test_only_plain_records_and_rows_come_and_go_by_hand(table, move, path):
    table.refuses("cannot be added or removed|not a", move, path=path)
