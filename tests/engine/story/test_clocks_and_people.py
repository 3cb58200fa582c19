import io

import pytest
from PIL import Image

import veilkeeper
from veilkeeper.core.editing.documents import state_json
from veilkeeper.core.model.public import public_view
from veilkeeper.exchange.exporting import export
from veilkeeper.exchange.restoring import restore
from veilkeeper.games import GAMES


def test_a_clock_stops_at_both_ends(table):
    table.do("add_clock", id="dawn", name="Dawn", size=4)
    table.refuses("empty already", "tick", clock="dawn", by=-1)
    table.do("tick", clock="dawn", by=9)
    assert (table["clocks.dawn.filled"], table.last.text) == (4, "The clock “Dawn” is now full.")
    table.refuses("full already", "tick", clock="dawn")
    table.set("clocks.dawn.size", 3)
    assert table["clocks.dawn.filled"] == 3


def test_secrets_leave_no_trace_in_public_until_revealed(table):
    before, told = state_json(public_view(table.state)), len(table.journal)
    table.do("add_clock", id="dawn", name="Dawn", secret=True)
    table.do("tick", clock="dawn")
    table.do("add_person", id="spy", name="The spy", notes="Limps", secret=True)
    table.set("people.spy.kind", "faction")
    assert state_json(public_view(table.state)) == before
    assert [entry.secret for entry in list(table.journal.values())[told:]] == [True] * 4
    table.set("people.spy.secret_notes", "Mara's brother")
    table.do("reveal", path=["people", "spy"])
    (spy,) = state_json(public_view(table.state))["people"]
    assert (spy["notes"], "secret_notes" in spy, table.last.secret) == ("Limps", False, False)
    table.refuses("players know of", "reveal", path=["people", "spy"])
    table.refuses("Only a clock, a person", "reveal", path=["characters", "mara"])


@pytest.mark.parametrize("game", GAMES)
def test_a_persons_picture_goes_out_with_the_campaign_and_comes_back(tmp_path, game):
    Image.new("RGB", (8, 8), "teal").save(picture := io.BytesIO(), "PNG")
    with veilkeeper.create(tmp_path / "a.veil", game) as campaign:
        veilkeeper.perform(campaign, {"move": "add_person", "id": "pier", "name": "Pier 9", "kind": "place"})
        veilkeeper.perform(campaign, {"move": "set_picture", "path": ["people", "pier"], "picture": picture.getvalue()})
        export(campaign, tmp_path / "a.json")
    assert restore(tmp_path / "a.json", tmp_path / "b.veil") == []
    with veilkeeper.open(tmp_path / "b.veil") as campaign:
        assert campaign.picture(veilkeeper.state(campaign)["people"][0]["portrait"]) == picture.getvalue()
