"""One throw as one tray shows it, in device pixels."""

from collections.abc import Sequence
from math import atan2, degrees, dist, hypot

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from veilkeeper.core.model.dice import Die
from veilkeeper_qt.tray.drawing import felt, solid, textures
from veilkeeper_qt.tray.drawing.camera import Camera
from veilkeeper_qt.tray.drawing.images import ANTIALIAS, SMOOTH, Style, blank, painting, resized
from veilkeeper_qt.tray.physics.cube import Pose

EFFORT, FINE_EFFORT = 18, 3
"""What a frame may take, counted in quick dice, and how much more a small fine die takes than a quick one."""
CROWD = 8
"""While more dice than this move, the eye follows none of them, and all are drawn quickly."""
BLUR = 0.08
"""A die that moves and turns by more than this in a frame is a blur, of which a hurried frame draws the least."""
DIMMING = QColor(24, 34, 42, 140)


class Scene:
    def __init__(
        self, camera: Camera, dice: Sequence[Die], poses: Sequence[Pose], style: Style, *, resting: bool
    ) -> None:
        self.camera = camera
        self.dice = dice
        self._poses = poses
        self._style = style
        self._resting = resting
        self._speeds = [1.0] * len(poses)
        self._fine: set[int] = set()
        # The first frame also pays for working the throw out, and blurring a crowd saves it a millisecond.
        self._blurred: set[int] = set() if resting or len(poses) <= CROWD else set(range(len(poses)))
        self._seen = [camera.see(pose) for pose in poses]
        self._sprites: dict[int, tuple[QPoint, QImage]] = {}
        self._shadow = textures.cast_shadow(max(2, round(2 * textures.CAST_REACH * camera.unit)))
        self._shadow_boxes = [QRect() if self._blurred else self._shadow_box(pose) for pose in poses]
        self._extents = [self._extent(index) for index in range(len(poses))]

    def move(self, poses: Sequence[Pose], *, hurried: bool = False) -> list[QRect]:
        """Take the next poses, and give the places that need painting again. If `hurried`, dice are simpler."""
        before, self._poses = self._poses, poses
        changed = []
        for index, (old, new) in enumerate(zip(before, poses, strict=True)):
            was_moving = self._speeds[index] > 0
            self._speeds[index] = dist(old[:3], new[:3]) + dist(old.turn, new.turn)
            # A die that has just stopped is painted once more, finely.
            if was_moving or old != new:
                self._sprites.pop(index, None)
                blurred = hurried and self._speeds[index] > BLUR
                (self._blurred.add if blurred else self._blurred.discard)(index)
                self._seen[index] = self.camera.see(new)
                self._shadow_boxes[index] = QRect() if blurred else self._shadow_box(new)
                left, self._extents[index] = self._extents[index], self._extent(index)
                changed.append(left.united(self._extents[index]))
        self._choose_fine_dice(EFFORT / 2 if hurried else EFFORT)
        return changed

    def paint(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        if not self._style.stark:
            self._paint_shadows(painter)
        painter.setRenderHints(ANTIALIAS | SMOOTH)
        if self._resting:
            felt.paint_links(painter, self.camera, self.dice, self._poses)
        for index, _ in sorted(enumerate(self._poses), key=lambda die: die[1].z - 0.3 * die[1].y):
            if self._style.stark and self.dice[index].dark:
                solid.paint_outline(painter, self._seen[index])
            if self._resting or not self._speeds[index] or not self.dice[index].is_cube:
                painter.setRenderHint(SMOOTH, False)
                painter.drawImage(*self._sprite(index))
                painter.setRenderHint(SMOOTH, True)
            elif index in self._blurred:
                solid.paint_barely(painter, self._seen[index], self.dice[index].dark)
            elif index in self._fine:
                self._paint_contact(painter, index)
                solid.paint_finely(painter, self._seen[index], self.dice[index].dark)
            else:
                solid.paint_quickly(painter, self._seen[index], self.dice[index].dark)
        if self._resting:
            for die, pose in zip(self.dice, self._poses, strict=True):
                if die.label:
                    box = self.camera.label_box(pose, self._style.smallest_label)
                    felt.paint_label(painter, die, box, self._style)

    def _choose_fine_dice(self, effort: float) -> None:
        """As many of the moving dice as a frame can afford, the slowest first, since detail shows most on them."""
        # A die that is fine already is favoured, or it would flicker between the two looks.
        moving = sorted(
            (speed / 5 if index in self._fine else speed, index) for index, speed in enumerate(self._speeds) if speed
        )
        bulk = 1 + (self.camera.unit / 120) ** 2
        afforded = int((effort / bulk - len(moving)) / FINE_EFFORT) if len(moving) <= CROWD else 0
        self._fine = {index for _, index in moving[: max(0, afforded)]}

    def _shadow_box(self, pose: Pose) -> QRect:
        box = self._shadow.rect()
        box.moveCenter((self.camera.ground(pose) + QPointF(0.4, 0.34) * (self.camera.unit * pose.z)).toPoint())
        return box

    def _die_box(self, index: int) -> QRect:
        margin = 0.3 * self.camera.unit + 2
        return self._seen[index].box.adjusted(-margin, -margin, margin, margin).toAlignedRect()

    def _extent(self, index: int) -> QRect:
        return self._die_box(index).united(self._shadow_boxes[index])

    def _paint_shadows(self, painter: QPainter) -> None:
        # Shadows stop short of the rim and its rounded corners.
        inset = 3 + self.camera.height // 200
        inside = QRect(inset, inset, self.camera.width - 2 * inset, self.camera.height - 2 * inset)
        # They are round, so on a turned screen they are copied as they are, which is much quicker than turning them.
        base = painter.transform()
        scale = hypot(base.m11(), base.m12())
        turning = base * QTransform.fromScale(1 / scale, 1 / scale)
        painter.setTransform(QTransform.fromScale(scale, scale))
        for pose, upright in zip(self._poses, self._shadow_boxes, strict=True):
            box, shown = turning.mapRect(upright), turning.mapRect(upright.intersected(inside))
            if not shown.isEmpty():
                # Only a high die's shadow fades, since fading slows the copy.
                painter.setOpacity(min(1, max(0.3, 1.35 - 0.13 * pose.z)))
                painter.drawImage(shown.topLeft(), self._shadow, shown.translated(-box.topLeft()))
        painter.setOpacity(1)
        painter.setTransform(base)

    def _paint_contact(self, painter: QPainter, index: int) -> None:
        die, nearness = self._seen[index], (1.25 - self._poses[index].z) / 0.25
        if self._style.stark or nearness <= 0:
            return
        x, y, _ = min(die.axes, key=lambda axis: abs(axis[2]))
        reach = textures.CONTACT_REACH * die.size
        painter.save()
        painter.setRenderHint(ANTIALIAS, False)
        painter.setOpacity(min(1, nearness))
        painter.translate(die.x + 0.04 * die.size, die.y + 0.2 * die.size)
        painter.rotate(degrees(atan2(y, x)))
        painter.drawImage(QRectF(-reach, -reach, 2 * reach, 2 * reach), textures.contact_shadow())
        painter.restore()

    def _sprite(self, index: int) -> tuple[QPoint, QImage]:
        if index not in self._sprites:
            box, die = self._die_box(index), self.dice[index]
            # Painted large and shrunk, or pips seen edge on would be jagged.
            times = 2 if self._resting and self.camera.unit < 64 else 1
            image = blank(times * box.width(), times * box.height())
            with painting(image) as painter:
                painter.scale(times, times)
                painter.translate(-box.topLeft())
                if die.is_cube:
                    self._paint_contact(painter, index)
                    solid.paint_finely(painter, self._seen[index], die.dark, grained=True)
                else:
                    felt.paint_token(painter, die, self._seen[index].box)
                if die.dimmed and self._resting:
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                    painter.fillRect(box, DIMMING)
            self._sprites[index] = box.topLeft(), resized(image, box.width(), box.height())
        return self._sprites[index]
