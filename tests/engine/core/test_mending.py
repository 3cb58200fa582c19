import random
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

import veilkeeper
from tests.support.campaigns import new_campaign
from tests.support.play import generator_of, sample_table
from veilkeeper.cli import main
from veilkeeper.core.editing.mending import Mend, ended_a_roll
from veilkeeper.core.editing.moves import Undo, play, read_move
from veilkeeper.core.model.records import Waiting
from veilkeeper.core.refusal import Refusal
from veilkeeper.games import GAMES

SOURCE = "characters.mara.loops.shift.source"


def paid(table):
    table.do("bargain", character="mara", cost=3)
    table.do("pay", sources={"shift": 1}, cover=2)
    return table.last


def in_downtime(table):
    table.do("begin_act")
    table.do("end_act")


def test_mending_reverses_one_entry_and_keeps_what_came_since(table):
    mistake = paid(table)
    paid(table)
    assert table.proposals(mistake) == ["The group: Cover from 2 to 4", "Mara Voss: Adrenaline from 1 to 2"]
    table.do("mend", entry=mistake.id)
    assert (table[f"{SOURCE}.current"], table["group.cover"]) == (2, 4)
    assert table.journal[mistake.id].struck == "mended"
    table.refuses("corrected or undone already", "mend", entry=mistake.id)
    table.refuses("no entry 99", "mend", entry=99)


def test_a_proposal_can_be_left_out(table):
    table.do("mend", entry=paid(table).id, leave=[0])
    assert (table[f"{SOURCE}.current"], table["group.cover"]) == (3, 4)


def test_mending_never_overfills_and_passes_over_what_is_gone(table):
    mistake = paid(table)
    table.set("group.cover", 5)
    table.do("delete_character", character="mara")
    assert table.proposals(mistake) == ["The group: Cover from 5 to 6"]


@pytest.mark.parametrize(
    ("maximum", "pool"), [("group.cover_max", "group.cover"), (f"{SOURCE}.level", f"{SOURCE}.current")]
)
def test_a_pool_comes_back_with_its_maximum(table, maximum, pool):
    table.do("begin_act")
    before = table[maximum], table[pool]
    table.set(maximum, 1)
    table.do("mend", entry=table.last.id)
    assert (table[maximum], table[pool]) == before


def test_an_advance_gives_back_its_scars_and_its_action(table):
    in_downtime(table)
    before = table["characters"], table["downtime"]
    table.do("advance", character="mara", part="source")
    assert "Downtime: Actions left (Mara Voss) from 1 to 2" in table.proposals(table.last)
    table.do("mend", entry=table.last.id)
    assert (table["characters"], table["downtime"]) == before


@pytest.mark.parametrize("since", [["next_round", "waive_changes"], ["begin_act", "end_act", "waive_changes"]])
def test_an_earlier_round_leaves_this_rounds_actions_alone(table, since):
    in_downtime(table)
    table.do("pick_change", entry="cover_compromised")
    change = table.last
    for move in since:
        table.do(move)
    assert table.proposals(change) == ["The group: Cover from 5 to 6"]


def test_a_change_is_taken_back_whole_though_its_ids_are_not_listed(table):
    in_downtime(table)
    table.do("add_debt")
    before = table["downtime"]
    change, _ = table.do("pick_change", entry="city_pushes_back", debts_come_due=True).entries
    assert table.proposals(change)[2:] == [
        "Downtime: “Table of Changes rolled” is no longer ticked",
        "Downtime: “Reactive Act next” is no longer ticked",
    ]
    table.do("mend", entry=table.last.id - 1)
    assert table["downtime"] == before


def test_the_beginning_and_end_of_an_act_propose_nothing(table):
    for move in ("begin_act", "end_act"):
        assert not any(table.proposals(entry) for entry in table.do(move).entries)


def test_what_was_added_goes_and_what_was_removed_comes_back(table):
    table.do("add_debt", character="mara", severity=3)
    taken, debt, loop = table.last, table["debts.0"], table["characters.mara.loops.ward"]
    assert table.proposals(taken) == ["Mara Voss’s Debt removed"]
    for path in (["debts", debt["id"]], ["characters", "mara", "loops", "ward"]):
        table.do("remove", path=path)
        table.do("mend", entry=table.last.id)
    assert (table["debts"], table["characters.mara.loops.ward"]) == ([debt], loop)
    table.do("mend", entry=taken.id)
    assert table["debts"] == []


def test_words_go_back_only_if_nobody_has_changed_them_since(table):
    loop = table["characters.mara.loops.shift"]
    table.do("save_loop", character="mara", loop=loop | {"name": "Days", "hook": "Rain."})
    rework = table.last
    table.set("characters.mara.loops.shift.hook", "Snow.")
    assert table.proposals(rework) == ["Mara Voss: Days name back to “The Night Shift”"]


def test_a_mended_payment_is_owed_again_only_if_its_roll_is_reopened(table):
    table.do("mend", entry=paid(table).id)
    assert table["pending"] == []
    table.do("mend", entry=paid(table).id, reopen=True)
    assert (table["pending.0.cost"], table["group.cover"]) == (3, 6)
    assert table.last.text.endswith("Mara Voss’s roll waits again.")
    table.do("take_debt")
    table.do("mend", entry=table.last.id, reopen=True)
    assert (table["pending.#"], table["debts"]) == (1, [])


@pytest.mark.parametrize("game", GAMES)
def test_any_roll_that_an_entry_ended_is_reopened_as_it_waited(game):
    table, chance, reopened = sample_table(game), random.Random(0), 0
    for _ in range(400):
        before = table.state
        with suppress(Refusal):
            entries = table.do(**generator_of(game).propose(before, chance)).entries
            ended = [roll for roll in before.all(Waiting) if not table.state.get(Waiting, roll.id)]
            held = [each for each in entries if ended_a_roll(table.state, each)]
            if len(ended) == len(held) == 1:
                draft = play(table.state, Mend(entry=1, reopen=True), table.dice, {1: held[0]}.get)
                roll = draft.get(Waiting, ended[0].id)
                assert (roll.but(order=0) == ended[0].but(order=0)) or any(each.rolled for each in entries)
                assert draft.secret or not ended[0].secret
                reopened += 1
    assert reopened > 5


def test_a_roll_that_cannot_be_reopened_is_refused_with_the_reason(table):
    mistake = paid(table)
    table.do("bargain", character="mara", cost=1)
    table.refuses("holds no roll to reopen", "mend", entry=table.last.id, reopen=True)
    table.refuses("while Mara Voss has another waiting", "mend", entry=mistake.id, reopen=True)
    table.do("delete_character", character="mara")
    table.refuses("no longer in the campaign", "mend", entry=mistake.id, reopen=True)


@pytest.mark.parametrize("version", [1, 2])
def test_a_payment_of_an_earlier_format_is_mended_but_not_reopened(tmp_path, version):
    saved = Path(__file__).parents[2] / "saves" / f"format-{version}-darkness-reforged.veil"
    with veilkeeper.open(shutil.copy(saved, tmp_path)) as campaign:
        payment = next(each for each in campaign.entries() if each.kind == "payment" and not each.struck)
        with pytest.raises(Refusal, match="an earlier release wrote this entry"):
            campaign.perform(Mend(entry=payment.id, reopen=True))
        assert campaign.perform(Mend(entry=payment.id)).entries[0].kind == "correction"


def test_a_roll_is_reopened_after_a_restart_and_from_an_export(tmp_path):
    with new_campaign(tmp_path / "city.veil") as campaign:
        for move in (
            {"move": "roll", "character": "mara", "pool": 1, "risk": 0, "edge_faces": [1]},
            {"move": "accept_failure"},
        ):
            campaign.perform(read_move(campaign.game, move))
        mend = Mend(entry=campaign.entries(most=1)[0].id, reopen=True)
    assert main(["export", str(tmp_path / "city.veil"), str(tmp_path / "city.json")]) == 0
    assert main(["import", str(tmp_path / "copy.veil"), str(tmp_path / "city.json")]) == 0
    for name in ("city.veil", "copy.veil"):
        with veilkeeper.open(tmp_path / name) as campaign:
            campaign.perform(mend)
            assert [die.face for die in campaign.state.get(Waiting, "mara").throw.dice] == [1]
            campaign.perform(Undo())
            assert campaign.state.get(Waiting, "mara") is None
