import pytest

from tests.support.play import sample_table
from veilkeeper.games import GAMES
from veilkeeper.story.journal.rewording import quotes_of


def reworded(table, entry, text, quote=0):
    table.do("reword_entry", entry=entry.id, quote=quote, text=text)
    return table.journal[entry.id]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stored", [True, False], ids=["quotes", "older"])
def test_whatever_a_sample_quotes_is_reworded_in_its_text_and_its_story(game, stored):
    table = sample_table(game)
    table.do("ask_oracle", question="Is the gate shut", faces=[6, 3])
    quoting = [each for each in table.journal.values() if each.quotes]
    assert {"oracle", "roll"} <= {each.kind for each in quoting}
    for entry in quoting:
        table.journal[entry.id] = entry if stored else entry.but(quotes=())
        for number, quote in enumerate(entry.quotes):
            now, old = reworded(table, entry, f"Zebra {number}", number), quote.words(entry)[1:].rstrip(".")
            assert quotes_of(now)[number].words(now) == f"Zebra {number}"
            assert old not in now.text + (now.story or "")
            assert (f"Zebra {number}" in (now.story or "")) == (old in (entry.story or ""))


@pytest.mark.parametrize(
    ("asked", "anew", "told"),
    [("Yes", "Is it?", "Is it? Yes."), ("Is it?", "Was it", "Was it? Yes."), ("", "Rain", "Rain? Yes.")],
)
def test_a_question_keeps_one_mark_and_its_answer(table, asked, anew, told):
    table.do("ask_oracle", question=asked, faces=[6, 3])
    now = reworded(table, table.last, anew)
    assert (now.story, now.text) == (told, f"{told} (50/50: dice 6 and 3)")


def test_words_that_the_app_also_uses_are_not_taken_for_the_players(table):
    table.do("roll", character="mara", pool=1, risk=1, risk_faces=[1], effect="Open it", consequences="Failure")
    roll = table.last
    assert [quote.label for quote in roll.quotes] == ["Aim"]
    assert " for “The door”" in reworded(table, roll, "The door").story
    table.do("accept_failure")
    assert reworded(table, table.last, "Dogs").text == "Mara Voss accepted the Failure and gained a Cut. Dogs."


def test_what_quotes_nothing_is_refused(table):
    table.refuses("nothing to reword", "reword_entry", entry=table.last.id, text="Other")
    table.do("ask_oracle", question="Rain")
    table.refuses("has 1 quote", "reword_entry", entry=table.last.id, quote=1, text="Other")
    table.refuses("cannot be empty", "reword_entry", entry=table.last.id, text=" ")
