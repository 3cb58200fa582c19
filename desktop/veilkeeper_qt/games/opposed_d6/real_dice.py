"""Real dice and luck, for the rolls that are made outside the stakes."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QCheckBox, QFrame

from veilkeeper.core.moves import Move
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened
from veilkeeper.games.opposed_d6.character import actor_of
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.faces import FacesBox
from veilkeeper_qt.widgets.layout import Flow, clear, row


def one_face(box: FacesBox) -> int | None:
    faces = box.faces()
    if faces and len(faces) > 1:
        raise Refusal(f"This roll throws 1 die, but {len(faces)} faces were given.")
    return faces[0] if faces else None


class RealDice(QFrame):
    """Real dice's faces, and whether the roll is secret."""

    def __init__(self, desk: Desk, name: str, hint: str = "Real die") -> None:
        super().__init__()
        self._desk = desk
        self.box, self.secret = FacesBox(hint, name), QCheckBox("Secret")
        self.setLayout(row((self.box, 1), self.secret))

    def face(self) -> int | None:
        return one_face(self.box)

    def throw(self, move: Callable[[], Move]) -> None:
        """Makes the move. What was typed stays if it is refused."""
        if self._desk.attempt(lambda: self._desk.bridge.attempt(move())):
            self.box.clear()


class LuckButtons(QFrame):
    """A button for each roller who could spend luck on their die."""

    def __init__(self, desk: Desk, dice: RealDice, move: Callable[[str, int | None], Move]) -> None:
        super().__init__()
        self._desk, self._dice, self._move = desk, dice, move
        self._names: dict[str, str] = {}
        self._buttons: dict[str, Button] = {}
        self._flow = Flow()
        self.setLayout(self._flow)

    def offer(self, ids: Iterable[str]) -> None:
        state = self._desk.state
        actors = (actor_of(state, each) for each in ids if state.find_actor(each))
        names = {actor.id: actor.name for actor in actors if actor.luck_points.max}
        if names != self._names:
            clear(self._flow)
            self._names, self._buttons = names, {each: self._button(each, name) for each, name in names.items()}
        for each, button in self._buttons.items():
            button.close_for(self._desk.bridge.why_not(self._move(each, None)))
        self.setVisible(bool(names))

    def _button(self, actor_id: str, name: str) -> Button:
        label = f"Luck: re-roll for {shortened(name, 20)}"
        button = Button(label, lambda: self._dice.throw(lambda: self._move(actor_id, self._dice.face())))
        self._flow.addWidget(button)
        return button
