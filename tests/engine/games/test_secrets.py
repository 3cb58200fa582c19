"""No word of a secret reaches the players, through any field of a journal entry or of a record."""

import random
import re
from contextlib import suppress

import pytest

import veilkeeper
from tests.support.campaigns import new_campaign
from tests.support.play import Table, prepare, propose, sample_table
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.core.model.public import public_view
from veilkeeper.core.model.records import Character, Npc, Waiting
from veilkeeper.core.refusal import Refusal
from veilkeeper.games import GAMES
from veilkeeper.story.journal.chronicle import ChronicleScope, chronicle_of

MARK = "Hush-hush"
OPPOSED, HUNTERS = "opposed-d6", "hunters-of-darkreach"
SHOWING = {"reveal", "reveal_thread", "put_up"}
OWN_WORDS = {"consequences", "effect", "intent", "name", "note", "question", "subject", "text"}


def hushed(game, move, chance):
    """Often secret, if it can be, and then with the mark for all of its words."""
    fields = set(game.moves_by_word[move["move"]].__struct_fields__)
    if "secret" in fields and (move.get("secret") or chance.random() < 0.4):
        return move | dict.fromkeys(fields & OWN_WORDS, MARK) | {"secret": True}
    return move


def brings_on(move, draft):
    """Whether the GM lets the players meet something marked. Judged without the engine's own account of secrecy."""
    scenes = repr([draft.at((kind, "")) for kind in ("fight", "chase")])
    open_dice = draft.throw and not move.get("secret")
    return MARK in scenes or (MARK in repr(move) and (open_dice or move["move"] in SHOWING))


def printed(state):
    view = public_view(state)
    return repr(view.game.pack(view, view.all(Character)))


@pytest.mark.parametrize("game", GAMES)
def test_what_the_gm_prepares_or_does_in_secret_reaches_no_screen_chronicle_or_pack(game):
    by_hand = set()
    for seed in range(3):
        table, chance = sample_table(game, seed), random.Random(seed)
        for move in ("add_person", "add_clock", "open_thread"):
            table.do(move, id=MARK, name=MARK, secret=True)
        table.do("ask_oracle", question=MARK, secret=True)
        for turn in range(260):
            if chance.random() < 0.25:
                move = prepare(table.state, chance, MARK, secret=True)
            else:
                move = hushed(table.state.game, propose(table.state, chance, len(table.journal)), chance)
            if move["move"] == "take_debt" and all(roll.secret for roll in table.state.all(Waiting)):
                move["note"] = MARK
            before = table.state, dict(table.journal)
            with suppress(Refusal):
                draft = table.do(**move)
                if brings_on(move, draft):
                    table.state, table.journal = before
                    continue
                by_hand |= {(move["move"], move["path"][0])} if MARK in repr(move) and "path" in move else set()
                assert draft.secret or MARK not in draft.label
                assert MARK not in repr(list(public_view(table.state))), move
                # The shared screen is given no differences.
                assert not [
                    each for each in draft.entries if not each.secret and MARK in repr(each.but(differences=()))
                ]
                assert turn % 65 or MARK not in printed(table.state)
        assert MARK not in printed(table.state)
        entries = list(table.journal.values())
        for mechanics in (True, False):
            for secrets in (True, False):
                chronicle = chronicle_of(table.state, entries, ChronicleScope(mechanics=mechanics, secrets=secrets))
                assert (MARK in repr(chronicle.chapters)) == (MARK in repr(chronicle)) == secrets
    kinds = {"npcs", "people", "clocks", "threads"} & table.state.game.kinds.keys()
    assert by_hand >= {(move, kind) for move in ("set", "remove") for kind in kinds}


@pytest.mark.parametrize(
    ("kind", "moves"),
    [
        ("people", [{"move": "add_person", "id": "it", "name": MARK}]),
        ("clocks", [{"move": "add_clock", "id": "it", "name": MARK}, {"move": "tick", "clock": "it"}]),
        ("threads", [{"move": "open_thread", "id": "it", "name": MARK}, {"move": "close_thread", "thread": "it"}]),
        ("people", [{"move": "add", "path": ["people"], "value": {"id": "it", "name": MARK}}]),
        ("clocks", [{"move": "add_clock", "id": "it", "name": MARK}, {"move": "mend", "entry": 1, "leave": [0]}]),
    ],
)
def test_making_something_secret_hides_its_earlier_entries_in_one_step_and_for_good(tmp_path, kind, moves):
    with new_campaign(tmp_path / "city.veil") as campaign:
        for move in (*moves, {"move": "begin_scene", "title": "Later"}):
            veilkeeper.perform(campaign, move)
        before = campaign.entries()
        assert MARK in repr(campaign.entries(EntryFilter(public=True)))
        veilkeeper.perform(campaign, {"move": "set", "path": [kind, "it", "secret"], "value": True})
        assert MARK not in repr(campaign.entries(EntryFilter(public=True)))
        veilkeeper.undo(campaign)
        assert campaign.entries() == before
        veilkeeper.redo(campaign)
        veilkeeper.perform(campaign, {"move": "remove", "path": [kind, "it"]})
        assert MARK not in repr(campaign.entries(EntryFilter(public=True)))


def with_npc(game, **fields):
    table = Table(game, ())
    table.do("add_character", character={"id": "ada", "name": "Ada"})
    table.do("add_npc", id="abbot", name="The Abbot", notes=MARK, **fields)
    return table


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (OPPOSED, {"move": "start_fight"}),
        (OPPOSED, {"move": "start_chase", "evader": "abbot", "pursuer": "ada"}),
        (OPPOSED, {"move": "task", "character": "ada", "opponent": "abbot", "face": 6, "gm_face": 1, "at_once": True}),
        (OPPOSED, {"move": "attack", "character": "abbot", "targets": [{"id": "ada"}]}),
        (OPPOSED, {"move": "morale_check", "npc": "abbot", "face": 6}),
        (OPPOSED, {"move": "reveal", "path": ["npcs", "abbot"]}),
        (HUNTERS, {"move": "start_fight", "opening": "hunters_ambush"}),
        (HUNTERS, {"move": "reveal", "path": ["npcs", "abbot"]}),
    ],
)
def test_an_npc_is_met_in_open_play_and_its_notes_stay_the_gms(game, move):
    table = with_npc(game)
    assert not public_view(table.state).all(Npc)
    assert not table.do(**move).secret
    assert [each for each in table.journal.values() if "The Abbot" in each.text and not each.secret]
    assert table.state.need(Npc, "abbot").met and public_view(table.state).get(Npc, "abbot")
    assert MARK not in repr(list(public_view(table.state)))


def test_an_npc_in_a_fight_cannot_be_made_secret_until_the_fight_is_over():
    table = with_npc(OPPOSED)
    table.do("start_fight")
    table.refuses("is worked out from play", "set", path=["npcs", "abbot", "met"], value=False)
    table.do("end_fight")
    table.set("npcs.abbot.met", False)
    assert not [each for each in table.journal.values() if "Abbot" in each.text and not each.secret]


@pytest.mark.parametrize("shown", [False, True])
@pytest.mark.parametrize("game", [OPPOSED, HUNTERS])
def test_the_players_hear_an_npcs_numbers_only_if_the_gm_shows_them(game, shown):
    table = with_npc(game, **({"hit_points": 725} if game == OPPOSED else {}))
    table.set("npcs.abbot.numbers_shown", shown)
    table.do("start_fight", **({} if game == OPPOSED else {"opening": "hunters_ambush"}))
    start = len(table.journal)
    if game == OPPOSED:
        table.set("npcs.abbot.hit_points.current", 720)
        table.do("attack", character="ada", face=4, targets=[{"id": "abbot", "face": 3}], at_once=True)
    else:
        table.set("npcs.abbot.harm", 720)
        table.do("begin_turn")
        table.do("act", action="attack", result="full", harm=4)
    assert not table.last.secret and ("hurt" in table.last.text) != shown
    table.do("mend", entry=table.last.id)
    view = public_view(table.state)
    told = [each.text for each in table.journal.values() if each.id > start and not each.secret]
    numbered = [text for text in (*told, repr(view.game.play_guide().overview(view))) if re.search(r"7\d\d", text)]
    assert len(numbered) == (4 if shown else 0), numbered


def test_the_note_of_a_debt_from_a_secret_roll_is_the_gms_until_it_is_shown():
    table = Table()
    table.do("begin_act", objective="Get out")
    table.do("bargain", character="mara", cost=2, secret=True)
    table.do("take_debt", note=MARK)
    debt = table["debts"][0]
    assert debt["note"] == MARK
    assert table.set(f"debts.{debt['id']}.note", f"{MARK} money").secret
    table.do("mark_debt", debt=debt["id"], state="due")
    assert not table.last.secret and MARK not in table.last.text + table.last.story + printed(table.state)
    table.set(f"debts.{debt['id']}.note_hidden", False)
    assert MARK in printed(table.state)
