from datetime import UTC, datetime, timedelta

import pytest

from tests.support.play import Table, sample_table
from veilkeeper.games import GAMES
from veilkeeper.story.journal.lines import lines
from veilkeeper.story.journal.previously import previously

THEN = datetime(2026, 3, 1, 20, tzinfo=UTC)


def drawn(table):
    return lines(table.journal.values(), table.state)


def recalled(table, **away):
    latest = [each.but(time=THEN.isoformat()) for each in reversed(table.journal.values())]
    return previously(table.state, latest, THEN + timedelta(**away))


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_is_in_one_line_and_a_roll_shares_its_line_with_its_choice(game):
    table = sample_table(game)
    found = drawn(table)
    assert [entry for line in found for entry in line.entries] == list(table.journal.values())
    assert any(line.entries[1:] and line.dice and line.word for line in found)
    assert not [line.text for line in found if ". · " in line.text]


def test_a_roll_with_no_aim_is_told_in_whole_sentences_up_to_its_answer():
    table = Table("hunters-of-darkreach", ("ash",))
    table.do("test", character="ash", trait="sense", purpose="Defy Danger", faces=[4, 3])
    table.do("push", cost="A torn coat")
    table.do("test", character="ash", purpose="Defy Danger", result="failure")
    assert [line.text for line in drawn(table)[-2:]] == [
        "Ash Calloway tested Sense for “Defy Danger”. Ash Calloway pushed on until it was done. The cost: A torn coat.",
        "as entered · Ash Calloway tested Body for “Defy Danger”, and failed.",
    ]


def test_a_roll_is_one_line_and_a_bargain_after_it_is_another(table):
    table.do("begin_act", objective="Get out")
    table.do("roll", character="mara", pool=1, risk=1, risk_faces=[1], effect="Slip by.", consequences="Dogs")
    table.do("change_cost", cost=1)
    table.do("accept_failure")
    table.do("bargain", character="mara", effect="Bribe him")
    table.do("ask_oracle", question="Is she alone", likelihood="likely", faces=[1, 2])
    act, roll, bargain, oracle = drawn(table)[-4:]
    assert (act.style, act.text) == ("act", "Act 1: Get out")
    assert ([die.face for die in roll.dice], roll.word) == ([1], "Failure")
    assert roll.text == "Mara Voss: Slip by · accepted · Dogs"
    assert (bargain.word, bargain.dice) == ("Bargain", ())
    assert (oracle.lead, oracle.word, oracle.text) == ("Is she alone?", "No, but…", "likely")


def test_a_roll_with_an_aim_names_who_rolled_unless_that_is_the_only_character():
    table = Table("opposed-d6", characters=())
    table.do("add_npc", id="orc", name="Orc")
    for name in ("Ann", "Bo"):
        table.do("add_character", character={"id": name, "name": name})
        for who in (name, "orc"):
            table.do("task", character=who, intent="Climb", face=6, gm_face=1, at_once=True)
        told = [line.text.partition(" · ")[0] for line in drawn(table)[-2:]]
        assert told == ["Climb" if name == "Ann" else "Bo: Climb", "Orc: Climb"]


def test_a_roll_s_story_claims_no_price_that_a_change_of_cost_took_away(table):
    for cost in range(3, 9):
        table.do("roll", character="mara", pool=1, risk=0, cost=cost, edge_faces=[6])
        table.do("change_cost", cost=1)
        text = drawn(table)[-1].text
        assert text.endswith("In the end it cost nothing.") and "at a price" not in text and "free" not in text


def test_previously_recalls_the_act_the_scene_and_what_is_open_but_only_after_a_break(table):
    table.do("begin_act", objective="Find the girl")
    table.do("add_person", id="voss", name="Inspector Hale")
    table.do("begin_scene", title="The depot")
    table.do("note", text="Inspector Hale waits.")
    table.do("open_thread", name="Who sent Wren?")
    table.do("add_debt", note="A memory")
    assert recalled(table, hours=3) is None
    assert recalled(table, hours=5).text == (
        "Act 1 is under way: Find the girl. Last scene: The depot. Inspector Hale was there. "
        "Owed: The group’s Debt, severity 1: A memory. Still open: Who sent Wren?"
    )
    _ended, summary, *_ = table.do("end_act", summary="The girl is *home*").entries
    assert (summary.kind, summary.chapter, summary.marked) == ("note", "Act 1", True)
    later = recalled(table, days=22)
    assert (later.ago, later.standing) == ("3 weeks ago", "Act 1 was achieved: The girl is home.")
