"""Choosing the sides, the clock and the opening."""

from PySide6.QtWidgets import QCheckBox

from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened
from veilkeeper.games.hunters_of_darkreach.character import Hunter, Npc
from veilkeeper.games.hunters_of_darkreach.fight import CLOCKS, USUAL_CLOCK
from veilkeeper.games.hunters_of_darkreach.opening import StartFight
from veilkeeper.games.hunters_of_darkreach.results import chances
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.faces import FacesBox
from veilkeeper_qt.widgets.labels import caption, literal
from veilkeeper_qt.widgets.layout import column, frame, row
from veilkeeper_qt.widgets.odds_bar import OddsBar
from veilkeeper_qt.widgets.stepper import Stepper

_OPENINGS = (
    (None, "Roll a Sense test"),
    ("full", "Sense, full: hunters first"),
    ("mixed", "Sense, mixed: hunters first, 1 tick"),
    ("failure", "Sense, failure: GM first"),
    ("hunters_ambush", "The hunters ambush"),
    ("npcs_ambush", "The NPCs ambush"),
)


class StartFightDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Start a fight", "Others can join once it is under way.", main="Start the fight")
        self._desk = desk
        self.hunters = {each.id: _box(each.name) for each in desk.state.all(Hunter) if each.here}
        self.npcs = {each.id: _box(each.name) for each in desk.state.all(Npc)}
        clocks = [(size, f"{size} ticks: {pace}") for size, pace in CLOCKS.items()]
        self.clock = Picker("Momentum Clock", [*clocks, (None, "No clock: a duel")])
        self.clock.set_value(USUAL_CLOCK)
        self.opening, self.scout = Picker("Opening", _OPENINGS), Picker("Who tests Sense")
        self.modifier, self.faces = Stepper("Modifier", -10, 10, label="Mod"), FacesBox("2 faces")
        self.odds = OddsBar()
        self.secret = QCheckBox("Secret")
        self.dice = frame(column(row(self.modifier, (self.faces, 1), self.secret), self.odds))
        sides = (("Hunters", self.hunters), ("NPCs", self.npcs))
        self.body.addLayout(row(*((column(caption(name), *side.values(), None), 1) for name, side in sides)))
        opening = row((self.opening, 1), self.scout)
        self.body.addLayout(column(caption("Momentum Clock"), self.clock, caption("Opening"), opening, self.dice, None))
        toggles = (box.toggled for box in self.hunters.values())
        for signal in (self.opening.picked, self.scout.picked, self.modifier.valueChanged, *toggles):
            signal.connect(self._follow)
        self._follow()

    def confirm(self) -> None:
        move = self._move()
        if not move.npcs:
            raise Refusal("Tick at least one NPC. If there are none, add one on the Fight page.")
        self._desk.bridge.attempt(
            move if move.opening else move.but(faces=self.faces.faces(), secret=self.secret.isChecked())
        )
        self._desk.go("fight")

    def _move(self) -> StartFight:
        return StartFight(
            hunters=_ticked(self.hunters),
            npcs=_ticked(self.npcs),
            clock=self.clock.value(),
            duel=self.clock.value() is None,
            opening=self.opening.value(),
            character=self.scout.value() or "",
            modifier=self.modifier.value(),
        )

    def _follow(self) -> None:
        state = self._desk.state
        self.scout.offer((each, shortened(state.actor(each).name, 24)) for each in _ticked(self.hunters))
        move = self._move()
        self.scout.setVisible("ambush" not in (move.opening or ""))
        self.dice.setVisible(move.opening is None)
        self.odds.show_odds(chances(state, move.bonus(state)) if move.character else ())


def _box(name: str) -> QCheckBox:
    box = QCheckBox(literal(shortened(name, 28)))
    box.setChecked(True)
    return box


def _ticked(boxes: dict[str, QCheckBox]) -> tuple[str, ...]:
    return tuple(each for each, box in boxes.items() if box.isChecked())
