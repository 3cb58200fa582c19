"""The result of a roll against a power, while either side may still spend luck on it."""

from functools import partial

from veilkeeper.core.words import shortened
from veilkeeper.games.opposed_d6.resistance import PowerLuck, Resistance
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.games.opposed_d6.real_dice import one_face
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.faces import FacesBox


class ResistanceDialog(Dialog):
    def __init__(self, desk: Desk, roll: Resistance) -> None:
        super().__init__(desk.window, "The dice are rolling", "…", cancel="Let it stand", width=440)
        self._desk, self._shown_before = desk, desk.state if desk.bridge.roller.rolling else None
        self._buttons = {
            hand.id: ChoiceButton(f"{shortened(hand.name)} spends luck", partial(self._spend, hand.id), "…")
            for hand in (roll.user, roll.target)
            if hand.id
        }
        self._face = FacesBox("The new face of a real die, or leave empty")
        for widget in (*self._buttons.values(), self._face):
            self.body.addWidget(widget)
        desk.changed.connect(self._follow)
        self._follow()
        self.cancel_button.setFocus()

    def _follow(self) -> None:
        roll = None if self._desk.state is self._shown_before else self._desk.state.get(Resistance)
        if roll:
            self.heading.setText(roll.verdict)
            self.intro.say(f"{roll.working}. The target wins ties.")
        for actor_id, button in self._buttons.items():
            closed = self._desk.bridge.why_not(PowerLuck(character=actor_id)) if roll else "Wait for the dice."
            button.offer("One point re-rolls their die, and the new face stands.", closed)

    def _spend(self, actor_id: str) -> None:
        def reroll() -> None:
            self._desk.bridge.attempt(PowerLuck(character=actor_id, face=one_face(self._face)))
            self._face.clear()

        self.attempt(reroll)
