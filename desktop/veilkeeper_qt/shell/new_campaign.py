"""Starting a campaign."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from veilkeeper.campaign import Campaign
from veilkeeper.core.game import Game
from veilkeeper.core.moves import Move
from veilkeeper.exchange.files import file_name
from veilkeeper.store.home import unused_campaign_path
from veilkeeper_qt.shell.game_choice import GameChoice
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import caption


def make_campaign(game: Game, name: str, *, sample: bool = False, moves: Iterable[Move] = ()) -> Path:
    """Makes it in the player's own folder, so that nobody has to choose a place for a file."""
    path = unused_campaign_path(file_name(name or f"{game.title} sample"))
    Campaign.create(path, game, name, sample=sample, moves=moves).close()
    return path


class NewCampaignDialog(Dialog):
    def __init__(self, parent: QWidget, game_id: str, made: Callable[[Path], object]) -> None:
        super().__init__(parent, "New campaign", "It is saved as you play: there is no Save.", main="Create", width=560)
        self._made = made
        self._name = LineBox("Untitled campaign", "fiction", name="Campaign name")
        self._games, self._sample = GameChoice(game_id), QCheckBox("Start from the game’s sample")
        for widget in (caption("Name"), self._name, caption("Game"), self._games, self._sample):
            self.body.addWidget(widget)
        self._name.setFocus()

    def confirm(self) -> None:
        sample = self._sample.isChecked()
        name = self._name.text().strip() or ("" if sample else "Untitled campaign")
        self._made(make_campaign(self._games.game, name, sample=sample))
