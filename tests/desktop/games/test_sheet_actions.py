import msgspec
import pytest
from PySide6.QtWidgets import QDialog

from tests.support.play import sample_table
from tests.support.windows import settle
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.values import Value
from veilkeeper.core.sheet.blocks import Action
from veilkeeper.games import GAMES


def actions_in(value):
    if isinstance(value, Action):
        yield value
    elif isinstance(value, Value | tuple):
        for part in value if isinstance(value, tuple) else msgspec.structs.astuple(value):
            yield from actions_in(part)


@pytest.mark.parametrize("game", GAMES)
def test_the_panels_answer_every_action_that_a_sheet_names(open_window, game):
    state = sample_table(game).state
    sheets = tuple(state.game.sheet(state, character, "screen") for character in state.all(Character))
    named = {action.name: action for action in actions_in(sheets) if action.name}
    assert named or any(action.offer for action in actions_in(sheets))
    window = open_window(game) if named else None
    for action in named.values():
        window.workspace.panels.act(action)
        for dialog in window.findChildren(QDialog):
            dialog.reject()
        settle()
