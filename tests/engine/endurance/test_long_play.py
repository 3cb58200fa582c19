import json
from contextlib import ExitStack

import veilkeeper
from tests.engine.endurance import children
from tests.engine.endurance.children import child, heard
from tests.engine.endurance.looking import typed
from veilkeeper.core import limits
from veilkeeper.store.checking import check


def test_writers_at_once_never_overwrite_each_other(campaign):
    """Each adds rows to the same record, so a write from stale state would drop another's row."""

    def adding(name):
        return {"move": "add", "path": ["characters", "mara", "resources"], "value": {"name": name}}

    names = {writer: [f"{writer} {number}" for number in range(15)] for writer in ("first", "second", "window")}
    with ExitStack() as stack:
        lines = {each: stack.enter_context(child(children.play, campaign.path))[1] for each in ("first", "second")}
        for turn in range(15):
            for writer, line in lines.items():
                line.send(typed(adding(names[writer][turn])))
            veilkeeper.perform(campaign, adding(names["window"][turn]))
            assert [json.loads(heard(line)).get("reason") for line in lines.values()] == [None, None]
    rows = [row["name"] for row in veilkeeper.state(campaign)["characters"][0]["resources"]]
    assert {writer: [row for row in rows if row.startswith(writer)] for writer in names} == names
    found = check(campaign.path)
    assert (found.entries, found.steps) == (45, 45)


def test_a_deleted_character_waits_in_the_bin_after_undo_has_forgotten_the_deletion(campaign):
    veilkeeper.perform(campaign, {"move": "set", "path": ["characters", "mara", "secret_notes"], "value": "A spy."})
    mara = veilkeeper.state(campaign)["characters"][0]
    veilkeeper.perform(campaign, {"move": "delete_character", "character": "mara"})
    for number in range(limits.HISTORY):
        veilkeeper.perform(campaign, {"move": "note", "text": f"Night {number}."})
    assert check(campaign.path).steps == limits.HISTORY

    with veilkeeper.open(campaign.path) as later:
        (binned,) = veilkeeper.state(later)["bin"]
        veilkeeper.perform(later, {"move": "restore_character", "binned": binned["id"]})
        assert veilkeeper.state(later)["characters"][-1] == mara
