"""The window's parts for Opposed d6. Pages and dialogs are imported when they are first opened."""

from PySide6.QtWidgets import QWidget

from veilkeeper.core.blocks import Action
from veilkeeper_qt.desk import Desk, Page
from veilkeeper_qt.games.opposed_d6.banner import Banner
from veilkeeper_qt.games.opposed_d6.choices import Choices
from veilkeeper_qt.games.opposed_d6.stakes import KINDS, Stakes
from veilkeeper_qt.games.panels import Panels


class OpposedPanels(Panels):
    stakes: Stakes
    choices: Choices

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.banner, self.choices = Banner(desk, self._start_fight), Choices(desk)
        self.stakes = Stakes(desk, self.choices)

    def pages(self) -> list[Page]:
        return [
            Page("fight", "Fight", self._board),
            Page("npcs", "NPCs", _npc_page),
            Page("chase", "Chases and clues", _chase_page),
            Page("catalogue", "Catalogue", _catalogue_page),
        ]

    def act(self, action: Action) -> None:
        actor_id = action.subject[1]
        if action.name in KINDS:
            condition = action.subject[-1] if "conditions" in action.subject[2:] else ""
            self.stakes.ready(action.name, actor_id, condition)
        elif action.name == "catalogue":
            self.desk.go("catalogue")
        elif action.name == "level_up":
            from veilkeeper_qt.games.opposed_d6.level_dialog import level_up

            level_up(self.desk, actor_id)
        elif action.name == "use_power":
            from veilkeeper_qt.games.opposed_d6.power_dialog import PowerDialog

            power = PowerDialog(self.desk, actor_id)
            power.accepted.connect(self.choices.verdict.setFocus)  # From there, Tab leads to luck.
            power.open()
        else:
            from veilkeeper_qt.games.opposed_d6.recovery_dialogs import EaseDialog, GiveLuckDialog, RestDialog

            dialog = {"rest": RestDialog, "ease": EaseDialog, "give_luck": GiveLuckDialog}[action.name]
            dialog(self.desk, actor_id).open()

    def new_character(self) -> None:
        from veilkeeper_qt.games.opposed_d6.new_character import NewCharacterDialog

        NewCharacterDialog(self.desk).open()

    def ready_at(self, index: int) -> None:
        if index < len(KINDS):
            self.stakes.ready(list(KINDS)[index])

    def _board(self, desk: Desk) -> QWidget:
        from veilkeeper_qt.games.opposed_d6.board import Board

        return Board(desk, self._start_fight)

    def _start_fight(self) -> None:
        from veilkeeper_qt.games.opposed_d6.start_dialog import StartFightDialog

        StartFightDialog(self.desk).open()


def _npc_page(desk: Desk) -> QWidget:
    from veilkeeper_qt.games.opposed_d6.npcs import NpcPage

    return NpcPage(desk)


def _chase_page(desk: Desk) -> QWidget:
    from veilkeeper_qt.games.opposed_d6.chase_page import chase_page

    return chase_page(desk)


def _catalogue_page(desk: Desk) -> QWidget:
    from veilkeeper_qt.games.opposed_d6.catalogue_page import CataloguePage

    return CataloguePage(desk)


PANELS = OpposedPanels
