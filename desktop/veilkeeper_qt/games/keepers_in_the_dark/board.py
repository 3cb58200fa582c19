"""Giving results to outcomes, by drag, click or key."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from veilkeeper.core.model.dice import Die
from veilkeeper.games.keepers_in_the_dark.rules.pool import Result, grade, results
from veilkeeper.games.keepers_in_the_dark.rules.rolls import Unassigned
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import Bridge
from veilkeeper_qt.tray.small_dice import flat_die
from veilkeeper_qt.widgets.labels import tip

_PAIR_WIDTH = 1.9
"""In sides of a die."""
_ROW, _DIE, _MARGIN, _GLIDE_MS = 48, 32, 8, 180
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def _paint_result(painter: QPainter, result: Result, box: QRectF) -> None:
    """`box` is the die that counts. A discarded die stands to its right, in the same frame."""
    if result.discarded:
        side = box.width()
        painter.setPen(QPen(theme.colour("quiet"), 1))
        painter.setBrush(theme.colour("panel"))
        painter.drawRoundedRect(box.adjusted(-2, -2, side * (_PAIR_WIDTH - 1), 2), side / 4, side / 4)
        other = QRectF(box.right() + side * 0.12, box.top() + side * 0.16, side * 0.68, side * 0.68)
        painter.save()
        painter.setOpacity(0.4)
        _paint_die(painter, result.discarded, other)
        painter.restore()
    _paint_die(painter, result.face, box)


def _paint_die(painter: QPainter, face: int, box: QRectF) -> None:
    painter.drawImage(box.topLeft(), flat_die(Die(face=face), round(box.width()), painter.device().devicePixelRatioF()))


class OutcomeBoard(QWidget):
    """Results stand in places: one for each outcome, then the spares. Every change is a swap, so none is illegal."""

    arranged = Signal()
    accepted = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._outcomes: tuple[str, ...] = ()
        self._results: list[Result] = []
        self.current = 0
        self._held: int | None = None
        self._pressed = QPointF()
        self._pointer: QPointF | None = None
        self._from: dict[int, QPointF] = {}
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._repaint)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName("Results for the outcomes")

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(result.face for result in self._results[: len(self._outcomes)])

    def lay_out(self, roll: Unassigned, faces: tuple[int, ...]) -> None:
        spare = results(roll.throw)
        given = [spare.pop([each.face for each in spare].index(face)) for face in faces]
        self._outcomes, self._results = roll.outcomes if roll.named else (roll.action,), given + spare
        self._from, self._held, self._pointer = {}, None, None
        tip(self, "\n".join(self._outcomes))
        self._fit()
        self._choose(0)

    def give(self, face: int) -> None:
        """Gives a face to the marked outcome and marks the next. Those already passed lose theirs last."""
        self.setFocus()
        places = [self.current, *range(len(self._results) - 1, self.current, -1), *range(self.current)]
        if (place := next((each for each in places if self._results[each].face == face), None)) is not None:
            self._swap(place, self.current)
            self._choose(self.current + 1)

    def die_box(self, place: int) -> QRectF:
        side, margin, height = theme.px(_DIE), theme.px(_MARGIN), theme.px(_ROW)
        spare = place - len(self._outcomes)
        line, across = (place, 0) if spare < 0 else divmod(spare, self._across())
        top = (line if spare < 0 else len(self._outcomes) + line) * height + (height - 4 - side) / 2
        return QRectF(margin + across * (side + margin), top, side, side)

    def row_box(self, place: int) -> QRectF:
        return QRectF(1, place * theme.px(_ROW) + 1, self.width() - 2, theme.px(_ROW) - 6)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if step := {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(key):
            self._choose(self.current + step)
        elif step := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(key):
            faces, place = sorted({each.face for each in self._results}), self.current
            self.give(faces[(faces.index(self.faces[place]) + step) % len(faces)])
            self._choose(place)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.accepted.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._held, self._pressed = self._place_at(event.position()), event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        far = (event.position() - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if self._held is not None and (far or self._pointer is not None):
            self._pointer = event.position()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (held := self._held) is None:
            return
        if self._pointer is not None:
            target = self._place_at(event.position())
            target = held if target is None else target
            self._swap(held, target)
            self._choose(target if target < len(self._outcomes) else self.current)
        elif held < len(self._outcomes):
            self._choose(held)
        else:
            self._swap(held, self.current)
            self._choose(self.current)
        self._held = self._pointer = None
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def paintEvent(self, _event: QPaintEvent) -> None:
        target = None if self._pointer is None else self._place_at(self._pointer)
        after = list(self._results)
        if target is not None and self._held is not None:
            # While a die hovers, the words already say what dropping it would do.
            after[target], after[self._held] = after[self._held], after[target]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(len(self._outcomes)):
                self._paint_row(painter, place, after[place], place == (self.current if target is None else target))
            if after[len(self._outcomes) :]:
                painter.setFont(theme.font("caption"))
                painter.setPen(theme.colour("quiet"))
                words = self.row_box(len(self._outcomes)).adjusted(0, 0, -theme.px(12), 0)
                painter.drawText(words, _MIDDLE | Qt.AlignmentFlag.AlignRight, "Not used")
            painter.setPen(QPen(theme.colour("quiet"), 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for place in range(len(after)):
                painter.drawRoundedRect(self.die_box(place).adjusted(1, 1, -1, -1), 6, 6)
            for place in sorted(range(len(after)), key=lambda each: each == self._held):
                _paint_result(painter, self._results[place], self._drawn_box(place))

    def _paint_row(self, painter: QPainter, place: int, result: Result, marked: bool) -> None:
        box, fate = self.row_box(place), grade(result.face)
        tint = theme.colour(fate.tone)
        tint.setAlpha(30)
        painter.setPen(theme.colour("line"))
        painter.setBrush(tint)
        painter.drawRoundedRect(box, theme.px(8), theme.px(8))
        dice = _DIE * (_PAIR_WIDTH if any(each.discarded for each in self._results) else 1)
        words = box.adjusted(theme.px(dice + 2 * _MARGIN + 2), 0, -theme.px(11), 0)
        if marked and len(self._results) > 1:  # A pointer, since an outline would be taken for the focus ring.
            start, size = QPointF(words.left() - theme.px(2), box.center().y()), theme.px(6)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("text"))
            painter.drawPolygon([start + QPointF(0, -size), start + QPointF(size * 1.3, 0), start + QPointF(0, size)])
        words.adjust(theme.px(12), 0, 0, 0)
        painter.setFont(theme.font("display", 15))
        painter.setPen(theme.colour(fate.tone))
        painter.drawText(words, _MIDDLE | Qt.AlignmentFlag.AlignRight, fate.word)
        room = int(words.width()) - painter.fontMetrics().horizontalAdvance(fate.word) - theme.px(_MARGIN)
        painter.setFont(theme.font("fiction"))
        painter.setPen(theme.colour("text"))
        name = painter.fontMetrics().elidedText(self._outcomes[place], Qt.TextElideMode.ElideRight, room)
        painter.drawText(words, _MIDDLE, name)

    def _drawn_box(self, place: int) -> QRectF:
        box = self.die_box(place)
        if place == self._held and self._pointer is not None:
            box.moveCenter(self._pointer)
        elif place in self._from and self._glide.state() == QVariantAnimation.State.Running:
            box.moveCenter(self._from[place] + (box.center() - self._from[place]) * self._glide.currentValue())
        return box

    def _place_at(self, point: QPointF) -> int | None:
        for place in range(len(self._results)):
            box = self.row_box(place) if place < len(self._outcomes) else self.die_box(place)
            if box.adjusted(-4, -3, 4, 3).contains(point):
                return place
        return None

    def _swap(self, one: int, other: int) -> None:
        self._from = {one: self._drawn_box(other).center(), other: self._drawn_box(one).center()}
        self._results[one], self._results[other] = self._results[other], self._results[one]
        self._glide.stop()
        if self._bridge.animated:
            self._glide.start()
        self.arranged.emit()

    def _choose(self, place: int) -> None:
        self.current = place % len(self._outcomes)
        fates = [f"{name}: {face}, {grade(face).word}" for name, face in zip(self._outcomes, self.faces, strict=True)]
        self.setAccessibleDescription(". ".join(fates[self.current :] + fates[: self.current]))
        self.update()

    def _across(self) -> int:
        return max(1, (self.width() - theme.px(80)) // theme.px(_DIE + _MARGIN))

    def _fit(self) -> None:
        spare_lines = -(-(len(self._results) - len(self._outcomes)) // self._across())
        self.setFixedHeight((len(self._outcomes) + spare_lines) * theme.px(_ROW))

    def _repaint(self) -> None:
        self.update()
