"""The right-hand column: the stakes, the tray, the choices and the journal."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QPropertyAnimation, QTimer
from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy, QWidget

from veilkeeper.core.records import Waiting
from veilkeeper.core.words import shortened
from veilkeeper.story.notes import ThrowDice
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.panels import Panels
from veilkeeper_qt.story.journal.panel import JournalPanel
from veilkeeper_qt.tray.view import Tray
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.faces import FacesBox
from veilkeeper_qt.widgets.focus import scroll_to
from veilkeeper_qt.widgets.labels import caption
from veilkeeper_qt.widgets.layout import Flow, clear, column, frame, row, scrolled
from veilkeeper_qt.widgets.stepper import Stepper

_GLIDE_MS = 400


class PlayColumn(QFrame):
    def __init__(self, desk: Desk, panels: Panels) -> None:
        super().__init__()
        self._desk = desk
        self.setProperty("look", "panel")
        self.tray = Tray(desk.bridge.roller)
        self.tray.set_hint("The dice fall here.")
        self.tray.setMinimumHeight(theme.px(124))
        self.tray.setMaximumHeight(theme.px(300))
        self.tray.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        free = Button("Free d6s…", self.throw_free_dice, "quiet")
        free.setFont(theme.font(size=12))
        self.journal = JournalPanel(desk)
        self._under_tray = frame(row((_OthersWaiting(desk), 1), free))
        self._parts = column(
            _Steady(desk, panels.stakes), 4, panels.choices, (self.journal, 2), gap=4, margins=(16, 10, 16, 4)
        )
        self._aside = column(gap=4, margins=(0, 10, 16, 10))
        self._side = frame(self._aside)
        self._foot = column(margins=(16, 0, 16, 6))
        """Holds the note box in view while the rest scrolls."""
        self.setLayout(row((column((scrolled(frame(self._parts)), 1), self._foot, gap=0), 1), self._side, gap=0))
        self._spread: bool | None = None
        self.spread(False)
        desk.bridge.roller.moved.connect(self._show_tray)
        # The choices have their place only once the stakes have folded away.
        self._settled = QTimer(self, singleShot=True, interval=_GLIDE_MS + 50)
        self._settled.timeout.connect(partial(scroll_to, panels.choices))
        desk.bridge.roller.rested.connect(self._settled.start)

    def spread(self, spread: bool) -> None:
        """With the window to itself, the column sets the tray beside the rest, and has no height to spare."""
        self._side.setFixedWidth(self.width() * 2 // 5)
        if spread == self._spread:
            return
        self._spread = spread
        for part in (self.tray, self._under_tray):
            self._parts.removeWidget(part)
            self._aside.removeWidget(part)
        home, at = (self._aside, 0) if spread else (self._parts, 2)
        home.insertWidget(at, self.tray, 3)
        home.insertWidget(at + 1, self._under_tray)
        self._side.setVisible(spread)
        (self._parts if spread else self._foot).addWidget(self.journal.notes)

    def throw_free_dice(self) -> None:
        _FreeDiceDialog(self._desk).open()

    def _show_tray(self) -> None:
        if self._desk.bridge.roller.rolling and not self._spread:
            scroll_to(self.tray)


class _Steady(QFrame):
    """Stakes fold away when a roll waits. The tray glides into their room, so that resting dice do not jump."""

    def __init__(self, desk: Desk, stakes: QWidget) -> None:
        super().__init__()
        self._roller = desk.bridge.roller
        self._glide = QPropertyAnimation(self, b"minimumHeight", self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.setEndValue(0)
        self.setLayout(column(stakes, None, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._roller.moved.connect(self._hold)
        self._roller.rested.connect(self._glide.start)

    def _hold(self) -> None:
        if self._roller.rolling:
            self._glide.stop()
            self.setMinimumHeight(self.height())


class _OthersWaiting(Live):
    """Whose rolls wait besides the one in view, each one click away."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._waiting: list[tuple[str, str]] = []
        self._chips = Flow(gap=4, line_gap=2)
        self.setLayout(self._chips)

    def refresh(self) -> None:
        state = self.desk.state
        others = (roll.character for roll in state.all(Waiting) if roll != self.desk.waiting(Waiting))
        if (waiting := [(each, state.actor(each).name) for each in others]) == self._waiting:
            return
        self._waiting = waiting
        clear(self._chips)
        for character_id, name in waiting:
            chip = Button(f"{shortened(name, 16)} waits", partial(self.desk.attend, character_id), "chip")
            chip.setFont(theme.font(size=12))
            self._chips.addWidget(chip)


class _FreeDiceDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Free dice", "Dice for whatever the table decides.", main="Throw", width=420)
        self._desk = desk
        self._count, self._faces, self._secret = Stepper("Dice", 1, 30, 2), FacesBox(), QCheckBox("Secret")
        dice, faces = column(caption("Dice"), self._count), column(caption("Or type real dice"), self._faces)
        self.body.addLayout(row(dice, (faces, 1), gap=16))
        self.footer.insertWidget(0, self._secret)
        self._count.setFocus()
        self._count.selectAll()

    def confirm(self) -> None:
        faces = self._faces.faces()
        self._count.interpretText()
        move = ThrowDice(count=None if faces else self._count.value(), faces=faces, secret=self._secret.isChecked())
        self._desk.bridge.attempt(move)
