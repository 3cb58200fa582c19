"""Painting one die: finely, with lit corners and edges, or quickly, for when it moves too fast to tell."""

from collections.abc import Iterator
from itertools import product
from math import atan2, ceil, cos, hypot, log2, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from veilkeeper_qt.tray import light, textures
from veilkeeper_qt.tray.camera import Seen
from veilkeeper_qt.tray.canvas import ANTIALIAS, SMOOTH
from veilkeeper_qt.tray.cube import BEVEL, CORE, FACE_ON, Vector

SIGNS = (-1, 1)
FLAT = QRectF(-CORE, -CORE, 2 * CORE, 2 * CORE)
_WIDE = CORE + 0.17
WIDE_FLAT = QPolygonF(
    [
        QPointF(x * x_sign, y * y_sign)
        for x_sign, y_sign, order in ((1, 1, 1), (-1, 1, -1), (-1, -1, 1), (1, -1, -1))
        for x, y in ((_WIDE, CORE - 0.03), (CORE + 0.11, CORE + 0.11), (CORE - 0.03, _WIDE))[::order]
    ]
)
"""A quick die's faces reach over most of the bevel."""


def _pips(radius: float, *spots: tuple[int, int]) -> list[QRectF]:
    reach = radius * textures.PIP_MARGIN
    return [QRectF(0.47 * x - reach, 0.47 * y - reach, 2 * reach, 2 * reach) for x, y in spots]


_CORNERS = (-1, -1), (1, 1), (-1, 1), (1, -1)
PIPS = {
    1: _pips(0.27, (0, 0)),
    2: _pips(0.178, *_CORNERS[:2]),
    3: _pips(0.178, *_CORNERS[:2], (0, 0)),
    4: _pips(0.178, *_CORNERS),
    5: _pips(0.178, *_CORNERS, (0, 0)),
    6: _pips(0.178, *_CORNERS, (-1, 0), (1, 0)),
}


def paint_finely(painter: QPainter, die: Seen, dark: bool, *, grained: bool = False) -> None:
    _paint_corners(painter, die, dark)
    for axis in range(3):
        _paint_edges(painter, die, dark, axis)
    base = painter.transform()
    for face, normal, place in _faces(die, 1.0):
        painter.setTransform(place * base)
        painter.fillRect(FLAT, QColor(light.shade(dark, normal[0], normal[1])))
        painter.setRenderHint(ANTIALIAS, False)
        if grained:
            painter.drawImage(FLAT, textures.grain(dark, face))
        _paint_pips(painter, die, dark, face, normal[2], place)
        painter.setRenderHint(ANTIALIAS, True)
    painter.setTransform(base)


def paint_quickly(painter: QPainter, die: Seen, dark: bool) -> None:
    painter.setBrush(QColor(light.shade(dark, 0.15, 0.2)))
    painter.drawConvexPolygon(_outline(die))
    base = painter.transform()
    # Smoothing costs most on large dice, and shows least.
    small = die.size < 60
    painter.setRenderHint(SMOOTH, small)
    for face, normal, place in _faces(die, 0.94):
        painter.setTransform(place * base)
        painter.setBrush(QColor(light.shade(dark, normal[0], normal[1])))
        painter.setRenderHint(ANTIALIAS, small)
        painter.drawConvexPolygon(WIDE_FLAT)
        painter.setRenderHint(ANTIALIAS, False)
        _paint_pips(painter, die, dark, face, normal[2], place)
    painter.setRenderHints(ANTIALIAS | SMOOTH)
    painter.setTransform(base)


def paint_outline(painter: QPainter, die: Seen) -> None:
    """A pale rim, to be painted over, which parts a dark die from black felt."""
    painter.setBrush(QColor(255, 214, 214))
    painter.drawConvexPolygon(_outline(die, max(1.5, 0.06 * die.size)))


def _faces(die: Seen, depth: float) -> Iterator[tuple[int, Vector, QTransform]]:
    """The faces in sight: each one's number, the way it looks, and the map from its own plane to the screen."""
    size = die.size
    for axis, (x, y, z) in enumerate(die.axes):
        if abs(z) > 0.01:
            sign = 1 if z > 0 else -1
            (ax, ay, _), (bx, by, _) = die.axes[axis - 2], die.axes[axis - 1]
            out = sign * size * depth
            place = QTransform(ax * size, ay * size, bx * size, by * size, die.x + x * out, die.y + y * out)
            yield FACE_ON[axis, sign], (sign * x, sign * y, sign * z), place


def _paint_pips(painter: QPainter, die: Seen, dark: bool, face: int, facing: float, place: QTransform) -> None:
    if facing < 0.1:
        return
    lamp = atan2(-0.56 * place.m21() - 0.83 * place.m22(), -0.56 * place.m11() - 0.83 * place.m12())
    heading = round(lamp / (2 * pi) * textures.PIP_HEADINGS) % textures.PIP_HEADINGS
    # A few sizes serve all dice, each a little larger than it is drawn.
    pixels = ceil(2 ** (ceil(2 * log2(max(6, PIPS[face][0].width() * die.size))) / 2))
    image = textures.pip(dark, heading, pixels)
    painter.setOpacity(min(1, 0.22 + 1.25 * facing**2 if dark else 0.3 + 1.3 * facing, (facing - 0.1) * 7))
    for spot in PIPS[face]:
        painter.drawImage(spot, image)
    painter.setOpacity(1)


def _paint_corners(painter: QPainter, die: Seen, dark: bool) -> None:
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = die.axes
    corners = sorted(
        (a * az + b * bz + c * cz, a * ax + b * bx + c * cx, a * ay + b * by + c * cy)
        for a, b, c in product(SIGNS, repeat=3)
    )
    diameter = 4 * ceil(BEVEL * die.size * 0.55)
    ball = light.ball(dark, diameter)
    reach, core = BEVEL * die.size * (diameter + 2) / diameter, CORE * die.size
    for _, x, y in corners[1:]:
        painter.drawImage(QRectF(die.x + x * core - reach, die.y + y * core - reach, 2 * reach, 2 * reach), ball)


def _paint_edges(painter: QPainter, die: Seen, dark: bool, axis: int) -> None:
    """The edges that run along one axis: each a quarter of a cylinder, and a little more to leave no seam."""
    x, y, z = die.axes[axis]
    length = hypot(x, y)
    if length < 0.02:
        return
    brush = light.strip(dark, round(atan2(y, x) * 24 / pi), round(z * 12))
    radius, core = BEVEL * die.size, CORE * die.size
    step_x, step_y = (part / length * radius / light.STRIP_RADIUS for part in (-y, x))
    middle = light.STRIP_PIXELS / 2
    (ax, ay, az), (bx, by, bz) = die.axes[axis - 2], die.axes[axis - 1]
    half = QPointF(x * core, y * core)
    for a, b in product(SIGNS, SIGNS):
        if a * az <= 0 and b * bz <= 0:
            continue
        mid_x, mid_y = die.x + (a * ax + b * bx) * core, die.y + (a * ay + b * by) * core
        front = atan2(b * bz, a * az)
        first, last = max(-0.2, front - pi / 2), min(pi / 2 + 0.2, front + pi / 2)
        arc = []
        for share in (0, 1 / 3, 2 / 3, 1):
            angle = first + (last - first) * share
            u, v = a * radius * cos(angle), b * radius * sin(angle)
            arc.append(QPointF(mid_x + u * ax + v * bx, mid_y + u * ay + v * by))
        brush.setTransform(QTransform(step_x, step_y, x, y, mid_x - middle * step_x, mid_y - middle * step_y))
        painter.setBrush(brush)
        painter.drawConvexPolygon([point - half for point in arc] + [point + half for point in reversed(arc)])


def _outline(die: Seen, margin: float = 0) -> list[QPointF]:
    """A cube's outline is a hexagon whose sides are its three axes, taken both ways in order of heading."""
    radius, core = BEVEL * die.size + margin, CORE * die.size
    sides = sorted((atan2(s * y, s * x), s * x * core, s * y * core) for x, y, _ in die.axes for s in SIGNS)
    x, y = die.x - sum(side[1] for side in sides[:3]), die.y - sum(side[2] for side in sides[:3])
    before = sides[-1][0] - 2 * pi
    points = []
    for heading, along_x, along_y in sides:
        for share in (0, 1 / 3, 2 / 3, 1):
            angle = before + (heading - before) * share
            points.append(QPointF(x + radius * sin(angle), y - radius * cos(angle)))
        x, y, before = x + 2 * along_x, y + 2 * along_y, heading
    return points
