"""Hunters of Darkreach as every screen has it: through a seat."""

import pytest

from tests.support.seats import seats_at
from veilkeeper.core.play.forms import Link, Note
from veilkeeper.core.play.offers import GROUP
from veilkeeper.core.refusal import Refusal

BOW = {"id": "bow", "name": "Bow", "kind": "ranged", "harm": 4}


@pytest.fixture
def gm(table):
    return seats_at(table).gm


def notes(form):
    return [part.text for part in form.parts if isinstance(part, Note)]


def values(form):
    return {each.label: each.value for each in form.inputs.values()}


def gm_round(table):
    table.do("start_fight", hunters=["ash", "briar"], npcs=["ghoul", "wight"], opening="npcs_ambush")
    table.do("begin_turn", actor="wight")


def test_a_test_set_up_by_the_gm_is_rolled_by_the_table_and_then_begins_afresh(table):
    seats = seats_at(table)
    seats.gm.fill("ash", "test/body", {"modifier": -2, "purpose": "the gate"})
    bonus = table.state.actor("ash").trait("body").modifier - 2
    assert seats.table.form("ash", "test/body").move.bonus(table.state) == bonus
    assert ("Modifier −2", "danger") in seats.table.form("ash", "test/body").stakes.terms
    seats.table.take("ash", "test/body", {"faces": "1 1"})
    assert "for “the gate”" in table.last.text
    assert table.last.verdict.word == "Failure"
    assert seats.gm.form("ash", "test/body").move.modifier == 0


def test_an_entered_result_stands_in_for_faces_that_were_typed(table, gm):
    gm.take("ash", "test/body", {"faces": "1 1", "secret": True}, button="entered.pushed")
    assert (table.last.verdict.word, table.last.secret) == ("Pushed success", True)


@pytest.mark.parametrize(("answer", "harm"), [("take", 4), ("push", 9), ("set_aside", 0)])
def test_a_mixed_attack_is_taken_pushed_or_set_aside(fight, gm, answer, harm):
    gm.take("ash", "act/attack", {"attack.means": "", "harm": 9, "faces": "4 4"})
    pending = gm.pending("ash")
    assert [each.price for each in pending.offers[:2]] == ["A Glancing Blow of 4 harm.", "A full hit of 9 harm."]
    assert pending.stakes.odds
    gm.take("ash", answer, {"cost": "A torn coat"} if answer == "push" else None)
    assert fight["npcs.ghoul.harm"] == harm
    assert ("A torn coat" in fight.last.text) == (answer == "push")


def test_the_next_attack_begins_from_the_last_but_for_a_weapons_harm(fight, gm):
    fight.do("add", path=["characters", "ash", "weapons"], value=BOW)
    first = {"attack.target": "wight", "attack.means": "bow", "feet.bow.wight": 95, "harm.bow": 7, "modifier": 1}
    gm.fill("ash", "act/attack", first)
    assert "Far range: −2 to the roll." in notes(gm.form("ash", "act/attack"))
    gm.take("ash", "act/attack", button="entered.full")
    assert fight["npcs.wight.harm"] == 7
    for actor in ("briar", "ash"):
        gm.take(GROUP, "end_turn")
        gm.take(GROUP, f"begin_turn/{actor}")
    again = gm.form("ash", gm.next_roll("ash").key).move
    assert (again.target, again.weapon, again.feet, again.harm, again.modifier) == ("wight", "bow", 95, 4, 0)
    gm.take(GROUP, "mark/wight")
    again = gm.form("ash", "act/attack").move
    assert (again.target, again.weapon, again.feet) == ("ghoul", "bow", 30)


def test_an_attack_out_of_reach_is_closed_and_keeps_its_inputs(fight, gm):
    gm.fill("ash", "act/attack", {"attack.means": "", "feet..ghoul": 30})
    form = gm.form("ash", "act/attack")
    assert "cannot attack at Short range" in form.closed
    assert form.inputs["entered.full"].closed == form.closed
    assert "faces" in form.inputs
    assert not form.stakes.odds


def test_an_action_without_a_target_is_made_at_once_or_set_up_with_a_test(fight, gm):
    gm.take("ash", "act/move")
    assert (fight["fight.ap"], gm.next_roll("ash").key) == (2, "act/attack")
    assert gm.form("ash", "set_up/move").verb == "Move"
    gm.take("ash", "set_up/move", {"move.trait": "sense", "modifier": 1, "faces": "6 6"})
    assert (fight["fight.ap"], fight.last.verdict.word) == (1, "Full success")
    assert gm.offer("ash", "act/attack").closed == "Needs 2 AP"
    assert gm.offer("briar", "act/attack").closed.endswith("on this hunter’s turn.")


def test_tending_the_unhurt_and_ending_no_status_are_closed(fight, gm):
    assert not gm.offer("ash", "act/tend").closed
    fight.set("characters.briar.harm", 0)
    fight.set("characters.briar.statuses", [])
    assert [gm.offer("ash", f"act/{each}").closed for each in ("tend", "end_status")] == [
        "Nobody is hurt",
        "No status to end",
    ]
    gm.take(GROUP, "status/briar/give/Prone")
    assert gm.form("ash", "act/end_status").move.target == "briar"
    with pytest.raises(Refusal, match="has no status to end"):
        gm.take("ash", "act/end_status", {"end_status.target": "ash"})


def test_an_npc_deals_harm_is_defied_or_fails(table, gm):
    gm_round(table)
    gm.fill("wight", "act/attack", {"attack.target": "briar"})
    assert gm.form("wight", "act/attack").verb == "Deal 5 harm"
    link = gm.take("wight", "act/attack", button="defy")
    assert link == Link(actor="briar", key="test/body", values={"purpose": "Defy Danger"})
    gm.take(link.actor, link.key, link.values, button="entered.full")
    gm.take("wight", "act/attack", {"secret": True}, button="fails")
    assert table.last.text == f"Wight attacked {table['characters.briar.name']}. It failed."
    assert (table["fight.ap"], table["characters.briar.harm"], table.last.secret) == (1, 2, True)


def test_only_the_gm_is_offered_an_npcs_harm_until_its_numbers_are_shown(table):
    gm_round(table)
    seats = seats_at(table)
    assert seats.table.offer("wight", "harm/wight") is None
    seats.gm.take("wight", "harm/wight", {"harm": 7})
    table.set("npcs.wight.numbers_shown", True)
    assert seats.table.offer("wight", "harm/wight").price == "Now 7."


def test_a_status_that_one_has_is_offered_to_the_others(fight, gm):
    assert gm.form("ash", "status/ash/new").closed == "A status needs a name."
    gm.take("ash", "status/ash/new", {"name": "Burning"})
    gm.take("ghoul", "status/ghoul/give/Burning")
    assert [each.label for each in gm.offer("ghoul", "status/ghoul").then][:2] == ["End Burning", "Pinned"]


def test_a_fight_starts_with_those_who_are_here_against_the_unhurt_npcs(table, gm):
    table.set("npcs.ghoul.harm", 3)
    assert values(gm.form(GROUP, "start_fight"))["Ghoul · hurt"] is False
    gm.take(GROUP, "start_fight", {"clock": 4, "faces": "6 6"})
    assert (table["fight.hunters"], table["fight.npcs"], table["fight.clock"]) == (["ash", "briar"], ["wight"], 4)
    assert gm.offers(GROUP)[0].label == "Pick who acts"
    gm.take(GROUP, "join/ghoul")
    for npc in ("ghoul", "wight"):
        gm.take(npc, f"mark/{npc}")
    assert gm.offers(GROUP)[0].key == "end_fight"


def test_a_duel_has_one_on_each_side_and_a_push_would_gain_nothing(table, gm):
    gm.fill(GROUP, "start_fight", {"clock": 0, "party.briar": True})
    move = gm.form(GROUP, "start_fight").move
    assert (move.hunters, move.npcs, move.duel) == (("briar",), ("wight",), True)
    gm.take(GROUP, "start_fight", {"modifier": -table.state.actor("briar").trait("sense").modifier, "faces": "4 4"})
    assert "no clock to spare" in gm.offer("briar", "push").closed
    assert gm.offer(GROUP, "ticks") is None


def test_the_table_cannot_start_a_fight_against_npcs_that_it_has_not_met(table):
    seats = seats_at(table)
    assert seats.table.form(GROUP, "start_fight").closed.startswith("A fight needs a foe")
    assert seats.table.offer(GROUP, "add_npc") is None


def test_new_npcs_may_join_the_fight_at_once(fight, gm):
    gm.take(GROUP, "add_npc", {"name": "Rat", "number": 2, "tier": 0, "joins": True})
    assert [fight.state.actor(each).name for each in fight["fight.npcs"]][2:] == ["Rat 1", "Rat 2"]
