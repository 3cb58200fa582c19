"""Ties, owners and scenes: they never dangle, they go out and in, and those to secrets leave no trace."""

import json
import random
from contextlib import suppress

import pytest

import veilkeeper
from tests.support.campaigns import campaign_file
from tests.support.play import Table, sample_table
from veilkeeper.campaign import Campaign
from veilkeeper.core.editing.documents import state_json
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.core.model.links import links_of
from veilkeeper.core.model.public import public_view
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.restoring import restore
from veilkeeper.games import GAMES
from veilkeeper.seats.seats import Seats
from veilkeeper.seats.table_view import TableView
from veilkeeper.story.world.names import names_in
from veilkeeper.story.world.scene import Scene

OPEN, SECRET = ["ann", "bo", "pier"], ["vane", "crypt"]
PROSE = "Ann, Bo, Pier, Vane, Crypt, Crow, Owl, Wasp and Moth."


@pytest.fixture
def world():
    table = Table("opposed-d6", ())
    table.do("add_character", character={"id": "robin", "name": "Robin"})
    table.do("add_person", id="pier", name="The Pier", kind="place")
    table.do("add_person", id="vane", name="Vane", aliases=["the Crow"], stance="foe", status="gone")
    table.do("add_person", id="ann", name="Ann")
    table.do("add_tie", person="ann", label="owes", other="people/vane")
    table.do("add_tie", person="ann", label="trusts", other="characters/robin")
    table.do("add_clock", id="plot", name="The plot", owner="vane")
    table.do("add_npc", id="brute", name="Brute", person="vane")
    table.do("begin_scene", title="Dusk", place="pier", present=["vane", "ann", "ann"])
    return table


def test_removing_someone_leaves_no_link_to_them(world):
    world.set("people.vane.name", "Lord Vane")
    assert world["scene"] == {"place": "pier", "present": ["vane", "ann"]}
    world.do("remove", path=["people", "vane"])
    world.do("remove", path=["people", "pier"])
    world.do("delete_character", character="robin")
    assert [(each.key, links_of(each)) for each in world.state if links_of(each)] == [
        (("scene", ""), [("people", "ann")])
    ]
    assert world["former_names"] == []


@pytest.mark.parametrize(
    ("reason", "move"),
    [
        ("no person with the id “x”", {"move": "add_tie", "person": "ann", "other": "people/x"}),
        ("someone or something", {"move": "add_tie", "person": "ann", "other": "vane"}),
        ("a tie to themselves", {"move": "add_tie", "person": "ann", "other": "people/ann"}),
        ("that tie already", {"move": "add_tie", "person": "ann", "label": "owes ", "other": "people/vane"}),
        ("no such tie", {"move": "remove_tie", "person": "ann", "label": "likes", "other": "people/vane"}),
        ("no person with the id “x”", {"move": "set", "path": ["clocks", "plot", "owner"], "value": "x"}),
        ("no person with the id “x”", {"move": "begin_scene", "title": "Dawn", "present": ["x"]}),
        ("Ann is not a place", {"move": "set_scene", "place": "ann"}),
    ],
)
def test_a_link_that_makes_no_sense_is_refused(world, reason, move):
    world.refuses(reason, **move)


def test_a_scene_changes_in_part_and_the_next_begins_empty(world):
    world.do("set_scene", present=["ann"])
    assert world.do("set_scene", present=["ann", "vane"]).entries[0].about == ("people/vane",)
    assert world["scene"] == {"place": "pier", "present": ["ann", "vane"]}
    world.do("begin_scene", title="Dawn")
    assert world.state.get(Scene) is None


def test_hiding_someone_leaves_their_scene_its_title(world):
    title = world.last.id
    world.set("people.vane.secret", True)
    assert not world.journal[title].secret and "vane" not in repr(list(public_view(world.state))).lower()


def test_a_name_that_was_only_ever_secret_stays_so(world):
    world.do("add_person", id="spy", name="Judas", secret=True)
    world.set("people.spy.name", "The Porter")
    world.do("reveal", path=["people", "spy"])
    assert names_in(world.state, "Judas") and "Judas" not in repr(list(public_view(world.state)))


def test_the_world_goes_out_and_in_and_a_link_to_nothing_is_told_of(world, tmp_path):
    world.set("people.vane.name", "Lord Vane")
    document, source = state_json(world.state), tmp_path / "out.json"
    source.write_text(json.dumps(document | {"journal": [{"text": "Rain.", "about": []}]}))
    assert restore(source, tmp_path / "whole.veil") == []
    with Campaign(tmp_path / "whole.veil") as campaign:
        assert state_json(campaign.state) == document
    del document["people"][0]
    source.write_text(json.dumps(document))
    assert "leads to nothing" in restore(source, tmp_path / "less.veil")[0]


def random_move(state, chance, ids):
    """Of the world. It changes only those people, and links to them."""
    who, other = chance.choice(ids), chance.choice(ids)
    ties = getattr(state.at(("people", who)), "ties", ())
    return chance.choice(
        [
            {"move": "add_person", "id": who, "name": who.title(), "kind": "place", "secret": who in SECRET},
            {"move": "add_person", "id": who, "name": who.title(), "aliases": ["Moth"], "secret": who in SECRET},
            {"move": "add_clock", "id": who, "name": f"{who.title()}’s plan", "owner": other, "secret": who in SECRET},
            {"move": "add_tie", "person": who, "label": chance.choice("ab"), "other": f"people/{other}"},
            {"move": "set", "path": ["people", who, "aliases"], "value": [chance.choice(["Crow", "Owl", "Ann"])]},
            {"move": "set", "path": ["people", who, "name"], "value": chance.choice(["Wasp", "Bo", who.title()])},
            {"move": "reorder", "path": ["people", who], "position": 0 if who in SECRET else 99},
            {"move": "remove", "path": [chance.choice(["people", "clocks"]), who]},
            *(
                {"move": "remove_tie", "person": who, "label": tie.label, "other": tie.other}
                for tie in ties[:1]
                if tie.other.partition("/")[2] in ids
            ),
        ]
    )


def secret_move(state, chance):
    hidden, known, scene = chance.choice(SECRET), chance.choice(OPEN), state.one(Scene)
    options = [
        {"move": "add_tie", "person": known, "label": "fears", "other": f"people/{hidden}"},
        {"move": "add_tie", "person": hidden, "label": "hunts", "other": f"people/{known}"},
        {"move": "set_scene", "present": [hidden, *scene.present]},
        {"move": "set", "path": ["clocks", "dawn", "owner"], "value": hidden},
        {"move": "note", "text": PROSE, "secret": True},
    ]
    return chance.choice(options) if chance.random() < 0.5 else random_move(state, chance, SECRET)


class File:
    """A campaign as the seats' source."""

    def __init__(self, campaign):
        self.campaign, self.entries = campaign, campaign.entries
        self.seat = Seats(self).table

    @property
    def shown(self):
        return self.campaign.state

    def do(self, move):
        with suppress(Refusal):
            return veilkeeper.perform(self.campaign, move)

    def told(self):
        """All that the table can learn, but for the entries' ids."""
        keys = [(kind, each) for kind in ("people", "clocks") for each in (*OPEN, *SECRET)]
        appearances = [
            (each.count, [entry.but(id=0) for entry in each.entries]) for each in map(self.seat.appearances, keys)
        ]
        entries = [(each.text, each.chapter) for each in self.entries(EntryFilter(public=True))]
        return list(self.seat.state), names_in(self.seat.state, PROSE), appearances, entries


@pytest.mark.parametrize("seed", range(3))
def test_campaigns_that_differ_only_in_secrets_look_the_same_from_the_table(tmp_path, seed):
    chance, linked = random.Random(seed), 0
    with Campaign(campaign_file(tmp_path / "a.veil")) as one, Campaign(campaign_file(tmp_path / "b.veil")) as other:
        plain, plotted = File(one), File(other)
        for each in (plain, plotted):
            each.do({"move": "set", "path": ["campaign", "name"], "value": "Twins"})
            each.do({"move": "add_clock", "id": "dawn", "name": "Dawn"})
        for turn in range(90):
            revision = other.revision
            plotted.do(move := secret_move(other.state, chance))
            assert other.revision == revision or other.next_step().secret, move
            move = random_move(one.state, chance, OPEN) if turn % 5 else {"move": "note", "text": PROSE}
            extra = {}
            if turn % 11 == 10:
                known = [each for each in OPEN if one.state.at(("people", each))]
                move = {"move": "begin_scene", "title": f"Scene {turn}", "present": known}
                extra = {"present": [*(each for each in SECRET if other.state.at(("people", each))), *known]}
            # Between its steps, typing is over in both.
            for each, own in ((plain, {}), (plotted, extra)):
                each.do({"move": "note", "text": "Rain."})
                each.do(move | own)
            assert list(plain.seat.state) == list(plotted.seat.state), move
            assert turn % 10 or plain.told() == plotted.told()
            linked += any(key[1] in SECRET for each in other.state if not each.hidden for key in links_of(each))
    assert linked > 10


@pytest.mark.parametrize("game", GAMES)
def test_the_tables_view_follows_each_move_as_if_made_afresh(game):
    def unnumbered(state):
        return [record.but(order=0) for record in state]

    table, chance = sample_table(game), random.Random(1)
    view, ids = TableView(table.state), [*OPEN, *SECRET]
    for _ in range(300):
        path = [chance.choice(["people", "clocks"]), chance.choice(ids)]
        options = [
            random_move(table.state, chance, ids),
            secret_move(table.state, chance),
            {"move": "set", "path": [*path, "secret"], "value": chance.random() < 0.5},
            {"move": "set", "path": [*path, "notes"], "value": "Seen"},
            {"move": "put_up", "path": path},
        ]
        with suppress(Refusal):
            table.do(**chance.choices(options, [5, 2, 2, 1, 1])[0])
        assert all(table.state.at(key) for record in table.state for key in links_of(record))
        if chance.random() < 0.7:
            assert unnumbered(view.of(table.state)) == unnumbered(public_view(table.state))
