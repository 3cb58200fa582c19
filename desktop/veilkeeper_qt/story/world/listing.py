"""The World's one list: every thing under the heading of its kind, by name."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from veilkeeper.core.model.records import GmNotes, Key, Npc, Record, SecretNotes
from veilkeeper.core.model.state import State
from veilkeeper.core.search import Search, folded
from veilkeeper.core.words import figure
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import PERSON_KINDS, Person
from veilkeeper.story.world.scene import Scene
from veilkeeper.story.world.showing import Showing
from veilkeeper.story.world.threads import Thread
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.links.summary import draw_mark, name_of, status_line
from veilkeeper_qt.widgets.labels import draw_elided
from veilkeeper_qt.widgets.lists import Index, ListModel, PaintedList, Role

GROUPS = {
    "npc": "People",
    "faction": "Factions",
    "place": "Places",
    Npc.KIND: "NPCs with numbers",
    Thread.KIND: "Threads",
    Clock.KIND: "Clocks",
    Handout.KIND: "Handouts",
}
"""By a person's own kind, or else the record's."""
_ROW_HEIGHT, _MARK = 42, 30
_sorting = lru_cache(maxsize=1 << 15)(folded)


class Heading(NamedTuple):
    title: str
    number: int


Row = Record | Heading


def _people(state: State) -> dict[str, dict[object, Record]]:
    """By their kinds. Whoever is gone comes last."""
    groups: dict[str, dict[object, Record]] = {kind: {} for kind in PERSON_KINDS}
    for person in sorted(state.all(Person), key=lambda each: (each.status == "gone", _sorting(each.name))):
        groups[person.kind][Person.KIND, person.id] = person
    return groups


def _things(state: State, kind: type[Record]) -> dict[object, Record]:
    """Closed threads come last."""
    records = sorted(state.all(kind), key=lambda each: (getattr(each, "closed", False), _sorting(each.title)))
    return {each.key: each for each in records}


def _words(state: State, record: Record) -> tuple[str, ...]:
    own = (getattr(record, field, "") for field in ("name", "text", "latest"))
    return *own, *getattr(record, "aliases", ()), state.notes(record), state.notes(record, SecretNotes)


class _Rows(ListModel[Row]):
    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.NoItemFlags if isinstance(self.at(index), Heading) else super().flags(index)


class WorldList(PaintedList[Row]):
    chosen = Signal(object)
    """The key of the row that the player went to."""
    _marking = False
    """Whether the current row is changing by no choice of the player's."""

    def __init__(self, session: Session) -> None:
        super().__init__("The world", _Rows(self._describe), _ROW_HEIGHT)
        self._session = session
        self._standing: object = None

    def show_world(self, group: str, typed: str) -> None:
        """With no `group`, all of them."""
        state, search = self._session.state, Search(typed)
        fixed = () if group or search.terms else (state.one(Scene), state.one(GmNotes))
        rows: dict[object, Row] = {each.key: each for each in fixed}
        things = {kind.KIND: state.derived(_things, kind, arguments=(kind,)) for kind in (Npc, Thread, Clock, Handout)}
        for key, records in (state.derived(_people, Person) | things).items():
            shown = records if group in ("", key) else {}
            if search.terms:
                shown = {at: each for at, each in shown.items() if search.finds(*_words(state, each))}
            if shown:
                rows[key] = Heading(GROUPS[key], len(shown))
                rows.update(shown)
        self._marking = True
        self.rows.show_items(rows)
        self._marking = False
        if (standing := (state.one(Scene), state.one(Showing))) != self._standing:
            self._standing = standing
            self.viewport().update()  # Each row tells of these too.

    def best(self, typed: str) -> Key | None:
        """The first that has the words in its name, or else the first of all."""
        search, records = Search(typed), [each for each in self.rows.items if isinstance(each, Record)]
        return next((each.key for each in records if search.finds(each.title)), records[0].key if records else None)

    def mark(self, key: Key | None) -> None:
        index = self.rows.index_of(key)
        if index != self.currentIndex() or index.isValid() != self.selectionModel().hasSelection():
            self._marking = True
            self.setCurrentIndex(index)
            self._marking = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt makes the first row current, which must not take away a form that Tab is on its way to."""
        self._marking = True
        super().focusInEvent(event)
        self._marking = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._marking and isinstance(record := self.rows.at(current), Record):
            self.chosen.emit(record.key)

    def paint_row(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, pad = self.rows.items[index.row()], theme.px(7)
        area = option.rect.adjusted(pad, 0, -pad, 0)
        if isinstance(row, Heading):
            area.setTop(area.top() + theme.px(16))
            draw_elided(painter, area, row.title, theme.font("caption"), "quiet")
            draw_elided(painter, area, figure(row.number), theme.font(size=12), "quiet", right=True)
            return
        chosen = QStyle.StateFlag.State_Selected in option.state
        if chosen or QStyle.StateFlag.State_MouseOver in option.state:
            painter.setPen(theme.colour("line" if chosen else "card"))
            painter.setBrush(theme.colour("card"))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1, -0.5, -1), pad, pad)
        side = theme.px(_MARK)
        draw_mark(painter, QRectF(area.left(), area.center().y() + 1 - side / 2, side, side), self._session, row)
        left, top = area.left() + side + theme.px(9), area.top() + theme.px(3)
        name = QRect(left, top, area.right() - left, theme.px(20))
        draw_elided(painter, name, name_of(row), theme.font("fiction", 16), "accent" if chosen else "text")
        line = name.translated(0, theme.px(17))
        draw_elided(painter, line, status_line(self._session.state, row), theme.font(size=12), "quiet")

    def _describe(self, row: Row) -> dict[int, object]:
        if isinstance(row, Heading):
            return {Role.DisplayRole: row.title}
        return {Role.DisplayRole: name_of(row), Role.AccessibleDescriptionRole: status_line(self._session.state, row)}
