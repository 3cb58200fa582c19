"""Small cards side by side: the party along the foot of the screen, and its foes."""

from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from veilkeeper.core.play.overview import CardLine
from veilkeeper.core.words import initials
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.gauges import meters
from veilkeeper_qt.shared_screen.glow import Spot, Spots
from veilkeeper_qt.shared_screen.paint_cache import PaintCache
from veilkeeper_qt.shared_screen.party import CardStyle, LineGroup, Member, paint_lines, paint_portrait

_GAP, _PAD = 14, 16
_NARROWEST, _WIDEST = 280, 440
_HEAD, _ROW, _MOST_LINES = 68, 36, 3
_CROWDED = 0.84
"""The size of a crowd's cards."""


class Strip:
    """A crowd takes several rows of smaller cards, whose only lines are their pools."""

    def __init__(self, members: list[Member], width: float, most_height: float) -> None:
        fitting = max(1, int((width + _GAP) / (_NARROWEST + _GAP)))
        heads = max((bool(each.status) + bool(each.card.gauges) for each in members), default=0)
        most_rows = int((most_height + _GAP) / ((_HEAD + _ROW * heads) * _CROWDED + _PAD + _GAP))
        members = members[: fitting * most_rows]
        rows = ceil(len(members) / fitting)
        self._members = [_in_brief(each, pools_only=rows > 1) for each in members]
        self._across = ceil(len(members) / rows) if rows else 1
        self._width = min(_WIDEST * lettering.text_zoom(1.4), (width + _GAP) / self._across - _GAP)
        room = (most_height + _GAP) / max(rows, 1) - _GAP - _PAD
        zoom = lettering.text_zoom(min(1.4, self._width / 330)) if rows == 1 else _CROWDED
        self._zoom = min(zoom, room / (_HEAD + _ROW * heads))
        longest = max((len(each.card.lines) for each in self._members), default=0)
        self._lines = max(0, min(_MOST_LINES, longest, int((room / self._zoom - _HEAD) / _ROW) - heads))
        self._height = (_HEAD + _ROW * (heads + self._lines)) * self._zoom + _PAD
        self.height = max(0, rows * (self._height + _GAP) - _GAP)

    def paint(self, painter: QPainter, box: QRectF, cache: PaintCache) -> dict[str, QRectF]:
        """From the top of `box`, in its middle. Gives each card's place."""
        left, places = box.center().x() - (self._across * (self._width + _GAP) - _GAP) / 2, {}
        for at, member in enumerate(self._members):
            down, along = divmod(at, self._across)
            top = box.top() + down * (self._height + _GAP)
            places[member.id] = QRectF(left + along * (self._width + _GAP), top, self._width, self._height)
            cache.paint(painter, f"small {member.id}", _paint_card, places[member.id], member, self._zoom, self._lines)
        return places


def _paint_card(painter: QPainter, box: QRectF, member: Member, zoom: float, lines: int, spots: Spots) -> None:
    lettering.panel(painter, box, "card", member.colour if member.lit else "line", 4 if member.lit else 1.5)
    row = QRectF(box.left() + _PAD, box.top() + 6, box.width() - 2 * _PAD, _HEAD * zoom)
    face = QRectF(row.left(), row.top() + 6 * zoom, 56 * zoom, 56 * zoom)
    paint_portrait(painter, face, member.picture, initials(member.name), member.colour)
    place = row.adjusted(face.width() + 14, 0, 0, 0)
    type_ = lettering.fitted("display", 36 * zoom, member.name, place.width())
    lettering.write(painter, place, member.name, type_)
    row = QRectF(row.left(), row.bottom(), row.width(), _ROW * zoom)
    left = row.left()
    for meter in meters(member.card.gauges, 26 * zoom, lettering.sized("caption", 22 * zoom), row.width(), 18):
        left = meter.paint(painter, QRectF(left, row.top(), meter.width, row.height())).right() + 18
    spots[member.id, "small"] = Spot(row, member.card.gauges)
    row.translate(0, row.height() * bool(member.card.gauges))
    spots[member.id, "small status"] = Spot(row if member.status else place, member.status)
    if member.status:
        lettering.write(painter, row, member.status, lettering.sized("control", 24 * zoom), "accent")
        row.translate(0, row.height())
    shown = member.card.lines[:lines]
    places = paint_lines(painter, row, LineGroup(shown, 1), CardStyle(row.width(), 0, row.height(), zoom, lines))
    spots.update({(member.id, "small", at): Spot(*each) for at, each in enumerate(zip(places, shown, strict=True))})


def _in_brief(member: Member, *, pools_only: bool) -> Member:
    """Between rolls, what is left of a pool matters more than the dice that it goes with."""
    lines = []
    for line in member.card.lines:
        if (pool := line.gauge) and pool.size:
            lines.append(CardLine(name=pool.label, gauge=pool.but(label="")) if pool.label else line)
        elif not pools_only:
            lines.append(line)
    return replace(member, card=member.card.but(lines=tuple(lines)))
