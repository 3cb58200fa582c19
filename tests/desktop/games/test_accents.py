import pytest
from PySide6.QtGui import QColor

from veilkeeper.games import GAMES, game_named
from veilkeeper_qt.theme.palettes import PALETTES, colours_of


@pytest.mark.parametrize("game", GAMES)
def test_a_middling_result_never_looks_like_a_failure(game):
    for name in PALETTES:
        colours = colours_of(name, game_named(game).accent)
        apart = abs(QColor(colours["accent"]).hue() - QColor(colours["danger"]).hue())
        assert min(apart, 360 - apart) >= 35, name
