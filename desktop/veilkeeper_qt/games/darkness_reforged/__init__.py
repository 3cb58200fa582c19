"""The window's parts for Darkness Reforged. Pages and dialogs are imported when they are first opened."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from veilkeeper.core.blocks import Action
from veilkeeper.games.darkness_reforged.character import Character
from veilkeeper.games.darkness_reforged.group import Phase, Wager
from veilkeeper_qt.desk import Desk, Page
from veilkeeper_qt.games.darkness_reforged.act_dialogs import BeginActDialog, EndActDialog
from veilkeeper_qt.games.darkness_reforged.banner import Banner
from veilkeeper_qt.games.darkness_reforged.choices import Choices
from veilkeeper_qt.games.darkness_reforged.debt_dialog import AddDebtDialog
from veilkeeper_qt.games.darkness_reforged.wager import Stakes
from veilkeeper_qt.games.panels import Panels
from veilkeeper_qt.widgets.dialog import Dialog

_GROUP_DIALOGS: dict[str, Callable[[Desk], Dialog]] = {
    "begin_act": BeginActDialog,
    "end_act": EndActDialog,
    "add_debt": AddDebtDialog,
}


class DarknessPanels(Panels):
    stakes: Stakes
    choices: Choices

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.banner, self.choices = Banner(desk), Choices(desk)
        self.stakes = Stakes(desk, self.choices.stake)

    def pages(self) -> list[Page]:
        return [
            Page("downtime", "Downtime", _downtime_page, lambda state: not state.one(Phase).sheet_only),
            Page("group", "Group and Debts", _group_page),
        ]

    def act(self, action: Action) -> None:
        if action.name in _GROUP_DIALOGS:
            _GROUP_DIALOGS[action.name](self.desk).open()
            return
        character_id, loop_id = action.subject[1], action.subject[-1]
        if action.name == "roll":
            self.desk.select(character_id)
            self._ready(loop_id)
        elif action.name == "advance":
            from veilkeeper_qt.games.darkness_reforged.advance_dialog import AdvanceDialog

            AdvanceDialog(self.desk, character_id).open()
        else:
            from veilkeeper_qt.games.darkness_reforged.loop_dialog import edit_loop

            edit_loop(self.desk, character_id, loop_id if action.name == "rework_loop" else None)

    def new_character(self) -> None:
        from veilkeeper_qt.games.darkness_reforged.new_character import NewCharacterDialog

        NewCharacterDialog(self.desk).open()

    def ready_at(self, index: int) -> None:
        if (character := self.desk.character(Character)) and index < len(character.loops):
            self._ready(character.loops[index].id)

    def _ready(self, loop_id: str) -> None:
        self.desk.bridge.settle()
        if self.desk.character(Wager):
            self.desk.told.emit("Answer the waiting roll first, or set it aside.")
            self.choices.options.take_focus()
        else:
            self.stakes.unfold()
            self.stakes.form.ready(loop_id)


def _downtime_page(desk: Desk) -> QWidget:
    from veilkeeper_qt.games.darkness_reforged.downtime_page import DowntimePage

    return DowntimePage(desk)


def _group_page(desk: Desk) -> QWidget:
    from veilkeeper_qt.games.darkness_reforged.group_page import GroupPage

    return GroupPage(desk)


PANELS = DarknessPanels
