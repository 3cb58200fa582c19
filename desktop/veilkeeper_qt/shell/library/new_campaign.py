"""Starting a campaign."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from veilkeeper.campaign import Campaign
from veilkeeper.core.game import Game, Preset
from veilkeeper.core.moves import Move
from veilkeeper.exchange.files import file_name
from veilkeeper.store.home import unused_campaign_path
from veilkeeper_qt.shell.library.game_choice import GameChoice
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import caption
from veilkeeper_qt.widgets.layout import clear, row

_USUAL = Preset("Usual rules", "The House rules page can change them at any time.", ())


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
        self._choices, self._presets = row(), QButtonGroup(self)
        for widget in (caption("Name"), self._name, caption("Game"), self._games, caption("House rules")):
            self.body.addWidget(widget)
        self.body.addLayout(self._choices)
        self.body.addWidget(self._sample)
        self._games.changed.connect(self._offer_presets)
        self._offer_presets()
        self._name.setFocus()

    def confirm(self) -> None:
        sample = self._sample.isChecked()
        name = self._name.text().strip() or ("" if sample else "Untitled campaign")
        preset = self._offered()[self._presets.checkedId()]
        self._made(make_campaign(self._games.game, name, sample=sample, moves=preset.moves))

    def _offered(self) -> tuple[Preset, ...]:
        return _USUAL, *self._games.game.presets

    def _offer_presets(self) -> None:
        for old in self._presets.buttons():
            self._presets.removeButton(old)
        clear(self._choices)
        for number, preset in enumerate(self._offered()):
            button = ChoiceButton(preset.title, None, preset.pitch)
            button.setCheckable(True)
            button.setChecked(number == 0)
            self._presets.addButton(button, number)
            self._choices.addWidget(button, 1)
