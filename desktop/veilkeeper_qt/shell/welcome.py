"""The first thing that a new player sees."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame

import veilkeeper_data
from veilkeeper.core.game import Game
from veilkeeper_qt import theme
from veilkeeper_qt.shell.game_choice import GameChoice
from veilkeeper_qt.widgets.buttons import Button, ChoiceButton
from veilkeeper_qt.widgets.labels import Label, caption, tip
from veilkeeper_qt.widgets.layout import Flow, column, frame, row, scrolled


class Doors(Protocol):
    def make_character(self, game: Game) -> None: ...
    def new_campaign(self, game_id: str) -> None: ...
    def open_sample(self, game: Game) -> None: ...
    def print_blank(self, game_id: str) -> None: ...
    def choose_campaign(self) -> None: ...
    def open_campaign(self, path: Path) -> bool: ...


class Welcome(QFrame):
    def __init__(self, doors: Doors, recent: Sequence[str]) -> None:
        super().__init__()
        mark = Label()
        mark.setPixmap(QIcon(str(veilkeeper_data.FOLDER / "icons" / "veilkeeper.svg")).pixmap(theme.px(96)))
        title = column(
            Label("Veilkeeper", "display", 52),
            Label("Sheets, dice and a journal that writes itself.", "fiction", 21, "quiet", wrap=True),
            gap=0,
        )
        games = GameChoice()
        ways = (
            _way(
                "Make a character",
                lambda: doors.make_character(games.game),
                "Just a sheet, to keep or print.",
            ),
            _way(
                "New campaign",
                lambda: doors.new_campaign(games.game_id),
                "The whole game, alone or at a table.",
            ),
            _way(
                "Open the sample",
                lambda: doors.open_sample(games.game),
                "A story under way, to learn from.",
            ),
            _way(
                "Blank sheet",
                lambda: doors.print_blank(games.game_id),
                "To print, or to fill in as a PDF.",
            ),
        )
        others = Flow(Button("Open a campaign file…", doors.choose_campaign))
        for path in map(Path, recent):
            button = Button(path.stem, partial(doors.open_campaign, path))
            tip(button, str(path))
            others.addWidget(button)
        middle = frame(
            column(
                row(mark, (title, 1), gap=22),
                18,
                caption("Game"),
                games,
                10,
                caption("Begin"),
                row(*((way, 1) for way in ways)),
                18,
                caption("Or go on with"),
                others,
            )
        )
        middle.setMaximumWidth(theme.px(900))
        self.setLayout(column(scrolled(frame(column(None, row(None, (middle, 20), None), None, 60, margins=24)))))
        self.setFocusProxy(ways[0])
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


def _way(title: str, go: Callable[[], None], detail: str) -> ChoiceButton:
    way = ChoiceButton(title, go, detail)
    way.title.setFont(theme.font("display", 21))
    way.title.set_tone("accent")
    way.detail.setFont(theme.font("fiction"))
    if inside := way.layout():
        inside.setContentsMargins(*(theme.px(18),) * 4)
    return way
