"""Under the tray: the results of an action roll to assign, or what resisting cost."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from veilkeeper.core.dice import FACES
from veilkeeper.core.state import State
from veilkeeper.core.waiting import SetAside
from veilkeeper.games.keepers_in_the_dark import standing
from veilkeeper.games.keepers_in_the_dark.character import Character, HouseRules
from veilkeeper.games.keepers_in_the_dark.pool import grade, is_crit, results
from veilkeeper.games.keepers_in_the_dark.rolls import ActionRoll, Assign, Resist, Unassigned, crit_reward
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.keepers_in_the_dark.board import Board
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import remark
from veilkeeper_qt.widgets.layout import column, frame, row
from veilkeeper_qt.widgets.verdict import Verdict


class Choices(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.verdict, self.board = Verdict(self.bridge.roller), Board(self.bridge)
        self._roll: Unassigned | None = None
        self._arranged: dict[str, tuple[Unassigned, tuple[int, ...]]] = {}
        """How each character's dice were left, so that a look at another sheet does not undo the thinking."""
        self._resisted: tuple[State, str, tuple[str, str, str]] | None = None
        buttons = row(
            Button("Set aside", self._set_aside, "quiet"),
            Button("Best first", self._propose, "quiet"),
            None,
            Button("Assign", self._assign, "main"),
            gap=2,
        )
        keys = remark("Drag a die, or type the faces in order. Enter assigns.")
        self._waiting = frame(column(self.board, keys, buttons, gap=3))
        self.setLayout(column(self.verdict, self._waiting, gap=4))
        self.board.accepted.connect(self._assign)
        for face in FACES:
            shortcut = QShortcut(QKeySequence(str(face)), self.board)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._give, face))

    def throw(self, move: ActionRoll | Resist) -> None:
        before = self.desk.state.need(Character, move.character)
        throw = self.bridge.attempt(move).throw
        if isinstance(move, Resist) and throw:
            state = self.bridge.campaign.state
            after, cost = state.need(Character, move.character), grade(results(throw)[0].face)
            track = "the track is full" if after.stress_full else f"now {after.stress} of {after.stress_max}"
            crit = is_crit(throw, state.one(HouseRules).ignore_discarded)
            news = ("Crit", crit_reward(before), "good") if crit else (f"{cost.stress} stress", track, cost.tone)
            self._resisted = state, move.character, news
        if self.bridge.roller.rolling:
            self.verdict.announce_tumble()
            self.verdict.show()
            self.verdict.setFocus()
        else:
            self.refresh()

    def refresh(self) -> None:
        roll, character = self.desk.waiting(Unassigned), self.desk.character(Character)
        if roll and character:
            self._waiting.show()
            self.verdict.announce(*standing.verdict(roll))
        elif self._resisted and self._resisted[:2] == (self.desk.state, self.desk.character_id):
            self.verdict.announce(*self._resisted[2])
        else:
            self.verdict.announce("")
        if roll != self._roll:
            self._follow(roll)
        self._waiting.setVisible(roll is not None)
        self.verdict.setVisible(bool(self.verdict.word.text()))

    def _follow(self, roll: Unassigned | None) -> None:
        if self._roll:
            self._arranged[self._roll.character] = self._roll, self.board.faces
        self._roll = roll
        if roll:
            earlier, faces = self._arranged.get(roll.character, (None, ()))
            self.board.lay_out(roll, faces if earlier == roll else roll.proposal)
            held = self.window().focusWidget()
            if held in (None, self.verdict) or not (held and held.isVisible()) or earlier != roll:
                self.board.setFocus()

    def _give(self, face: int) -> None:
        self.board.setFocus()
        self.board.give(face)

    def _propose(self) -> None:
        if self._roll:
            self.board.lay_out(self._roll, self._roll.proposal)
            self.board.setFocus()

    def _assign(self) -> None:
        self.bridge.perform(Assign(character=self.desk.character_id, results=self.board.faces))

    def _set_aside(self) -> None:
        self.bridge.perform(SetAside(character=self.desk.character_id))
