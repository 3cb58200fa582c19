"""What the Story page and the choices say of a roll."""

import pytest

from tests.support.play import Table
from tests.support.seats import seats_at
from veilkeeper.story.journal.lines import lines

ANN, ORC = {"character": "ann", "at_once": True}, [{"id": "orc", "face": 3}]


@pytest.fixture
def table():
    table = Table("opposed-d6", characters=())
    ann = {"id": "ann", "name": "Ann", "armor": 3, "hit_points": {"max": 20}, "power_points": {"max": 1}}
    table.do("add_character", character=ann)
    table.do("add_npc", id="orc", name="Orc", hit_points=3, armor=1)
    return table


@pytest.mark.parametrize(
    ("move", "fields", "told"),
    [
        ("attack", {**ANN, "face": 1, "targets": ORC, "weapon": "Bow"}, ["Ann attacked with Bow", "no damage to Orc"]),
        ("attack", {**ANN, "face": 4, "targets": ORC, "power": "minor"}, ["Minor power", "Orc is defeated"]),
        ("task", {**ANN, "face": 6, "gm_face": 1}, ["Success"]),
        ("condition_check", {**ANN, "face": 1}, ["+1 Stress"]),
        ("course_check", {**ANN, "face": 1}, ["+1 Disease"]),
        ("use_power", {"character": "ann", "target": "orc", "face": 6, "gm_face": 1}, ["Minor power", "took hold"]),
        ("morale_check", {"npc": "orc", "face": 1, "breaking": "surrender"}, ["surrendered"]),
    ],
)
def test_a_roll_with_nothing_to_choose_is_one_line(table, move, fields, told):
    (line,) = lines(table.do(move, **fields).entries, table.state)
    assert line.dice and all(words in line.text for words in told), line.text


def test_a_glancing_blow_says_whose_the_price_is(table):
    table.do("attack", **ANN, face=6, targets=[{"id": "orc", "face": 6}])
    (entry,) = table.do("resolve", glancing="fatigue").entries
    assert entry.text.endswith("2 damage (now badly hurt). Ann takes 1 Fatigue.")
    assert entry.verdict.detail == "2 damage to Orc; Ann takes 1 Fatigue"


def test_armor_and_weapons_are_told_unless_they_are_an_npc_s_numbers(table):
    for who, whom, price in (("ann", "orc", "11 damage after armor"), ("orc", "ann", "9 damage (12 − 3 armor)")):
        (entry,) = table.do("attack", character=who, weapon="Club", face=6, targets=[{"id": whom, "face": 1}]).entries
        assert ("Club" in entry.text + entry.story) == (who == "ann")
        assert seats_at(table).table.offer(who, "blow/double").price == price
