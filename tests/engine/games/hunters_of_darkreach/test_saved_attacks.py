import pytest

from tests.support.play import Table
from tests.support.seats import seats_at


def test_a_lone_hunter_fortifies_and_defies_an_npcs_saved_attack_without_beginning_any_turn():
    table = Table("hunters-of-darkreach", ("ash",))
    table.do("add_npc", id="ghoul", name="Ghoul", attacks=[{"name": "Bite", "harm": 7}])
    table.do("start_fight", opening="hunters_ambush", begin_next=True)
    seat = seats_at(table).gm
    seat.take("ash", "end_turn")
    assert (table["fight.turns.acting"], table["fight.pass_number"]) == ("ash", 2)
    seat.take("ash", "act/fortify")
    table.do("set_ticks", ticks=6)
    seat.take("ash", "end_turn")
    assert seat.form("ghoul", "act/attack").move.harm == 7
    seat.take("ghoul", "act/attack", button="defy")
    seat.fill("ash", "test/body", {"purpose": "Defy Danger"})
    assert seat.form("ash", "test/body").move.modifier == 1
    seat.take("ash", "end_fortify")
    assert seat.form("ash", "test/body").move.modifier == 0


@pytest.mark.parametrize(("actor", "key"), [("ash", "end_fortify"), ("ghoul", "status/ghoul/end_fortify")])
def test_fortify_outlasts_turns_until_it_is_ended(table, actor, key):
    opening = "hunters_ambush" if actor == "ash" else "npcs_ambush"
    table.do("start_fight", hunters=["ash"], npcs=["ghoul"], duel=True, opening=opening, begin_next=True)
    table.do("act", action="fortify")
    for _ in range(2):
        table.do("end_turn", begin_next=True)
    seat = seats_at(table).gm
    assert seat.offer(actor, "act/fortify").closed == "Already fortified"
    seat.take(actor, key)
    assert table["fight.fortified"] == []
    assert table.last.text.endswith("is no longer fortified.")
