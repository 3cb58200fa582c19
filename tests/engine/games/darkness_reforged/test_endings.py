import pytest

from veilkeeper.campaign import Campaign
from veilkeeper.core.moves import read_move
from veilkeeper.games import game_named
from veilkeeper.games.darkness_reforged.endings import last_ending

GAME = game_named("darkness-reforged")


def roll(edge, **more):
    return {"move": "roll", "risk": 0, "edge_faces": edge, "effect": "Odd. A clean Success.", **more}


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([roll([6, 6, 1, 1])], ("Clean success", "2 extra successes")),
        ([roll([1, 1, 1, 1]), {"move": "accept_failure"}, {"move": "note", "text": "Ow"}], ("Failure", "accepted")),
        ([roll([1, 1, 1, 1]), {"move": "push_through"}, {"move": "pay"}], ("Success", "1 paid")),
        ([{"move": "bargain"}, {"move": "take_debt"}], ("Success", "for a Debt of severity 2")),
        ([roll([4, 1, 1, 1]), {"move": "set_aside"}], ("Set aside", "nothing gained or paid")),
        ([roll([6, 1, 1, 1]), {"move": "add_debt"}], None),
    ],
)
def test_every_way_that_a_roll_ends_is_read_back_from_the_journal(tmp_path, moves, words):
    with Campaign.create(tmp_path / "city.veil", GAME, sample=True) as campaign:
        for move in moves:
            campaign.perform(read_move(GAME, {"character": "mara", **move}))
        ending = last_ending(campaign.entries(), "mara")
        assert (ending and ending[:2]) == words
        assert last_ending(campaign.entries(), "ikenna") is None
