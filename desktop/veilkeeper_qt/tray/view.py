"""The tray on screen."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from veilkeeper.core.dice import Die, Throw
from veilkeeper.core.words import count
from veilkeeper_qt.tray import felt, marks
from veilkeeper_qt.tray.camera import Camera
from veilkeeper_qt.tray.canvas import ANTIALIAS
from veilkeeper_qt.tray.roller import Roller
from veilkeeper_qt.tray.scene import Scene


class Tray(QWidget):
    def __init__(self, roller: Roller, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._roller = roller
        self._hint = ""
        self._felt = QImage()
        self._scene: Scene | None = None
        self._showing: tuple[Throw | None, bool] = roller.throw, roller.rolling
        self._ringed = False
        self.setMinimumSize(260, 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Dice tray")
        self._describe()
        roller.moved.connect(self._follow)

    def set_hint(self, text: str) -> None:
        """What an empty tray says."""
        self._hint = text
        self._describe()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(400, 216)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(self._roller.rolling)
        self._roller.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A held key is most likely the one that threw the dice.
        if not self._roller.rolling:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._roller.skip()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ringed = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = QSize(ceil(self.width() * ratio), ceil(self.height() * ratio))
        if self._felt.size() != size:
            self._felt, self._scene = felt.felt(size.width(), size.height(), ratio), None
        roller, whole = self._roller, QRectF(self._felt.rect())
        if self._scene is None and roller.throw and roller.throw.dice:
            camera = Camera(size.width(), size.height(), roller.motion.floor)
            self._scene = Scene(camera, roller.throw.dice, roller.poses, resting=not roller.rolling)
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.drawImage(0, 0, self._felt)
            if self._scene:
                self._scene.paint(painter)
            else:
                marks.paint_hint(painter, self._hint, whole, ratio)
            if self._ringed and self.hasFocus():
                painter.setRenderHint(ANTIALIAS)
                painter.strokePath(felt.rim_line(whole, 2 * ratio, ratio), QPen(felt.GOLD, 2 * ratio))

    def _follow(self) -> None:
        roller = self._roller
        showing = roller.throw, roller.rolling
        if showing != self._showing:
            self._showing, self._scene = showing, None
            self._describe()
        if self._scene is None or not self.isVisible():
            self._scene = None
            self.update()
            return
        shrink = 1 / self.devicePixelRatioF()
        to_points = QTransform.fromScale(shrink, shrink)
        for box in self._scene.move(roller.poses):
            self.update(to_points.mapRect(box).adjusted(-1, -1, 1, 1))

    def _describe(self) -> None:
        throw = self._roller.throw
        if not throw or not throw.dice:
            text = self._hint or "The tray is empty."
        elif self._roller.rolling:
            text = f"Rolling {count(len(throw.dice), 'die', 'dice')}. Press any key to skip."
        else:
            dice = "; ".join(_spoken(die, throw) for die in throw.dice)
            text = f"{count(len(throw.dice), 'die', 'dice')}: {dice}."
        self.setAccessibleDescription(text)


def _spoken(die: Die, throw: Throw) -> str:
    partners = [str(other.face) for other in throw.dice if die.pair is not None and other.pair == die.pair]
    if partners:
        partners.remove(str(die.face))
    parts = (
        f"{'red' if die.dark else 'white'} {die.face}",
        die.label,
        "discarded" if die.dimmed else "",
        f"paired with {' and '.join(partners)}" if partners else "",
    )
    return ", ".join(part for part in parts if part)
