"""Under the tray: how the test came out and, after a mixed roll, whether to push."""

from veilkeeper.campaign import Outcome
from veilkeeper.core.moves import Move
from veilkeeper.core.state import State
from veilkeeper.core.waiting import SetAside
from veilkeeper.core.words import capital
from veilkeeper.games.hunters_of_darkreach.acting import Act
from veilkeeper.games.hunters_of_darkreach.opening import StartFight
from veilkeeper.games.hunters_of_darkreach.results import TONES, WORDS, Result, result_of, total_of, working
from veilkeeper.games.hunters_of_darkreach.standing import aftermath
from veilkeeper.games.hunters_of_darkreach.trials import Push, TakeMixed, Test, Trial, price
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.lasting_verdict import LastingVerdict
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.choice_list import Choice, ChoiceList
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.layout import column, frame, row

_IDLE = "", "Ctrl+1 to 9 picks a trait, and F5 rolls.", "plain"


class Choices(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._rolling = False
        self.verdict, self.options = LastingVerdict(self.bridge), ChoiceList(2)
        self.cost = LineBox("What would a push cost?", "fiction", 16, "Cost of the push")
        aside = Button("Set aside", lambda: self._answer(SetAside(character=desk.character_id), None), "quiet")
        self.waiting = frame(column(self.options, row((self.cost, 1), aside, gap=2), gap=6, margins=(0, 0, 0, 4)))
        self.setLayout(column(self.verdict, self.waiting, gap=2))
        self.cost.returnPressed.connect(self.options.buttons[1].setFocus)
        self.verdict.lapsed.connect(self.refresh)
        self.bridge.roller.moved.connect(self._follow_dice)

    def stake(self, move: Act | Test | StartFight) -> None:
        """Plays the move, or raises its refusal."""
        self.bridge.settle()
        before, outcome = self.desk.state, self.bridge.attempt(move)
        if throw := outcome.throw:
            bonus = move.bonus(before)
            self._end(before, outcome, result_of(before, total_of(throw, bonus)), working(throw, bonus))
        else:
            self._end(before, outcome, None if isinstance(move, StartFight) else move.result, "as entered")

    def refresh(self) -> None:
        state, rolling = self.desk.state, self.bridge.roller.rolling
        trial = None if rolling else self.desk.waiting(Trial)
        if rolling:
            self.verdict.announce_tumble()
        elif trial:
            self.verdict.announce("Mixed success", working(trial.throw, trial.bonus), "accent")
            take = Choice("Take it", price(state, trial, "mixed"), self._take)
            self.options.offer([take, Choice("Push", price(state, trial, "pushed"), self._push)])
        else:
            self.verdict.announce(*self.verdict.kept or _IDLE)
        if trial is None and self.waiting.isAncestorOf(self.window().focusWidget() or self):
            self.verdict.setFocus()  # Where a stray digit does no harm.
        self.waiting.setVisible(trial is not None)

    def _take(self) -> None:
        self._answer(TakeMixed(character=self.desk.character_id), "mixed")

    def _push(self) -> None:
        self._answer(Push(character=self.desk.character_id, cost=self.cost.text()), "pushed")

    def _answer(self, move: Move, result: Result | None) -> None:
        before = self.desk.state
        if outcome := self.bridge.perform(move):
            self.cost.clear()
            self._end(before, outcome, result)

    def _end(self, before: State, outcome: Outcome, result: Result | None, how: str = "") -> None:
        if result is None or (how and not outcome.throw):
            self.bridge.roller.place(None)  # Any dice there belong to an earlier test.
        detail = " · ".join(filter(None, (how, *aftermath(before, self.bridge.campaign.state))))
        self.verdict.keep(outcome, (capital(WORDS[result]), detail, TONES[result]) if result else _IDLE)
        self.verdict.setFocus()
        self.refresh()

    def _follow_dice(self) -> None:
        if self._rolling != self.bridge.roller.rolling:
            self._rolling = self.bridge.roller.rolling
            self.refresh()
