import pytest

import veilkeeper
from tests.engine.paper.reading import Printed
from tests.support.campaigns import campaign_file
from tests.support.filling import exported, fill
from tests.support.play import Table, sample_table
from tests.support.seats import seats_at
from veilkeeper.core import limits
from veilkeeper.core.model.records import Character
from veilkeeper.core.sheet.blocks import fields_in
from veilkeeper.exchange.exporting import export
from veilkeeper.exchange.importing import import_move
from veilkeeper.exchange.restoring import restore
from veilkeeper.games import GAMES

FIELDS = [{"name": "Taint", "size": 4}, {"name": "Coin", "kind": "number"}, {"name": "Oath", "kind": "text"}]
VALUES = {"taint": 3, "coin": -12, "oath": "Never again"}


def with_fields(table):
    for field in FIELDS:
        table.do("add_sheet_field", **field)
    return table


@pytest.mark.parametrize("game", GAMES)
def test_fields_are_on_every_sheet_and_card_and_rules_on_the_rules_card(game):
    table = with_fields(sample_table(game))
    table.do("add", path=["written_rules"], value={"name": "Snacks", "text": "They buy a re-roll."})
    who = table["characters.0.id"]
    seat = seats_at(table).player([who])
    for field in fields_in(seat.sheet(who)):
        if field.path[2:3] == ("extras",):
            seat.set_field(field.path, VALUES[field.path[-1]])
    assert table["characters.0.extras"] == VALUES and table["characters.1.extras"] == {
        "taint": 0,
        "coin": 0,
        "oath": "",
    }
    assert "Oath: Never again" in [line.name for line in seat.card(seat.state.need(Character, who)).lines]
    text = Printed(table.state, who, pack=True).text
    assert all(words in text for words in ("TAINT", "−12", "Never again", "They buy a re-roll."))


@pytest.mark.parametrize("game", GAMES)
def test_fields_come_back_from_a_pdf_and_from_json(game, tmp_path):
    with veilkeeper.open(campaign_file(tmp_path / "a.veil", game, sample=True)) as campaign:
        for field in FIELDS:
            veilkeeper.perform(campaign, {"move": "add_sheet_field", **field})
        fill(pdf := exported(campaign), {"extras.taint": 3, "extras.coin": "-12", "extras.oath": "Never again"})
        campaign.perform(import_move(campaign.game, [pdf], "refuse"))
        assert (state := veilkeeper.state(campaign))["characters"][0]["extras"] == VALUES
        export(campaign, tmp_path / "all.json")
    assert restore(tmp_path / "all.json", tmp_path / "b.veil") == []
    with veilkeeper.open(tmp_path / "b.veil") as again:
        assert veilkeeper.state(again) == state


def test_values_are_held_to_their_field_and_follow_it():
    table = with_fields(Table())
    for key, value in (("taint", 5), ("taint", "much"), ("oath", 3), ("other", 1)):
        table.refuses("must be|no house field", "set", path=["characters", "mara", "extras", key], value=value)
    table.refuses("Taint must be", "add_character", character={"name": "Noor", "extras": {"taint": [1]}})
    table.set("characters.mara.extras.taint", 4)
    table.set("sheet_fields.taint.size", 2)
    assert table["characters.mara.extras.taint"] == 2
    table.do("remove", path=["sheet_fields", "taint"])
    assert "taint" not in table["characters.mara.extras"]
    for number in range(limits.SHEET_FIELDS - 2):
        table.do("add_sheet_field", name=f"Field {number}")
    table.refuses("at most 30", "add_sheet_field", name="One more")


def test_a_value_for_a_field_that_the_campaign_lacks_is_kept_in_the_notes():
    table = Table()
    assert table.do("add_character", character={"id": "noor", "name": "Noor", "extras": {"oath": "Never"}}).warnings
    assert table["characters.noor.notes"] == "oath: Never"


def test_a_track_pays_only_once_it_is_told_to():
    table = with_fields(Table())
    table.set("characters.mara.extras.taint", 3)
    table.do("bargain", character="mara", cost=2)
    table.refuses("cannot pay a Cost", "pay", extras={"taint": 2})
    table.set("sheet_fields.taint.pays", True)
    seats_at(table).gm.take("mara", "split", {"extra/taint": 2})
    assert table["characters.mara.extras.taint"] == 1 and not table["pending"]


def test_the_usual_risk_and_cost_fill_in_the_form_and_leave_the_move_as_it_was():
    table = Table()
    for rule, value in (("risk", 2), ("cost", 4), ("first_actions", 3)):
        table.set(f"house_rules.{rule}", value)
    wager = seats_at(table).gm.form("mara", "no_loop").move
    assert (wager.risk, wager.cost) == (2, 4)
    table.do("begin_act", objective="Out")
    table.do("bargain", character="mara")
    assert table["pending.0.cost"] == 2
    table.do("set_aside")
    table.do("end_act")
    assert table["downtime.actions_left.mara"] == 3
