"""The window's parts for Opposed d6."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from veilkeeper.core.blocks import Action
from veilkeeper_qt.desk import Desk, Page
from veilkeeper_qt.games.opposed_d6.banner import Banner
from veilkeeper_qt.games.opposed_d6.choices import Choices
from veilkeeper_qt.games.opposed_d6.stakes import KINDS, Stakes
from veilkeeper_qt.games.panels import Panels


def _later(module: str, name: str) -> Callable[..., Any]:
    """A page or a dialog, imported when it is first opened."""
    return lambda *arguments: getattr(import_module(f"{__name__}.{module}"), name)(*arguments)


_DIALOGS = {
    "use_power": _later("power_dialog", "PowerDialog"),
    "rest": _later("recovery_dialogs", "RestDialog"),
    "give_luck": _later("recovery_dialogs", "GiveLuckDialog"),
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
            Page("fight", "Fight", _later("fight_page", "FightPage")),
            Page("npcs", "NPCs", _later("npc_page", "NpcPage")),
            Page("chase", "Chases and clues", _later("chase_page", "chase_page")),
            Page("catalogue", "Catalogue", _later("catalogue_page", "CataloguePage")),
        ]

    def act(self, action: Action) -> None:
        actor_id, condition = action.subject[1], action.subject[-1] if "conditions" in action.subject[2:] else ""
        if action.name in KINDS:
            self.stakes.ready(action.name, actor_id, condition)
        elif action.name == "ease":
            _later("recovery_dialogs", "EaseDialog")(self.desk, actor_id, condition).open()
        elif action.name == "level_up":
            _later("level_dialog", "level_up")(self.desk, actor_id)
        elif action.name == "catalogue":
            self.desk.go("catalogue")
        else:
            _DIALOGS[action.name](self.desk, actor_id).open()

    def new_character(self) -> None:
        _later("new_character", "NewCharacterDialog")(self.desk).open()

    def ready_at(self, index: int) -> None:
        if index < len(KINDS):
            self.stakes.ready(list(KINDS)[index])

    def throw(self) -> None:
        self.stakes.roll()


PANELS = OpposedPanels
