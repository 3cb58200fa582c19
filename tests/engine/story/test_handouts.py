import base64
import io
import json
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from tests.support.pictures import png
from veilkeeper.campaign import Campaign
from veilkeeper.core import limits
from veilkeeper.core.editing.edit_moves import Add, Set
from veilkeeper.core.editing.moves import Undo, read_move
from veilkeeper.core.model.public import public_view
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.exporting import export
from veilkeeper.exchange.restoring import restore
from veilkeeper.games import game_named
from veilkeeper.store.checking import check
from veilkeeper.story.journal.notes import EditEntry, Note, RemoveEntry
from veilkeeper.story.world.handouts import AddHandout, Handout
from veilkeeper.story.world.showing import PutUp, Reveal, Showing

MAP = ("handouts", "map")


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "city.veil", game_named("darkness-reforged")) as made:
        move = {"move": "add_handout", "id": "map", "name": "Map", "picture": base64.b64encode(png()).decode()}
        made.perform(read_move(made.game, move))
        yield made


def is_public(campaign):
    return public_view(campaign.state).at(MAP) is not None


def test_a_handout_is_secret_until_it_is_revealed_or_put_up(campaign):
    assert not is_public(campaign)
    (told,) = campaign.perform(Reveal(path=MAP)).entries
    assert (is_public(campaign), told.secret) == (True, False)
    campaign.perform(Set(path=(*MAP, "secret"), value=True))
    assert campaign.entry(told.id).secret
    campaign.perform(PutUp(path=MAP))
    assert public_view(campaign.state).one(Showing).points_at == MAP


def test_a_large_picture_is_stored_at_3840_pixels(campaign):
    campaign.perform(AddHandout(id="wide", name="Wide", picture=png((7680, 100))))
    wide = campaign.state.need(Handout, "wide")
    assert Image.open(io.BytesIO(campaign.picture(wide.picture))).size == (wide.width, wide.height) == (3840, 50)


def test_a_picture_in_prose_is_as_public_as_its_entry(campaign):
    (entry,) = campaign.perform(Note(text="Look", handouts=("map",), secret=True)).entries
    assert not is_public(campaign)
    campaign.perform(EditEntry(entry=entry.id, secret=False))
    hidings = (
        EditEntry(entry=entry.id, secret=True),
        EditEntry(entry=entry.id, handouts=()),
        RemoveEntry(entry=entry.id),
    )
    for hiding in hidings:
        assert is_public(campaign)
        campaign.perform(hiding)
        assert not is_public(campaign)
        campaign.perform(Undo())


def test_a_secret_note_does_not_take_back_what_the_players_have_seen(campaign):
    (entry,) = campaign.perform(Note(text="", handouts=("map",))).entries
    campaign.perform(Note(text="It is forged", handouts=("map",), secret=True))
    assert (is_public(campaign), entry.secret) == (True, False)


def test_rewording_an_entry_does_not_reveal_a_picture_that_was_hidden_since(campaign):
    (entry,) = campaign.perform(Note(text="Look", handouts=("map",))).entries
    campaign.perform(Set(path=(*MAP, "secret"), value=True))
    campaign.perform(EditEntry(entry=entry.id, text="Look again"))
    assert not is_public(campaign)


def test_limits_and_what_is_no_picture_are_refused_by_name(campaign, monkeypatch):
    for move, reason in (
        (AddHandout(name="A", picture=b"words"), "not a PNG"),
        (AddHandout(name="A", picture=bytes(limits.PICTURE_BYTES + 1)), "20 MB"),
        (Set(path=(*MAP, "picture"), value="other"), "cannot be set"),
        (Add(path=("handouts",), value={"name": "A", "picture": "other"}), "add_handout"),
    ):
        assert reason in campaign.why_not(move)
    monkeypatch.setattr(limits, "HANDOUT_BYTES", len(png()))
    assert not campaign.why_not(AddHandout(name="The same again", picture=png()))
    assert "MB in all" in campaign.why_not(AddHandout(name="A", picture=png(colour="red")))
    monkeypatch.setattr(limits, "HANDOUTS", 1)
    assert "at most 1 handouts" in campaign.why_not(AddHandout(name="A"))


def test_an_export_and_a_rescued_copy_carry_the_picture(campaign, tmp_path):
    export(campaign, tmp_path / "city.json")
    assert restore(tmp_path / "city.json", tmp_path / "restored.veil") == []
    campaign.path.write_bytes(b"written over" * 1000)
    assert not campaign.save_copy(tmp_path / "rescued.veil")
    for name in ("restored.veil", "rescued.veil"):
        with Campaign(tmp_path / name) as copy:
            assert copy.state.at(MAP) == campaign.state.at(MAP)
            assert copy.picture(copy.state.at(MAP).picture) == png()


def test_a_missing_picture_is_told_of_by_import_and_by_check(campaign, tmp_path):
    export(campaign, out := tmp_path / "city.json")
    out.write_text(json.dumps(json.loads(out.read_bytes()) | {"pictures": {}}))
    assert "“Map” is not in the file" in restore(out, tmp_path / "restored.veil")[0]
    check(tmp_path / "restored.veil")
    with closing(sqlite3.connect(campaign.path, isolation_level=None)) as file:
        file.execute("DELETE FROM pictures")
    with pytest.raises(Refusal, match="“Map” is missing"):
        check(campaign.path)
