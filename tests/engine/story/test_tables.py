import random
from collections import Counter
from itertools import product

import pytest

from tests.support.play import Table as Play
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.refusal import Refusal
from veilkeeper.games import GAMES
from veilkeeper.story.dice import die_for, read_dice, table_dice
from veilkeeper.story.random_tables.drawing import draw_row
from veilkeeper.story.random_tables.rows import Row, Table, bundled, flaws, shares, tables_of


def made(dice, *spans):
    return Table(name="Sky", dice=dice, rows=tuple(Row(low=a, high=b, text=f"row {a}") for a, b in spans))


def with_table(dice, *spans):
    play = Play(characters=())
    rows = [{"low": low, "high": high, "text": f"row {low}"} for low, high in spans]
    play.do("add_tables", tables=[{"id": "sky", "name": "Sky", "dice": dice, "rows": rows}])
    return play


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("1D20", [20], sum),
        ("d%", [100], sum),
        ("1d66", [66], sum),
        ("d66", [6, 6], lambda faces: 10 * faces[0] + faces[1]),
        ("d666", [6, 6, 6], lambda faces: int("".join(map(str, faces)))),
        ("2d6 − 3", [6, 6], lambda faces: sum(faces) - 3),
        ("d8+d12", [8, 12], sum),
        ("d6-d4", [6, 4], lambda faces: faces[0] - faces[1]),
    ],
)
def test_every_row_has_the_odds_that_counting_all_throws_gives(text, sides, total):
    thrown = [total(faces) for faces in product(*(range(1, each + 1) for each in sides))]
    dice, chance = read_dice(text), random.Random(1)
    assert (dice.low, dice.high, dice.throws) == (min(thrown), max(thrown), len(thrown))
    for _ in range(20):
        spans = [sorted(chance.randint(dice.low - 3, dice.high + 3) for _ in "ab") for _ in range(4)]
        first = Counter(next((at for at, (a, b) in enumerate(spans) if a <= each <= b), None) for each in thrown)
        assert shares(made(text, *spans)) == [first[at] for at in range(4)]


@pytest.mark.parametrize("text", ["", "6", "d", "d0", "0d6", "31d6", "2d6+", "d6 d6", "9d9999", "d" + "9" * 5000])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(Refusal):
        table_dice(text)


def test_a_list_of_any_length_gets_a_die_of_as_many_sides():
    assert [[*map(len, read_dice(die_for(rows)).faces)] for rows in (1, 66, 666)] == [[1], [66], [666]]


def test_each_equally_likely_throw_draws_its_own_row():
    class Loaded(Dice):
        def __init__(self, face):
            self.roll = lambda _sides: face

    table = made("2d6", (2, 3), (20, 20), (7, 7))
    assert Counter(draw_row(Loaded(face), table).low for face in range(1, 10)) == {2: 3, 7: 6}


def test_d6s_tumble_show_the_row_drawn_and_never_stop_in_a_gap():
    play = with_table("d66", (11, 16), (61, 66))
    for _ in range(20):
        tens, units = (die.face for die in play.do("draw_from_table", table="sky").throw.dice)
        assert play.last.text == f"Sky (d66: {tens}{units}): row {tens}1."
        assert not play.last.secret


def test_other_dice_are_only_told_and_a_table_of_nearly_all_gaps_still_draws():
    play = with_table("d1000000", (5, 5))
    assert play.do("draw_from_table", table="SKY", secret=True).throw is None
    assert (play.last.text, play.last.secret) == ("Sky (d1000000: 5): row 5.", True)


def test_a_table_that_can_give_nothing_says_why():
    with_table("d6").refuses("no rows", "draw_from_table", table="sky")
    with_table("d6", (7, 9)).refuses("can come up on d6", "draw_from_table", table="sky")
    with_table("d6").refuses("no random table", "draw_from_table", table="sea")


def test_gaps_overlaps_and_rows_out_of_reach_are_named():
    assert flaws(made("d66", (11, 16), (21, 66))) == []
    assert flaws(made("d10", (1, 4), (4, 6), (9, 10), (12, 12))) == [
        "No row has 7–8: such a throw is rolled again.",
        "An earlier row overlaps 4–6, and counts first.",
        "A throw of d10 never gives 12.",
    ]


def test_a_plain_lists_die_follows_its_rows_and_other_tables_keep_their_numbers():
    play = with_table("")
    for text in "abc":
        play.do("add_table_row", table="sky", text=text)
    play.do("remove_table_rows", table="sky", rows=[0])
    sky = tables_of(play.state)[0]
    assert (sky.dice, [(row.low, row.text) for row in sky.rows]) == ("d2", [(1, "b"), (2, "c")])
    play = with_table("2d6", (2, 6), (9, 12))
    play.do("add_table_row", table="sky", text="new")
    assert [row.low for row in tables_of(play.state)[0].rows] == [2, 9, 7]
    play.refuses("backwards", "edit_table_row", table="sky", row=0, low=7)
    play.refuses("only 3 rows", "remove_table_rows", table="sky", rows=[3])
    play.do("even_out_table", table="sky")
    assert shares(tables_of(play.state)[0]) == [1, 1, 1]


def test_an_edited_bundled_table_stands_in_for_the_original_until_it_is_removed():
    play = Play(characters=())
    before = tables_of(play.state)
    play.do("edit_table_row", table="app:omens", row=0, text="Mine")
    assert [each.rows[0].text for each in tables_of(play.state) if each.id == "app:omens"] == ["Mine"]
    play.do("remove", path=["tables", "app:omens"])
    assert tables_of(play.state) == before


def test_adding_never_replaces_a_table():
    play = with_table("d6", (1, 6))
    play.do("add_tables", tables=[{"id": "sky", "name": "Other"}, {"id": "app:names", "name": "Third"}])
    assert [each.name for each in tables_of(play.state)][:4] == ["Sky", "Other", "Third", "Names in the City"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_five_full_tables(game):
    tables = bundled(game)
    for table in (tables[f"app:{key}"] for key in ("names", "places", "people", "omens", "twists")):
        assert len({row.text for row in table.rows}) == len(table.rows) >= 36
        assert set(shares(table)) == {1}


def test_real_dice_pick_the_row_and_faces_that_cannot_are_refused_with_the_cause():
    play = with_table("d4+d12", (2, 9), (12, 16))
    dice = read_dice("d4+d12")
    assert (dice.read_faces(" 3, 11"), dice.read_faces(" "), read_dice("d66").read_faces("64")) == (
        (3, 11),
        None,
        (6, 4),
    )
    for typed, cause in (
        ("3", "needs 2 faces, not 1"),
        ("5 1", "5 is not a face of a d4"),
        ("4 6", "no row for 10"),
        ("4 ²", "not the face"),
    ):
        with pytest.raises(Refusal, match=cause):
            play.do("draw_from_table", table="sky", faces=list(dice.read_faces(typed)))
    assert play.do("draw_from_table", table="sky", faces=[3, 11]).entries[0].text == "Sky (d4+d12: 14): row 12."
