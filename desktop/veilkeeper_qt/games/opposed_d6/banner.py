"""The top bar: the fight or chase that is under way, and its next step."""

from veilkeeper.games.opposed_d6.chase import chase_standing
from veilkeeper.games.opposed_d6.fight import EndTurn, standing
from veilkeeper.games.opposed_d6.scenes import Chase, Fight
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.figure_button import FigureButton
from veilkeeper_qt.widgets.labels import Elided, Label
from veilkeeper_qt.widgets.layout import row


class Banner(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chapter, self.standing = Label("", "display", tone="accent"), Elided("", "fiction", 17)
        self.distance = FigureButton("Distance", lambda: desk.go("chase"))
        self.step = Button("", self._take_step)
        self.setLayout(row(self.chapter, (self.standing, 1), self.distance, self.step, gap=10))

    def refresh(self) -> None:
        state = self.desk.state
        fight, chase = state.get(Fight), state.get(Chase)
        chapter, words = "", "No fight or chase: luck may be spent once a roll."
        if fight:
            chapter, words = f"Round {fight.round}", standing(state, fight)
        elif chase:
            chapter, words = "Chase", chase_standing(state, chase)
        self.chapter.say(chapter)
        self.standing.setText(words)
        self.standing.set_tone("plain" if chapter else "quiet")
        self.distance.setVisible(chase is not None)
        if chase:
            self.distance.show_figure(max(chase.distance, 0), "accent", chase.outcome or "")
        acting = fight and fight.turns.acting
        self.step.set_label("End turn" if acting else "Pick who acts" if fight else "Start a fight…")
        self.step.close_for(self.bridge.why_not(EndTurn()) if acting else "")

    def _take_step(self) -> None:
        self.bridge.settle()
        if (fight := self.desk.state.get(Fight)) is None:
            from veilkeeper_qt.games.opposed_d6.fight_dialogs import StartFightDialog

            StartFightDialog(self.desk).open()
            return
        if fight.turns.acting:
            self.bridge.perform(EndTurn())
        self.desk.go("fight")
