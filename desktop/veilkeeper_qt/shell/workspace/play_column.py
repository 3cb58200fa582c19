"""The right-hand column: the stakes, the tray, the choices and the journal.

Beside the Story page the journal gives way to the character's rolls and pools, which stand at the top.
The stakes are fixed to the top and the journal to the bottom, so neither moves when the tray opens between them.
"""

from functools import partial

from PySide6.QtCore import QEasingCurve, QPropertyAnimation, Qt, QTimer
from PySide6.QtGui import QCursor, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from veilkeeper.core.model.records import Waiting
from veilkeeper.core.play.offers import GROUP
from veilkeeper.core.words import shortened
from veilkeeper_qt import theme
from veilkeeper_qt.games.panels import Panels
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.sheet.short_sheet import ShortSheetView
from veilkeeper_qt.shell.workspace.tray_drawer import TrayDrawer
from veilkeeper_qt.story.journal.panel import JournalPanel
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.keyboard.focus import scroll_to
from veilkeeper_qt.widgets.layout import Flow, clear, column, frame, row, scrolled
from veilkeeper_qt.widgets.verdict import Verdict

_GLIDE_MS = 400
_ROOM_FOR_ALL = 730
"""The least height at which the tray can stay out, and still leave a few entries in view."""
_ROOM_FOR_TRAY = 500
"""The same, under the short sheet."""
_STAKES_WIDTH = 364
_ROOM_TO_ROLL, _LEAST_SHEET = 440, 110
"""What the short sheet leaves for the stakes, or for the dice and their choices, and the least that it takes."""


class PlayColumn(QFrame):
    def __init__(self, session: Session, panels: Panels) -> None:
        super().__init__()
        self._session, self._choices, self._roll = session, panels.choices, panels.stakes.button
        self.setProperty("look", "panel")
        self.drawer = TrayDrawer(session)
        self.tray = self.drawer.tray
        free = Button("Free dice…", self.throw_free_dice, "quiet")
        free.setFont(theme.font(size=12))
        self.journal = JournalPanel(session, self.drawer.handle, free)
        self._parts = column(_Steady(session, panels.stakes), self._choices, _OthersWaiting(session), gap=0)
        self._parts.addStretch(0)
        self._aside = column(gap=0, margins=(4, 6, 10, 2))
        self._side = frame(self._aside)
        self._foot = column(margins=(16, 0, 16, 4))
        """Holds the note box in view while the rest scrolls."""
        self.sheet = ShortSheetView(session)
        self._head = frame(column(self.sheet, margins=(16, 8, 16, 0)))
        self._head.hide()
        self._area = scrolled(frame(self._parts))
        self.setLayout(row((column(self._head, (self._area, 1), self._foot, gap=0), 1), self._side, gap=0))
        self._has_story = True
        self._spread: bool | None = None
        self.spread(False)
        # The choices have their place only once the stakes have folded away.
        self._settled = QTimer(self, singleShot=True, interval=_GLIDE_MS + 50)
        self._settled.timeout.connect(self._show_result)
        session.bridge.changed.connect(self._follow_news)
        session.bridge.roller.moved.connect(self._show_tray)
        self.drawer.drawn.connect(self._fold_verdicts)
        self.sheet.resized.connect(self._share_height, Qt.ConnectionType.QueuedConnection)
        self._area.verticalScrollBar().rangeChanged.connect(self._show_roll, Qt.ConnectionType.QueuedConnection)
        self.drawer.lingered.connect(self._make_room)
        self.journal.notes.box.textChanged.connect(self._make_room_to_write)

    def spread(self, spread: bool) -> None:
        """With the window to itself and no height to spare, the column sets the tray and the story beside the rest."""
        self._side.setFixedWidth(max(min(self.width() // 2, self.width() - theme.px(_STAKES_WIDTH)), theme.px(200)))
        if spread == self._spread:
            return
        self._spread = spread
        notes = self.journal.notes
        for layout in (self._parts, self._aside, self._foot):
            for part in (self.drawer, self.journal, notes):
                layout.removeWidget(part)
        if spread:
            for part, share in ((self.drawer, 5), (self.journal, 3), (notes, 0)):
                self._aside.addWidget(part, share)
        else:
            self._parts.insertWidget(1, self.drawer, 5)
            self._parts.addWidget(self.journal, 4)
            self._foot.addWidget(notes)
        self._parts.setContentsMargins(*map(theme.px, (10, 4, 6, 0) if spread else (16, 10, 16, 0)))
        self._side.setVisible(spread)
        self._fold_verdicts(not self.drawer.isHidden())

    def show_story(self, shown: bool) -> None:
        """Beside the Story page the column would only repeat it, so the character's rolls have the room."""
        if shown != self._has_story:
            self._has_story = shown
            self.journal.show_story(shown)
            self._head.setVisible(not shown)
            self._parts.setStretchFactor(self.journal, 4 if shown else 1)
            self._share_height()

    def throw_free_dice(self) -> None:
        self._session.open_offer(GROUP, "free_dice")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_height()

    def _share_height(self) -> None:
        height = self.height()
        self.sheet.set_room(max(theme.px(_LEAST_SHEET), min(height - theme.px(_ROOM_TO_ROLL), height // 3)))
        needed = theme.px(_ROOM_FOR_ALL) if self._has_story else self.sheet.height() + theme.px(_ROOM_FOR_TRAY)
        self.drawer.set_short(height < needed)

    def _fold_verdicts(self, tray_out: bool) -> None:
        """Under the tray a blank verdict keeps its place, or the dice would change size when one is given."""
        for verdict in self._choices.findChildren(Verdict):
            verdict.fold_when_blank(bool(self._spread) or not tray_out)

    def _show_roll(self) -> None:
        """Stakes that outgrow the column lose their heading rather than their button, unless the focus is up there."""
        bar, held = self._area.verticalScrollBar(), self.window().focusWidget()
        if self._spread and self._roll.isVisible() and not _pointed_at(self._area):
            was = bar.value()
            scroll_to(self._roll, theme.px(4))
            bar.setValue(max(was, bar.value()))
            if held and self._area.isAncestorOf(held):
                scroll_to(held)

    def _make_room(self) -> None:
        """By itself, nothing moves from under the pointer."""
        if not any(_pointed_at(part) for part in (self.drawer, self._choices, self.journal)):
            self.drawer.put_away()

    def _make_room_to_write(self) -> None:
        if self.journal.notes.box.text():
            self.drawer.put_away()

    def _show_tray(self) -> None:
        if self._session.bridge.roller.rolling:
            scroll_to(self.drawer)

    def _follow_news(self, news: News) -> None:
        if news.outcome and (news.outcome.throw or news.touches(Waiting)):
            self._settled.start()

    def _show_result(self) -> None:
        """The oracle and the tables answer in the journal, and a roll under the tray."""
        if self._session.waiting(Waiting):
            scroll_to(self._choices)
        elif self.journal.notes.box.hasFocus():
            scroll_to(self.journal)
        elif not _pointed_at(self):
            scroll_to(self._choices)


def _pointed_at(part: QWidget) -> bool:
    """Qt alone goes on saying so of a part that was clicked, and then shrank from under the pointer."""
    return part.underMouse() and part.rect().contains(part.mapFromGlobal(QCursor.pos()))


class _Steady(QFrame):
    """Stakes fold away when a roll waits. The tray glides into their room, so that resting dice do not jump."""

    def __init__(self, session: Session, stakes: QWidget) -> None:
        super().__init__()
        self._roller = session.bridge.roller
        self._glide = QPropertyAnimation(self, b"minimumHeight", self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.setEndValue(0)
        self.setLayout(column(stakes, None, gap=0, margins=(0, 0, 0, 4)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._roller.moved.connect(self._hold)
        self._roller.rested.connect(self._glide.start)

    def _hold(self) -> None:
        if self._roller.rolling:
            self._glide.stop()
            self.setMinimumHeight(self.height())


class _OthersWaiting(Live):
    """Whose rolls wait besides the one in view, each one click away."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._waiting: list[tuple[str, str]] = []
        self._chips = Flow(gap=4, line_gap=2)
        self.setLayout(self._chips)

    def refresh(self) -> None:
        state = self.session.state
        others = (roll.character for roll in state.all(Waiting) if roll != self.session.waiting(Waiting))
        if (waiting := [(each, state.actor(each).name) for each in others]) == self._waiting:
            return
        self._waiting = waiting
        clear(self._chips)
        for character_id, name in waiting:
            chip = Button(f"{shortened(name, 16)} waits", partial(self.session.attend, character_id), "chip")
            chip.setFont(theme.font(size=12))
            self._chips.addWidget(chip)
