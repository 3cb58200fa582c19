import random

import pytest

from tests.support.campaigns import new_campaign
from veilkeeper.campaign import Campaign
from veilkeeper.core.editing.mending import Mend
from veilkeeper.core.editing.moves import Redo, Undo
from veilkeeper.core.model.journal import Entry, EntryFilter
from veilkeeper.store import creation
from veilkeeper.story.journal.notes import EditEntry, MoveEntry, Note, RemoveEntry
from veilkeeper.story.journal.oracle import ThrowDice
from veilkeeper_qt.session.bridge import Bridge
from veilkeeper_qt.story.journal.model import BATCH, MOST, StoryModel


@pytest.fixture
def bridge(tmp_path):
    bridge = Bridge(new_campaign(tmp_path / "a.veil"))
    bridge.animated = False
    bridge.perform(Note(text="The first"))
    yield bridge
    bridge.close()


def following(bridge, **entry_filter):
    model = StoryModel(bridge, bridge)
    model.set_filter(EntryFilter(**entry_filter))
    model.read_end()
    bridge.changed.connect(model.follow)
    return model


def in_the_file(bridge, **entry_filter):
    return sorted(bridge.entries(EntryFilter(**entry_filter)), key=lambda entry: entry.place)


@pytest.mark.parametrize("entry_filter", [{}, {"search": "owl"}, {"in_force": True, "kinds": ("note", "roll")}])
def test_the_model_matches_the_file_after_any_run_of_moves(bridge, qtmodeltester, entry_filter):
    model, afresh = following(bridge, **entry_filter), StoryModel(bridge, bridge)
    qtmodeltester.check(model)
    chance = random.Random(4)
    for _ in range(60):
        old, other = chance.choices([1, *(entry.id for entry in model.entries)], k=2)
        changes = Mend(entry=old), EditEntry(entry=old, text="Two owls"), RemoveEntry(entry=old)
        placings = Note(text="An owl between", after=old), MoveEntry(entry=old, after=other)
        writing = Note(text="An owl"), Note(text="A cat"), ThrowDice()
        bridge.perform(chance.choice([*writing, Undo(), Redo(), *changes, *placings]))
        assert [entry for line in model.lines for entry in line.entries] == in_the_file(bridge, **entry_filter)
        afresh.read_end()
        assert afresh.entries == in_the_file(bridge)[-BATCH:]


def test_a_long_story_is_read_both_ways_and_only_a_stretch_is_held(bridge, tmp_path):
    notes = [Entry(text=f"Note {number}", kind="note") for number in range(2 * MOST)]
    creation.create(tmp_path / "long.veil", bridge.shown, notes, {})
    bridge.go_on_in(Campaign(tmp_path / "long.veil"))
    model, inserted = following(bridge), []
    model.rowsInserted.connect(lambda _parent, first, last: inserted.append((first, last)))
    bridge.perform(Note(text="Newest"))
    assert inserted == [(BATCH, BATCH)]
    whole = in_the_file(bridge)
    while model.has_earlier:
        model.read_earlier()
    assert model.entries == whole[:MOST]
    bridge.perform(MoveEntry(entry=whole[0].id, after=whole[5].id))
    bridge.perform(Note(text="Newer still"))
    whole = in_the_file(bridge)
    assert model.entries == whole[:MOST]
    while model.has_later:
        model.read_later()
    assert model.entries == whole[-MOST:]


def test_a_throw_stays_out_of_the_story_until_the_dice_rest(bridge):
    model = following(bridge)
    before, bridge.animated = list(model.entries), True
    bridge.perform(ThrowDice())
    for read in (model.read_end, model.read_start, model.read_again):
        read()
        assert model.entries == before
    bridge.settle()
    assert [entry.kind for entry in model.entries[len(before) :]] == ["roll"]


def test_another_writers_entry_appears(bridge):
    model = following(bridge)
    with Campaign(bridge.campaign.path) as other:
        other.perform(Note(text="From elsewhere"))
    bridge.look_for_news()
    assert model.index(model.rowCount() - 1).data() == "From elsewhere"
