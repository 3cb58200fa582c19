"""The top bar: the round, whose turn it is, the Momentum Clock, and the next step."""

from collections.abc import Callable

from veilkeeper.core.moves import Move
from veilkeeper.games.hunters_of_darkreach.fight import Fight
from veilkeeper.games.hunters_of_darkreach.standing import decided
from veilkeeper.games.hunters_of_darkreach.turns import BeginTurn, EndFight, EndTurn, SetTicks
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.clock_face import ClockFace
from veilkeeper_qt.widgets.labels import Elided, Label, caption
from veilkeeper_qt.widgets.layout import frame, row


class MomentumClock(ClockFace):
    def __init__(self, desk: Desk, size: int) -> None:
        super().__init__("Momentum Clock", "danger", size)
        self.valueChanged.connect(lambda ticks: desk.bridge.perform(SetTicks(ticks=ticks)))

    def show_fight(self, fight: Fight) -> None:
        self.setVisible(not fight.duel)
        self.show_number(fight.ticks, 0, fight.clock)


class Banner(Live):
    def __init__(self, desk: Desk, start_fight: Callable[[], None]) -> None:
        super().__init__(desk)
        self._start_fight = start_fight
        self.heading, self.standing = Label("", "display", tone="accent"), Elided("", "fiction", 17, "quiet")
        self.clock, self.step = MomentumClock(desk, 34), Button("", self._take_step)
        self.momentum = frame(row(caption("Momentum"), self.clock, gap=4))
        self.setLayout(row(self.heading, (self.standing, 1), self.momentum, self.step, gap=10))

    def refresh(self) -> None:
        fight = self.desk.state.get(Fight)
        self.heading.say(fight.heading if fight else "The hunt")
        self.momentum.setVisible(fight is not None and not fight.duel)
        if fight:
            self.clock.show_fight(fight)
        standing, label, _ = self._next()
        self.standing.setText(standing)
        self.step.set_label(label)

    def _next(self) -> tuple[str, str, Move | None]:
        """How things stand, the button's label, and its move if there is only one to make."""
        state = self.desk.state
        if (fight := state.get(Fight)) is None:
            return "No fight is under way.", "Start a fight…", None
        if over := decided(fight):
            return over, "End the fight", EndFight()
        if fight.turns.acting:
            return f"{state.actor(fight.turns.acting).name} has {fight.ap} AP left.", "End turn", EndTurn()
        if len(left := fight.turns.yet_to_act(fight.standing(fight.side))) == 1:
            return f"{state.actor(left[0]).name} goes next.", "Begin turn", BeginTurn(actor=left[0])
        return "Who goes next?", "Fight board", None

    def _take_step(self) -> None:
        self.bridge.settle()
        if self.desk.state.get(Fight) is None:
            self._start_fight()
        elif (move := self._next()[2]) is None or self.bridge.perform(move):
            self.desk.go("fight")
