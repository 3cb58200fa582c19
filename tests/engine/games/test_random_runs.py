"""What holds for any run of moves, in every game."""

import copy
import random
import re

import pytest

import veilkeeper
from tests.support.campaigns import campaign_file
from tests.support.play import generator_of, propose, sample_table
from veilkeeper.campaign import Campaign
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.reading import read
from veilkeeper.games import GAMES


class Depths:
    """Which of a game's deep states the runs have not reached yet."""

    def __init__(self, game):
        self.unreached = dict(generator_of(game).DEPTHS)

    def seeds(self, least, most, may_miss=0):
        """Runs past the least number are only for reaching what the others missed."""
        for seed in range(most):
            if seed >= least and len(self.unreached) <= may_miss:
                return
            yield seed
        assert len(self.unreached) <= may_miss, list(self.unreached)

    def visit(self, state):
        self.unreached = {name: holds for name, holds in self.unreached.items() if not holds(state)}


@pytest.mark.parametrize("game", GAMES)
def test_no_run_of_legal_moves_makes_a_pool_negative_or_overfull_or_leaves_dice_in_a_story(game):
    depths, sample = Depths(game), sample_table(game)
    for seed in depths.seeds(30, 60):
        table, chance = copy.copy(sample), random.Random(seed)
        table.journal, table.dice = dict(sample.journal), Dice(random.Random(seed))
        for _ in range(200):
            try:
                draft = table.do(**propose(table.state, chance, len(table.journal)))
            except veilkeeper.Refusal:
                continue
            for record in (change.after for change in draft.changes() if change.after):
                # Reading refuses any number outside its range, and a pool's range ends at its maximum.
                assert read(type(record), record) == record
            assert {each.kind for each in draft.entries} <= set(table.state.game.entry_kinds)
            for entry in (each for each in draft.entries if each.kind in ("roll", "payment")):
                assert entry.story is not None and not re.search(r"\d", entry.story), entry
            depths.visit(table.state)


@pytest.mark.parametrize("game", GAMES)
def test_undoing_a_run_with_reopenings_in_between_gives_the_starting_state(game, tmp_path):
    depths = Depths(game)
    for seed in depths.seeds(2, 10, may_miss=len(depths.unreached) // 4):
        path = campaign_file(tmp_path / "run.veil", game, sample=True)
        _play_and_retrace(path, random.Random(seed), depths)
        path.unlink()


def _play_and_retrace(path, chance, depths):
    def reopened():
        return Campaign(path, Dice(chance))

    def snapshot(campaign):
        return records_of(campaign.state), [entry for entry in campaign.entries() if entry.struck != "undone"]

    def records_of(state):
        return {record.key: record for record in state}

    def retrace(word):
        while True:
            with reopened() as campaign:
                for _ in range(chance.randint(1, 40)):
                    if campaign.next_step(undone=word == "redo") is None:
                        return snapshot(campaign)
                    veilkeeper.perform(campaign, {"move": word})

    with reopened() as campaign:
        start = end = snapshot(campaign)
    for _ in range(4):
        with reopened() as campaign:
            assert snapshot(campaign) == end
            for _ in range(25):
                move = propose(campaign.state, chance, campaign.entries(most=1)[0].id)
                try:
                    veilkeeper.perform(campaign, {"move": "undo"} if chance.random() < 0.05 else move)
                except veilkeeper.Refusal:
                    continue
                depths.visit(campaign.state)
            # Typing merges into one step, and leaves nothing to redo.
            for text in ("T", "Ty", f"Typed {chance.random()}"):
                veilkeeper.perform(campaign, {"move": "set", "path": ["campaign", "name"], "value": text})
            end = snapshot(campaign)
    assert end[0] != start[0]
    assert retrace("undo") == start
    assert retrace("redo") == end
