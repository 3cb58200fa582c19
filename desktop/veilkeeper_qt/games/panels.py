"""What a game gives the window. These defaults draw any game's offers, so a game needs no Qt of its own."""

import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from veilkeeper.core.model.dice import Throw
from veilkeeper.core.model.records import Waiting
from veilkeeper.core.play.forms import Form, Values
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.sheet.blocks import Action
from veilkeeper_qt.play.banner import Banner
from veilkeeper_qt.play.choices import ChoicesView
from veilkeeper_qt.play.offers import drop_menu
from veilkeeper_qt.play.stakes import StakesView
from veilkeeper_qt.session.session import Page, Session
from veilkeeper_qt.widgets.dialog import Dialog


class Panels(QObject):
    def __init__(
        self,
        session: Session,
        *,
        banner: QWidget | None = None,
        stakes: StakesView | None = None,
        choices: ChoicesView | None = None,
    ) -> None:
        super().__init__(session)
        self.session = session
        self.banner = banner or Banner(session)
        self.stakes = stakes or StakesView(session)
        self.choices = choices or ChoicesView(session)
        self.stakes.rolled.connect(self.choices.await_result)
        session.offer_wanted.connect(self.open_offer)

    def pages(self) -> list[Page]:
        return []

    def page(self, key: str, title: str, maker: str) -> Page:
        """`maker` is "module:name" in the game's folder. It is imported only when the page is first opened."""
        return Page(key, title, lambda session: resolve_name(f"{self.__module__}.{maker}")(session))

    def act(self, action: Action) -> None:
        """Answers a sheet's action that has a name, for something that the game draws specially."""

    def dialog_for(self, actor: str, offer: Offer) -> Dialog:
        """A game may draw a form specially, by its offer's key."""
        from veilkeeper_qt.play.form_dialog import FormDialog

        return FormDialog(self.session, actor, offer)

    def new_character(self) -> None:
        """A game's guided creation is the `NewCharacterDialog` in its folder's `new_character.py`, if it has one."""
        from veilkeeper_qt.story.creation import PlainCreationDialog

        guided = find_spec(".new_character", sys.modules[self.__module__].__package__)
        (import_module(guided.name).NewCharacterDialog if guided else PlainCreationDialog)(self.session).open()

    def ready_at(self, index: int) -> None:
        """Sets up the first roll, or the second and so on, of whoever is in view."""
        session = self.session
        for actor in filter(None, (session.actor_id, session.character_id)):
            if rolls := session.seats.guide.numbered(session.state, session.seat.rolls(actor))[index : index + 1]:
                session.open_offer(actor, rolls[0].key)
                return

    def open_offer(self, actor: str, key: str, values: Values, under: QWidget | None) -> None:
        session = self.session
        session.bridge.settle()
        if (offer := session.seat.offer(actor, key)) is None:
            session.told.emit("That cannot be done just now.")
        elif offer.place == "roll":
            self._ready(actor, offer, values)
        elif offer.closed:
            session.told.emit(offer.closed)
        elif isinstance(offer.then, tuple):
            drop_menu(session, under, (actor, offer.then))
        elif not isinstance(offer.then, Form):
            session.take_offer(actor, key)
        elif not values or session.attempt(lambda: session.seat.fill(actor, key, values)):
            dialog = self.dialog_for(actor, offer)
            dialog.accepted.connect(partial(self._follow_dialog, session.bridge.roller.throw))
            dialog.open()

    def _ready(self, actor: str, roll: Offer, values: Values) -> None:
        session = self.session
        session.attend(actor)
        if roll.closed:
            session.told.emit(roll.closed)
            if session.waiting(Waiting):
                self.choices.take_focus()
        elif session.attempt(lambda: session.seat.fill(actor, roll.key, values)):
            self.stakes.unfold()
            self.stakes.focus_readied()

    def _follow_dialog(self, earlier: Throw | None) -> None:
        """If it threw dice, any key then skips the tumble, and Tab leads on to what can be done about the result."""
        if (throw := self.session.bridge.roller.throw) and throw is not earlier:
            self.choices.await_result()
