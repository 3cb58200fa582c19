"""The workspace's arrangement: a top bar over three columns, which fold away when large text leaves no room."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QWidget

from veilkeeper.core.model.records import Waiting
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.shell.workspace.play_column import PlayColumn
from veilkeeper_qt.shell.workspace.top_bar import TopBar
from veilkeeper_qt.widgets.buttons import Button, ChoiceButton
from veilkeeper_qt.widgets.keyboard.focus import tab_stops
from veilkeeper_qt.widgets.layout import column, frame, row, rule

SIDEBAR, PAGE, PLAY = range(3)
_NARROWEST_PAGE = 630


class Body(QFrame):
    """A folded column only slides out of sight, so its keys still work. A tab, the focus or a throw brings it back."""

    rearranged = Signal()

    def __init__(
        self,
        session: Session,
        title: QWidget,
        banner: QWidget,
        buttons: Sequence[QWidget],
        sidebar: QWidget,
        pages: QWidget,
        play: PlayColumn,
    ) -> None:
        super().__init__()
        self._session, self._title, self._play, self._roller = session, title, play, session.bridge.roller
        self._banner, self._columns = banner, (sidebar, pages, play)
        self.front = PAGE
        self._entered = False
        self.abreast = 3
        """How many columns are in sight at once."""
        names = "Campaign", "Sheet", "Play"
        self.tabs = [Button(name, partial(self._take_tab, at), "tab") for at, name in enumerate(names)]
        for tab in self.tabs:
            tab.setCheckable(True)
            tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab reaches the columns themselves.
        self.tabs[PAGE].setMinimumWidth(theme.px(90))  # Its name changes, and the bar must not fold for that.
        self._tab_row = frame(row(*self.tabs, gap=2))
        self._top = TopBar(self._tab_row, title, banner, buttons)
        self._slide = _Slide()
        for part in (sidebar, rule(upright=True), pages, rule(upright=True), play):
            self._slide.addWidget(part)
        self.setLayout(column(self._top, rule(), (frame(self._slide), 1), gap=0))
        self._roller.moved.connect(self._follow_dice)
        session.bridge.changed.connect(self._follow_news)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    def turn_to(self, page_title: str) -> None:
        """Brings the page into sight."""
        self.tabs[PAGE].set_label(page_title.split()[0])
        self.bring(PAGE)

    def bring(self, front: int) -> None:
        self.front = front
        sidebar, pages, _ = self._columns
        starts = 0, sidebar.width() + 1, sidebar.width() + pages.width() + 2
        self._slide.slide_to(starts[min(front, 3 - self.abreast)])
        for at, tab in enumerate(self.tabs):
            tab.setChecked(at == front)

    def _enter(self) -> None:
        """The first focus: never in a folded sidebar, which would slide into view. A waiting roll comes first."""
        if self.abreast == 1 and self._session.waiting(Waiting):
            (self._entrance(self._play) or self._play).setFocus()
        elif not self._session.character_id and (first_step := self._entrance(self._columns[PAGE])):
            first_step.setFocus()
        else:
            self._columns[SIDEBAR if self.abreast == 3 else PAGE].setFocus()

    def step_part(self, by: int) -> None:
        """Moves the keyboard on among the top bar and the columns."""
        parts, held = (self._top, *self._columns), self.window().focusWidget()
        here = next((at for at, part in enumerate(parts) if held and part.isAncestorOf(held)), 0)
        for step in range(1, len(parts) + 1):
            if entrance := self._entrance(parts[(here + by * step) % len(parts)]):
                entrance.setFocus()  # Unlike Tab, this selects no text for the next key to replace.
                return

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._entered:
            self._enter()  # Only now is it known which columns are in sight.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width, narrowest = self.width(), theme.px(_NARROWEST_PAGE)
        side = max(theme.px(180), min(width * 14 // 100, theme.px(260)))
        play = max(theme.px(390), min(width * 30 // 100, theme.px(640)))
        self.abreast = 3 if side + narrowest + play <= width else 2 if narrowest + play <= width else 1
        widths = {3: (side, width - side - play - 2, play), 2: (side, width - play - 1, play), 1: (side, width, width)}
        for part, wide in zip(self._columns, widths[self.abreast], strict=True):
            part.setFixedWidth(wide)
        self._play.spread(self.abreast == 1)
        self._title.setMinimumWidth(side - theme.px(4) if self.abreast == 3 else 1)
        self._title.setMaximumWidth(side * 4 // 3)
        self._tab_row.setVisible(self.abreast < 3)
        for tab in self.tabs[PAGE:]:
            tab.setVisible(self.abreast == 1)
        self.bring(self.front)
        self.rearranged.emit()

    def _entrance(self, part: QWidget) -> QWidget | None:
        """The game's next step, the roster, a roll's choices or its button, or else the part's first control."""
        if part is self._top:
            stops = tab_stops(self._banner)[-1:] or tab_stops(part)
        else:
            stops = [stop for stop in tab_stops(part) if stop is not self._play.tray]
        if part is self._play:
            choices: list[QWidget] = [stop for stop in stops if type(stop) is ChoiceButton]
            stops = choices or [stop for stop in stops if stop.property("look") == "main"] or stops
        return part.focusProxy() or next(iter(stops), None)

    def _take_tab(self, at: int) -> None:
        at = PAGE if at == self.front == SIDEBAR else at
        # Keys must not go on to a column that is out of sight.
        self._columns[at].setFocus()
        self.bring(at)

    def _follow_dice(self) -> None:
        if self._roller.rolling and self.front != PLAY:
            self.bring(PLAY)

    def _follow_news(self, news: News) -> None:
        """Typed faces, and dice that are not animated, never tumble."""
        if news.outcome and news.outcome.throw and not news.retraced:
            self.bring(PLAY)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is None or new.window() is not self.window():
            return
        first, self._entered = not self._entered, True
        # Later, with no old focus, the window has only come to the fore.
        if first or (old and old.window() is new.window()):
            for at, part in enumerate(self._columns):
                if part.isAncestorOf(new):
                    self.bring(at)


class _Slide(QHBoxLayout):
    """A row that may be wider than its widget."""

    def __init__(self) -> None:
        super().__init__()
        self._start = 0
        self.setSpacing(0)
        self.setContentsMargins(0, 0, 0, 0)

    def slide_to(self, start: int) -> None:
        if start != self._start:
            self._start = start
            self.invalidate()

    def minimumSize(self) -> QSize:
        return QSize(theme.px(480), theme.px(120))

    def setGeometry(self, area: QRect) -> None:
        # Qt's own layouts never place a widget left of their edge.
        left = -self._start
        for index in range(self.count()):
            if (item := self.itemAt(index)) and (part := item.widget()):
                part.setGeometry(left, 0, part.minimumWidth(), area.height())
                left += part.minimumWidth()
