"""The manual: its contents or a search's finds, beside a page."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from veilkeeper_qt import theme
from veilkeeper_qt.shell.help import index as help_index
from veilkeeper_qt.shell.help.index import Section
from veilkeeper_qt.shell.help.text import ManualText
from veilkeeper_qt.shell.help.topics import topic_for
from veilkeeper_qt.widgets.announcer import announce_choice
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import draw_elided, remark
from veilkeeper_qt.widgets.layout import column, frame, row, screen_room
from veilkeeper_qt.widgets.lists import Index

_PAUSE_MS = 150
_SECTION = Qt.ItemDataRole.UserRole


class Manual(QFrame):
    """It opens at the rules of `game`, which also come before other games' in a search."""

    def __init__(self, game: str = "") -> None:
        super().__init__()
        self._game = game
        self.search = LineBox("Search the manual")
        self.list, self.text, self._count = SectionList(), ManualText(), remark()
        self.side = column(self.search, self._count, (self.list, 1))
        side = frame(self.side)
        side.setFixedWidth(theme.px(220))
        self.setLayout(row(side, (self.text, 1), gap=12, margins=14))
        self.setFocusProxy(self.search)
        # Setting a page takes longer than typing a letter, so the search waits for a pause.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._fill_list)
        self.search.textChanged.connect(lambda: self._pause.start())
        self.list.chosen.connect(self._take)
        self.text.anchorClicked.connect(self._follow_link)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.turn_to(game)

    def turn_to(self, topic: str) -> None:
        self.search.clear()
        self.text.turn_to(topic if topic.partition("#")[0] in help_index.pages() else help_index.FIRST_PAGE)
        self._fill_list()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that the search box has no use for."""
        key = event.key()
        if self._pause.isActive() and key != Qt.Key.Key_Shift:
            self._fill_list()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            step = -1 if key == Qt.Key.Key_Up else 1
            self.list.setCurrentRow(max(0, min(self.list.currentRow() + step, self.list.count() - 1)))
            announce_choice(self.list)
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            bar = self.text.verticalScrollBar()
            paging = bar.SliderAction
            bar.triggerAction(paging.SliderPageStepSub if key == Qt.Key.Key_PageUp else paging.SliderPageStepAdd)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.text.setFocus()
        elif key == Qt.Key.Key_Escape and self.search.text():
            self.turn_to(self.text.topic)
        else:
            super().keyPressEvent(event)

    def _fill_list(self) -> None:
        self._pause.stop()
        if query := self.search.text().strip():
            finds = help_index.search(query, self._game)
            self._count.say(f"{len(finds)} found" if finds else "Nothing found. Try fewer words.")
            self.list.show_finds(finds)
        else:
            self._count.say("")
            self.list.show_contents(self.text.topic)
        self.text.mark(query)

    def _take(self, topic: str) -> None:
        before = self.text.page
        self.text.turn_to(topic)
        if query := self.search.text().strip():
            self.text.mark(query)
        elif self.text.page != before:
            # The list is still in the middle of its click or key.
            QTimer.singleShot(0, self, self._fill_list)

    def _follow_link(self, link: QUrl) -> None:
        page = link.path().removesuffix(".md") or self.text.page
        if page in help_index.pages():
            self.turn_to(f"{page}#{link.fragment()}" if link.hasFragment() else page)


class ManualDialog(QDialog):
    """Lies over whatever asked for help, which waits underneath as it was."""

    def __init__(self, parent: QWidget, game: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Manual")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.manual = Manual(game)
        self.manual.side.addWidget(Button("Close", self.reject))
        self.setLayout(column(self.manual))
        self.resize(QSize(theme.px(1040), theme.px(760)).boundedTo(screen_room(self)))
        self.manual.setFocus()


def open_manual(
    window: QWidget, topic: str = "", game: str = "", page_key: str = "", page: QWidget | None = None
) -> None:
    """At `topic`, or else at what is on screen."""
    front = QApplication.activeModalWidget() or QApplication.activeWindow() or window
    focus = front.focusWidget() or front
    if popup := QApplication.activePopupWidget():
        popup.close()
    if isinstance(front, ManualDialog):
        front.manual.setFocus()
        return
    if not topic and front is window and isinstance(page, Manual):
        page.setFocus()
        return
    # The players' display is used only if the GM's window is put away.
    over = window if window.isVisible() and not front.isModal() else front
    dialog = ManualDialog(over, game)
    dialog.manual.turn_to(topic or topic_for(focus, game, page_key))
    dialog.open()


class SectionList(QListWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Contents")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows = _Rows(self)
        self.setItemDelegate(self._rows)
        self.currentItemChanged.connect(self._announce)

    def show_contents(self, topic: str) -> None:
        """Every page, with the headings of the one that is open."""
        page = topic.partition("#")[0]
        listed = [each for each in help_index.sections() if each.level == 1 or each.page == page]
        self._fill(listed, finds=False)
        topics = [each.topic for each in listed]
        self.setCurrentRow(topics.index(topic if topic in topics else page))

    def show_finds(self, finds: list[Section]) -> None:
        self._fill(finds, finds=True)
        self.setCurrentRow(0)

    def _fill(self, sections: list[Section], *, finds: bool) -> None:
        with QSignalBlocker(self):  # Each item would become the current one as the one before it goes.
            self.clear()
        self._rows.finds = finds
        for section in sections:
            item = QListWidgetItem(section.heading)
            item.setData(_SECTION, section)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, help_index.title(section.page))
            item.setToolTip(section.heading)
            self.addItem(item)

    def _announce(self, item: QListWidgetItem | None) -> None:
        if item:
            self.chosen.emit(item.data(_SECTION).topic)


class _Rows(QStyledItemDelegate):
    finds = False
    """A find names its page underneath; in the contents a heading is indented under its page."""

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, theme.px(44 if self.finds and index.data(_SECTION).level > 1 else 28))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        section, chosen = index.data(_SECTION), bool(option.state & QStyle.StateFlag.State_Selected)
        option.widget.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, option.widget
        )
        inner = not self.finds and section.level > 1
        font = theme.font(size=13) if inner else theme.font("strong")
        lines = [(section.heading, font, "accent" if chosen else "text")]
        if self.finds and section.level > 1:
            lines.append((help_index.title(section.page), theme.font(size=12), "quiet"))
        area = option.rect.adjusted(theme.px(12 * section.level - 4 if inner else 8), theme.px(4), -theme.px(4), 0)
        area.setHeight((area.height() - theme.px(4)) // len(lines))
        painter.save()
        for words, font, tone in lines:
            draw_elided(painter, area, words, font, tone)
            area.translate(0, area.height())
        painter.restore()
