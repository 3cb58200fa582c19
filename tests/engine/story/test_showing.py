import pytest

from veilkeeper.core.editing.documents import state_json
from veilkeeper.core.model.public import public_view
from veilkeeper.core.model.records import GmNotes
from veilkeeper.story.world.showing import Showing

RAID = ["clocks", "raid"]


def shown(table):
    return public_view(table.state).one(Showing).points_at


def test_a_secret_clock_is_revealed_and_put_up_in_one_move(table):
    table.do("add_clock", id="raid", name="The raid", secret=True)
    table.do("put_up", path=RAID)
    assert (shown(table), table["clocks.raid.secret"]) == (("clocks", "raid"), False)
    assert "came to light" in table.last.text


def test_one_thing_is_up_at_a_time_until_it_is_taken_down(table):
    table.do("add_clock", id="raid", name="The raid")
    table.do("add_person", id="doc", name="Dr Halloran")
    table.do("put_up", path=RAID)
    assert not table.do("put_up", path=["people", "doc"]).secret
    assert shown(table) == ("people", "doc")
    table.do("put_up")
    assert shown(table) is None
    table.refuses("Nothing is being shown", "put_up")
    table.refuses("Only a clock, a person", "put_up", path=["characters", table["characters.0.id"]])


@pytest.mark.parametrize(
    ("move", "fields"),
    [
        ("set", {"path": [*RAID, "secret"], "value": True}),
        ("remove", {"path": RAID}),
        ("mend", {"entry": 3}),
        ("mend", {"entry": 4}),
    ],
)
def test_what_is_hidden_or_removed_comes_down_and_stays_down(table, move, fields):
    table.do("add_clock", id="raid", name="The raid", secret=True)
    table.do("put_up", path=RAID)
    table.do(move, **fields)
    assert public_view(table.state).get(Showing) is None
    if table["clocks"]:
        table.do("reveal", path=RAID)
        assert shown(table) is None


def test_the_gms_notes_are_exported_but_never_public(table):
    before = list(public_view(table.state))
    assert table.set("gm_notes.text", "The doctor did it.").secret
    assert state_json(table.state)[GmNotes.KIND] == {"text": "The doctor did it."}
    assert list(public_view(table.state)) == before
