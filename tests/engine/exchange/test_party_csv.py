import csv
import io

import pytest

import veilkeeper
from veilkeeper.cli import main
from veilkeeper.exchange.exporting import export
from veilkeeper.games import GAMES


def rows_of(path):
    """Bare cells come back as numbers, and quoted ones as text."""
    data = path.read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    heads, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), quoting=csv.QUOTE_NONNUMERIC)
    assert len(set(heads)) == len(heads)
    return [dict(zip(heads, row, strict=True)) for row in rows]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_row_for_each_character(tmp_path, game):
    with veilkeeper.create(tmp_path / "all.veil", game, sample=True) as campaign:
        characters = veilkeeper.state(campaign)["characters"]
    assert main(["export", str(campaign.path), str(tmp_path / "party.CSV")]) == 0
    rows = rows_of(tmp_path / "party.CSV")
    assert [(row["Name"], row["Player"]) for row in rows] == [(each["name"], each["player"]) for each in characters]
    assert all(any(isinstance(cell, float) for cell in row.values()) for row in rows)


def test_no_text_runs_as_a_formula_and_numbers_stay_numbers(tmp_path):
    names = {
        "=1+1": "'=1+1",
        " @SUM(A1)": "' @SUM(A1)",
        "\t-2": "'\t'-2",
        "a;+1": "a;'+1",
        'Zoë, "夜" - x': 'Zoë, "夜" - x',
    }
    with veilkeeper.create(tmp_path / "all.veil", "hunters-of-darkreach") as campaign:
        for name in names:
            traits = [{"name": "Grit", "modifier": -1}, {"name": "Grit", "modifier": 2}]
            veilkeeper.perform(campaign, {"move": "add_character", "character": {"name": name, "traits": traits}})
        export(campaign, tmp_path / "party.csv")
    found = [(row["Name"], row["Traits: Grit"], row["Traits: Grit (2)"]) for row in rows_of(tmp_path / "party.csv")]
    assert found == [(cell, -1, 2) for cell in names.values()]


def test_a_pool_has_a_column_for_its_maximum_and_one_character_can_be_chosen(campaign, tmp_path):
    export(campaign, tmp_path / "party.csv", ["mara"])
    (row,) = rows_of(tmp_path / "party.csv")
    source = veilkeeper.state(campaign)["characters"][0]["loops"][0]["source"]
    assert (row["Loop 1: Points"], row["Loop 1: Points maximum"]) == (source["current"], source["level"])
