"""Choosing the sides, the clock and the opening."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened, signed
from veilkeeper.games.hunters_of_darkreach.character import SENSE, Hunter, Npc
from veilkeeper.games.hunters_of_darkreach.fight import CLOCKS, USUAL_CLOCK
from veilkeeper.games.hunters_of_darkreach.opening import StartFight
from veilkeeper.games.hunters_of_darkreach.results import chances
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.games.hunters_of_darkreach.npc_page import AddNpcDialog
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.faces import FacesBox
from veilkeeper_qt.widgets.labels import caption, literal, remark
from veilkeeper_qt.widgets.layout import column, frame, row
from veilkeeper_qt.widgets.odds_bar import OddsBar
from veilkeeper_qt.widgets.signed_stepper import SignedStepper

_OPENINGS = (
    (None, "Roll a Sense test"),
    ("full", "Sense, full: hunters first"),
    ("mixed", "Sense, mixed: hunters first, 1 tick"),
    ("failure", "Sense, failure: GM first"),
    ("hunters_ambush", "The hunters ambush"),
    ("npcs_ambush", "The NPCs ambush"),
)


class _Side(QFrame):
    changed = Signal()

    def __init__(self, title: str, lacking: str) -> None:
        super().__init__()
        self.boxes: dict[str, QCheckBox] = {}
        self._lacking = remark(lacking)
        self._list = column(caption(title), self._lacking)
        self.setLayout(self._list)

    def admit(self, fighters: Iterable[Hunter | Npc]) -> None:
        """Adds a ticked box for each who has none."""
        for each in fighters:
            if each.id not in self.boxes:
                self.boxes[each.id] = box = QCheckBox(literal(shortened(each.name, 28)))
                box.setChecked(True)
                box.toggled.connect(self.changed)
                self._list.addWidget(box)
                self._lacking.hide()

    def ticked(self) -> tuple[str, ...]:
        return tuple(each for each, box in self.boxes.items() if box.isChecked())


class StartFightDialog(Dialog):
    def __init__(self, desk: Desk, stake: Callable[[StartFight], None]) -> None:
        super().__init__(desk.window, "Start a fight", "Others can join once it is under way.", main="Start the fight")
        self._desk, self._stake = desk, stake
        self.hunters, self.npcs = _Side("Hunters", "Nobody is here. Make a hunter first."), _Side("NPCs", "None yet.")
        self.hunters.admit(each for each in desk.state.all(Hunter) if each.here)
        self.npcs.admit(desk.state.all(Npc))
        add = Button("Add an NPC…", self._add_npc)
        self.footer.insertWidget(0, add)
        clocks = [(size, f"{size} ticks: {pace}") for size, pace in CLOCKS.items()]
        self.clock = Picker("Momentum Clock", [*clocks, (None, "No clock: a duel")])
        self.clock.set_value(USUAL_CLOCK)
        self.opening, self.scout = Picker("Opening", _OPENINGS), Picker("Who tests Sense")
        self.modifier, self.faces = (
            SignedStepper("Modifier", -10, 10, label="Mod"),
            FacesBox("Or type the 2 faces of real dice"),
        )
        self.odds = OddsBar()
        self.secret = QCheckBox("Secret")
        self.dice = frame(column(row(self.modifier, (self.faces, 1), self.secret), self.odds))
        self.body.addLayout(row(*((column(side, None), 1) for side in (self.hunters, self.npcs))))
        opening = row((self.opening, 1), self.scout)
        self.body.addLayout(column(caption("Momentum Clock"), self.clock, caption("Opening"), opening, self.dice, None))
        for signal in (self.opening.picked, self.scout.picked, self.modifier.valueChanged, self.hunters.changed):
            signal.connect(self._follow)
        self._follow()
        (self.main_button if self.npcs.boxes else add).setFocus()

    def confirm(self) -> None:
        move = self._move()
        if not move.npcs:
            raise Refusal("A fight needs a foe: tick an NPC, or add one.")
        self._stake(move if move.opening else move.but(faces=self.faces.faces(), secret=self.secret.isChecked()))
        self._desk.go("fight")

    def _add_npc(self) -> None:
        dialog = AddNpcDialog(self._desk, over=self)
        dialog.accepted.connect(self._admit_npcs)
        dialog.open()

    def _admit_npcs(self) -> None:
        self.npcs.admit(self._desk.state.all(Npc))
        for box in self.npcs.boxes.values():
            box.show()  # At once, so that the height below counts it.
        self.problem.say("")
        self.body.activate()
        self.resize(self.size().expandedTo(self.sizeHint()))
        self.main_button.setFocus()

    def _move(self) -> StartFight:
        return StartFight(
            hunters=self.hunters.ticked(),
            npcs=self.npcs.ticked(),
            clock=self.clock.value(),
            duel=self.clock.value() is None,
            opening=self.opening.value(),
            character=self.scout.value() or "",
            modifier=self.modifier.value(),
        )

    def _follow(self) -> None:
        state = self._desk.state
        senses = {each: state.need(Hunter, each).trait(SENSE.id).modifier for each in self.hunters.ticked()}
        keenest = sorted(senses, key=lambda each: -senses[each])
        self.scout.offer((each, f"{shortened(state.actor(each).name, 24)} {signed(senses[each])}") for each in keenest)
        move = self._move()
        self.scout.setVisible(bool(senses) and "ambush" not in (move.opening or ""))
        self.dice.setVisible(move.opening is None)
        self.odds.show_odds(chances(state, move.bonus(state)) if move.character else ())
