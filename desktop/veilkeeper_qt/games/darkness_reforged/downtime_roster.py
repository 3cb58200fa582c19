"""The whole group in Downtime, with the actions that each has left."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from veilkeeper.core.by_hand import Set
from veilkeeper.games.darkness_reforged.character import Character
from veilkeeper.games.darkness_reforged.group import Downtime, Phase
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.widgets.labels import Elided, Label, restyle
from veilkeeper_qt.widgets.layout import clear, column, frame, row
from veilkeeper_qt.widgets.portrait import Portrait
from veilkeeper_qt.widgets.stepper import Stepper

_COLUMNS = 3


class DowntimeRoster(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tiles: dict[str, _Tile] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(theme.px(6))
        for place in range(_COLUMNS):
            self._grid.setColumnStretch(place, 1)

    def refresh(self) -> None:
        group = {each.id: each for each in self.desk.state.all(Character) if not each.retired}
        if list(group) != list(self._tiles):
            clear(self._grid)
            self._tiles = {character_id: _Tile(self.desk, character_id) for character_id in group}
            for place, tile in enumerate(self._tiles.values()):
                self._grid.addWidget(tile, *divmod(place, _COLUMNS))
        for character_id, tile in self._tiles.items():
            tile.show_character(group[character_id])

    def take_focus(self) -> None:
        if tile := self._tiles.get(self.desk.character_id):
            tile.setFocus()


class _Tile(QFrame):
    def __init__(self, desk: Desk, character_id: str) -> None:
        super().__init__()
        self._desk, self._id = desk, character_id
        self._portrait, self._name, self._summary = Portrait(38), Elided(role="strong"), Elided(size=12, tone="quiet")
        self._left = Stepper("", 0, 30, tone="accent")
        self._count = frame(row(Label("Actions left", size=13, tone="quiet"), None, self._left))
        for words in (self._name, self._summary):
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        top = row(self._portrait, (column(self._name, self._summary, gap=0), 1))
        self.setLayout(column(top, self._count, gap=4, margins=(10, 8)))
        self.setProperty("look", "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusProxy(self._portrait)
        self._portrait.clicked.connect(self._select)
        self._left.valueChanged.connect(self._correct)

    def show_character(self, character: Character) -> None:
        state, bridge = self._desk.state, self._desk.bridge
        self._portrait.show_portrait(character.name, bridge.picture(character.portrait))
        self._portrait.setAccessibleName(f"{character.name}’s Downtime Actions")
        self._name.setText(character.name)
        self._summary.setText(bridge.game.summary(character) if character.here else "Away for now")
        self._summary.set_tone("quiet" if character.here else "accent")
        self._count.setVisible(not state.one(Phase).sheet_only)
        self._left.setAccessibleName(f"{character.name}’s actions left")
        self._left.show_number(state.one(Downtime).actions_left.get(self._id, 0))
        restyle(self, "lit", self._id == self._desk.character_id)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self._select()

    def _select(self) -> None:
        self._desk.select(self._id)

    def _correct(self, left: int) -> None:
        self._desk.bridge.perform(Set(path=(Downtime.KIND, "actions_left", self._id), value=left))
        # If the write failed, the figure goes back to what the file holds.
        self._left.show_number(self._desk.state.one(Downtime).actions_left.get(self._id, 0))
