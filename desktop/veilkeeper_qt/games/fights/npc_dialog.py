"""Adding an NPC, or several that are alike."""

from collections.abc import Callable, Collection
from itertools import count, islice

from PySide6.QtWidgets import QCheckBox, QWidget

from veilkeeper.core.moves import Move
from veilkeeper.core.records import Npc
from veilkeeper.core.refusal import Refusal
from veilkeeper.story.npcs import AddNpc
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.story.creation import captioned
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.layout import Item, column, row
from veilkeeper_qt.widgets.stepper import Stepper

_MOST_AT_ONCE = 12


class NpcDialog(Dialog):
    """A game adds its own fields with `arrange`, and reads them in `npc`."""

    def __init__(self, desk: Desk, intro: str, join: Callable[[str], Move] | None, over: QWidget | None) -> None:
        """`join` is given while a fight could take them in."""
        super().__init__(over or desk.window, "New NPC", intro, main="Add")
        self._desk, self._join = desk, join
        self._name = LineBox("What is it called?", "fiction", 19, "Name")
        self._number = Stepper("How many", 1, _MOST_AT_ONCE, 1)
        self._notes = LineBox("How it looks, and how it fights", "fiction", name="Notes")
        self.joins = QCheckBox("Joins the fight at once")

    def npc(self, name: str) -> AddNpc:
        raise NotImplementedError

    def arrange(self, rank: Stepper, *own: Item) -> None:
        """`rank` stands beside the name, and the rest under it."""
        figures = (captioned(each.accessibleName(), each) for each in (rank, self._number))
        top = row((captioned("Name", self._name), 1), *figures, gap=12)
        self.body.addLayout(column(top, *own, captioned("Notes", self._notes), gap=10))
        self.footer.insertWidget(0, self.joins)
        self.joins.setVisible(self._join is not None)
        self._name.setFocus()

    def confirm(self) -> None:
        if not (name := self._name.text().strip()):
            self._name.setFocus()
            raise Refusal("An NPC needs a name.")
        for stepper in self.findChildren(Stepper):
            stepper.interpretText()
        bridge, taken = self._desk.bridge, {each.name for each in self._desk.state.all(Npc)}
        for each in _told_apart(name, self._number.value(), taken):
            outcome = bridge.attempt(self.npc(each).but(notes=self._notes.text().strip()))
            if self._join and self.joins.isChecked():
                bridge.perform(self._join(next(c.key[1] for c in outcome.changes if c.key[0] == Npc.KIND)))


def _told_apart(name: str, wanted: int, taken: Collection[str]) -> list[str]:
    """Namesakes are numbered, or no list of targets could tell them from each other."""
    if wanted == 1 and name not in taken and f"{name} 1" not in taken:
        return [name]
    numbered = (f"{name} {number}" for number in count(1 + (name in taken)))
    return list(islice((each for each in numbered if each not in taken), wanted))
