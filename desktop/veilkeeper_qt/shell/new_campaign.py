"""Starting a campaign."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from veilkeeper.campaign import Campaign
from veilkeeper.core.game import Game
from veilkeeper.core.moves import Move
from veilkeeper.exchange.files import file_name
from veilkeeper.games import GAMES, game_named
from veilkeeper.store.home import unused_campaign_path
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import caption


def make_campaign(game: Game, name: str, *, sample: bool = False, moves: Iterable[Move] = ()) -> Path:
    """Makes it in the player's own folder, so that nobody has to choose a place for a file."""
    path = unused_campaign_path(file_name(name or f"{game.title} sample"))
    Campaign.create(path, game, name, sample=sample, moves=moves).close()
    return path


class NewCampaignDialog(Dialog):
    def __init__(self, parent: QWidget, made: Callable[[Path], object]) -> None:
        super().__init__(parent, "New campaign", "It is saved as you play: there is no Save.", main="Create")
        self._made = made
        self._name = LineBox("Untitled campaign", "fiction", name="Campaign name")
        self._sample = QCheckBox("Start from the game’s sample")
        self._games = {game_id: ChoiceButton(game.title, None, game.pitch) for game_id, game in GAMES.items()}
        for widget in (caption("Name"), self._name, caption("Game"), *self._games.values(), self._sample):
            self.body.addWidget(widget)
        for button in self._games.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)
        next(iter(self._games.values())).setChecked(True)
        self._name.setFocus()

    def confirm(self) -> None:
        game = game_named(next(game_id for game_id, button in self._games.items() if button.isChecked()))
        sample = self._sample.isChecked()
        self._made(
            make_campaign(game, self._name.text().strip() or ("" if sample else "Untitled campaign"), sample=sample)
        )
