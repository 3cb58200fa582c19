"""Picking one of the games."""

from veilkeeper.core.game import Game
from veilkeeper.games import GAMES, game_named
from veilkeeper_qt.widgets.switch import CardSwitch


class GameChoice(CardSwitch):
    def __init__(self, chosen: str = "") -> None:
        super().__init__({game_id: (game.title, game.pitch) for game_id, game in GAMES.items()}, chosen)

    @property
    def game(self) -> Game:
        return game_named(self.value())
