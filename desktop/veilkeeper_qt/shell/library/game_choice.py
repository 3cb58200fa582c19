"""Picking one of the games."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame

from veilkeeper.core.game import Game
from veilkeeper.games import GAMES, game_named
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.columns import Columns
from veilkeeper_qt.widgets.layout import column


class GameChoice(QFrame):
    changed = Signal()

    def __init__(self, chosen: str = "") -> None:
        super().__init__()
        self._buttons = {game_id: ChoiceButton(game.title, None, game.pitch) for game_id, game in GAMES.items()}
        group = QButtonGroup(self)
        for button in self._buttons.values():
            button.setCheckable(True)
            group.addButton(button)
        first = self._buttons.get(chosen, next(iter(self._buttons.values())))
        first.setChecked(True)
        self.setFocusProxy(first)
        group.buttonToggled.connect(self._toggled)
        self.setLayout(column(Columns(190, list(self._buttons.values()), gap=8)))

    @property
    def game_id(self) -> str:
        return next(game_id for game_id, button in self._buttons.items() if button.isChecked())

    @property
    def game(self) -> Game:
        return game_named(self.game_id)

    def _toggled(self, _button: object, checked: bool) -> None:
        if checked:
            self.changed.emit()
