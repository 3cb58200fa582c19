import pytest

from tests.support.play import Table
from veilkeeper.core.model.public import public_view
from veilkeeper.story.world.threads import Thread, open_threads


@pytest.fixture
def table():
    table = Table(characters=())
    table.do("open_thread", id="bell", name="Who rang the bell?")
    return table


def test_a_thread_is_advanced_closed_and_opened_again(table):
    table.do("advance_thread", thread="bell", note="The rope was wet")
    assert table.last.text == "The thread “Who rang the bell?” moved on: The rope was wet."
    table.refuses("open already", "reopen_thread", thread="bell")
    table.do("close_thread", thread="bell")
    assert open_threads(table.state) == []
    table.refuses("closed already", "advance_thread", thread="bell")
    table.do("reopen_thread", thread="bell")
    assert [(each.steps, each.latest) for each in open_threads(table.state)] == [(1, "The rope was wet")]
    table.refuses("Another thread already has the id", "open_thread", id="bell", name="Again")


def test_all_that_touches_a_secret_thread_is_secret_until_it_is_revealed(table):
    steps = [table.do("open_thread", id="spy", name="Who is the spy?", secret=True)]
    steps += [table.do(move, thread="spy") for move in ("advance_thread", "close_thread", "reopen_thread")]
    assert all(step.secret and step.entries[0].secret for step in steps)
    assert public_view(table.state).get(Thread, "spy") is None
    table.do("reveal_thread", thread="spy")
    assert public_view(table.state).get(Thread, "spy").name == "Who is the spy?"
    table.refuses("players know of", "reveal_thread", thread="spy")


def test_a_secret_note_leaves_no_words_on_a_public_thread(table):
    table.do("advance_thread", thread="bell", note="It was Mara", secret=True)
    assert table.last.secret
    assert table.state.get(Thread, "bell").latest == ""


def test_a_secret_note_stays_secret_when_its_thread_comes_to_light(table):
    table.do("open_thread", id="spy", name="Who is the spy?", secret=True)
    table.do("advance_thread", thread="spy", note="It was Mara", secret=True)
    table.do("reveal_thread", thread="spy")
    assert public_view(table.state).get(Thread, "spy").latest == ""
