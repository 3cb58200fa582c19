import re

import pytest

from veilkeeper import Refusal
from veilkeeper.core.editing.moves import read_move
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.state import State
from veilkeeper.games import GAMES, game_named
from veilkeeper.story.random_tables.drawing import Result, drawn_in
from veilkeeper.story.random_tables.rows import Table, table_named, tables_of
from veilkeeper.story.world.people import Person


@pytest.fixture
def do(campaign):
    return lambda move, **fields: campaign.perform(read_move(campaign.game, {"move": move, **fields}))


@pytest.fixture
def add(do):
    return lambda **tables: do("add_tables", tables=[{"name": name, "rows": [row]} for name, row in tables.items()])


@pytest.fixture
def draw(do):
    return lambda name: drawn_in(do("draw_from_table", table=name).entries[0])


def test_braces_draw_roll_or_stay(add, draw):
    add(Marsh="{3d1+2} {birds} by {a name}, {{Birds} and {}", Birds="snipe")
    assert draw("Marsh") == "5 snipe by {a name}, {Birds} and {}."


def test_plain_rows_share_the_dice_or_are_refused(campaign, do):
    do("add_tables", tables=[{"name": "Sky", "dice": "d6", "rows": ["a", "b"]}])
    assert [(row.low, row.high) for row in table_named(campaign.state, "Sky").rows] == [(1, 3), (4, 6)]
    with pytest.raises(Refusal, match="4 rows cannot share a d6"):
        do("add_tables", tables=[{"name": "Sky", "dice": "d6", "rows": [*"abcd"]}])


def test_a_circle_and_the_limits_end_with_a_sentence(add, draw):
    add(A="{B}", B="{A}", Wide="{T10}" * 200, Wider="{T10}" * 201, T10="x", Deeper="{T0}")
    add(**{f"T{depth}": f"{{T{depth + 1}}}" for depth in range(10)})
    assert (draw("Wide"), draw("T0")) == ("x" * 200 + ".", "x.")
    for name, cause in (("A", "“A” and “B” .* in a circle"), ("Wider", "200 times"), ("Deeper", "10 tables deep")):
        with pytest.raises(Refusal, match=cause):
            draw(name)


def test_renaming_by_any_move_keeps_the_draws_and_never_takes_anothers(campaign, do, add, draw):
    add(Marsh="{Birds} {{Birds}", Birds="snipe", Fish="eel")
    do("edit_table", table="Birds", name="Fowl")
    do("set", path=["tables", table_named(campaign.state, "Fowl").id, "name"], value="Wings")
    assert draw("Marsh") == "snipe {Birds}."
    for old, new in (("Wings", "Fish"), ("Fish", "wings"), ("Wings", "{x}")):
        with pytest.raises(Refusal):
            do("edit_table", table=old, name=new)
    do("edit_table", table="app:wants", name="Desires")
    assert "{" not in draw("Stranger")


def test_a_restored_table_still_draws_from_a_bundled_one_that_was_renamed(do, draw):
    do("edit_table", table="app:wants", name="Desires")
    do("remove", path=["tables", "app:stranger"])
    assert "{" not in draw("Stranger")


def test_restoring_a_renamed_bundled_table_keeps_the_draws_from_it(do, add, draw):
    do("edit_table", table="app:wants", name="Desires")
    add(Mine="{Desires}")
    do("remove", path=["tables", "app:wants"])
    assert "{" not in draw("Mine") + draw("Stranger")
    do("undo")
    assert "{" not in draw("Mine") + draw("Stranger")


def test_a_second_import_draws_from_its_own_tables(add, draw):
    add(Marsh="{Birds}", Birds="snipe")
    add(Moor="{Birds}", Birds="grouse")
    assert (draw("Marsh"), draw("Moor")) == ("snipe.", "grouse.")


def test_an_older_tables_braces_stay_plain_even_once_it_draws(do, add, draw):
    add(Birds="snipe")
    do("add_tables", tables=[{"name": "Old", "rows": ["{Birds} {{d1}"], "nested": False}])
    assert (Table().nested, draw("Old")) == (False, "{Birds} {{d1}.")
    do("add_table_row", table="Old", text="{Birds}")
    assert [drawn_in(do("draw_from_table", table="Old", faces=[face]).entries[0]) for face in (1, 2)] == [
        "{Birds} {{d1}.",
        "snipe.",
    ]


@pytest.mark.parametrize(
    ("table", "row", "kept"),
    [
        ("Folk", "Dr. Wren Ash: a coroner. Wants sleep", ("Dr. Wren Ash", "npc", "A coroner. Wants sleep.")),
        ("Odd places", "Salt Row", ("Salt Row", "place", "")),
    ],
)
def test_a_draw_is_kept_as_a_person_or_a_place(campaign, do, add, table, row, kept):
    add(**{table: row})
    do("keep_draw", entry=do("draw_from_table", table=table, secret=True).entries[0].id)
    person = campaign.state.all(Person)[-1]
    assert (person.name, person.kind, campaign.state.notes(person), person.secret) == (*kept, True)


@pytest.mark.parametrize("game", GAMES)
def test_every_bundled_row_finds_the_tables_that_it_names(game):
    state = State(game_named(game))
    results = [Result(state, Dice()).of(row.text, each) for each in tables_of(state) for row in each.rows]
    assert [each for each in results if re.search(r"[{}]|[^.]\.\.(?!\.)", each)] == []
    assert sum(bool(each.draws_from()) for each in tables_of(state)) >= 3


@pytest.mark.parametrize(
    ("dice", "faces", "total", "kinds"),
    [("d20", [17], "17", {"d20"}), ("2d6+1", [6, 2], "9", {""}), ("4dF", [-1, -1, 0, 1], "-1", {"dF"})],
)
def test_any_dice_roll_or_take_real_faces(do, dice, faces, total, kinds):
    outcome = do("roll_dice", dice=dice, faces=faces)
    assert (outcome.entries[0].verdict.word, {die.kind for die in outcome.throw.dice}) == (total, kinds)
    assert len(do("roll_dice", dice=dice).throw.dice) == len(faces)
    with pytest.raises(Refusal, match="not a face"):
        do("roll_dice", dice=dice, faces=[21, *faces[1:]])
