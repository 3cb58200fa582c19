"""No word of a secret reaches the players, through any field of a journal entry or of a record."""

import random
from contextlib import suppress

import pytest

from tests.support.play import propose, sample_table
from veilkeeper.core.public import public_view
from veilkeeper.core.refusal import Refusal
from veilkeeper.games import GAMES
from veilkeeper.story.chronicle import Telling, chronicle_of

MARK = "Hush-hush"
OWN_WORDS = {"consequences", "effect", "intent", "name", "note", "question", "subject", "text"}


def hushed(game, move, chance):
    """Often secret, if it can be, and then with the mark for all of its words."""
    fields = set(game.moves_by_word[move["move"]].__struct_fields__)
    if "secret" in fields and (move.get("secret") or chance.random() < 0.4):
        return move | dict.fromkeys(fields & OWN_WORDS, MARK) | {"secret": True}
    return move


@pytest.mark.parametrize("game", GAMES)
def test_the_words_of_secret_moves_stay_out_of_the_public_view_and_the_players_chronicle(game):
    for seed in range(3):
        table, chance = sample_table(game, seed), random.Random(seed)
        for move in ("add_person", "add_clock", "open_thread"):
            table.do(move, name=MARK, secret=True)
        table.do("ask_oracle", question=MARK, secret=True)
        for _ in range(200):
            with suppress(Refusal):
                draft = table.do(**hushed(table.state.game, propose(table.state, chance, len(table.journal)), chance))
                assert draft.secret or MARK not in draft.label
                assert MARK not in repr(list(public_view(table.state)))
        entries = list(table.journal.values())
        # The shared screen is given no differences.
        assert [each for each in entries if not each.secret and MARK in repr(each.but(differences=()))] == []
        for mechanics in (True, False):
            for secrets in (True, False):
                chronicle = chronicle_of(table.state, entries, Telling(mechanics=mechanics, secrets=secrets))
                assert (MARK in repr(chronicle.chapters)) == (MARK in repr(chronicle)) == secrets
