"""What to print, and how."""

from collections.abc import Sequence
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout

from veilkeeper.core.records import Character
from veilkeeper.games import GAMES
from veilkeeper.paper.options import Paper, PrintOptions, usual_paper
from veilkeeper_qt import theme
from veilkeeper_qt.printing.who import Who
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.labels import caption, remark
from veilkeeper_qt.widgets.layout import column, frame
from veilkeeper_qt.widgets.switch import Switch

_KINDS = {
    "sheets": ("Sheets", "A sheet for each character, without secrets."),
    "pack": ("Table pack", "Sheets, a group page and cards, without secrets."),
    "blank": ("Blank sheet", "To make a character on, by pencil or keyboard."),
}
_TICKS = {
    "portrait": ("Portrait", "the character’s picture"),
    "large_type": ("Large type", "easier to read, on more pages"),
    "ink_saving": ("Save ink", "no colour and no tints"),
    "fillable": ("Fillable PDF", "type in it, then import it here"),
}


class Choices(QFrame):
    changed = Signal()

    def __init__(
        self, settings: Settings, characters: Sequence[Character], selected: str, game_id: str, *, blank: bool
    ) -> None:
        super().__init__()
        self._settings, now = settings, settings.now
        self._kind = Switch({kind: title for kind, (title, _) in _KINDS.items()})
        self._kind.set_value("blank" if blank or not characters else "pack" if now.printing.pack else "sheets")
        for kind in ("sheets", "pack"):
            self._kind.buttons[kind].close_for("" if characters else "There is no character to print yet.")
        self._about = remark()
        self.who = Who(characters, selected, party=now.print_party or now.printing.pack)
        self.game = Picker("Game", [(each, game.title) for each, game in GAMES.items()])
        self.game.set_value(game_id)
        self._game_part = frame(column(caption("Game"), self.game, gap=4))
        self._paper = Switch({paper: paper.capitalize() for paper in get_args(Paper)})
        self._paper.set_value(now.paper if now.paper in self._paper.buttons else usual_paper())
        self._tracks = Switch({False: "As they stand", True: "Empty, for a pencil"})
        self._tracks.set_value(now.printing.empty_tracks)
        self._tracks_part = frame(column(caption("Tracks"), self._tracks, gap=4))
        self._ticks, grid = {}, QGridLayout()
        grid.setHorizontalSpacing(theme.px(14))
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for index, (option, (title, about)) in enumerate(_TICKS.items()):
            tick = self._ticks[option] = QCheckBox(title)
            tick.setChecked(getattr(now.printing, option))
            tick.setAccessibleDescription(about)
            tick.toggled.connect(self._announce)
            grid.addWidget(tick, index, 0)
            grid.addWidget(remark(about), index, 1)
        layout = column(
            column(self._kind, self._about, gap=6),
            (self.who, 100),
            self._game_part,
            column(caption("Paper"), self._paper, gap=4),
            self._tracks_part,
            column(caption("Options"), grid, gap=2),
            None,
            gap=12,
            margins=(22, 0),
        )
        self.setLayout(layout)
        self._arrange()
        self._kind.switched.connect(self._follow_kind)
        self._paper.switched.connect(lambda: settings.change(paper=self._paper.value()))
        for signal in (self._paper.switched, self._tracks.switched, self.who.changed, self.game.picked):
            signal.connect(self._announce)

    @property
    def options(self) -> PrintOptions:
        kind, ticks = self._kind.value(), {option: tick.isChecked() for option, tick in self._ticks.items()}
        paper, empty = self._paper.value(), self._tracks.value()
        return PrintOptions(paper=paper, empty_tracks=empty, blank=kind == "blank", pack=kind == "pack", **ticks)

    def _arrange(self) -> None:
        kind = self._kind.value()
        self._about.setText(_KINDS[kind][1])
        for part in (self.who, self._tracks_part):
            part.setVisible(kind != "blank")
        self._game_part.setVisible(kind == "blank")

    def _follow_kind(self) -> None:
        self._arrange()
        if self._kind.value() == "pack":
            self.who.choose_party()
        self._announce()

    def _announce(self) -> None:
        options, now = self.options, self._settings.now
        if options.blank:
            # Print opens on characters again: a blank sheet has its own way in.
            self._settings.change(printing=options.but(blank=False, pack=now.printing.pack))
        else:
            self._settings.change(printing=options, print_party=self.who.is_party)
        self.changed.emit()
