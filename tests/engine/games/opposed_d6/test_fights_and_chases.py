import pytest

from tests.support.play import Table
from veilkeeper.games.opposed_d6.rules.scenes.chase import chase_odds
from veilkeeper.games.opposed_d6.rules.scenes.fortune import Fortune
from veilkeeper.games.opposed_d6.rules.scenes.investigation import Investigation
from veilkeeper.games.opposed_d6.rules.scenes.morale import morale_odds
from veilkeeper.games.opposed_d6.rules.scenes.records import Chase, Fight, round_key


@pytest.fixture
def table():
    table = Table("opposed-d6", characters=())
    for name in ("ann", "bo"):
        table.do("add_character", character={"id": name, "name": name.title(), "luck_points": {"max": 3}})
    table.do("add_npc", id="orc", name="Orc")
    return table


def test_the_turn_is_passed_until_all_have_acted(table):
    table.do("start_fight")
    first = round_key(table.state)
    table.do("begin_turn", actor="orc")
    table.do("begin_turn", actor="bo")
    table.refuses("nobody goes again until Ann", "begin_turn", actor="orc")
    table.set("characters.ann.hit_points.current", 0)
    table.do("end_turn")
    assert table["fight.round"] == 2
    table.do("end_fight")
    assert round_key(table.state) == ""
    table.do("start_fight")
    assert round_key(table.state) not in ("", first)


@pytest.mark.parametrize("steps", [("action", "action"), ("action", "move"), ("move", "move"), ("helper", "move")])
def test_a_turn_has_two_parts(table, steps):
    table.set("characters.ann.helper", "a hound")
    table.do("start_fight")
    table.do("begin_turn", actor="ann")
    for step in steps:
        table.do("spend_action", on=step)
    table.refuses("no action left", "spend_action")


def test_a_helper_does_one_task_a_round_even_for_free(table):
    table.do("start_fight")
    table.do("begin_turn", actor="ann")
    table.refuses("no helper", "spend_action", on="helper")
    table.set("characters.ann.helper", "a hound")
    table.do("spend_action", on="free_helper")
    assert table["fight.actions"] == 2
    table.refuses("one main task", "spend_action", on="helper")


def test_removing_whoever_acts_leaves_a_playable_fight(table):
    table.do("start_fight")
    table.do("begin_turn", actor="orc")
    table.do("remove", path=["npcs", "orc"])
    assert (list(table["fight.members"]), table["fight.turns.acting"]) == (["ann", "bo"], "")


@pytest.mark.parametrize(("morale", "flees_on"), [("weak", 4), ("normal", 3), ("strong", 2)])
def test_morale_breaks_at_its_boundary(table, morale, flees_on):
    table.set("npcs.orc.morale", morale)
    table.do("start_fight")
    table.do("morale_check", npc="orc", face=flees_on + 1)
    assert not table["fight.fled"]
    table.do("morale_check", npc="orc", face=flees_on)
    assert list(table["fight.fled"]) == ["orc"]


@pytest.mark.parametrize("morale", ["mindless", "fanatical"])
def test_some_never_roll_morale(table, morale):
    table.set("npcs.orc.morale", morale)
    table.refuses("does not roll morale", "morale_check", npc="orc")


@pytest.mark.parametrize(
    ("face", "helped", "stress", "questions"),
    [(4, False, 0, 1), (5, False, 2, 2), (6, False, 0, 3), (4, True, 0, 2), (6, True, 0, 3), (5, False, 3, 1)],
)
def test_an_investigation_gives_questions(table, face, helped, stress, questions):
    table.set("characters.ann.conditions.stress", stress)
    table.do("investigate", character="ann", face=face, helped=helped)
    assert table.state.get(Investigation).questions == questions


def test_luck_rolls_an_investigation_again_once(table):
    table.do("investigate", character="ann", face=1)
    table.do("reroll_investigation", face=6)
    assert (table.state.get(Investigation).questions, table["characters.ann.luck_points.current"]) == (3, 2)
    table.refuses("on this roll already", "reroll_investigation")


@pytest.mark.parametrize(
    ("faces", "edges", "distance", "outcome"),
    [
        ([1, 6], {}, 1, None),
        ([1, 6], {"pursuer_edge": True}, 0, "caught"),
        ([6, 1], {}, 11, None),
        ([6, 1], {"evader_edge": True}, 12, "escaped"),
        ([6, 6], {}, 6, None),
    ],
)
def test_a_chase_is_judged_after_both_dice(table, faces, edges, distance, outcome):
    table.do("start_chase", evader="ann", pursuer="orc")
    table.do("chase_round", faces=faces, **edges)
    chase = table.state.get(Chase)
    assert (chase.distance, chase.outcome) == (distance, outcome)
    assert ("complication" in table.last.text) == (1 in faces)


def test_luck_can_undo_a_capture_once_a_round(table):
    table.do("start_chase", evader="ann")
    assert [chance.ways for chance in chase_odds(table.state, table.state.get(Chase), False, True)] == [1, 35, 0]
    table.do("chase_round", faces=[1, 6], pursuer_edge=True)
    table.refuses("is over", "chase_round")
    table.do("reroll_chase", character="ann", face=4)
    assert table.state.get(Chase).distance == 3
    table.refuses("once a round", "reroll_chase", character="ann")


@pytest.mark.parametrize(("misfortune", "faces", "chosen"), [(False, [2, 2, 1], "bo"), (True, [2, 2, 3], "ann")])
def test_only_the_tied_roll_again_for_fortune(table, misfortune, faces, chosen):
    table.do("roll_fortune", misfortune=misfortune, characters=["ann", "bo", "orc"], faces=faces)
    table.do("break_tie", faces=[3, 5])
    assert [lot.actor for lot in table.state.get(Fortune).chosen] == [chosen]
    table.refuses("nobody is", "break_tie")


def test_conditions_shake_morale_and_luck_may_steady_it_once(table):
    table.set("npcs.orc.conditions.terror", 3)
    table.set("npcs.orc.luck_points", {"max": 2, "current": 2})
    table.do("start_fight")
    assert [chance.ways for chance in morale_odds(table.state.actor("orc"))] == [4, 2]
    table.do("morale_check", npc="orc", face=5)
    table.refuses("no failed morale roll", "reroll_morale", npc="orc")
    table.do("morale_check", npc="orc", face=4)
    assert table.state.one(Fight).fled == ("orc",)
    table.do("reroll_morale", npc="orc", face=5)
    assert (table.state.one(Fight).fled, table.state.actor("orc").luck_points.current) == ((), 1)
    table.refuses("no failed morale roll", "reroll_morale", npc="orc")
    table.do("morale_check", npc="orc", face=1)
    table.do("end_fight")
    table.refuses("no failed morale roll", "reroll_morale", npc="orc")


def test_actions_given_back_take_back_the_moves_that_they_paid_for(table):
    table.do("start_fight")
    table.refuses("Nobody is taking a turn", "correct_actions", actions=1)
    table.do("begin_turn", actor="ann")
    table.do("spend_action", on="move")
    table.do("spend_action", on="move")
    table.do("correct_actions", actions=1)
    assert (table.state.one(Fight).actions, table.state.one(Fight).moved) == (1, 10)


def test_a_corrected_distance_reopens_a_chase_and_leaves_no_die_for_luck(table):
    table.do("start_chase", evader="ann")
    table.do("chase_round", faces=[6, 1], evader_edge=True)
    assert table.state.one(Chase).outcome == "escaped"
    table.do("correct_distance", distance=9)
    table.refuses("no die", "reroll_chase", character="ann")
    table.do("chase_round", faces=[2, 3])
    assert table.state.one(Chase).distance == 8


def test_a_script_may_end_a_decided_chase_after_a_fight_has_begun():
    table = Table("opposed-d6", characters=())
    table.do("add_character", character={"id": "ann", "name": "Ann"})
    table.do("start_chase", evader="ann")
    table.do("correct_distance", distance=0)
    table.do("start_fight")
    assert "caught Ann" in table.do("end_chase").entries[0].text


@pytest.mark.parametrize(
    ("sides", "catch", "escape"),
    [
        ({"evader": "ann", "pursuer": "orc"}, "danger", "good"),
        ({"evader": "ann", "pursuer": "bo"}, "danger", "good"),
        ({"evader": "orc", "pursuer": "ann"}, "good", "danger"),
        ({"pursuer": "ann"}, "good", "danger"),
    ],
)
def test_a_chase_s_ends_are_good_or_bad_as_the_players_see_them(table, sides, catch, escape):
    table.do("start_chase", **sides)
    odds = chase_odds(table.state, table.state.one(Chase), False, False)
    assert [each.tone for each in odds] == [catch, "quiet", escape]
    for distance, faces, tone in ((1, [1, 6], catch), (11, [6, 1], escape)):
        table.do("correct_distance", distance=distance)
        assert table.do("chase_round", faces=faces).entries[0].verdict.tone == tone
