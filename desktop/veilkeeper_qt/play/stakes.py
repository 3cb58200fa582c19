"""Above the tray: the next roll with its odds or, while a roll waits, what was staked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from veilkeeper.core.model.records import Character, Waiting
from veilkeeper.core.play.forms import BESIDE_HEADING, BESIDE_OFFER, BESIDE_VERB, Form, FormState
from veilkeeper.core.play.offers import GROUP, Offer, PendingRoll
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.words import sentence
from veilkeeper_qt import theme
from veilkeeper_qt.play.form_view import FormView
from veilkeeper_qt.play.lines import stretched
from veilkeeper_qt.play.offers import drop_menu, without_rolls
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import FacesBox, Picker
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import Elided, Label, remark, tip
from veilkeeper_qt.widgets.layout import column, frame
from veilkeeper_qt.widgets.odds_bar import OddsBar, odds_in_words

_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_WARNING = "(warning)"
_LONGEST_PRICE = 9
"""The list of rolls has room for "1 to 3 AP", but not for a sentence."""


class StakesView(Live):
    """A game may override `interlude`, `beside_heading`, `focus_readied`, `enter` and `roll`."""

    rolled = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.offer: Offer | None = None
        """The roll that is set up, even while it is folded away."""
        self.folded = False
        """Whether an interlude stands in its place."""
        self._actor = self._turn = self._passed_over = ""
        self._led_from: dict[str, str] = {}
        """For an actor whose roll another's form led to, that other. They are taken up again once it is over."""
        self._back_to = ""
        self.heading, self.view = Elided("", "caption", tone="quiet"), FormView(session)
        self.who, self.what = Picker("Who rolls"), Picker("What to roll")
        self.button, self.more = Button("", self.roll, "main"), Button("More", self._offer_more, "quiet")
        self.next = Button("Next roll", self._go_on, "quiet")
        self.warning, self.note = Label(size=13, tone="accent", wrap=True), remark()
        self.aim, self.terms, self.odds = Elided("", "fiction"), remark(), OddsBar(12)
        self.staked = frame(column(self.aim, self.terms, 3, self.odds, gap=0))
        for widget in (self.heading, self.who, self.what, self.warning):
            stretched(widget)
        for small in (self.more, self.next):
            small.setFont(theme.font(size=12))
        for occasional in (self.who, self.what, self.button, self.next, self.warning):
            occasional.setParent(self.view)
            occasional.hide()
        self.more.setAccessibleName("More that can be done")
        self.setLayout(column(self.view, self.staked, self.note, gap=2, margins=(0, 0, 0, 4)))
        self.who.picked.connect(session.attend)
        self.what.picked.connect(self._pick)
        self.view.entered.connect(self.enter)
        self.view.pressed.connect(self._take)
        session.drafted.connect(self._follow_session)

    @property
    def help_topic(self) -> str:
        return self.offer.topic if self.offer else ""

    def interlude(self) -> tuple[str, str]:
        """What the form folds away for, under a name that no other interlude has, and some words to say so."""
        return "", ""

    def beside_heading(self, *, folded: bool) -> list[QWidget]:
        """A game's own widgets. `folded` says that the form is out of sight."""
        return []

    def focus_readied(self) -> None:
        self.button.setFocus()

    def enter(self, key: str) -> None:
        """Enter in the last box of faces rolls. In a text, it goes on to the main button."""
        boxes, box = self.view.faces(), self.view.control(key)
        if not isinstance(box, FacesBox):
            self.button.setFocus()
        elif empty := [each for each in boxes[boxes.index(box) + 1 :] if not each.text()]:
            empty[0].setFocus()
        else:
            self.roll()

    def unfold(self) -> None:
        self._passed_over = self.interlude()[0]
        self.refresh()

    def roll(self) -> None:
        """Rolls the stakes as they stand or, while dice tumble, brings them to rest."""
        if self.bridge.roller.rolling:
            self.bridge.roller.skip()
            return
        self.bridge.settle()
        self.view.commit()
        self.unfold()
        if self.offer:
            self._take(self.offer.key)

    def refresh(self) -> None:
        if self._follow_turn():
            return
        session, actor = self.session, self.session.actor_id
        if actor != self._actor and session.seat.readied == self._actor:
            self._actor = actor
            session.seats.withdraw()
        self._actor = actor
        figure = session.state.find_actor(actor)
        waits = session.state.get(Waiting, actor)
        pending = session.seat.pending(actor) if waits else None
        self.offer = offer = session.seat.next_roll(actor) if figure and not waits else None
        interlude, resting = self.interlude() if offer else ("", "")
        self.folded = folded = interlude not in ("", self._passed_over)
        form = session.seat.form(actor, offer.key, quick=True) if offer and not folded else None
        title = pending.title if pending else offer.then.title if offer and isinstance(offer.then, Form) else ""
        title = f"{title or 'The roll'}{', secret' * bool(waits and waits.secret)}"
        self.heading.setText(title if figure is None else figure.name if folded else f"{title} · {figure.name}")
        lacking = "They have nothing to roll yet." if figure else "Add a character, and their rolls will appear here."
        self.note.say(resting if folded else "" if offer or pending else lacking)
        self._show_staked(pending)
        if not pending:
            session.light(offer.block if offer else "")
        before: dict[str, list[QWidget]] = {BESIDE_HEADING: [self.heading, *self.beside_heading(folded=form is None)]}
        if not (pending or folded):
            before[BESIDE_OFFER] = pickers = self._pickers(actor)
            if self.who in pickers and form and any(part.line == BESIDE_OFFER for part in form.parts):
                self.heading.setText(title)  # Three abreast would leave no room for either's words.
                before[BESIDE_HEADING].insert(1, pickers.pop(0))
        if form:
            before |= self._show_verb(form)
        after = {BESIDE_HEADING: [self.next] * folded + [self.more]}
        self.view.show_forms(actor, {offer.key: form} if offer and form else {}, before, after)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Words begun on the main button, where each space would press it, go to the first box."""
        if event.key() == Qt.Key.Key_Escape:
            self.session.seats.withdraw()
        typed = self.button.hasFocus() and event.text().isalpha() and not event.modifiers() & _COMMANDS
        if typed and (boxes := self.view.boxes()):
            boxes[0].setFocus()
            boxes[0].keyPressEvent(QKeyEvent(event.type(), Qt.Key.Key_End, Qt.KeyboardModifier.NoModifier))
            boxes[0].keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _follow_turn(self) -> bool:
        """Attends to whoever is given the turn, and says whether that changed the selection."""
        session, actor = self.session, self.session.actor_id
        was, self._turn = self._turn, session.seat.overview.turn
        if session.waiting(Waiting) or self.bridge.roller.rolling:
            return False
        if self._turn != was:
            self._led_from, self._back_to = {}, ""
            session.attend(self._turn or session.character_id)
        elif self._back_to:
            first, self._back_to = self._back_to, ""
            session.attend(first)
        return session.actor_id != actor

    def _pickers(self, actor: str) -> list[QWidget]:
        state, pickers = self.session.state, list[QWidget]()
        npcs = self.session.seats.guide.npc_actors(state)
        if npcs or actor != self.session.character_id:
            everyone = dict.fromkeys(filter(None, (*(each.id for each in state.all(Character)), *npcs, actor)))
            self.who.offer((each, state.actor(each).name) for each in everyone)
            self.who.set_value(actor)
            pickers.append(self.who)
        if self.offer:
            rolls = (each for each in self.session.seat.rolls(actor) if not each.closed or each.key == self.offer.key)
            self.what.offer((each.key, _priced(each)) for each in rolls)
            self.what.set_value(self.offer.key)
            pickers.append(self.what)
        return pickers

    def _show_verb(self, form: FormState) -> dict[str, list[QWidget]]:
        typed = any(each.kind == "faces" and each.value.strip() for each in form.inputs.values())
        closed = "" if form.unfinished else form.closed
        self.button.set_label("Use these faces" if typed else form.verb)
        self.button.setEnabled(not closed)
        self.button.setAccessibleDescription(closed or (_in_words(form.stakes) if form.stakes else ""))
        tip(self.button, closed or key_hint(f"{form.verb} (F5)"))
        stretched(self.button, least=max(110, round(self.button.sizeHint().width() * 100 / theme.px(100))))
        self.warning.setText(closed)
        return {BESIDE_VERB: [self.button], _WARNING: [self.warning] * bool(closed)}

    def _show_staked(self, pending: PendingRoll | None) -> None:
        self.staked.setVisible(pending is not None)
        if pending:
            stakes = pending.stakes
            self.aim.say(stakes.aim)
            self.terms.say(" · ".join(filter(None, (*(term for term, _ in stakes.terms), stakes.remark))))
            self.odds.show_odds(stakes.odds)
            self.odds.setVisible(bool(stakes.odds))

    def _pick(self, key: str) -> None:
        self.session.attempt(lambda: self.session.seat.fill(self._actor, key))

    def _take(self, key: str, button: str = "") -> None:
        self.view.commit()
        actor, state = self._actor, self.bridge.campaign.state
        if not self.session.take_offer(actor, key, self.view.unfit, button):
            return
        if self.bridge.campaign.state is not state:
            if back_to := self._led_from.pop(actor, ""):
                self._back_to = back_to
                self.refresh()
            self.rolled.emit()
        elif self.session.actor_id != actor:
            self._led_from = {self.session.actor_id: actor}

    def _go_on(self) -> None:
        self.unfold()
        [*self.view.boxes(), self.button][0].setFocus()

    def _offer_more(self) -> None:
        seat, actor = self.session.seat, self._actor
        own = without_rolls(seat.offers(actor)) if actor else ()
        keys = {each.key for each in own}
        group = (each for each in seat.offers(GROUP) if each.key not in keys)
        drop_menu(self.session, self.more, (actor, own), (GROUP, group))


def _in_words(stakes: Stakes) -> str:
    feared = stakes.consequences and f"Consequences: {stakes.consequences}"
    parts = ", ".join(term for term, _ in stakes.terms), odds_in_words(stakes.odds), feared or stakes.remark
    return " ".join(map(sentence, filter(None, parts)))


def _priced(roll: Offer) -> str:
    return f"{roll.label} · {roll.price}" if 0 < len(roll.price) <= _LONGEST_PRICE else roll.label
