"""The kinds of file that were once misread without a word."""

import json

import pytest

from tests.support.random_tables import FILES, outline, read, texts
from veilkeeper import Refusal
from veilkeeper.exchange.importing import import_move
from veilkeeper.exchange.random_tables import read_tables
from veilkeeper.story.random_tables.rows import shares


def file(number):
    (path,) = FILES.glob(f"{number:02}-*")
    return read_tables(
        [(each.name, each.read_bytes()) for each in (sorted(path.iterdir()) if path.is_dir() else [path])]
    )


@pytest.mark.parametrize(
    ("number", "odds", "warned"),
    [
        (1, {"Hull": [1] * 4, "Cargo": [1] * 4}, False),
        (2, {"The gatekeeper's mood": [3, 18, 14, 1]}, False),
        (3, {"The cellar smells of...": [2, 3, 1]}, True),
        (4, {"Breads": [1] * 3, "Cheeses": [1] * 3, "Drinks": [1] * 3}, True),
        (5, {"output": [1], "creature": [6, 2, 1]}, True),
        (6, {"mild": [1] * 4, "bad": [1] * 4, "dreadful": [1] * 4}, True),
        (7, {"Marsh event": [4, 2], "Marsh birds": [1, 1], "Marsh lights": [1, 1]}, True),
        (8, {"Signs": [1] * 4, "Smells": [1] * 4}, True),
        (11, {"Bells": [1, 1]}, False),
        (12, {"Wind": [1, 2, 3, 2, 1]}, False),
        (13, {"Knock": [1, 2, 2, 1]}, False),
        (14, {"Fish": [30, 5, 1]}, False),
    ],
)
def test_each_file_gives_its_tables_at_their_odds(number, odds, warned):
    found = file(number)
    assert {table.name: shares(table) for table in found.tables} == odds
    assert bool(found.warnings or found.guesses) == warned


def test_words_names_and_credits_come_through():
    assert file(3).tables[0].rows[0].text == "Apples — Stored since autumn."
    assert texts(file(5))["creature"] == ["a newt", "a heron", "a drowned boot"]
    assert texts(file(7))["Marsh event"] == ["{Marsh birds}", "{2d6} leeches"]
    assert list(texts(file(9)))[::3] == ["Chalk Isle: Villages: Coast", "Peat Isle: Villages: Inland"]
    assert file(15).tables[0].rows[0].text == "Beads price 2d4 weight 0.5"
    assert file(16).tables[0].credit == "The Ferry Almanac"


def test_another_programs_json_is_refused_as_what_it_is_and_a_folder_is_passed_over(campaign, tmp_path):
    with pytest.raises(Refusal, match="is a Foundry macro"):
        import_move(campaign.game, FILES.glob("10-*"))
    (path := tmp_path / "package.json").write_text('{"name": "left-pad", "version": "1.0.0"}')
    with pytest.raises(Refusal, match="neither a Veilkeeper character nor a random table"):
        import_move(campaign.game, [path])
    assert [each.name for each in import_move(campaign.game, FILES.glob("11-*/*")).tables] == ["Bells"]


@pytest.mark.parametrize(
    ("name", "text", "usual", "other"),
    [
        ("a.txt", "A\nb\nc\n\nD\ne\nf", {"A": ["b", "c"], "D": ["e", "f"]}, {"a": list("AbcDef")}),
        ("a.txt", "Sky\n\nb\nc", {"Sky": ["b", "c"]}, {"a": ["Sky", "b", "c"]}),
        ("a.csv", "Sky\nb\nc", {"a": ["Sky", "b", "c"]}, {"Sky": ["b", "c"]}),
        ("a.csv", "Axe,10\nBow,25", {"a": ["Axe — 10", "Bow — 25"]}, {"Axe": ["Bow — 25"]}),
        ("a.csv", "d2,Hat,Coat\n1,a,b\n2,c,d", {"Hat and Coat": ["a — b", "c — d"]}, {"Hat": [*"ac"], "Coat": [*"bd"]}),
        ("a.md", "# A\nOne.\n\nTwo.\n# B\n- c\n- d", {"B": ["c", "d"]}, {"A": ["One.", "Two."], "B": ["c", "d"]}),
    ],
)
def test_a_guess_is_told_and_can_be_turned_round(name, text, usual, other):
    (guess,) = (found := read(text, name)).guesses
    turned = read(text, name, {guess.key})
    assert (texts(found), texts(turned)) == (usual, other)
    assert turned.guesses[0].change != guess.change


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("Breads\n- a\n- b\nCheeses\n- c\n- d", {"Breads": ["a", "b"], "Cheeses": ["c", "d"]}),
        ("- Breads\n  - a\n  - b\n- Cheeses\n  - c\n  - d", {"Breads": ["a", "b"], "Cheeses": ["c", "d"]}),
        ("1. a\n   - b\n   - c\n2. d", {"Sky": ["a; b; c", "d"]}),
        ("**Sea**\n\n1. a\n2. b\n\nSome words follow.\n\n**Air**\n\n1. c\n2. d", {"Sea": [*"ab"], "Air": [*"cd"]}),
        ("|d2|Sea|d2|Air|\n|-|-|-|-|\n|1|a|1|c|\n|2|b|2|d|", {"Sea": ["a", "b"], "Air": ["c", "d"]}),
        ("|Sea|\n|-|\n|a|\n|b|", {"Sea": ["a", "b"]}),
        ("|1|a|\n|-|-|\n|2|b|", {"Sky": ["a", "b"]}),
        ("|d2|Sea|\n|-|-|\n|1|a|more|\n|2|b|", {"Sea": ["a — more", "b"]}),
        ("| |1|2|\n|-|-|-|\n|1|a|b|\n|2|c|d|", {"Sky": ["a", "b", "c", "d"]}),
        ("1 a\n2,3 b\n4, 5 c\n6 d", {"Sky": ["a", "b", "c", "d"]}),
        ("# A\n## X\n- a\n- b\n# B\n## X\n- c\n- d", {"A: X": ["a", "b"], "B: X": ["c", "d"]}),
        ("a\nb\nc\n---", {"Sky": ["a", "b", "c"]}),
    ],
)
def test_other_layouts(text, tables):
    assert texts(read(text, "Sky.md")) == tables


@pytest.mark.parametrize("name", ["Sky.csv", "Sky.md", "Sky"])
@pytest.mark.parametrize("fence", ["```", "```csv"])
def test_a_code_fence_is_no_title(name, fence):
    found = read(f"{fence}\n1-2,a\n3-4,b\n```", name)
    assert (texts(found), found.warnings) == ({"Sky": ["a", "b"]}, ())


def test_open_ends_reach_as_far_as_the_dice():
    found = read("2d6 Sky\n3 or less: a\n4-9: b\n10+ c")
    assert outline(found) == [("Sky", "2d6", [(2, 3, "a"), (4, 9, "b"), (10, 12, "c")])]


def test_the_last_line_of_a_foundry_id_wins_and_the_deleted_stay_deleted():
    def table(key, text):
        return {"_id": key, "name": key, "results": [{"range": [1, 1], "text": text}]}

    lines = table("a", "old"), table("b", "gone"), table("a", "new"), {"_id": "b", "$$deleted": True}
    assert texts(read("\n".join(map(json.dumps, lines)) + "\n", "pack.db")) == {"a": ["new"]}


def test_links_become_draws_even_across_files():
    results = [
        {"range": [1, 1], "type": 1, "documentCollection": "RollTable", "documentId": "b1", "text": "Old name"},
        {"range": [2, 2], "text": "[[/r 2d4]] of @UUID[RollTable.b1]{them} and @UUID[Item.x]{a rope}"},
    ]
    birds = {"_id": "b1", "name": "Birds", "results": [{"range": [1, 1], "text": "Snipe"}]}
    files = [("a.json", json.dumps({"name": "Marsh", "results": results})), ("b.json", json.dumps(birds))]
    found = read_tables((name, text.encode()) for name, text in files)
    assert texts(found)["Marsh"] == ["{Birds}", "{2d4} of {Birds} and a rope"]


def test_datasworn_rows_draw_and_those_without_a_roll_pass_unremarked():
    rows = [
        {"roll": {"min": 1, "max": 1}, "text": "[It](datasworn:x:b) and [Pay](datasworn:move:pay)"},
        {"roll": {"min": 2, "max": 2}, "text": "Twice", "oracle_rolls": [{"oracle": "x:b", "number_of_rolls": 2}]},
        {"roll": None, "text": "Never"},
    ]
    oracles = [{"_id": "x:a", "name": "A", "rows": rows}, {"_id": "x:b", "name": "B", "rows": ["c"]}]
    found = read(json.dumps({"oracles": oracles}), "a.json")
    assert (texts(found)["A"], found.warnings) == (["{B} and Pay", "Twice — {B}; {B}"], ())
