"""What the parts of one window share: the campaign, who is selected, and the way to each other."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper.core.editing.waiting import SetAside, W
from veilkeeper.core.model.records import Character, Key, Npc, R, Waiting
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Link, Values
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.blocks import Action
from veilkeeper.seats.seats import Seats
from veilkeeper.store.step import Outcome
from veilkeeper_qt.session.bridge import Bridge, News

SHEET, STORY, WORLD = "sheet", "story", "world"
GM_SCREEN = "GM screen"
"""The group of the pages that are its tabs."""
PLAY = "play"
"""Stands for the page that play goes on in: the Story page or the sheet."""


class Session(QObject):
    changed = Signal()
    """The shown state or the selection is different."""
    page_wanted = Signal(str)
    record_wanted = Signal(object)
    """The key of a record to bring into view. Its page has been made and turned to by then."""
    entry_wanted = Signal(int)
    """The same, for the id of a journal entry."""
    action_wanted = Signal(Action)
    offer_wanted = Signal(str, str, object, object)
    """The arguments of `open_offer`, for the game's panels."""
    picture_wanted = Signal(object)
    """Asks the player for a picture file. It carries what to call with the file's bytes."""
    spotlight_moved = Signal()
    drafted = Signal()
    """A seat has changed a form that is being filled in."""
    told = Signal(str)
    """Good news for the window to show briefly."""

    def __init__(self, bridge: Bridge, window: QWidget) -> None:
        super().__init__(window)
        self.bridge, self.window = bridge, window
        self.seats = Seats(bridge, drafted=self.drafted.emit)
        self.seat = self.seats.gm
        """The main window's."""
        self.character_id = ""
        self._npc_id = ""
        self.starting = False
        """Whether the first paint is still to come, so that what is out of sight should wait."""
        self.spotlight = ""
        """The key of the sheet's block that the next roll comes from."""
        self.record_pages: dict[str, str] = {}
        """For each kind of record that a game lists on a page of its own, that page's key."""
        self._keep_selection()
        bridge.changed.connect(self._follow)

    @property
    def state(self) -> State:
        return self.bridge.shown

    def character(self, kind: type[R]) -> R | None:
        """The selected character, as the game's own kind."""
        return self.state.get(kind, self.character_id)

    @property
    def solo(self) -> bool:
        """Whether one character at most is in play, so that what a table needs can keep out of the way."""
        return self.state.derived(_is_solo, Character)

    @property
    def actor_id(self) -> str:
        """Whose roll is in view: an NPC's while it is attended to, or else the selected character's."""
        return self._npc_id if self.state.get(Npc, self._npc_id) else self.character_id

    def waiting(self, kind: type[W]) -> W | None:
        """Once it is answered, another's does not take its place, so the same key cannot answer both."""
        return self.state.get(kind, self.actor_id)

    def attend(self, actor_id: str) -> None:
        """Brings a character's or an NPC's roll into view."""
        if self.state.get(Npc, actor_id):
            self._choose(self.character_id, actor_id)
        else:
            self.select(actor_id)

    def select(self, character_id: str) -> None:
        self._choose(character_id, "")

    def go(self, page: str) -> None:
        self.page_wanted.emit(page)

    def show_record(self, key: Key) -> None:
        """Turns to a character's sheet, or to the page that lists the record: mostly the World."""
        if key[0] == Character.KIND:
            self.select(key[1])
            self.go(SHEET)
        else:
            self.go(self.record_pages.get(key[0], WORLD))
            self.record_wanted.emit(key)

    def show_entry(self, entry_id: int) -> None:
        self.go(STORY)
        self.entry_wanted.emit(entry_id)

    def light(self, block_key: str) -> None:
        if block_key != self.spotlight:
            self.spotlight = block_key
            self.spotlight_moved.emit()

    def open_offer(self, actor: str, key: str, values: Values | None = None, under: QWidget | None = None) -> None:
        """Makes its move, sets up its roll, opens its dialog, or drops its menu `under` a button."""
        self.offer_wanted.emit(actor, key, values or {}, under)

    def take(self, actor: str, key: str, values: Values | None = None, button: str = "") -> Outcome | Link | None:
        """Takes an offer as its form stands, and follows where that leads. It may raise a `Refusal`."""
        self.bridge.settle()
        offer, answering = self.seat.offer(actor, key), self.state.get(Waiting, actor)
        result = self.seat.take(actor, key, values, button=button)
        if isinstance(result, Link):
            self.open_offer(result.actor, result.key, result.values)
        elif result and offer:
            decided = offer.place == "roll" or (not answering and any(entry.verdict for entry in result.entries))
            if (decided and not result.throw) or isinstance(offer.then, SetAside):
                self.bridge.roller.place(None)  # Any dice in the tray belong to another roll.
                self.changed.emit()
            if offer.page:
                self.go(offer.page)
        return result

    def take_offer(self, actor: str, key: str, values: Values | None = None, button: str = "") -> bool:
        """As `take`, but the window shows a refusal."""
        return self.attempt(lambda: self.take(actor, key, values, button))

    def act(self, action: Action, under: QWidget | None = None) -> None:
        if action.move:
            self.bridge.perform(action.move)
        elif action.offer:
            self.open_offer(action.actor, action.offer, dict(action.values), under)
        else:
            self.action_wanted.emit(action)

    def attempt(self, step: Callable[[], object]) -> bool:
        """Runs a step, and lets the window show its refusal if there is one."""
        try:
            step()
        except Refusal as refusal:
            if refusal is not self.bridge.file_error:  # The bridge has told of that.
                self.bridge.refused.emit(refusal)
            return False
        return True

    def _choose(self, character_id: str, npc_id: str) -> None:
        if (character_id, npc_id) != (self.character_id, self._npc_id):
            self.bridge.settle()
            self.character_id, self._npc_id = character_id, npc_id
            self._keep_selection()
            self._show_waiting_dice()
            self.changed.emit()

    def _follow(self, news: News) -> None:
        self.seats.follow(news.outcome)
        added = [c.key for c in news.outcome.changes if c.before is None and c.after] if news.outcome else []
        for kind, record_id in added:
            # A new character is the one to look at, and so is whoever has a new roll to answer.
            if kind == Waiting.KIND and self.state.get(Npc, record_id):
                self._npc_id = record_id
            elif kind in (Character.KIND, Waiting.KIND):
                self.character_id, self._npc_id = record_id, ""
        self._keep_selection()
        if news.retraced or news.foreign:
            self.bridge.roller.place(None)
        if news.touches(Waiting) or news.retraced or self._another_threw(news):
            self._show_waiting_dice()
        self.changed.emit()

    def _another_threw(self, news: News) -> bool:
        """At the table view someone else's roll may finish at once, and its dice must not stand over these choices."""
        roll, outcome = self.waiting(Waiting), news.outcome
        if not (roll and outcome and outcome.throw):
            return False
        return any(entry.character and entry.character != roll.character for entry in outcome.entries)

    def _keep_selection(self) -> None:
        if self.character(Character) is None:
            self.character_id = next((character.id for character in self.state.all(Character)), "")
            self._show_waiting_dice()

    def _show_waiting_dice(self) -> None:
        if roll := self.waiting(Waiting):
            self.bridge.roller.place(roll.throw if roll.throw.dice else None)


def _is_solo(state: State) -> bool:
    return sum(not each.retired for each in state.all(Character)) <= 1


class Live(QFrame):
    """A widget that keeps up with the session: `refresh` runs after each change, or on coming back into view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.bridge = session, session.bridge
        self._stale = True
        session.changed.connect(self._follow_session)

    def refresh(self) -> None:
        """Updates the widgets from `session.state`. It runs after every pip's click, so it rebuilds little."""
        raise NotImplementedError

    def catch_up(self) -> None:
        if self._stale:
            self._stale = False
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()
        super().showEvent(event)

    def _follow_session(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()


@dataclass(frozen=True)
class Page:
    """An entry of the sidebar. Its widget is made when it is first opened."""

    key: str
    title: str
    make: Callable[[Session], QWidget]
    offered: Callable[[State], bool] = lambda _state: True
    group: str = "Play"
    """The heading that it stands under."""
