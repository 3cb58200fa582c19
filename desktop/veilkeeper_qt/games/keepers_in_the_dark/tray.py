"""Around the tray: above it, the outcomes are typed as in any list, and under it their results are arranged."""

from functools import partial
from itertools import pairwise

from PySide6.QtGui import QKeySequence, QShortcut

from veilkeeper.core.model.dice import FACES
from veilkeeper.core.play.offers import PendingRoll
from veilkeeper.games.keepers_in_the_dark.rules.rolls import Unassigned
from veilkeeper.games.keepers_in_the_dark.rules.status_text import has_choice
from veilkeeper_qt import theme
from veilkeeper_qt.games.keepers_in_the_dark.board import OutcomeBoard
from veilkeeper_qt.play.choices import ChoicesView
from veilkeeper_qt.play.offers import OfferButton
from veilkeeper_qt.play.stakes import StakesView
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.keyboard.focus import is_busy, is_writing
from veilkeeper_qt.widgets.labels import remark
from veilkeeper_qt.widgets.layout import column, frame, row

_ARRANGE = "Drag a die, or type the faces in order. Then press Enter."
_SETTLED = "These are the best results that the dice allow. Press Enter."


class KeepersStakes(StakesView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view.pressed.connect(self._focus_last)

    def focus_readied(self) -> None:
        [*self.view.boxes(), self.button][0].setFocus()

    def enter(self, key: str) -> None:
        """After an outcome it leads on to the next box, and in the empty one it rolls."""
        for box, following in pairwise(self.view.boxes()):
            if box is self.view.control(key) and box.text().strip():
                following.setFocus()
                return
        self.roll()

    def refresh(self) -> None:
        super().refresh()
        self.aim.hide()  # While a roll waits, the board names its outcomes.
        for place, box in enumerate(self.view.boxes()):
            box.setFixedHeight(theme.px(30))  # There may be twelve.
            if place:
                box.setPlaceholderText("Another outcome, or Enter to roll")

    def _focus_last(self) -> None:
        """Dropping an outcome takes the last box away, and the cursor may have been in it."""
        [self.button, *self.view.boxes()][-1].setFocus()


class KeepersChoices(ChoicesView):
    drawn_specially = "assign", "arrange", "set_aside"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._roll: Unassigned | None = None
        self._focused: dict[str, Unassigned | None] = {}
        self.board, self._keys = OutcomeBoard(self.bridge), remark()
        self._assign, self._aside = OfferButton(session, "main", "Assign"), OfferButton(session, "quiet")
        self._best_first = Button("Best first", self._start_again, "quiet")
        buttons = row((self._assign, 3), (row(None, self._best_first, self._aside, gap=2), 4))
        self.options.hide()
        self.while_waiting.addWidget(frame(column(self.board, self._keys, buttons, gap=3)))
        self.board.arranged.connect(self._arrange)
        self.board.accepted.connect(self._assign.click)
        for face in FACES:
            shortcut = QShortcut(QKeySequence(str(face)), self.board)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self.board.give, face))

    def show_pending(self, pending: PendingRoll) -> None:
        super().show_pending(pending)
        roll, offers = self.session.waiting(Unassigned), {each.key: each for each in pending.offers}
        assert roll
        inputs = self.session.seat.form(roll.character, "arrange").inputs
        faces = tuple(each.value for each in inputs.values() if each.kind == "choice")
        if (roll, faces) != (self._roll, self.board.faces):
            self._roll = roll
            self.board.lay_out(roll, faces)
        self._assign.show_offer(roll.character, offers["assign"])
        self._aside.show_offer(roll.character, offers["set_aside"])
        self._best_first.setVisible("best_first" in inputs and not offers["arrange"].closed)
        self._keys.say(_ARRANGE if has_choice(roll) else _SETTLED)

    def take_focus(self) -> None:
        """Enter reaches only the board, so a new roll takes the focus even from the list of characters."""
        who = self.session.actor_id
        new, self._focused[who] = self._focused.get(who) != self._roll, self._roll
        if not (is_writing(self) if new else is_busy(self)):
            self.board.setFocus()

    def _arrange(self) -> None:
        faces = {f"face.{place}": face for place, face in enumerate(self.board.faces)}
        self.session.attempt(lambda: self.session.seat.fill(self.session.actor_id, "arrange", faces))

    def _start_again(self) -> None:
        self._roll = None  # So that the mark goes back to the first outcome, even if no die moves.
        self.session.take_offer(self.session.actor_id, "arrange", button="best_first")
        self.board.setFocus()
