"""What the main window's stakes tell the shared screen, in the two games with fights."""

import pytest
from PySide6.QtCore import Qt

from tests.support.windows import press
from veilkeeper.core.journal import Sieve
from veilkeeper.core.public import public_view

pytestmark = pytest.mark.parametrize("game", ["hunters-of-darkreach", "opposed-d6"])


def ready(window):
    press(window, Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)


def throw(window):
    window.workspace.panels.stakes.roll()
    window.desk.bridge.settle()


def test_a_roll_is_proposed_from_when_it_is_readied_until_it_is_thrown(open_window, game):
    window = open_window(game)
    desk = window.desk
    assert desk.proposal is None
    ready(window)
    assert desk.bridge.game.table_guide().stakes(public_view(desk.state), desk.proposal).actor == desk.character_id
    throw(window)
    assert desk.proposal is None


def test_a_secret_roll_is_never_proposed_or_told(open_window, game):
    window = open_window(game)
    desk, told = window.desk, window.desk.bridge.entries(Sieve(public=True))
    ready(window)
    window.workspace.panels.stakes.secret.click()
    assert desk.proposal is None
    ready(window)
    assert desk.proposal is None
    throw(window)
    assert desk.bridge.entries(Sieve(), most=1)[0].secret
    assert desk.bridge.entries(Sieve(public=True)) == told
