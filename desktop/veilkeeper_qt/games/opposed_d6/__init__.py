"""The window's parts for Opposed d6."""

from collections.abc import Callable

from veilkeeper.core.blocks import Action
from veilkeeper_qt.desk import Desk, Page
from veilkeeper_qt.games.opposed_d6.banner import Banner
from veilkeeper_qt.games.opposed_d6.catalogue_page import CataloguePage
from veilkeeper_qt.games.opposed_d6.chase_page import chase_page
from veilkeeper_qt.games.opposed_d6.choices import Choices
from veilkeeper_qt.games.opposed_d6.fight_page import FightPage
from veilkeeper_qt.games.opposed_d6.level_dialog import level_up
from veilkeeper_qt.games.opposed_d6.new_character import NewCharacterDialog
from veilkeeper_qt.games.opposed_d6.npc_page import NpcPage
from veilkeeper_qt.games.opposed_d6.power_dialog import PowerDialog
from veilkeeper_qt.games.opposed_d6.recovery_dialogs import EaseDialog, GiveLuckDialog, RestDialog
from veilkeeper_qt.games.opposed_d6.stakes import KINDS, Stakes
from veilkeeper_qt.games.panels import Panels
from veilkeeper_qt.widgets.dialog import Dialog

_DIALOGS: dict[str, Callable[[Desk, str], Dialog]] = {
    "use_power": PowerDialog,
    "rest": RestDialog,
    "give_luck": GiveLuckDialog,
}


class OpposedPanels(Panels):
    stakes: Stakes
    choices: Choices

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.banner, self.choices = Banner(desk), Choices(desk)
        self.stakes = Stakes(desk, self.choices)

    def pages(self) -> list[Page]:
        return [
            Page("fight", "Fight", FightPage),
            Page("npcs", "NPCs", NpcPage),
            Page("chase", "Chases and clues", chase_page),
            Page("catalogue", "Catalogue", CataloguePage),
        ]

    def act(self, action: Action) -> None:
        actor_id, condition = action.subject[1], action.subject[-1] if "conditions" in action.subject[2:] else ""
        if action.name in KINDS:
            self.stakes.ready(action.name, actor_id, condition)
        elif action.name == "ease":
            EaseDialog(self.desk, actor_id, condition).open()
        elif action.name == "level_up":
            level_up(self.desk, actor_id)
        elif action.name == "catalogue":
            self.desk.go("catalogue")
        else:
            _DIALOGS[action.name](self.desk, actor_id).open()

    def new_character(self) -> None:
        NewCharacterDialog(self.desk).open()

    def ready_at(self, index: int) -> None:
        if index < len(KINDS):
            self.stakes.ready(list(KINDS)[index])

    def throw(self) -> None:
        self.stakes.roll()


PANELS = OpposedPanels
