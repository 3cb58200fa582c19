"""The page where the GM keeps NPCs' numbers."""

from veilkeeper.core.words import shortened
from veilkeeper.games.opposed_d6.character import Npc
from veilkeeper.games.opposed_d6.npc_sheet import npc_rows
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.opposed_d6.fight_dialogs import AddNpcDialog
from veilkeeper_qt.sheet.view import BlocksView
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.page import page


class NpcPage(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._known: set[str] = set()
        self._picker = Picker("NPC")
        self._blocks = BlocksView(desk, lambda state: npc_rows(state, self._picker.value() or ""))
        self._picker.picked.connect(self._show_picked)
        top = row(self._picker, Button("+ NPC…", lambda: AddNpcDialog(desk).open()), None)
        self.setLayout(column(page("NPCs", "They roll, fight and suffer as characters do.", top, self._blocks)))

    def refresh(self) -> None:
        npcs = self.desk.state.all(Npc)
        self._picker.offer((npc.id, shortened(npc.name)) for npc in npcs)
        self._picker.setVisible(bool(npcs))
        if self._known and (new := [npc.id for npc in npcs if npc.id not in self._known]):
            self._picker.set_value(new[0])
        self._known = {npc.id for npc in npcs}
        self._blocks.refresh()

    def _show_picked(self) -> None:
        self.bridge.settle()
        self._blocks.refresh()
