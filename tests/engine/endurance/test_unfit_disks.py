"""The system itself refuses the writes: nothing here is a mock."""

import shutil
import sys
import tempfile
from pathlib import Path

import pytest

import veilkeeper
from tests.engine.endurance import children
from tests.engine.endurance.children import child, heard
from tests.engine.endurance.looking import everything, on_disk
from veilkeeper.store.checking import check

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")

MOVE = {"move": "begin_act", "objective": "Run " * 5000}


def test_a_disk_that_fills_at_any_byte_of_a_move_loses_nothing_and_play_goes_on_once_there_is_room(campaign):
    before, refused = everything(campaign), []
    with child(children.perform_on_a_small_disk, campaign.path) as (_, line):
        # An odd stride, so that writes are cut inside a page: first the rollback journal's, then the file's.
        for size in range(0, 1_000_000, 5001):
            line.send((size, MOVE))
            reason, shown = heard(line)
            if not reason:
                break
            assert "city.veil" in reason and "disk is full" in reason
            assert shown == before[0]
            assert everything(campaign) == before
            refused.append(size)
    assert len(refused) > 20
    assert shown == veilkeeper.state(campaign) and shown["act"]["number"] == 1
    check(campaign.path)


@pytest.mark.parametrize("older", [False, True])
def test_a_read_only_folder_is_named_and_play_goes_on_once_it_is_writable(campaign, older, monkeypatch):
    source = Path(__file__).parents[2] / "saves" / "format-1-darkness-reforged.veil" if older else campaign.path
    with veilkeeper.open(shutil.copy(source, campaign.path.with_name("twin.veil"))) as twin:
        before = veilkeeper.state(twin)
    # pytest's own folders are closed to other users, and under root the child becomes one.
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as home:
        folder = Path(name)
        Path(home).chmod(0o777)
        monkeypatch.setenv("VEILKEEPER_HOME", home)
        path = Path(shutil.copy(source, folder / "city.veil"))
        path.chmod(0o666)
        folder.chmod(0o555)
        with child(children.perform_as_a_player, path) as (_, line):
            line.send(move := {"move": "note", "text": "Rain."})
            reason, shown = heard(line)
            assert "city.veil" in reason and "read-only" in reason
            assert shown == before
            assert path.read_bytes() == source.read_bytes()

            folder.chmod(0o777)
            line.send(move)
            assert heard(line) == ("", on_disk(path)[0])
        with veilkeeper.open(path) as played:
            assert played.entries(most=1)[0].text == "Rain."
