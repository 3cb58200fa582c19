"""The GM's screen: its tabs, and the column that stands beside them all."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.records import GmNotes
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Page, Session
from veilkeeper_qt.sheet.model import FieldModel, TextBinding
from veilkeeper_qt.shell.sharing.controller import Sharing
from veilkeeper_qt.shell.workspace.at_hand import Matter, MatterList, clock_matter
from veilkeeper_qt.story.world.handouts import HandoutButtons, HandoutTarget, choose_pictures
from veilkeeper_qt.story.world.notes import notes_box
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.labels import caption, remark, tip
from veilkeeper_qt.widgets.layout import column, frame, row, scrolled

_SIDE = 216
_REDRAW_MS = 200


class GmScreen(HandoutTarget):
    def __init__(self, session: Session, tabs: Sequence[Page], sharing: Sharing, pickers: Pickers) -> None:
        super().__init__(session)
        self._tabs, self._stack = {tab.key: tab for tab in tabs}, QStackedWidget()
        self._made: dict[str, QWidget] = {}
        self._buttons = {tab.key: Button(tab.title, partial(session.go, tab.key), "tab") for tab in tabs}
        for button in self._buttons.values():
            button.setCheckable(True)
        self._model = FieldModel(session.bridge, self)
        notes = notes_box(session, self._notes(), 3)
        notes.setProperty("look", "boxed")
        notes.setFont(theme.font("fiction", 15))
        TextBinding(notes, self._model, self._notes())
        title = "Debts and clocks" if "debts" in session.state.game.kinds else "Clocks"
        self.matters, self._nothing = MatterList(session, title), remark("None yet.")
        self._handout, self._handling = Picker("Handout"), HandoutButtons(session)
        self._handout.picked.connect(self.refresh)
        self._no_handout = remark("Drop or paste a picture or a text on this page. It is secret until you show it.")
        add = Button("+", partial(choose_pictures, session, pickers), "quiet")
        add.setAccessibleName("Add pictures as handouts")
        side = column(
            _Miniature(session, sharing),
            caption(title),
            self._nothing,
            self.matters,
            row(caption("Handouts"), None, add),
            self._no_handout,
            self._handout,
            self._handling,
            caption("Tonight’s notes"),
            notes,
            None,
            gap=4,
            margins=(0, 0, 6, 0),
        )
        (area := scrolled(frame(side))).setFixedWidth(theme.px(_SIDE + 16))
        self._stack.setMinimumWidth(1)
        main = column(row(*self._buttons.values(), None, gap=2), (self._stack, 1), gap=4)
        self.setLayout(row((main, 1), area, gap=8, margins=(10, 6, 0, 4)))
        session.bridge.changed.connect(self._choose_new_handout)

    def turn_to(self, key: str) -> None:
        if key not in self._made:
            self._made[key] = self._tabs[key].make(self.session)
            self._stack.addWidget(self._made[key])
        self._stack.setCurrentWidget(self._made[key])
        for each, button in self._buttons.items():
            button.setChecked(each == key)

    def refresh(self) -> None:
        state = self.session.state
        self._model.show_fields([self._notes()])
        owed = self.session.seat.overview.debts
        debts = [Matter(key, notice.title, str(notice.gauge.value if notice.gauge else "")) for key, notice in owed]
        self.matters.show_matters(matters := [*debts, *state.derived(_clocks, Clock)])
        self._nothing.setVisible(not matters)
        self._handout.offer(state.derived(_handouts, Handout))
        chosen = state.get(Handout, self._handout.value() or "")
        for part in (self._handout, self._handling):
            part.setVisible(chosen is not None)
        self._no_handout.setVisible(chosen is None)
        if chosen:
            self._handling.follow(chosen)

    def _notes(self) -> fields.Text:
        state = self.session.state
        return fields.text(Spot.of(state, state.one(GmNotes)).at("text"), "Tonight’s notes", "For your eyes only.")

    def _choose_new_handout(self, news: News) -> None:
        for change in news.outcome.changes if news.outcome and self.isVisible() else ():
            if isinstance(change.after, Handout) and not change.before:
                self._handout.set_value(change.after.id)
                self.refresh()


def _clocks(state: State) -> list[Matter]:
    return [clock_matter(each) for each in state.all(Clock)]


def _handouts(state: State) -> list[tuple[str, str]]:
    return [(each.id, f"{each.name[:60]}{' · secret' * each.secret}") for each in reversed(state.all(Handout))]


class _Miniature(Button):
    """What the players see. A click opens the shared screen while it is closed."""

    def __init__(self, session: Session, sharing: Sharing) -> None:
        super().__init__("", sharing.open)
        self._sharing = sharing
        self.setFixedSize(theme.px(_SIDE), theme.px(_SIDE * 9 / 16))
        self.setIconSize(self.size() - QSize(4, 4))
        self.setStyleSheet("padding: 0;")
        self.setAccessibleName("What the players see")
        tip(self, "What the players see")
        self._timer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._timer.timeout.connect(self.redraw)
        self._watched: object = None
        sharing.changed.connect(self._redraw_soon)
        session.bridge.roller.rested.connect(self._redraw_soon)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.redraw()

    def redraw(self) -> None:
        table = self._sharing.table
        if table and table is not self._watched:
            table.view.redrawn.connect(self._redraw_soon)
        self._watched = table
        self.set_label("" if table else "Open the table view")
        picture = QPixmap.fromImage(table.view.miniature(self.iconSize() * self.devicePixelRatioF())) if table else None
        self.setIcon(QIcon(picture) if picture else QIcon())

    def _redraw_soon(self) -> None:
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()
