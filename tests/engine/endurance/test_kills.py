"""Whatever was answered survives the death of the process at any moment."""

import json
import random
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest

import veilkeeper
from tests.engine.endurance import children
from tests.engine.endurance.children import child, heard
from tests.engine.endurance.looking import everything, on_disk, typed
from tests.engine.store.test_bad_files import run
from tests.support.play import propose
from veilkeeper.games import GAMES
from veilkeeper.store.checking import check
from veilkeeper.store.header import format_of
from veilkeeper.store.schema import FORMAT_VERSION

KILLS = 13
"""For each of the four games."""
MOVES_A_LIFE = 2


def rehearsed(path, chance, length):
    """Moves that are all accepted, and what an unharmed campaign holds before the first and after each."""
    with veilkeeper.open(path) as campaign:
        moves, stages = [], [everything(campaign)]
        while len(moves) < length:
            move = propose(campaign.state, chance, stages[-1][1][0].id)
            if chance.random() < 0.2:
                move = {"move": chance.choice(["undo", "undo", "redo"])}
            elif moves and "path" in move and move["path"] == moves[-1].get("path"):
                continue  # Typing in one field is one step, but two across a restart.
            campaign.dice, revision = children.dice_for(len(moves)), campaign.revision
            try:
                veilkeeper.perform(campaign, move)
            except veilkeeper.Refusal:
                continue
            if campaign.revision != revision:
                moves.append(move)
                stages.append(everything(campaign))
    return moves, stages


def wreckage(path, folder):
    """A copy to look at, which leaves recovering the file itself to the next child."""
    folder.mkdir()
    for each in path.parent.glob(f"{path.name}*"):
        shutil.copy(each, folder)
    return folder / path.name


def killed_in_mid_play(path, moves, first, chance):
    """How many of the moves were answered."""
    with child(children.play, path, first) as (process, line):
        answers = []
        for move in moves[:-1]:
            line.send(typed(move))
            answers.append(heard(line))
        line.send(typed(moves[-1]))
        # Half of the kills wait for the write to begin. The rest fall anywhere from reading a move to answering it.
        if chance.random() < 0.5:
            while not (Path(f"{path}-journal").exists() or line.poll(0.0001)):
                pass
        time.sleep(chance.uniform(0, 0.002))
        assert process.is_alive()
        process.kill()
        process.join()
        answers += iter(lambda: heard(line), None)
    assert all(json.loads(answer)["ok"] for answer in answers), answers
    return len(answers)


@pytest.mark.parametrize("game", GAMES)
def test_no_answered_move_is_lost_to_a_kill_and_no_move_is_half_kept(tmp_path, game):
    chance, path, done = random.Random(game), tmp_path / "city.veil", 0
    veilkeeper.create(path, game, sample=True).close()
    moves, stages = rehearsed(shutil.copy(path, tmp_path / "twin.veil"), chance, KILLS * MOVES_A_LIFE)
    for kill in range(KILLS):
        sent = done + MOVES_A_LIFE
        answered = done + killed_in_mid_play(path, moves[done:sent], done, chance)
        found = on_disk(wreckage(path, tmp_path / f"kill {kill}"))
        assert found in stages[answered : sent + 1]
        done = stages.index(found, answered)
    check(path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("first_to_look", [check, on_disk])
def test_a_death_in_the_middle_of_a_commit_is_rolled_back(campaign, tmp_path, first_to_look):
    """A kill by the clock seldom lands between two pages, so here the system kills as the file grows."""
    before, size = everything(campaign), campaign.path.stat().st_size
    with child(children.play, campaign.path, 0, size + 8192) as (process, line):
        line.send(typed({"move": "begin_act", "objective": "Run " * 9000}))
        assert heard(line) is None
        process.join()
        assert process.exitcode == -signal.SIGXFSZ
    torn = wreckage(campaign.path, tmp_path / "torn")
    assert torn.stat().st_size > size
    first_to_look(torn)
    assert on_disk(torn) == before
    # A window that was open all along goes on too.
    veilkeeper.perform(campaign, {"move": "note", "text": "Still here."})
    assert everything(campaign)[1][1:] == before[1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_death_in_the_middle_of_an_upgrade_is_rolled_back_and_the_next_opening_upgrades(tmp_path):
    source = Path(__file__).parents[2] / "saves" / "format-1-darkness-reforged.veil"
    path = Path(shutil.copy(source, tmp_path / "city.veil"))
    # Many words make the new search index larger than the old, so that the file grows as the upgrade commits.
    run(path, f"UPDATE journal SET text = '{' '.join(map(str, range(300)))}'")
    run(path, "VACUUM")
    twin = shutil.copy(path, tmp_path / "twin.veil")
    with child(children.open_until_it_grows, path) as (process, _):
        process.join()
        assert process.exitcode == -signal.SIGXFSZ
    assert format_of(path) == FORMAT_VERSION, "the torn file claims an upgrade that it has not had"
    assert on_disk(path) == on_disk(twin)
    check(path)
