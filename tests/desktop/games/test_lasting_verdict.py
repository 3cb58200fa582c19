import pytest

from tests.support.campaigns import new_campaign
from tests.support.windows import settle
from veilkeeper.core.editing.moves import Redo, Undo, read_move
from veilkeeper.story.world.cast import AddCharacter

ROLLS = [
    (
        "keepers-in-the-dark",
        "des",
        {"move": "resist", "attribute": "body", "modifier": -9, "pairs": [[1, 1]]},
        "3 stress",
    ),
    ("hunters-of-darkreach", "wren", {"move": "test", "faces": [6, 6]}, "Full success"),
    ("opposed-d6", "wren", {"move": "investigate", "face": 6}, "3 questions"),
]


@pytest.mark.parametrize(("game", "who", "move", "word"), ROLLS)
def test_a_verdict_returns_with_a_redo_and_names_whoever_rolled_if_they_are_not_in_view(
    open_window, game, who, move, word
):
    window = open_window(game)
    session, verdict = window.session, window.workspace.panels.choices.verdict
    name = session.state.actor(who).name
    other = next(each.id for each in session.state.all(session.bridge.game.character) if each.id != who)
    session.select(other)
    assert play(window, {**move, "character": who}).startswith(name)
    session.select(who)
    assert not play(window).startswith(name)
    shown = []
    for step in (
        lambda: session.bridge.attempt(Undo()),
        lambda: session.bridge.attempt(Redo()),
        lambda: session.select(other),
    ):
        step()
        settle()
        shown.append(verdict.word.text())
    assert [each == word for each in shown] == [False, True, False]


@pytest.mark.parametrize(("game", "who", "move", "word"), ROLLS[:1])
def test_a_verdict_from_an_earlier_evening_is_left_to_the_journal(open_window, tmp_path, game, who, move, word):
    campaign = new_campaign(tmp_path / "old.veil", game, [])
    campaign.perform(AddCharacter(character={"id": who, "name": "Des"}))
    assert campaign.perform(read_move(campaign.game, {**move, "character": who})).entries[0].verdict.word == word
    campaign.close()
    assert not open_window(path=tmp_path / "old.veil").workspace.panels.choices.verdict.word.text()


def play(window, *moves):
    for move in moves:
        window.session.bridge.attempt(read_move(window.session.bridge.game, move))
    settle()
    return window.workspace.panels.choices.verdict.detail.text()


def test_a_change_that_calls_a_debt_due_is_not_put_down_to_the_debtor(open_window):
    moves = {"move": "end_act", "outcome": "achieved"}, {"move": "roll_changes", "faces": [3, 4], "debt_face": 1}
    assert play(open_window(), *moves) == "Adversaries Act, and Debts Come Due"
