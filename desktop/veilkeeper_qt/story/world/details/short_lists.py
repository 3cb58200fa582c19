"""The lists within a thing's page: what it is tied to, and where it appears. Each row leads somewhere."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QFrame, QStyle, QStyleOptionViewItem

from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.records import Key, Record
from veilkeeper.core.words import shortened
from veilkeeper.story.journal.prose import plain
from veilkeeper.story.world.names import names_in
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.links.summary import appearances_in_words, appearances_of, draw_mark
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import caption, draw_elided, remark
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.lists import Index, ListModel, PaintedList, Role

T = TypeVar("T")
_MOST_ROWS, _CROSS, _BATCH = 8, 28, 50
_AFTER_MOVE_MS = 200
_LEAD, _READ = 28, 5000
"""Characters: how many stand before the name in an excerpt, and how far into an entry it is looked for."""


class _ShortList(PaintedList[T]):
    """As tall as its rows, up to a few, and hidden without any."""

    def __init__(self, name: str, describe: Callable[[T], Mapping[int, object]], height: int) -> None:
        super().__init__(name, ListModel(describe), height)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)
        self.hide()

    def show_rows(self, rows: Mapping[object, T]) -> None:
        place = self.currentIndex().row()
        self.rows.show_items(rows)
        if place >= 0 and not self.currentIndex().isValid():
            self.setCurrentIndex(self.rows.index(min(place, len(rows) - 1)))
        self.setFixedHeight(self.delegate.height * min(len(rows), _MOST_ROWS))
        self.setVisible(bool(rows))

    def open_row(self, item: T) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> QRect:
        """Gives the room that is left for words."""
        if option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver):
            painter.setPen(theme.colour("line"))
            painter.setBrush(theme.colour("card"))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), theme.px(6), theme.px(6))
        return option.rect.adjusted(theme.px(4), 0, -theme.px(4), 0)

    def _open(self, index: QModelIndex) -> None:
        if item := self.rows.at(index):
            self.open_row(item)


class Link(NamedTuple):
    record: Record
    undoing: Move
    """What takes the link away."""
    before: str = ""
    after: str = ""


def _describe_link(link: Link) -> dict[int, object]:
    words = " ".join(filter(None, (link.before, link.record.title, link.after)))
    return {
        Role.DisplayRole: words,
        Role.AccessibleDescriptionRole: "Enter opens it, and Delete takes it off this list.",
    }


class Links(_ShortList[Link]):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(name, _describe_link, 30)
        self._session = session

    def show_links(self, links: Iterable[Link]) -> None:
        self.show_rows(dict(enumerate(links)))

    def open_row(self, item: Link) -> None:
        self._session.show_record(item.record.key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and (link := self.rows.at(self.currentIndex())):
            if not event.isAutoRepeat():
                self._session.bridge.perform(link.undoing)
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """Its second click would take off the row that has moved up."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        link = self.rows.at(self.indexAt(event.position().toPoint()))
        on_cross = event.position().x() >= self.viewport().width() - theme.px(_CROSS)
        if link and on_cross and event.button() == Qt.MouseButton.LeftButton:
            self._session.bridge.perform(link.undoing)
        else:
            super().mousePressEvent(event)

    def paint_row(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        link, area, side = self.rows.items[index.row()], self.paint_ground(painter, option), theme.px(22)
        draw_elided(painter, area.adjusted(0, 0, -theme.px(6), 0), "×", theme.font(size=16), "quiet", right=True)
        mark = QRectF(area.left(), area.center().y() + 1 - side / 2, side, side)
        draw_mark(painter, mark, self._session, link.record)
        area.adjust(side + theme.px(8), 0, -theme.px(_CROSS), 0)
        for words, tone in ((shortened(link.before), "text"), (link.record.title, "accent"), (link.after, "text")):
            if words and area.width() > side:
                used = draw_elided(painter, area, words, theme.font("fiction", 16), tone)
                area.setLeft(area.left() + used + theme.px(5))


class _Entries(_ShortList[Entry]):
    def __init__(self, session: Session, key: Key) -> None:
        super().__init__("Appears in", self._describe, 30)
        self._session, self._key = session, key

    def open_row(self, item: Entry) -> None:
        self._session.show_entry(item.id)

    def paint_row(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, area = self.rows.items[index.row()], self.paint_ground(painter, option)
        used = draw_elided(painter, area, shortened(entry.chapter, 16), theme.font(size=12), "quiet", right=True)
        area.setRight(area.right() - used - theme.px(10))
        own = entry.kind == "note"
        font = theme.font("fiction", 16) if own else theme.font(size=13)
        draw_elided(painter, area, self._excerpt(entry), font, "text" if own else "quiet")

    def _excerpt(self, entry: Entry) -> str:
        """From a few words before the name."""
        text = plain(entry.text[:_READ], entry.marked)
        at = next((each.start for each in names_in(self._session.state, text) if each.key == self._key), 0)
        start = text.find(" ", at - _LEAD, at) + 1 if at > _LEAD else 0
        return shortened(f"…{text[start or at :]}" if at > _LEAD else text, 200)

    def _describe(self, entry: Entry) -> dict[int, object]:
        return {Role.DisplayRole: self._excerpt(entry), Role.AccessibleDescriptionRole: entry.chapter}


class Appearances(QFrame):
    """It reads the journal a moment after a move, which then need not wait for it."""

    def __init__(self, session: Session, key: Key) -> None:
        super().__init__()
        self._session, self._key, self._most = session, key, _BATCH
        self._count, self._entries = remark(), _Entries(session, key)
        self._more = Button("Show earlier entries", self._read_more, "quiet")
        self._later = QTimer(self, singleShot=True, interval=_AFTER_MOVE_MS)
        self._later.timeout.connect(self._read)
        self.setLayout(column(caption("Appears in"), self._count, self._entries, row(self._more, None), gap=3))
        self._read()

    def follow(self) -> None:
        self._later.start()

    def _read_more(self) -> None:
        self._most *= 4
        self._entries.setFocus()
        self._read()

    def _read(self) -> None:
        if found := appearances_of(self._session, self._key, self._most):
            self._count.setText(appearances_in_words(found))
            self._entries.show_rows({each.id: each for each in found.entries})
            self._more.setVisible(found.more or found.count > len(found.entries))
