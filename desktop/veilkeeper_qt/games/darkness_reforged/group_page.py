"""The page for the group, its Cover and its Debts."""

from veilkeeper.core.records import Character
from veilkeeper.games.darkness_reforged import prices
from veilkeeper.games.darkness_reforged.downtime import RestoreCover
from veilkeeper.games.darkness_reforged.group import Phase
from veilkeeper.games.darkness_reforged.group_sheet import cover_rows, ledger_rows
from veilkeeper.games.darkness_reforged.payment import counts_cover
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.sheet.view import BlocksView
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.page import page

_INTRO = "Cover keeps the City from noticing you, and anyone may burn it to pay a Cost. What goes unpaid is owed."


class GroupPage(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._restore = ChoiceButton("Restore Cover", self._restore_cover)
        top = row((BlocksView(desk, cover_rows), 2), (self._restore, 1), gap=10)
        self.setLayout(column(page("Group and Debts", _INTRO, top, BlocksView(desk, ledger_rows))))

    def refresh(self) -> None:
        state, character = self.desk.state, self.desk.character(Character)
        self._restore.setVisible(counts_cover(state))
        if character is None:
            self._restore.offer("", "A character does this as a Downtime Action, and there is none yet.")
            return
        price = "" if state.one(Phase).sheet_only else f" It takes one of {character.name}’s Downtime Actions."
        self._restore.offer(prices.of_cover(state) + price, self.bridge.why_not(RestoreCover(character=character.id)))

    def _restore_cover(self) -> None:
        self.bridge.perform(RestoreCover(character=self.desk.character_id))
