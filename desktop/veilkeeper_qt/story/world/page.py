"""The World page: one list of all that the story knows, with the chosen one's own page beside it."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent

from veilkeeper.core.model.records import GmNotes, Key, Npc, Record
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.scene import Scene
from veilkeeper.story.world.threads import Thread
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.world.adding import KINDS, Adder
from veilkeeper_qt.story.world.details.base import Details
from veilkeeper_qt.story.world.details.people import NpcDetails, PersonDetails
from veilkeeper_qt.story.world.details.scene import GmNotesDetails, SceneDetails
from veilkeeper_qt.story.world.details.things import ClockDetails, HandoutDetails, ThreadDetails
from veilkeeper_qt.story.world.handouts import HandoutTarget, choose_pictures
from veilkeeper_qt.story.world.listing import GROUPS, WorldList
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox, Picker
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.labels import remark
from veilkeeper_qt.widgets.layout import column, discard, frame, row, rule, scrolled

_DETAILS: dict[str, type[Details[Any]]] = {
    Person.KIND: PersonDetails,
    Npc.KIND: NpcDetails,
    Thread.KIND: ThreadDetails,
    Clock.KIND: ClockDetails,
    Handout.KIND: HandoutDetails,
    Scene.KIND: SceneDetails,
    GmNotes.KIND: GmNotesDetails,
}
_WIDEST = 820


class WorldPage(HandoutTarget):
    def __init__(self, session: Session, pickers: Pickers) -> None:
        super().__init__(session)
        self.key: Key | None = None
        """What is chosen. With nothing, the form for something new shows."""
        self.details: Details[Any] | None = None
        self.search, self.list = LineBox("Search the world"), WorldList(session)
        kinds = ((key, title) for key, title in GROUPS.items() if key != Npc.KIND or key in session.state.game.kinds)
        self._group, self._nothing = Picker("Show", (("", "Everything"), *kinds)), remark()
        self._adder = Adder(session)
        new = Button("New…", self._begin_adding)
        new.setAccessibleName("New person, place, thread, clock or handout")
        self._side = frame(
            column(self.search, row((self._group, 1), new, gap=6), self._nothing, (self.list, 1), gap=6, margins=10)
        )
        self._holder = frame(column(self._adder))
        self._holder.setMaximumWidth(theme.px(_WIDEST))
        self._area = scrolled(frame(row((self._holder, 1), margins=(20, 16))))
        self.setLayout(row(self._side, rule(upright=True), (self._area, 1), gap=0))
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._take_found)
        self._group.picked.connect(self._narrow)
        self.list.chosen.connect(self._choose)
        self.list.clicked.connect(self._choose_current)
        self.list.activated.connect(self._choose_current)
        self._adder.pictures_wanted.connect(partial(choose_pictures, session, pickers))
        session.record_wanted.connect(self.show_record)
        session.bridge.changed.connect(self._follow_news)
        self._first = True

    def refresh(self) -> None:
        self.list.show_world(self._group.value(), self.search.text())
        searching = bool(self.search.text().strip())
        lacking = "Nothing matches. Press Enter to add it." if searching else "None yet."
        self._nothing.say("" if self.list.rows.items else lacking)
        if self._first:
            self._first = False
            things = (each for each in self.list.rows.items if isinstance(each, Record) and each.id)
            # Words left in the form are shown rather than forgotten.
            self.key = self.key or (None if self._adder.name.text() else next((each.key for each in things), None))
        self._show_chosen()

    def show_record(self, key: Key) -> None:
        if key[0] in _DETAILS:
            self._uncover(key)
            self.list.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.list.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.search.hasFocus() and self.search.text():
            self.search.clear()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(min(max(self.width() * 32 // 100, theme.px(200)), theme.px(320)))
        super().resizeEvent(event)

    def _follow_news(self, news: News) -> None:
        """What is added while the page is in view is the one to look at, unless it was named in passing in notes."""
        held = self.window().focusWidget()
        if not (news.outcome and self.isVisible()) or (self.details and self.details.isAncestorOf(held or self)):
            return
        added = (each.key for each in news.outcome.changes if each.before is None and each.key[0] in _DETAILS)
        if key := next((each for each in added if each[1]), None):
            if held and self._adder.isAncestorOf(held):
                self.list.setFocus()
            self._uncover(key)

    def _uncover(self, key: Key) -> None:
        self._choose(key)
        if not self.list.rows.index_of(key).isValid():
            self._group.set_value("")
            with QSignalBlocker(self.search):
                self.search.clear()
            self.refresh()
        # Once the list has its size.
        QTimer.singleShot(0, self, lambda: self.list.scrollTo(self.list.currentIndex()))

    def _choose(self, key: Key | None) -> None:
        if key != self.key:
            self.key = key
            self.bridge.settle()
            self._show_chosen()

    def _choose_current(self) -> None:
        if isinstance(record := self.list.rows.at(self.list.currentIndex()), Record):
            self._choose(record.key)

    def _narrow(self) -> None:
        self.refresh()
        if self.search.text().strip() or not self.list.currentIndex().isValid():
            self._choose(self.list.best(self.search.text()) or self.key)

    def _take_found(self) -> None:
        if self.list.rows.items:
            self.list.setFocus()
        else:
            self._adder.name.setText(self.search.text().strip())
            self._begin_adding()

    def _begin_adding(self) -> None:
        if self._group.value() in KINDS:
            self._adder.kind.set_value(self._group.value())
        self._choose(None)
        self._adder.name.setFocus()

    def _show_chosen(self) -> None:
        state, record = self.session.state, None
        if self.key:
            record = state.at(self.key) or (None if self.key[1] else state.game.kinds[self.key[0]]())
        if self.details and (record is None or record.key != self.details.record.key):
            if self.details.isAncestorOf(self.window().focusWidget() or self):
                self._side.setFocus()
            discard(self.details)
            self.details = None
        self._adder.setVisible(record is None)
        if record and self.details is None:
            self.details = _DETAILS[record.KIND](self.session, record)
            self.details.setParent(self._holder)
            self.details.follow(record)
            self._holder.layout().addWidget(self.details)  # type: ignore[union-attr]
            self.details.show()
            self._area.verticalScrollBar().setValue(0)
        elif record and self.details:
            self.details.follow(record)
        self.list.mark(self.key)
