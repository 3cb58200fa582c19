"""Opposed d6's offers and forms, through the seats."""

import pytest

from tests.support.play import Table, sample_table
from tests.support.seats import seats_at
from veilkeeper.core.play.offers import GROUP, walk
from veilkeeper.core.refusal import Refusal
from veilkeeper.seats.seat import Withheld


@pytest.fixture
def table():
    table = Table("opposed-d6", ())
    table.do("add_character", character={"id": "ann", "name": "Ann", "level": 2, "luck_points": {"max": 2}})
    table.do("add_character", character={"id": "bo", "name": "Bo", "power_points": {"max": 3}})
    return table


@pytest.fixture
def seats(table):
    return seats_at(table)


@pytest.fixture
def gm(seats):
    return seats.gm


def fight(table, *names, **numbers):
    for name in names:
        table.do("add_npc", id=name, name=name.title(), **{"hit_points": 20, **numbers})
    table.do("start_fight")


def values(seat, actor, key):
    return {name: each.value for name, each in seat.form(actor, key).inputs.items()}


def targets(seat, actor="ann"):
    return [each.id for each in seat.form(actor, "attack").move.targets]


def answers(seat, actor="ann"):
    return {each.key: each for each in walk(seat.pending(actor).offers)}


def add_targets(seat, number):
    for _ in range(number):
        seat.take("ann", "attack", button="target.add")


def test_the_table_rolls_the_task_that_the_gm_set_up(table, seats):
    seats.gm.fill("bo", "task", {"against": 2, "ability": True, "modifier": -1, "intent": "Leap"})
    assert seats.table.form("bo", "task").stakes.terms == (("d6", "plain"), ("against d6+2", "danger"))
    assert seats.player(["bo"]).form("bo", "task").inputs["against"].closed
    seats.table.take("bo", "task", {"faces": "6 1"})
    assert "(“Leap”): 6 against the GM’s 3 (1 + 2)" in table.journal[len(table.journal) - 1].text
    after = values(seats.gm, "bo", "task")
    assert [after[key] for key in ("against", "ability", "modifier", "intent")] == [2, True, 0, ""]
    assert not values(seats.gm, "ann", "task")["ability"]


def test_a_player_may_type_only_their_own_face(table, gm):
    fight(table, "rat", "bat")
    add_targets(gm, 1)
    gm.fill("ann", "attack", {"faces": "5"})
    move = gm.form("ann", "attack").move
    assert (move.face, [each.face for each in move.targets]) == (5, [None, None])
    with pytest.raises(Refusal, match="Type 3 faces, not 2"):
        gm.take("ann", "attack", {"faces": "5 1"})


def test_an_attack_takes_any_number_of_targets_none_twice_each_with_its_odds(table, seats):
    guards = [f"guard{number}" for number in range(6)]
    fight(table, *guards)
    add_targets(seats.table, 6)
    seats.table.fill("ann", "attack", {"common/defends.guard1": True})
    form = seats.gm.form("ann", "attack")
    assert targets(seats.gm) == [*guards, "bo"]
    assert form.inputs["target.add"].closed
    assert [each.text for each in form.parts if each.key.endswith(".chance")][:3] == ["42%", "28%", "42%"]


def test_both_screens_offer_those_in_the_fight_and_only_the_gm_the_unmet(table, seats):
    table.do("add_npc", id="spy", name="Spy")
    table.do("add_npc", id="rat", name="Rat")
    table.set("npcs.rat.met", True)

    def offered(seat):
        return [each for each, _ in seat.form("ann", "attack").inputs["target.0.who"].options]

    assert (offered(seats.gm), offered(seats.table)) == (["rat", "spy", "bo"], ["rat", "bo"])
    table.do("start_fight", members=["ann", "rat"])
    assert offered(seats.gm) == offered(seats.table) == ["rat"]


def test_an_attack_remembers_its_terms_until_a_target_falls(table, gm):
    fight(table, "rat", "bat", "cat")
    add_targets(gm, 1)
    gm.take("ann", "attack", {"related": 3, "common/defends.rat": True, "modifier": 1, "faces": "1 6 6"})
    gm.take("ann", "take")
    move = gm.form("ann", "attack").move
    assert (targets(gm), move.related_abilities, move.modifier) == (["rat", "bat"], 3, 0)
    other = gm.form("bo", "attack").move
    assert (other.related_abilities, other.targets[0].ability) == (0, True), "it defends against anyone"
    table.set("npcs.rat.hit_points.current", 0)
    assert targets(gm) == ["bat"]
    table.set("npcs.bat.hit_points.current", 0)
    assert targets(gm) == ["cat"]
    add_targets(gm, 1)
    assert targets(gm) == ["cat", "rat"], "an ally is never proposed before a foe"


def test_each_target_is_asked_for_in_turn_and_a_choice_can_be_taken_back(table, gm):
    fight(table, "rat", "bat")
    add_targets(gm, 1)
    gm.take("ann", "attack", {"faces": "1 2 5"})
    gm.take("ann", "luck/ann", {"faces": "5"})
    assert [words for _, words, _ in gm.pending("ann").lines] == [
        "Critical hit: Ann chooses",
        "Glancing blow: up next",
    ]
    assert answers(gm)["blow/double"].price == "10 damage"
    assert "back" not in answers(gm)
    gm.take("ann", "blow/stress")
    assert gm.pending("ann").lines[0][1] == "Critical hit: 5 damage and 1 Stress"
    for key in ("back", "blow/terror", "blow/decline"):
        gm.take("ann", key)
    assert [table[f"npcs.{each}.hit_points.current"] for each in ("rat", "bat")] == [15, 20]
    assert (table["npcs.rat.conditions.terror"], table["npcs.rat.conditions.stress"], table["pending"]) == (1, 0, [])


@pytest.mark.parametrize(("armor", "closed"), [(1, False), (2, True)])
def test_a_glancing_blow_for_no_damage_is_closed(table, gm, armor, closed):
    fight(table, "rat", armor=armor)
    gm.take("ann", "attack", {"faces": "4 4"})
    ways = {key: bool(each.closed) for key, each in answers(gm).items() if key.startswith("blow/")}
    assert not ways.pop("blow/decline")
    assert list(ways.values()) == [closed] * 4


def test_luck_is_closed_wherever_no_face_would_do_better(table, seats):
    fight(table, "rat")
    seats.table.take("ann", "attack", {"faces": "6 1"})
    assert answers(seats.table)["luck/ann"].closed == "No face would do better."
    seats.table.take("ann", "set_aside")
    table.do("start_chase", evader="ann")
    for face, closed in ((6, True), (3, False)):
        table.do("chase_round", faces=[face, face])
        table.do("investigate", character="ann", face=face)
        table.do("roll_fortune", faces=[face, 4])
        table.do("use_power", character="bo", target="ann", face=5, gm_face=3, modifier=2 * closed)
        for key in ("chase", "investigation", "fortune", "power"):
            assert bool(seats.table.offer("ann", f"luck/{key}").closed) == closed, key
    seats.table.take("ann", "luck/power", {"faces": "5"})
    assert table.last.verdict.word == "Resisted"


def test_a_part_success_shows_what_each_condition_would_bring(table, gm):
    table.set("characters.ann.conditions.debt", 2)
    gm.take("ann", "task", {"faces": "3 3"})
    assert gm.pending("ann").stakes.odds
    assert answers(gm)["cost/debt"].label == "Debt 2 → 3: −1 on all rolls"
    gm.take("ann", "cost/debt")
    assert table["characters.ann.conditions.debt"] == 3


def test_a_power_shows_its_price_and_odds_before_it_is_paid_for(table, gm):
    table.do("take_source", character="bo", name="Dragonbone Staff")
    gm.fill("bo", "power", {"tier": "major"})
    assert "4 short" in gm.form("bo", "power").closed
    gm.fill("bo", "power", {"overreach": 3, "source.dragonbone-staff": 2, "target": "ann"})
    form = gm.form("bo", "power")
    assert (form.verb, [each.ways for each in form.stakes.odds]) == ("Pay and roll", [26, 10])
    assert "leaves 1 power point. Bo now takes −1" in form.stakes.remark
    gm.take("bo", "power", {"misuse": "corruption", "faces": "6 1"})
    assert (table.last.verdict.word, table["characters.bo.conditions.corruption"]) == ("Takes hold", 1)


def test_the_table_is_not_told_an_npcs_numbers_until_they_are_shown(table, seats):
    fight(table, "ogre", level=29, hit_points=137, luck_points=41, power_points=53)

    def told():
        offers = seats.table.offers("ogre")
        forms = [seats.table.form("ogre", each.key) for each in offers if hasattr(each.then, "build")]
        return repr(
            [[(each.label, each.price, each.closed) for each in offers], [(each.parts, each.stakes) for each in forms]]
        )

    assert [each in told() for each in ("137", "53 power", "d6+29")] == [False] * 3
    table.set("npcs.ogre.numbers_shown", True)
    assert [each in told() for each in ("137", "53 power", "d6+29")] == [True] * 3


def test_the_first_offer_to_the_group_is_the_next_step_of_a_fight_or_a_chase(table, gm):
    def first():
        return gm.offers(GROUP)[0].key

    gm.take(GROUP, "add_npc", {"name": "Orc", "level": 3, "abilities": "Axes, , Roaring"})
    (orc,) = table["npcs"]
    assert (orc["hit_points"]["max"], len(orc["abilities"])) == (15, 2)
    gm.take(GROUP, "start_chase", {"name": "the watch"})
    assert first() == "chase_round"
    gm.take(GROUP, "distance", {"distance": 0})
    assert (first(), gm.next_roll("ann").key) == ("end_chase", "task")
    gm.take(GROUP, "start_fight", {"party.bo": False})
    assert (first(), table["chase"], gm.next_roll("ann").key) == ("next_turn", None, "attack")
    gm.take(GROUP, "begin_turn/ann")
    for key in ("move", "other_action"):
        gm.take("ann", key)
    assert "no action left" in gm.form("ann", "attack").closed
    assert first() == gm.offers("ann")[0].key == "end_turn"
    gm.take(orc["id"], "morale", {"faces": "3"})
    assert first() == "end_fight"


def test_an_npcs_luck_can_steady_its_morale(table, seats):
    fight(table, "orc", luck_points=1)
    seats.table.take("orc", "morale", {"faces": "2"})
    assert table["fight.fled"] == ["orc"]
    assert "luck" not in seats.table.form("orc", "morale").inputs
    seats.gm.take("orc", "morale", {"faces": "4"}, button="luck")
    assert table["fight.fled"] == []


def test_misfortune_is_rolled_for_those_ticked_and_a_tie_again(table, gm):
    table.do("add_character", character={"id": "cy", "name": "Cy"})
    with pytest.raises(Refusal, match="Type 2 faces"):
        gm.take(GROUP, "fortune", {"rolls.bo": False, "faces": "2 2 2"}, button="misfortune")
    gm.take(GROUP, "fortune", {"rolls.bo": False, "faces": "2 2"}, button="misfortune")
    gm.take(GROUP, "break_tie", {"faces": "4 1"})
    assert (table.last.verdict.word, table.last.verdict.detail) == ("Misfortune", "Cy")


def test_rest_tells_each_one_s_gains_and_a_deed_must_be_told(table, gm):
    assert gm.offer("bo", "ease").closed
    assert gm.offer("ann", "give_luck").closed
    table.set("characters.bo.conditions", {"stress": 3, "debt": 2})
    gm.take("ann", "rest", button="span.4")
    assert gm.form("ann", "rest").inputs["rests.bo"].remark == "−1 Stress"
    gm.take("ann", "rest", {"rests.bo": True})
    assert gm.form("bo", "ease").unfinished
    gm.take("bo", "ease", {"note": "Paid the miller"})
    assert [table[f"characters.bo.conditions.{each}"] for each in ("stress", "debt")] == [2, 1]


def test_a_level_is_shared_out_at_the_table():
    table = sample_table("opposed-d6")
    seat = seats_at(table).table
    seat.fill("robin", "level_up", {"luck_points": 2})
    assert "8 points unspent" in [getattr(each, "text", "") for each in seat.form("robin", "level_up").parts]
    with pytest.raises(Refusal, match="too many"):
        seat.take("robin", "level_up", {"power_points": 9})
    seat.take("robin", "level_up")
    assert [table[f"characters.robin.{each}"] for each in ("level", "hit_points.max", "luck_points.max")] == [9, 30, 7]


def test_luck_against_a_power_is_listed_until_play_moves_on(table, seats):
    table.do("use_power", character="bo", target="ann", face=4, gm_face=1)
    assert [each.key for each in seats.table.offers("ann", "after")] == ["luck/power"]
    table.do("investigate", character="bo")
    assert not seats.table.offers("ann", "after") + seats.gm.offers("ann", "after")


@pytest.mark.parametrize(
    ("actor", "key", "move", "terms"),
    [
        ("ann", "luck/investigation", "investigate", {"character": "ann", "face": 1}),
        ("ann", "luck/chase", "chase_round", {"faces": [2, 2]}),
        ("ann", "luck/fortune", "roll_fortune", {"faces": [1, 3]}),
        ("ann", "luck/power", "use_power", {"character": "bo", "target": "ann", "face": 4, "gm_face": 1}),
        (GROUP, "break_tie", "roll_fortune", {"faces": [3, 3]}),
    ],
)
def test_the_table_cannot_reach_a_secret_roll_through_the_last_open_one(table, seats, actor, key, move, terms):
    table.do("start_chase", evader="ann")
    table.do(move, **terms)
    table.do(move, **terms, secret=True)
    before = table.state
    with pytest.raises(Withheld):
        seats.table.take(actor, key)
    assert table.state is before


def test_the_gm_has_the_tables_own_target_while_the_table_sets_an_attack_up(table, seats):
    table.do("add_npc", id="spy", name="Spy")
    assert values(seats.gm, "ann", "attack")["target.0.who"] == "spy"
    seats.table.fill("ann", "attack")
    assert seats.gm.form("ann", "attack").move == seats.table.form("ann", "attack").move
    seats.table.withdraw()
    assert values(seats.gm, "ann", "attack")["target.0.who"] == "spy"
