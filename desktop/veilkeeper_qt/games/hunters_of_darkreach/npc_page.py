"""The GM's page of NPCs."""

from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from veilkeeper.core.refusal import Refusal
from veilkeeper.games.hunters_of_darkreach.character import TOP_TIER, AddNpc, Npc
from veilkeeper.games.hunters_of_darkreach.fight import Fight
from veilkeeper.games.hunters_of_darkreach.npc_cards import npc_rows
from veilkeeper.games.hunters_of_darkreach.turns import JoinFight
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.sheet.view import BlocksView
from veilkeeper_qt.story.creation import captioned
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.draft_dialog import DraftDialog
from veilkeeper_qt.widgets.editors import LineBox, TextBox
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.page import page
from veilkeeper_qt.widgets.stepper import Stepper

_INTRO = "Whatever the hunters face. In a GM Round each has one turn of 3 AP, and deals the harm that you enter."


class NpcPage(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        add = Button("Add an NPC…", lambda: AddNpcDialog(desk).open(), "main")
        self.setLayout(column(page("NPCs", _INTRO, row(add, None), BlocksView(desk, npc_rows))))


class AddNpcDialog(DraftDialog):
    def __init__(self, desk: Desk, *, joining: bool = False, over: QWidget | None = None) -> None:
        super().__init__(
            over or desk.window, "New NPC", "Harm and statuses are kept on the NPCs page.", main="Add", width=520
        )
        self._desk = desk
        self._name = LineBox("What is it called?", "fiction", 19, "Name")
        self._tier = Stepper("Tier", 0, TOP_TIER, 1)
        self._notes = TextBox("How it looks, and how it fights.")
        self._notes.setAccessibleName("Notes")
        self.body.addLayout(row((captioned("Name", self._name), 1), captioned("Tier", self._tier), gap=12))
        self.body.addLayout(captioned("Notes", self._notes))
        self._joins = QCheckBox("Joins the fight at once")
        self.body.addWidget(self._joins)
        open_to_all = (fight := desk.state.get(Fight)) is not None and not fight.duel
        self._joins.setVisible(open_to_all)
        self._joins.setChecked(open_to_all and joining)
        self._name.setFocus()

    def unsaved(self) -> object:
        return self._notes.text() or None

    def confirm(self) -> None:
        if not (name := self._name.text().strip()):
            self._name.setFocus()
            raise Refusal("An NPC needs a name.")
        outcome = self._desk.bridge.attempt(AddNpc(name=name, tier=self._tier.value(), notes=self._notes.text()))
        if self._joins.isChecked():
            added = next(change.key[1] for change in outcome.changes if change.key[0] == Npc.KIND)
            self._desk.bridge.perform(JoinFight(actor=added))
