import io

import pytest
from PIL import Image

import veilkeeper
from tests.support.play import Table
from veilkeeper.core import limits
from veilkeeper.story.world.cast import SetPortrait


def picture(size, kind="PNG", **options):
    Image.new("RGB", size, "teal").save(stream := io.BytesIO(), kind, **options)
    return stream.getvalue()


def test_a_duplicate_is_whole_and_has_an_id_of_its_own(table):
    table.set("characters.mara.secret_notes", "A spy")
    table.do("duplicate_character", character="mara")
    copy = table["characters.-1"]
    assert copy["id"] != "mara"
    assert copy == table["characters.mara"] | {"id": copy["id"], "name": "Mara Voss (copy)"}


def test_a_deleted_character_comes_back_whole_without_the_waiting_roll(table):
    table.set("characters.mara.secret_notes", "A spy")
    mara = table["characters.mara"]
    table.do("bargain", character="mara")
    table.do("delete_character", character="mara")
    assert (table["characters.#"], table["pending.#"]) == (1, 0)
    table.do("restore_character", binned=table["bin.0.id"])
    assert (table["characters.mara"], table["bin.#"]) == (mara, 0)


def test_coming_back_never_replaces_whoever_took_the_id(table):
    table.do("delete_character", character="mara")
    table.do("add_character", character={"id": "mara", "name": "Another"})
    table.do("restore_character", binned=table["bin.0.id"])
    assert [each["name"] for each in table["characters"]] == ["Ikenna Obi", "Another", "Mara Voss"]


def test_a_taken_id_and_a_full_campaign_are_refused(table, monkeypatch):
    table.refuses("already has", "add_character", character={"id": "mara", "name": "Another"})
    monkeypatch.setattr(limits, "CHARACTERS", 2)
    table.refuses("at most 2", "add_character", character={"name": "Third"})


@pytest.mark.parametrize(("side", "stored"), [((64, 32), (32, 64)), ((1280, 640), (320, 640))])
def test_a_portrait_is_stored_upright_and_small(campaign, side, stored):
    exif = Image.Exif()
    exif[0x0112] = 6
    campaign.perform(SetPortrait(character="mara", picture=picture(side, "JPEG", exif=exif)))
    kept = campaign.picture(veilkeeper.state(campaign)["characters"][0]["portrait"])
    assert Image.open(io.BytesIO(kept)).size == stored


@pytest.mark.parametrize("broken", [b"", b"text", picture((64, 64))[:60], picture((8, 8), "BMP")], ids=len)
def test_what_is_no_whole_picture_is_refused(table, broken):
    table.refuses("not a PNG", "set_portrait", character="mara", picture=broken)


@pytest.mark.parametrize("limit", ["PICTURE_BYTES", "PICTURE_PIXELS"])
def test_a_picture_past_a_limit_is_refused(table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 50)
    table.refuses("past the limit", "set_portrait", character="mara", picture=picture((8, 8)))


def test_a_character_leaves_the_bin_though_an_npc_has_taken_their_id():
    table = Table("hunters-of-darkreach", ("ash",))
    table.do("delete_character", character="ash")
    table.do("add_npc", id="ash", name="Ghoul")
    table.do("restore_character", binned=table["bin.0.id"])
    assert table["characters.0.id"] != table["npcs.0.id"]
