"""Under the tray: how the roll came out, and what can be done about it."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.records import Character, Waiting
from veilkeeper.core.play.forms import BESIDE_VERB, Form
from veilkeeper.core.play.offers import GROUP, Offer, PendingRoll
from veilkeeper.core.words import shortened
from veilkeeper_qt.play.form_view import FormView
from veilkeeper_qt.play.lasting_verdict import LastingVerdict
from veilkeeper_qt.play.lines import Lines, stretched
from veilkeeper_qt.play.offers import OfferButton, label_of
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.widgets.announcer import announce
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.keyboard.focus import is_busy, scroll_to
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import Elided, Label, tip
from veilkeeper_qt.widgets.layout import clear, column, frame, row

_MOST_KEYS, _MOST_IN_ONE_COLUMN = 9, 2


class OfferList(QFrame):
    """Choices on the number keys and, under them, their inline inputs and the asides.

    While it is in view its keys work from anywhere in the window, except where digits are being typed.
    """

    def __init__(self, session: Session, *, numbered: bool = True) -> None:
        super().__init__()
        self._session, self._numbered = session, numbered
        self._actor = ""
        self._choices: Sequence[Offer] = ()
        self.buttons: list[ChoiceButton] = []
        self.asides: dict[str, OfferButton] = {}
        self._lines, self.view = Lines(4, 4), FormView(session)
        self.setLayout(column(frame(self._lines), self.view, gap=4, margins=(0, 0, 0, 4)))
        self.view.entered.connect(self._enter)
        self.view.pressed.connect(lambda key, button: session.take_offer(self._actor, key, self.view.unfit, button))

    def show_offers(self, actor: str, offers: Sequence[Offer]) -> None:
        instant = [each.key for each in offers if _style(each) == "instant"]
        listed = [each for each in offers if each.key not in instant]
        self._actor, self._choices = actor, [each for each in listed if each.place != "aside"]
        while len(self.buttons) < len(self._choices):
            self.buttons.append(self._button(len(self.buttons)))
        for button, offer in zip(self.buttons, self._choices, strict=False):
            button.offer(offer.price, offer.closed, label_of(offer, inline=True))
        self._lines.set_lines(self._abreast())
        asides: list[QWidget] = []
        for offer in (each for each in listed if each.place == "aside"):
            if offer.key not in self.asides:
                self.asides[offer.key] = OfferButton(self._session, "quiet")
            self.asides[offer.key].show_offer(actor, offer)
            asides.append(self.asides[offer.key])
        inline = (each.key for each in offers if _style(each) in ("inline", "instant") and not each.closed)
        forms = {key: self._session.seat.form(actor, key) for key in inline}
        # All on one line, which wraps if it must.
        forms = {key: each.but(parts=tuple(p.but(line=BESIDE_VERB) for p in each.parts)) for key, each in forms.items()}
        self.view.show_forms(actor, forms, after={BESIDE_VERB: asides}, instant=[k for k in instant if k in forms])

    def take_focus(self) -> None:
        """Moves the focus to the first open choice, unless the player is typing or stepping through a list."""
        if is_busy(self):
            return
        if button := next((each for each in self.buttons if each.isEnabled() and not each.isHidden()), None):
            button.setFocus()

    def _button(self, index: int) -> ChoiceButton:
        key = str(index + 1) if self._numbered and index < _MOST_KEYS else ""
        button = ChoiceButton("", partial(self._take, index), key=key)
        stretched(button, least=110)
        if key:
            shortcut = QShortcut(QKeySequence(key), button)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)
        return button

    def _abreast(self) -> list[list[ChoiceButton]]:
        """Many stand in pairs. Each section starts a line, and the first of an odd number has a line to itself."""
        buttons, lines = iter(self.buttons), []
        for _, section in groupby(self._choices, lambda offer: offer.section):
            number = len(list(section))
            pairs = number // 2 if len(self._choices) > _MOST_IN_ONE_COLUMN else 0
            lines += [[next(buttons)] for _ in range(number - 2 * pairs)]
            lines += [[next(buttons), next(buttons)] for _ in range(pairs)]
        return lines

    def _take(self, index: int) -> None:
        offer = self._choices[index]
        if _style(offer) == "inline":
            self.view.commit()
            self._session.take_offer(self._actor, offer.key, self.view.unfit)
        else:
            self._session.open_offer(self._actor, offer.key, under=self.buttons[index])

    def _enter(self, key: str) -> None:
        """Enter in a box goes on to the choice that it is for."""
        for button, offer in zip(self.buttons, self._choices, strict=False):
            inline = _style(offer) == "inline" and not offer.closed
            if inline and key in self._session.seat.form(self._actor, offer.key).inputs:
                button.setFocus()
                return


class ChoicesView(Live):
    """A game may add to `under_verdict` and `while_waiting`, name answers in `drawn_specially`, and extend `show_…`."""

    drawn_specially: Collection[str] = ()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._turn = session.seat.overview.turn
        self._asked: object = None
        self._told: Entry | None = None
        self._afters: dict[str, OfferList] = {}
        self._lines: object = None
        self.verdict, self.options = LastingVerdict(session), OfferList(session)
        self.consequences = Label("", "fiction", 16, wrap=True)
        self.under_verdict, self._follows, self._after = column(gap=2), column(gap=0), column(gap=0)
        self.while_waiting = column(self.consequences, self._follows, self.options, gap=4)
        self.waiting = frame(self.while_waiting)
        self.setLayout(column(self.verdict, self.under_verdict, self.waiting, self._after, gap=2))
        self.bridge.roller.turned.connect(self.refresh)
        session.drafted.connect(self._follow_session)

    def hint(self) -> str:
        """Stands where there is no verdict."""
        return key_hint(self.session.seats.guide.hint) if self.session.character_id else ""

    def show_pending(self, pending: PendingRoll) -> None:
        self.verdict.give(pending.verdict)
        feared = pending.stakes.consequences if pending.verdict.tone == "danger" else ""
        self.consequences.say(shortened(feared, 110))
        tip(self.consequences, feared)
        if pending.lines != self._lines:
            self._lines = pending.lines
            clear(self._follows)
            for name, words, tone in pending.lines:
                self._follows.addLayout(row(Elided(shortened(name, 16), "strong", tone=tone), (Elided(words), 1)))
        offers = [each for each in pending.offers if each.key not in self.drawn_specially]
        self.options.show_offers(self.session.actor_id, offers)

    def show_ending(self, ending: Entry | None) -> None:
        """`ending` is the entry of the last finished roll, while its verdict stands."""
        self.verdict.recall(ending, self.hint())

    def take_focus(self) -> None:
        self.options.take_focus()

    def await_result(self) -> None:
        """After a roll from the stakes, the keyboard is for its result."""
        self.verdict.setFocus()
        self._asked = None
        self.refresh()

    def refresh(self) -> None:
        seat, actor, rolling = self.session.seat, self.session.actor_id, self.bridge.roller.rolling
        pending = seat.pending(actor) if not rolling and self.session.waiting(Waiting) else None
        earlier, self._turn = self._turn, seat.overview.turn
        if self._turn not in ("", earlier) and not (rolling or pending):
            self.verdict.dismiss()
        ending = None if pending else self.verdict.last()
        if pending is None and self.waiting.isAncestorOf(self.window().focusWidget() or self):
            self.verdict.setFocus()  # Where a stray digit does no harm.
        if pending:
            self.show_pending(pending)
        elif rolling:
            self.verdict.announce_tumble()
        else:
            self.show_ending(ending)
        self.waiting.setVisible(pending is not None)
        self._show_afters(ending)
        asked = pending and (actor, pending.verdict.word, self.bridge.roller.throw, [o.key for o in pending.offers])
        was, self._asked = self._asked, asked
        if pending and asked != was:
            self.take_focus()
            announce(self.consequences, f"Consequences: {pending.stakes.consequences}")

    def _show_afters(self, ending: Entry | None) -> None:
        """Anyone may have an answer to a roll that waits for nothing. Who has is looked up once for each verdict."""
        state, seat = self.session.state, self.session.seat
        if ending != self._told:
            self._told = ending
            if any(each.isAncestorOf(self.window().focusWidget() or self) for each in self._afters.values()):
                self.verdict.setFocus()
            clear(self._after)
            characters = (each.id for each in state.all(Character))
            actors = (*characters, *self.session.seats.guide.npc_actors(state), GROUP) if ending else ()
            self._afters = {who: OfferList(self.session, numbered=False) for who in actors if seat.offers(who, "after")}
            for offers in self._afters.values():
                self._after.addWidget(offers)
            if self._afters:  # In large text, the next roll's stakes push them out of sight.
                QTimer.singleShot(0, self, lambda: scroll_to(self))
        for actor, offers in self._afters.items():
            offers.show_offers(actor, seat.offers(actor, "after"))


def _style(offer: Offer) -> str:
    return offer.then.style if isinstance(offer.then, Form) else ""
