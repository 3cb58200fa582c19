"""Saved attacks, powers as attacks, and encounters."""

import pytest

from tests.support.play import Table, sample_table
from tests.support.seats import seats_at
from veilkeeper.games.opposed_d6.rules import creation
from veilkeeper.games.opposed_d6.rules.roles import Split, roles

GAME = "opposed-d6"


@pytest.mark.parametrize("saved", [True, False])
@pytest.mark.parametrize("role", roles(), ids=lambda role: role.name)
def test_each_role_attacks_with_its_related_abilities_whether_or_not_its_attacks_were_saved(role, saved):
    table = Table(GAME, ())
    built = creation.build(4, Split(hit_points=20), 0, "", creation.role_words(role, None), role.name * saved)
    table.do("add_character", character=built | {"id": "it", "name": "It", "role": role.name})
    table.do("add_npc", id="orc", name="Orc", defence="shield")
    assert bool(table["characters.it.attacks"]) == saved
    attack = seats_at(table).gm.form("it", "attack").move
    assert attack.related_abilities == (3 if role.attacks[0].related >= 3 else 1) and attack.targets[0].ability
    assert seats_at(table).gm.form("orc", "attack").move.targets[0].ability == bool(role.defence)


def test_a_power_is_paid_for_and_rolled_against_each_target_in_one_action_and_a_tie_misses():
    table = sample_table(GAME)
    table.set("characters.wren.power_points.current", 8)
    table.do("start_fight")
    table.do("begin_turn", actor="wren")
    targets = [{"id": "gisborne", "face": 5}, {"id": "escort", "face": 4}]
    table.refuses("Minor power has one target", "attack", character="wren", power="minor", targets=targets)
    table.refuses("6 short", "attack", character="wren", power="supreme", targets=targets)
    table.do("attack", character="wren", power="major", face=5, targets=targets)
    table.do("resolve", glancing="fatigue")
    assert (table["characters.wren.power_points.current"], table["fight.actions"]) == (1, 1)
    assert [table[f"npcs.{each}.hit_points.current"] for each in ("gisborne", "escort")] == [27, 10 - (5 - 1)]
    assert table["characters.wren.conditions.fatigue"] == 0


def test_a_power_and_a_weapon_each_keep_their_own_related_abilities():
    table = Table(GAME, ())
    bow = {"id": "bow", "name": "Bow", "abilities": "archery, aim, calm"}
    table.do("add_character", character={"id": "ann", "name": "Ann", "attacks": [bow], "power_points": {"max": 2}})
    table.do("add_npc", id="orc", name="Orc", hit_points=99)
    seat = seats_at(table).gm
    for power, terms in 2 * [(None, ("Bow", 3)), ("minor", ("", 1))]:
        seat.fill("ann", "attack", {"power": power})
        attack = seat.form("ann", "attack").move
        assert (attack.weapon, attack.related_abilities) == terms
        seat.take("ann", "attack", {"faces": "1 6"})


def test_the_odds_of_a_power_count_its_overreach_and_its_lost_ties():
    table = sample_table(GAME)
    seat = seats_at(table).gm
    seat.fill("wren", "attack", {"power": "major", "overreach": 3})
    stakes = seat.form("wren", "attack").stakes
    assert [each.label for each in stakes.odds] == ["miss", "hit", "critical"]
    seat.take("wren", "attack", {"faces": "1"})
    assert stakes.terms[0][0] == "d6" and table["characters.wren.conditions.stress"] == 3


@pytest.mark.parametrize("game", [GAME, "hunters-of-darkreach"])
def test_npcs_are_duplicated_grouped_fought_and_rested(game):
    table = Table(game, ())
    table.do("add_character", character={"id": "ada", "name": "Ada"})
    for name in ("Goblin", "Bystander"):
        table.do("add_npc", id=name.lower(), name=name)
    table.do("duplicate_npc", npc="goblin")
    pair = ["goblin", table["npcs.2.id"]]
    assert table["npcs.2.name"] == "Goblin 2" and table.do("save_encounter", id="e", name="Ford", npcs=pair).secret
    assert seats_at(table).table.offer("", "encounter/e") is None
    seats_at(table).gm.take("", "encounter/e")
    assert [each["met"] for each in table["npcs"]] == [True, False, True]
    fresh = table["npcs.0"]
    table.set("npcs.goblin.hit_points.current" if game == GAME else "npcs.goblin.harm", 2)
    table.do("rest_npcs", npcs=pair)
    assert table["npcs.0"] == fresh
    table.do("remove", path=["npcs", "goblin"])
    assert table["encounters.0.npcs"] == pair[1:]
