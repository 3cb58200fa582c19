"""The window's parts for Hunters of Darkreach. Pages and dialogs are imported when they are first opened."""

from PySide6.QtWidgets import QWidget

from veilkeeper.core.blocks import Action
from veilkeeper.games.hunters_of_darkreach.character import Hunter
from veilkeeper.games.hunters_of_darkreach.fight import fighter
from veilkeeper_qt.desk import Desk, Page
from veilkeeper_qt.games.hunters_of_darkreach.banner import Banner
from veilkeeper_qt.games.hunters_of_darkreach.choices import Choices
from veilkeeper_qt.games.hunters_of_darkreach.stakes import Stakes
from veilkeeper_qt.games.panels import Panels


class DarkreachPanels(Panels):
    stakes: Stakes
    choices: Choices

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.choices = Choices(desk)
        self.banner = Banner(desk, self._start_fight)
        self.stakes = Stakes(desk, self.choices)

    def pages(self) -> list[Page]:
        return [Page("fight", "Fight", self._board), Page("npcs", "NPCs", _npc_page)]

    def act(self, action: Action) -> None:
        if action.name == "status":
            from veilkeeper_qt.games.hunters_of_darkreach.statuses import StatusDialog

            StatusDialog(self.desk, fighter(self.desk.state, action.subject[1])).open()
            return
        self.desk.select(action.subject[1])
        if action.name == "test":
            self.stakes.ready("test", action.subject[-1])
        else:
            self.stakes.ready("act", action.name, action.subject[-1])

    def new_character(self) -> None:
        from veilkeeper_qt.games.hunters_of_darkreach.new_character import NewCharacterDialog

        NewCharacterDialog(self.desk).open()

    def ready_at(self, index: int) -> None:
        if (hunter := self.desk.character(Hunter)) and index < len(hunter.traits):
            self.stakes.ready("test", hunter.traits[index].id)

    def _board(self, desk: Desk) -> QWidget:
        from veilkeeper_qt.games.hunters_of_darkreach.board import Board

        return Board(desk, self.stakes, self._start_fight)

    def _start_fight(self) -> None:
        from veilkeeper_qt.games.hunters_of_darkreach.start_dialog import StartFightDialog

        StartFightDialog(self.desk, self.choices.stake).open()


def _npc_page(desk: Desk) -> QWidget:
    from veilkeeper_qt.games.hunters_of_darkreach.npcs import npc_page

    return npc_page(desk)


PANELS = DarkreachPanels
