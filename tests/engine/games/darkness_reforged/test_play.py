"""Darkness Reforged through the seats: what is offered, at what price, and that every seat has the same wager."""

import pytest

from tests.support.play import Table
from tests.support.seats import seats_at
from veilkeeper.core.play.offers import GROUP, walk
from veilkeeper.core.refusal import Refusal
from veilkeeper.games.darkness_reforged.rules.records import Deck
from veilkeeper.games.darkness_reforged.rules.stand_in.lines import strangers

TRIAGE = "roll/shift"


@pytest.fixture
def table():
    table = Table()
    table.do("begin_act", objective="Get out")
    return table


@pytest.fixture
def seats(table):
    return seats_at(table)


def values(form):
    return {key: each.value for key, each in form.inputs.items()}


def notes(form):
    return {part.key: part.text for part in form.parts if hasattr(part, "text")}


def owe(seat, cost):
    seat.take("mara", TRIAGE, {"cost": cost}, button="bargain")


@pytest.mark.parametrize("stand_in", [False, True])
def test_the_table_rolls_the_very_wager_that_the_gm_set(table, seats, stand_in):
    table.set("house_rules.stand_in", stand_in)
    for _ in range(6):  # The stand-in GM's proposal moves on with each wager.
        seats.gm.fill("mara", TRIAGE, {"risk": 2, "cost": 4, "effect": "Stop the bleeding"})
        wager = seats.gm.form("mara", TRIAGE)
        assert seats.table.form("mara", TRIAGE).move == wager.move
        assert bool(wager.move.consequences) == stand_in
        seats.table.take("mara", TRIAGE, {"edge_faces": "64", "risk_faces": "4 4"}, version=wager.version)
        assert "3 successes at Risk 2, Cost 4" in table.last.text
        assert seats.table.pending("mara").stakes.odds == wager.stakes.odds
        seats.table.take("mara", "set_aside")


def test_the_terms_carry_over_to_another_edge_and_clear_after_the_roll(seats):
    seats.gm.fill("mara", TRIAGE, {"risk": 3, "secret": True})
    seats.gm.fill("mara", "no_loop", {"pool": 3, "risk_faces": "666"})
    form = seats.gm.form("mara", "no_loop")
    assert (form.verb, notes(form)["cuts"]) == ("Use these faces", "Every die is a Risk die.")
    seats.gm.take("mara", "no_loop")
    after = values(seats.gm.form("mara", seats.gm.next_roll("mara").key))
    assert (after["pool"], after["risk"], after["secret"]) == (3, 1, False)


def test_real_faces_are_typed_for_both_kinds_of_dice_or_for_neither(seats):
    with pytest.raises(Refusal, match="Type 1 Risk face too"):
        seats.gm.take("mara", TRIAGE, {"edge_faces": "666"})


def test_a_player_says_what_they_want_but_sets_no_terms(seats):
    form = seats.player(["mara"]).form("mara", TRIAGE)
    assert {key for key, each in form.inputs.items() if not each.closed} == {"effect", "edge_faces", "risk_faces"}


def test_a_term_set_by_hand_stays_until_the_stand_in_is_asked_about_it(table, seats):
    table.set("house_rules.stand_in", True)
    seats.gm.fill("mara", TRIAGE, {"risk": 5, "consequences": "Mine"})
    assert notes(seats.gm.form("mara", TRIAGE))["reason"] == "The stand-in GM proposed Risk 1 and Cost 2."
    seats.table.fill("mara", TRIAGE, {"opposition": 1})
    seats.table.take("mara", TRIAGE, button="again")
    move = seats.gm.form("mara", TRIAGE).move
    assert move.risk == 2
    assert move.consequences not in ("", "Mine")


def test_nothing_secret_moves_the_stand_ins_proposals(table, seats):
    table.set("house_rules.stand_in", True)
    before = seats.table.state.one(Deck), seats.table.form("ikenna", "no_loop")
    for person, _ in strangers():
        table.do("add", path=["people"], value={"name": person.name, "kind": person.kind, "secret": True})
    seats.gm.take("mara", TRIAGE, {"secret": True, "edge_faces": "111", "risk_faces": "1"})
    seats.gm.take("mara", "accept")
    assert table["prompts"]
    assert seats.table.state.one(Deck) == before[0]
    assert seats.gm.form("ikenna", "no_loop").move == before[1].move


def test_the_prompt_of_a_secret_change_leaves_no_count_for_the_table(table, seats):
    table.set("house_rules.stand_in", True)
    seats.gm.take(GROUP, "end_act")
    before = seats.table.state.one(Deck)
    seats.gm.take(GROUP, "roll_change", {"secret": True, "faces": "33"})
    assert table["prompts.0.text"]
    assert seats.table.state.one(Deck) == before
    assert seats.table.form(GROUP, "begin_act").move == seats.gm.form(GROUP, "begin_act").move


def test_a_payment_balances_itself_and_names_who_burns_cover(table, seats):
    owe(seats.gm, 2)
    assert seats.table.form("mara", "split").inputs["burned_by"].closed
    seats.table.fill("mara", "split", {"cover": 1, "burned_by": "ikenna"})
    assert notes(seats.gm.form("mara", "split"))["tally"] == "2 of 2 paid"
    seats.gm.take("mara", "split")
    assert table.last.text == "Mara Voss paid with 1 Adrenaline and 1 Cover. Ikenna Obi burned the Cover."


def test_a_short_payment_is_refused_and_one_beyond_all_means_is_closed(seats):
    owe(seats.gm, 1)
    nothing = {key: 0 for key in seats.gm.form("mara", "split").inputs if "/" in key}
    with pytest.raises(Refusal, match="Pay 1 more"):
        seats.gm.take("mara", "split", nothing)
    seats.gm.take("mara", "cost", {"cost": 30})
    closed = {each.key for each in seats.table.pending("mara").offers if each.closed}
    assert closed == {"pay", "split"}


def test_a_downtime_action_that_would_do_nothing_is_closed_and_costs_nothing(table, seats):
    seats.table.take(GROUP, "end_act")
    refills = [each.key for each in walk(seats.table.offers("mara")) if each.key.startswith(("reset/", "recover/"))]
    assert len(refills) > 3
    for key in (*refills, "cover"):
        with pytest.raises(Refusal, match="is full already"):
            seats.table.take("mara", key)
    table.set("group.cover", 3)
    seats.table.take("mara", "cover")
    assert (table["group.cover"], table["downtime.actions_left.mara"]) == (5, 1)


def test_fallout_lowers_the_heaviest_debt_unless_another_is_picked(table, seats):
    for severity in (1, 2, 4):
        seats.table.take(GROUP, "add_debt", {"severity": severity})
    seats.table.take(GROUP, "end_act")
    assert len(seats.table.form("mara", "contain").inputs["debt"].options) == 3
    seats.table.take("mara", "contain")
    assert "fell to severity 3" in table.last.text


def test_the_group_is_led_from_act_to_act_and_the_debt_die_is_typed_last(table, seats):
    seat = seats.table
    seat.take(GROUP, "add_debt")
    seat.take(GROUP, "end_act", {"outcome": "abandoned"})
    assert seat.offers(GROUP)[0].key == "roll_change"
    seat.take(GROUP, "roll_change", {"faces": "2 3 1"})
    assert table["downtime.change"] == "omens"
    assert table["downtime.debt_due"]
    assert [each.key for each in seat.offers(GROUP)[:2]] == ["begin_act", "next_round"]
    seat.take(GROUP, "begin_act", {"objective": " Find\n her "})
    assert (seat.overview.heading, seat.overview.aim) == ("Act 2", "Find her")
