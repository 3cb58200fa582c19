"""The shared screen's window and its one widget, which keeps a still picture so that a frame paints only dice."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.arrangement import Arrangement
from veilkeeper_qt.shared_screen.controls.panel import ControlPanel
from veilkeeper_qt.shared_screen.curtain import Curtain, paint_curtain
from veilkeeper_qt.shared_screen.feed import Feed
from veilkeeper_qt.shared_screen.glow import Glow
from veilkeeper_qt.shared_screen.snapshot import Snapshot
from veilkeeper_qt.tray.painting import Painting
from veilkeeper_qt.widgets.layout import column

_SHORT, _LEAST_LONG = 1080, 1440
_UNUSED_MS = 90_000
_FINE = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


@dataclass(frozen=True)
class Canvas:
    """How lengths meant for a 1920×1080 screen fall on a real one, however large it is and however it is turned."""

    width: int
    height: int
    """The screen's own, in device pixels."""
    turns: int = 0

    @property
    def scale(self) -> float:
        short, long = sorted((self.width, self.height))
        return min(short / _SHORT, long / _LEAST_LONG)

    @property
    def box(self) -> QRectF:
        """The whole screen, as those who read it see it."""
        width, height = (self.height, self.width) if self.turns % 2 else (self.width, self.height)
        return QRectF(0, 0, width / self.scale, height / self.scale)

    @property
    def turning(self) -> QTransform:
        corner = ((0, 0), (self.width, 0), (self.width, self.height), (0, self.height))[self.turns]
        return QTransform.fromTranslate(*corner).rotate(90 * self.turns)

    @property
    def to_device(self) -> QTransform:
        return self.turning.scale(self.scale, self.scale)


class ScreenView(QWidget):
    x_card_touched = Signal()
    redrawn = Signal()

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed, self.controls = feed, ControlPanel(feed)
        self.glow = Glow(self)
        self._dice = Painting(feed.roller, parent=self)
        self._turns = 0
        self._curtain: Curtain | None = None
        self._still = QImage()
        self._drawn_for: object = None
        self._arrangement = Arrangement()
        self._tray = QRect()
        """In whole device pixels, before turning."""
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(320, 180)
        self.setAccessibleName("Table view")
        feed.changed.connect(self._follow)
        self.controls.changed.connect(self._follow)
        self._dice.dirty.connect(self._repaint_dice)
        self.glow.faded.connect(self._repaint_glow)
        feed.pictures.ready.connect(self._follow)
        self._follow()

    def set_turns(self, quarters: int) -> None:
        """Turns the picture clockwise, for a screen that lies flat."""
        self._turns = quarters % 4
        self.update()

    def set_look(self, look: theme.Look) -> None:
        self.controls.look = look
        self.update()

    def miniature(self, room: QSize) -> QImage:
        """What the players see, small."""
        self.arranged()
        fit = Qt.AspectRatioMode.KeepAspectRatio
        rough = self._still.scaled(room * 4, fit)  # Smoothing all of a 4K picture would take too long.
        with QPainter(rough) as painter:
            shrink = rough.width() / self._still.width()
            self._paint_dice(painter, QTransform.fromScale(shrink, shrink))
        return rough.scaled(room, fit, Qt.TransformationMode.SmoothTransformation)

    def set_curtain(self, curtain: Curtain | None) -> None:
        """Covers everything, and takes no input. `None` lifts it."""
        if curtain != self._curtain:
            self._curtain = curtain
            self._follow()

    @property
    def canvas(self) -> Canvas:
        ratio = self.devicePixelRatioF()
        return Canvas(ceil(self.width() * ratio), ceil(self.height() * ratio), self._turns)

    @property
    def to_widget(self) -> QTransform:
        """From the canvas's lengths to the widget's."""
        return self.canvas.to_device * self._from_device

    def arranged(self) -> Arrangement:
        """Where things are now. The still picture is drawn again if it is out of date."""
        with theme.painting_in(self.controls.look):
            if (wanted := (self.canvas, theme.stamp())) != self._drawn_for:
                self._drawn_for = wanted
                self._draw_still(self.canvas)
        return self._arrangement

    def _draw_still(self, canvas: Canvas) -> None:
        if self._still.size() != QSize(canvas.width, canvas.height):
            self._still = QImage(canvas.width, canvas.height, QImage.Format.Format_RGB32)
        self._still.fill(theme.colour("window"))
        self._arrangement = Arrangement(self._arrangement)
        with QPainter(self._still) as painter:
            painter.setRenderHints(_FINE)
            painter.setTransform(canvas.to_device)
            if self._curtain:
                paint_curtain(painter, canvas.box, self._curtain)
            else:
                self._arrangement.paint(painter, canvas.box, self._snapshot, self.controls)
        self._tray = QTransform.fromScale(canvas.scale, canvas.scale).mapRect(self._arrangement.tray).toRect()
        if not self._tray.isEmpty():
            self._dice.smallest_label = lettering.SMALLEST * canvas.scale
            with QPainter(self._still) as painter:
                painter.setTransform(self._tray_to_device)
                self._dice.paint_felt(painter, self._tray.size(), canvas.scale * 1.5)
        if self._curtain or not self.isVisible():
            self.glow.forget()
        else:
            self.glow.follow(self._arrangement.spots)
        self.redrawn.emit()

    def sizeHint(self) -> QSize:
        return QSize(1280, 720)

    def paintEvent(self, _event: QPaintEvent) -> None:
        self.arranged()
        with QPainter(self) as painter, theme.painting_in(self.controls.look):
            painter.setTransform(self._from_device)
            painter.drawImage(0, 0, self._still)
            self._paint_dice(painter, self._from_device)
            painter.setTransform(self.to_widget)
            painter.setRenderHints(_FINE)
            self.glow.paint(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._curtain or event.button() != Qt.MouseButton.LeftButton:
            return
        arrangement, point = self.arranged(), self.to_widget.inverted()[0].map(event.position())
        if arrangement.x_card.contains(point):
            self.x_card_touched.emit()
            return
        if self.controls.press(point, again=event.type() == QEvent.Type.MouseButtonDblClick):
            return
        for character_id, card in arrangement.cards.items():
            if card.contains(point):
                self.controls.choose(character_id)
        for clock_id, plate in arrangement.clocks.items():
            if plate.contains(point):
                self.controls.tick(clock_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._curtain:
            self.arranged()  # Which offer a key takes depends on how many fit.
        event.setAccepted(not self._curtain and self.controls.key(event))

    def focusNextPrevChild(self, _next: bool) -> bool:
        return False  # Tab goes from input to input.

    def hideEvent(self, _event: QHideEvent) -> None:
        self.glow.forget()
        self._still, self._drawn_for = QImage(), None

    @property
    def _from_device(self) -> QTransform:
        shrink = 1 / self.devicePixelRatioF()
        return QTransform.fromScale(shrink, shrink)

    @property
    def _tray_to_device(self) -> QTransform:
        return self.canvas.turning.translate(self._tray.left(), self._tray.top())

    def _paint_dice(self, painter: QPainter, from_device: QTransform) -> None:
        # Under a wager that is only being set up, a screen with no controls has an empty tray.
        if self.controls.wants_tray and not self._tray.isEmpty():
            painter.setTransform(self._tray_to_device * from_device)
            painter.setClipRect(QRect(0, 0, self._tray.width(), self._tray.height()))
            self._dice.paint_dice(painter)
            painter.setClipping(False)

    def _follow(self) -> None:
        self._snapshot, self._drawn_for = Snapshot(self.feed, self.controls), None
        if self._curtain:
            self.setAccessibleDescription(self._curtain.spoken())
        else:
            contents = self.controls.outcome if self.controls.hidden else self.controls.contents
            self.setAccessibleDescription(f"{self._snapshot.spoken()} {contents.spoken()}".strip())
        self.update()

    def _repaint_dice(self, boxes: list[QRect]) -> None:
        if not self._tray.isEmpty():
            from_tray = self._tray_to_device * self._from_device
            for box in boxes:
                self.update(from_tray.mapRect(box).adjusted(-1, -1, 1, 1))

    def _repaint_glow(self, box: QRectF) -> None:
        self.update(self.to_widget.mapRect(box).toAlignedRect().adjusted(-1, -1, 1, 1))


class ScreenWindow(QWidget):
    """It has no parent and is nobody's, so that no dialog of the GM's opens on it, blocks it or is raised with it."""

    closed = Signal()
    escaped = Signal()
    """Esc was pressed, and the view had no use for it."""
    touched = Signal()
    tapped_twice = Signal()
    """Both taps fell on a curtain."""

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.setWindowTitle("Table view – Veilkeeper")
        self.view = ScreenView(feed)
        feed.setParent(self)
        self.curtained = self._tapped_play = self._display_only = False
        self._unused = QTimer(self, singleShot=True, interval=_UNUSED_MS)
        self._unused.timeout.connect(partial(self._show_controls, False))
        self.setLayout(column(self.view))
        self.setMinimumSize(480, 270)
        self.view.installEventFilter(self)
        self.view.setFocus()

    def set_curtain(self, curtain: Curtain | None) -> None:
        self.curtained = curtain is not None
        self.view.set_curtain(curtain)

    def set_display_only(self, display_only: bool) -> None:
        """Its controls then come only with a touch or the keyboard, and go when the keyboard does, or after a while."""
        if display_only != self._display_only:
            self._display_only = display_only
            self._show_controls(False)

    def _show_controls(self, wanted: bool) -> None:
        if (hidden := self._display_only and not wanted) != self.view.controls.hidden:
            self.view.controls.set_hidden(hidden)
        if wanted:
            self._unused.start()

    def eventFilter(self, _view: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowDeactivate:
            self._show_controls(False)
        if kind in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress) and not self.curtained:
            woken = self.view.controls.hidden
            self._show_controls(True)
            if woken:  # The first touch or key takes nothing, since it was aimed at nothing.
                self.touched.emit()
                return True
        if kind == QEvent.Type.MouseButtonPress:
            self._tapped_play = not self.curtained
            self.touched.emit()
        if kind == QEvent.Type.MouseButtonDblClick and self.curtained:
            # Someone who jabs twice at the X-Card means to play it, not to lift it again.
            if not self._tapped_play:
                self.tapped_twice.emit()
            return True
        if kind == QEvent.Type.KeyPress and self.curtained and isinstance(event, QKeyEvent):
            self.keyPressEvent(event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escaped.emit()

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closed.emit()
