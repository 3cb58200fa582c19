"""The Python interface that other programs rely on."""

import json

import pytest

import veilkeeper


def test_the_public_names_are_all_there():
    assert {"Refusal", "create", "open", "perform", "redo", "state", "undo"} <= set(veilkeeper.__all__)


def test_a_program_can_create_play_reopen_undo_and_redo(tmp_path):
    path = str(tmp_path / "Ashes #1 %.veil")
    with veilkeeper.create(path=path, game="darkness-reforged", name="", sample=False) as campaign:
        empty = veilkeeper.state(campaign=campaign)
        entries = veilkeeper.perform(campaign=campaign, move={"move": "begin_act", "objective": "Run"})
        playing = veilkeeper.state(campaign)
    assert (empty["format"], empty["version"], empty["name"]) == ("veilkeeper-campaign", 1, "Ashes #1 %")
    assert (empty["phase"], playing["phase"], playing["act"]["number"]) == ("prelude", "act", 1)
    assert json.loads(json.dumps([entries, playing])) == [entries, playing]
    with veilkeeper.open(path=path) as campaign:
        veilkeeper.undo(campaign=campaign)
        assert veilkeeper.state(campaign) == empty
        assert veilkeeper.redo(campaign=campaign) == entries
        assert veilkeeper.state(campaign) == playing


def test_state_is_what_the_file_holds_now(campaign):
    with veilkeeper.open(campaign.path) as other:
        veilkeeper.perform(other, {"move": "begin_act"})
    assert veilkeeper.state(campaign)["phase"] == "act"


def test_an_unknown_game_is_refused_and_leaves_no_file(tmp_path):
    with pytest.raises(veilkeeper.Refusal, match="no game “chess”"):
        veilkeeper.create(tmp_path / "city.veil", "chess")
    assert not list(tmp_path.iterdir())


def test_a_closed_campaign_refuses(campaign):
    campaign.close()
    with pytest.raises(veilkeeper.Refusal, match="closed"):
        veilkeeper.undo(campaign)


def test_a_file_whose_name_is_blank_still_names_its_campaign(tmp_path):
    with veilkeeper.create(tmp_path / " .veil", "darkness-reforged") as campaign:
        assert veilkeeper.state(campaign)["name"] == "Untitled campaign"
