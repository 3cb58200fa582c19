"""The top bar: the round, whose turn it is, the Momentum Clock, and the next step."""

from veilkeeper.games.hunters_of_darkreach.fight import Fight
from veilkeeper.games.hunters_of_darkreach.turns import EndTurn, SetTicks
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.hunters_of_darkreach.start_dialog import StartFightDialog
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
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.heading, self.standing = Label("", "display", tone="accent"), Elided("", "fiction", 17, "quiet")
        self.clock, self.step = MomentumClock(desk, 34), Button("", self._take_step)
        self.momentum = frame(row(caption("Momentum"), self.clock, gap=4))
        self.setLayout(row(self.heading, (self.standing, 1), self.momentum, self.step, gap=10))

    def refresh(self) -> None:
        state = self.desk.state
        fight = state.get(Fight)
        self.heading.say(fight.heading if fight else "The hunt")
        self.momentum.setVisible(fight is not None and not fight.duel)
        standing, step = ("Who goes next?", "Fight board") if fight else ("No fight is under way.", "Start a fight…")
        if fight:
            self.clock.show_fight(fight)
            if fight.turns.acting:
                standing, step = f"{state.actor(fight.turns.acting).name} has {fight.ap} AP left.", "End turn"
        self.standing.setText(standing)
        self.step.set_label(step)

    def _take_step(self) -> None:
        if (fight := self.desk.state.get(Fight)) is None:
            StartFightDialog(self.desk).open()
        elif not fight.turns.acting or self.bridge.perform(EndTurn()):
            self.desk.go("fight")
