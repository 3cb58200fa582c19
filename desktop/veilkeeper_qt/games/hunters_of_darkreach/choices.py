"""Under the tray: how the test came out and, after a mixed roll, whether to push."""

from veilkeeper.core.moves import Move
from veilkeeper.core.waiting import SetAside
from veilkeeper.core.words import capital
from veilkeeper.games.hunters_of_darkreach.acting import Act
from veilkeeper.games.hunters_of_darkreach.results import TONES, WORDS, Result, result_of, total_of, working
from veilkeeper.games.hunters_of_darkreach.trials import Push, TakeMixed, Test, Trial, price
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.choice_list import Choice, ChoiceList
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.layout import column, frame, row
from veilkeeper_qt.widgets.verdict import Verdict


class Choices(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ending: tuple[object, Result, str] | None = None
        self._rolling = False
        self.verdict, self.options = Verdict(self.bridge.roller), ChoiceList(2)
        self.cost = LineBox("What would a push cost?", "fiction", 16, "Cost of the push")
        aside = Button("Set aside", lambda: self._answer(SetAside(character=desk.character_id), None), "quiet")
        self.waiting = frame(column(self.options, row((self.cost, 1), aside, gap=2), gap=6, margins=(0, 0, 0, 4)))
        self.setLayout(column(self.verdict, self.waiting, gap=2))
        self.cost.returnPressed.connect(self.options.buttons[1].setFocus)
        self.bridge.roller.moved.connect(self._follow_dice)

    def stake(self, move: Act | Test) -> None:
        """Plays the move, or raises its refusal."""
        before = self.desk.state
        throw = self.bridge.attempt(move).throw
        if throw:
            bonus = move.bonus(before)
            self._end(result_of(before, total_of(throw, bonus)), working(throw, bonus))
        else:
            self.bridge.roller.place(None)
            self._end(move.result, "as entered")

    def refresh(self) -> None:
        state, rolling = self.desk.state, self.bridge.roller.rolling
        trial = None if rolling else self.desk.waiting(Trial)
        if rolling:
            self.verdict.announce_tumble()
        elif trial:
            self.verdict.announce("Mixed success", working(trial.throw, trial.bonus), "accent")
            take = Choice("Take it", price(state, trial, "mixed"), self._take)
            self.options.offer([take, Choice("Push", price(state, trial, "pushed"), self._push)])
        elif self._ending and self._ending[0] == self.bridge.undo_step:
            _, result, detail = self._ending
            self.verdict.announce(capital(WORDS[result]), detail, TONES[result])
        else:
            self.verdict.announce("", "Ctrl+1 to 9 picks a trait, and F5 rolls.")
        if trial is None and self.waiting.isAncestorOf(self.window().focusWidget() or self):
            self.verdict.setFocus()  # Where a stray digit does no harm.
        self.waiting.setVisible(trial is not None)

    def _take(self) -> None:
        self._answer(TakeMixed(character=self.desk.character_id), "mixed")

    def _push(self) -> None:
        self._answer(Push(character=self.desk.character_id, cost=self.cost.text()), "pushed")

    def _answer(self, move: Move, result: Result | None) -> None:
        if self.bridge.perform(move):
            self.cost.clear()
            self._end(result, "")

    def _end(self, result: Result | None, detail: str) -> None:
        self._ending = (self.bridge.undo_step, result, detail) if result else None
        self.verdict.setFocus()
        self.refresh()

    def _follow_dice(self) -> None:
        if self._rolling != self.bridge.roller.rolling:
            self._rolling = self.bridge.roller.rolling
            self.refresh()
