"""The story on screen: it measures its rows, reads on as it is scrolled, and keeps a reader's place."""

from PySide6.QtCore import QModelIndex, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.journal.delegate import StoryDelegate
from veilkeeper_qt.story.journal.model import StoryModel
from veilkeeper_qt.widgets.layout import own_viewport

_FADE = 18
_LIT_MS = 2500


class StoryRows(QTableView):
    """A table of one column: it remembers each row's height, where a list would measure them all for every new one."""

    measured = Signal()
    """Rows may have moved in the viewport."""

    def __init__(self, session: Session, model: StoryModel, name: str, *, roomy: bool) -> None:
        super().__init__()
        own_viewport(self)
        self.session, self.story = session, model
        self.empty_text = "Your words, rolls and choices gather here as you play."
        self.delegate = StoryDelegate(session, model, self, roomy=roomy)
        self._ground = "window" if roomy else "panel"
        self._width = 0
        self._at_end, self._changing = True, False
        self._place: list[tuple[int, int]] = []
        """An entry of each row in view, and how far down its row ends."""
        self._reading_on = QTimer(self, singleShot=True, interval=0)
        self._reading_on.timeout.connect(self._read_on)
        self.setModel(model)
        self.setItemDelegate(self.delegate)
        self.setAccessibleName(name)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setShowGrid(False)
        self.setAutoScroll(False)  # A click in a long paragraph must not move it.
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(theme.px(24))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        model.changing.connect(self._note_place)
        model.changed.connect(self._measure)
        session.changed.connect(self._follow_names)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._stay_at_end)

    def cell(self, row: int) -> QRect:
        return QRect(0, self.rowViewportPosition(row), self._width, self.rowHeight(row))

    def visualRect(self, index: QModelIndex) -> QRect:  # type: ignore[override]
        """Only the column of words, for the keyboard's ring to go round."""
        return self.delegate.ground(index.row(), self.cell(index.row())) if index.isValid() else QRect()

    def go_to_end(self) -> None:
        if self.story.has_later:
            self.story.read_end()
        self._at_end = True
        self._stay_at_end()

    def go_to(self, entry_id: int) -> bool:
        """Makes an entry's row the current one, in the middle of the view, if the filter lets it through."""
        if self.story.row_of(entry_id) < 0:
            self.story.read_around(entry_id)
        if (row := self.story.row_of(entry_id)) >= 0:
            self.setCurrentIndex(self.story.index(row))
            self.scroll_by(self.cell(row).top() - max(self.viewport().height() - self.rowHeight(row), 0) // 2)
            self._light(entry_id)
            QTimer.singleShot(_LIT_MS, self, self._light)
        return row >= 0

    def bring_in(self, box: QRect) -> None:
        """Scrolls as little as shows a part of the viewport, or its top."""
        air = theme.px(_FADE)
        self.scroll_by(min(box.top() - air, max(box.bottom() + theme.px(4) - self.viewport().height(), 0)))

    def scroll_by(self, pixels: int) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + pixels)

    def measure_again(self) -> None:
        if not self._changing:
            self._note_place()
            self._measure()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(160), theme.px(46))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The scroll bar has its room in any case, or every entry would be set again when it came.
        if (width := self.width() - self.verticalScrollBar().sizeHint().width()) != self._width:
            self._width = width
            self.delegate.set_width(width)
            self.setColumnWidth(0, width)
            self.measure_again()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_names()
        self._reading_on.start()

    def scrollContentsBy(self, _dx: int, _dy: int) -> None:
        """Paints it all anew. Moving the pixels would move the fade with them, and cost a second paint."""
        self.verticalHeader().setOffset(self.verticalScrollBar().value())
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if not self.story.lines:
                self.delegate.paint_empty(painter, self.empty_text)
            elif self.verticalScrollBar().value() and self.rowAt(0) < len(self.story.lines) - 1:
                # Older entries fade out at the top, which would otherwise cut through a line of type.
                fade, ground = QLinearGradient(0, 0, 0, theme.px(_FADE)), theme.colour(self._ground)
                fade.setColorAt(0.15, ground)
                ground.setAlpha(0)
                fade.setColorAt(1, ground)
                painter.fillRect(0, 0, self.width(), theme.px(_FADE), fade)

    def _follow_names(self) -> None:
        if self.isVisible() and self.delegate.outdated:
            self.measure_again()

    def _light(self, entry_id: int = 0) -> None:
        self.delegate.lit = entry_id
        self.viewport().update()

    def _note_place(self) -> None:
        self._changing, first = True, max(self.rowAt(0), 0)
        rows = enumerate(self.story.lines[first : first + 8], first)
        # A first row may yet join an earlier one, or lose its heading.
        self._place = [(line.entry.id, self.rowViewportPosition(row)) for row, line in rows if row]

    def _measure(self) -> None:
        if self._width:
            with QSignalBlocker(self.verticalHeader()):  # Or Qt would paint everything a second time.
                for row, height in enumerate(self.delegate.heights()):
                    self.setRowHeight(row, height)
            self.doItemsLayout()
            kept = ((row, top) for entry_id, top in self._place if (row := self.story.row_of(entry_id)) >= 0)
            if self._at_end and not self.delegate.opening:
                self._stay_at_end()
            elif place := next(kept, None):
                self.scroll_by(self.rowViewportPosition(place[0]) - place[1])
        self._changing = False
        self.viewport().update()
        self._scrolled()

    def _scrolled(self) -> None:
        if not self._changing:
            bar = self.verticalScrollBar()
            self._at_end = bar.value() == bar.maximum() and not self.story.has_later
            self._reading_on.start()
            self.measured.emit()

    def _stay_at_end(self) -> None:
        if self._at_end and not self.delegate.opening:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _read_on(self) -> None:
        bar, near = self.verticalScrollBar(), self.viewport().height() // 2
        if bar.isSliderDown():  # The handle would jump from under the pointer.
            self._reading_on.start(100)
        elif not self.isVisible():
            return
        elif self.story.has_earlier and bar.value() < near:
            self.story.read_earlier()
        elif self.story.has_later and bar.maximum() - bar.value() < near:
            self.story.read_later()
