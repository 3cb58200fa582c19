import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.support.windows import click, named, press, settle, type_over
from veilkeeper.core.journal import Sieve
from veilkeeper.core.moves import read_move
from veilkeeper.core.records import Character
from veilkeeper.games import GAMES
from veilkeeper.games.darkness_reforged.acts import EndAct

CTRL = Qt.KeyboardModifier.ControlModifier
AIMS = {"darkness-reforged": "Desired effect", "keepers-in-the-dark": "Outcome 1"}


@pytest.fixture(params=AIMS)
def window(request, open_window):
    return open_window(request.param)


def aim(window, text):
    type_over(named(window.workspace.panels.stakes, AIMS[window.desk.bridge.game.id]), text)


def shown_aim(window):
    desk = window.desk
    return desk.proposal and desk.bridge.game.table_guide().stakes(desk.state, desk.proposal).aim


def test_a_roll_is_shared_from_its_first_edit_until_it_is_abandoned_or_thrown(window):
    desk = window.desk
    first, second = desk.state.all(Character)[:2]
    desk.select(second.id)
    assert desk.proposal is None
    press(window, Qt.Key.Key_1, CTRL)
    assert desk.proposal.character == second.id
    desk.select(first.id)
    assert desk.proposal is None
    aim(window, "Get in")
    assert shown_aim(window) == "Get in"
    press(window, Qt.Key.Key_Escape)
    assert desk.proposal is None
    aim(window, "Get out")
    press(window, Qt.Key.Key_F5)
    desk.bridge.settle()
    assert desk.bridge.roller.throw
    assert desk.proposal is None


def test_a_secret_roll_is_never_shared_and_writes_nothing_public(window):
    desk, shared = window.desk, []
    public = desk.bridge.entries(Sieve(public=True))
    aim(window, "Get in")
    named(window.workspace.panels.stakes, "Secret").click()
    assert desk.proposal is None
    desk.proposed.connect(lambda: shared.append(desk.proposal))
    aim(window, "Spot the tail")
    press(window, Qt.Key.Key_F5)
    desk.bridge.settle()
    assert desk.bridge.roller.throw
    assert (shared, desk.bridge.entries(Sieve(public=True))) == ([], public)


def test_a_bargain_and_the_change_can_be_secret_too(open_window):
    window = open_window()
    bridge = window.desk.bridge
    named(window.workspace.panels.stakes, "Secret").click()
    click(window, "Bargain")
    click(window, "Set aside")
    assert [entry.secret for entry in bridge.entries(Sieve(), most=2)] == [True, True]
    bridge.attempt(EndAct())
    window.desk.go("downtime")
    named(window, "Roll the Change in secret").click()
    click(window, "Roll the Change")
    bridge.settle()
    assert bridge.entries(Sieve(kind="change"), most=1)[0].secret


WAITING = {
    "darkness-reforged": {"move": "roll", "character": "mara", "loop": "shift", "risk": 0, "edge_faces": [1] * 4},
    "keepers-in-the-dark": {"move": "action_roll", "character": "juno", "action": "tinker", "outcomes": ["In", "Out"]},
    "hunters-of-darkreach": {"move": "test", "character": "briar", "faces": [4, 4]},
    "opposed-d6": {"move": "task", "character": "robin", "face": 3, "gm_face": 3},
}


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_secret_roll_says_so_while_it_waits(open_window, game, secret):
    window = open_window(game)
    window.desk.bridge.attempt(read_move(window.desk.bridge.game, WAITING[game] | {"secret": secret}))
    settle()
    labels = window.workspace.panels.stakes.findChildren(QLabel)
    assert any("secret" in label.text().lower() for label in labels if label.isVisible()) == secret
