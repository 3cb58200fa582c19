import pytest

from tests.support.play import Table


@pytest.fixture
def table():
    """Ash (Tier 2, unhurt), Briar (Tier 1, 2 harm), a ghoul and a wight."""
    table = Table("hunters-of-darkreach", ("ash", "briar"))
    table.do("add_npc", id="ghoul", name="Ghoul", tier=1)
    table.do("add_npc", id="wight", name="Wight", tier=3)
    return table


@pytest.fixture
def fight(table):
    """Ash's turn in the first pass, against a clock of 6."""
    table.do("start_fight", hunters=["ash", "briar"], npcs=["ghoul", "wight"], clock=6, opening="full")
    table.do("begin_turn", actor="ash")
    return table


@pytest.fixture
def second_pass(fight):
    fight.do("end_turn")
    fight.do("begin_turn", actor="briar")
    fight.do("end_turn")
    fight.do("begin_turn", actor="ash")
    return fight
