"""The "Show" button: which kinds of entry, whose, a character's history, and how much of each."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from veilkeeper.core.model.journal import EntryFilter, history_parts, journal_filters
from veilkeeper.core.model.records import Character
from veilkeeper.core.words import shortened
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import literal
from veilkeeper_qt.widgets.menus import add_ticked

_EVERYTHING = "Everything"


class FilterButton(Button):
    chosen = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__("", look="quiet")
        self._session, kinds = session, session.bridge.game.entry_kinds
        self._filters, self._parts = journal_filters(kinds), history_parts(kinds)
        self._kind, self._whose = _EVERYTHING, ""
        self.history = False
        """Whether the kind is a part of one character's history."""
        self.in_full = False
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)
        self.setAccessibleName("Show")
        self._name_choice()

    @property
    def entry_filter(self) -> EntryFilter:
        kinds = (self._parts if self.history else self._filters)[self._kind]
        return EntryFilter(character=self._whose, kinds=kinds, in_force=self.history)

    def show_everything(self) -> None:
        self.choose(_EVERYTHING, "")

    def choose(self, kind: str, whose: str, history: bool = False) -> None:
        self._kind, self._whose, self.history = kind, whose, history
        self._name_choice()
        self.chosen.emit()

    def _name_choice(self) -> None:
        who = self._session.state.get(Character, self._whose)
        said = [shortened(who.name, 16)] if who else []
        if self._kind != _EVERYTHING or not said:
            said.append(self._kind[0].lower() + self._kind[1:])
        self.set_label(f"Show: {', '.join(said)} ▾")
        self.setAccessibleDescription(", ".join(said))

    def _fill(self) -> None:
        menu, cast = self._menu, self._session.state.all(Character)
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        for kind in self._filters:
            choose = partial(self.choose, kind, "" if self.history or kind == _EVERYTHING else self._whose)
            add_ticked(menu, kind, choose, kind == self._kind and not self.history)
        menu.addSeparator()
        whose = menu.addMenu("Whose")
        for each, name in [] if self.history else [("", "Everyone’s")]:
            add_ticked(whose, name, partial(self.choose, self._kind, each), not self._whose)
        for who in cast:
            choose = partial(self.choose, self._kind, who.id, self.history)
            add_ticked(whose, literal(shortened(who.name, 40)), choose, who.id == self._whose)
        if one := self._session.state.get(Character, self._whose) or self._session.character(Character):
            history = menu.addMenu(literal(f"{shortened(one.name, 24)}’s history"))
            for part in self._parts:
                add_ticked(history, part, partial(self.choose, part, one.id, True), self.history and part == self._kind)
        menu.addSeparator()
        add_ticked(menu, "Every entry in full", self._toggle_detail, self.in_full)

    def _toggle_detail(self) -> None:
        self.in_full = not self.in_full
        self.chosen.emit()
