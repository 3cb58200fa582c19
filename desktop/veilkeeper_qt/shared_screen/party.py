"""The party's cards, which shed detail until all of them fit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from veilkeeper.core.play.overview import CardLine, Gauge, PartyCard
from veilkeeper.core.words import count, initials
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.gauges import Meter, meters
from veilkeeper_qt.shared_screen.glow import Spot, Spots
from veilkeeper_qt.shared_screen.paint_cache import PaintCache
from veilkeeper_qt.widgets.portrait import draw_portrait

PAD, RULE, GUTTER = 20, 10, 36
_MOST_COLUMNS = 3
Lines = tuple[CardLine, ...]
MOST_CARDS = 8
_SPACINGS = ((92, 56, 18), (80, 46, 14), (70, 39, 10))
"""The heights of a name, a line and the gap between cards, from roomy to close."""
_CLOSE = ((58, 34, 8), (51, 32, 6), (45, 30, 6))
"""The same for a crowd, whose statuses stand beside their names."""
_TIGHTEST = (50, 32, 6)
_MOST_RESERVES = 6
_NARROWEST = 520
_FOOT = 36
_ALL = 1000

Plan = tuple["CardStyle", "CardStyle", float]
"""The style of the lit card, that of the others, and the gap."""


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    picture: QImage | None
    card: PartyCard
    lit: bool
    """Whether they have the table's attention."""
    waits: bool = False
    """Whether they have a roll to answer that is not the one on show."""

    colour: str = "danger"

    @property
    def status(self) -> str:
        return "A roll waits" if self.waits else self.card.status


@dataclass(frozen=True)
class LineGroup:
    """A card's lines, or its reserves, as they are shown."""

    lines: Lines
    columns: int

    @property
    def rows(self) -> int:
        return ceil(len(self.lines) / self.columns)

    @property
    def by_column(self) -> list[Lines]:
        return [self.lines[at : at + self.rows] for at in range(0, len(self.lines), self.rows or 1)]

    def abridged(self, rows: int) -> "LineGroup":
        """Its last place counts what was left out."""
        places = rows * self.columns
        if len(self.lines) <= places or not places:
            return LineGroup(self.lines[:places], self.columns)
        rest = CardLine(name=f"and {len(self.lines) - places + 1} more")
        return LineGroup((*self.lines[: places - 1], rest), self.columns)


@dataclass(frozen=True)
class CardStyle:
    width: float
    head: float
    row: float
    zoom: float
    most: int
    """Rows under the name."""
    columns: int = 1
    """The fewest. Short lines take more."""
    generous: bool = False
    """Whether to show the reserves even of someone who is not lit."""

    @property
    def size(self) -> int:
        """Of the lines' type."""
        return max(lettering.SMALLEST, round(min(31 * self.zoom, self.row * 0.76)))

    def groups(self, member: Member) -> tuple[LineGroup, LineGroup]:
        lines = _group(self, member.card.lines)
        reserves = _group(self, member.card.reserves if member.lit or self.generous else ())
        if lines.rows + reserves.rows <= self.most:
            return lines, reserves
        if not member.lit:
            first = LineGroup(lines.lines[: self.most * lines.columns], lines.columns)
            return first, _group(self, reserves.lines, self.most - first.rows)
        kept = min(reserves.rows, max(self.most // 2, self.most - lines.rows))
        return _group(self, lines.lines, self.most - kept), _group(self, reserves.lines, kept)

    def height(self, member: Member) -> float:
        lines, reserves = self.groups(member)
        rows = lines.rows + reserves.rows
        return self.head + ((rows + 0.2) * self.row if rows else 0) + (RULE if reserves.lines else 0)

    def least_width(self, line: CardLine) -> float:
        """Bare pips may shrink a little for the sake of a column."""
        size = max(lettering.SMALLEST, self.size * 0.82) if line.gauge and not line.gauge.label else self.size
        return line_width(line, round(size))


@lru_cache(maxsize=1024)
def _group(style: CardStyle, lines: Lines, rows: int = _ALL) -> LineGroup:
    """In as many columns as hold the lines that are shown."""
    for columns in range(min(_MOST_COLUMNS, len(lines)), style.columns, -1):
        group = LineGroup(lines, columns).abridged(rows)
        needed = sum(max(map(style.least_width, column)) for column in group.by_column)
        if needed + GUTTER * (columns - 1) <= style.width - 2 * PAD:
            return group
    return LineGroup(lines, style.columns).abridged(rows)


@lru_cache(maxsize=1024)
def line_width(line: CardLine, size: int) -> float:
    type_ = lettering.sized("fiction", size)
    lead = _lead_width(line, size) + size * 0.8 if line.lead else 0
    gauge = Meter(line.gauge, size * 0.88, type_).width + 16 if line.gauge else 0
    return lead + lettering.width_of(line.name, type_) + gauge


def full_height(members: list[Member], width: float, *, close: bool = False) -> float:
    """The room in which nothing is shed, whoever is lit. So it stays the same as the turn passes round."""
    zoom = _zoom(members, width)
    head, row, gap = (length * zoom for length in _SPACINGS[2 if close else 1])
    style = CardStyle(width, head, row, zoom, _ALL)
    plain = [style.height(replace(member, lit=False)) for member in members]
    extra = (style.height(replace(member, lit=True)) - height for member, height in zip(members, plain, strict=True))
    return sum(plain) + max(extra, default=0) + gap * (len(members) - 1) if members else 160


def paint_party(
    painter: QPainter, box: QRectF, members: list[Member], more: int, cache: PaintCache, *, hints: bool
) -> dict[str, QRectF]:
    """Gives the place of each character's card."""
    if not members:
        type_ = lettering.sized("fiction", 34 * lettering.text_zoom(1.3))
        words = "Nobody is at the table. Characters appear here once they are made, unless they are away."
        lettering.write_lines(painter, box, lettering.wrapped(words, type_, box.width(), 3), type_, "quiet")
        return {}
    plan = _fitting(members, box)
    if more or (hints and _sheds(members, plan)):
        foot, box = box.adjusted(0, box.height() - _FOOT + 6, 0, 0), box.adjusted(0, 0, 0, -_FOOT)
        plan, type_ = _fitting(members, box), lettering.sized("control", 24)
        if more:
            taken = lettering.write(painter, foot, f"and {count(more, 'more character')}", type_, "quiet")
            foot.setLeft(foot.left() + taken + 24)
        if hints and _sheds(members, plan):
            lettering.write(painter, foot, "Touch a card to see all of it", type_, "quiet", right=bool(more))
    (lit, others, gap), spare = plan, box.height() - _height(members, plan)
    # Cards share a little spare room, so that the column ends level with its neighbour.
    padding = spare / len(members) if spare < 44 * lit.zoom * len(members) else 0
    places, top = {}, box.top()
    for member in members:
        style = lit if member.lit else others
        if not style.most:
            style = replace(style, head=style.head + padding)
        height = style.height(member) + (padding if style.most else 0)
        places[member.id] = QRectF(box.left(), top, box.width(), height)
        cache.paint(painter, f"card {member.id}", paint_card, places[member.id], member, style)
        top += height + gap
    return places


def _zoom(members: list[Member], width: float) -> float:
    return min(lettering.text_zoom() * (1.15 if len(members) == 1 else 1), max(1, width / _NARROWEST))


def _fitting(members: list[Member], box: QRectF) -> Plan:
    for plan in _plans(members, box.width()):
        if _height(members, plan) <= box.height():
            break
    return plan


def _sheds(members: list[Member], plan: Plan) -> bool:
    """Whether a card leaves out lines that it has no room to count."""
    return any(not member.lit and plan[1].groups(member)[0].lines != member.card.lines for member in members)


def _height(members: list[Member], plan: Plan) -> float:
    lit, others, gap = plan
    return sum((lit if member.lit else others).height(member) + gap for member in members) - gap


def _plans(members: list[Member], width: float) -> Iterator[Plan]:
    """From the fullest to the barest. The others give up reserves, room, then lines, and the lit card last."""
    zoom, longest = _zoom(members, width), min(24, max(len(member.card.lines) for member in members))

    def spaced(head: float, row: float) -> CardStyle:
        return CardStyle(width, head * max(zoom, 0.92), max(row * zoom, 30), zoom, _ALL)

    for head, row, gap in _SPACINGS[:2]:
        yield (whole := spaced(head, row)), replace(whole, generous=True), gap
    for most in range(longest + _MOST_RESERVES, longest, -1):
        yield whole, replace(whole, most=most, generous=True), gap
    for head, row, gap in (*_SPACINGS, *_CLOSE):
        yield (whole := spaced(head, row)), whole, gap
    for most in range(longest, -1, -1):
        yield whole, replace(whole, most=most, columns=2), gap
    head, row, gap = _TIGHTEST
    while True:
        close = CardStyle(width, max(70 * zoom, 64), max(row * zoom, row), zoom, _ALL)
        bare = replace(close, head=max(head * zoom, head), most=0)
        yield close, bare, gap
        if zoom <= 1:
            break
        zoom = max(1, zoom - 0.1)
    for most in range(30, -1, -1):
        yield replace(close, most=most, columns=2), bare, gap


def paint_card(painter: QPainter, box: QRectF, member: Member, style: CardStyle, spots: Spots) -> None:
    lettering.panel(painter, box, "card", member.colour if member.lit else "line", 4 if member.lit else 1.5)
    inner = box.adjusted(PAD, (box.height() - style.height(member)) / 2, -PAD, 0)
    head = QRectF(inner.left(), inner.top(), inner.width(), style.head)
    _paint_head(painter, head, member, style, spots)
    lines, reserves = style.groups(member)
    # A change to a line that there is no room for lights the name instead.
    unseen = [line for line in member.card.lines if line not in lines.lines]
    spots[member.id, "unseen", len(lines.lines)] = Spot(head, unseen)
    top = head.bottom()
    for name, group in (("lines", lines), ("reserves", reserves)):
        if name == "reserves" and group.lines:
            painter.fillRect(QRectF(inner.left(), top + RULE / 2, inner.width(), 1.5), theme.colour("line"))
            top += RULE
        inner.setTop(top)
        for index, (line, place) in enumerate(zip(group.lines, paint_lines(painter, inner, group, style), strict=True)):
            spots[member.id, name, index, line.name] = Spot(place, line)
        top += group.rows * style.row


def _paint_head(painter: QPainter, row: QRectF, member: Member, style: CardStyle, spots: Spots) -> None:
    side = min(row.height() - 12, 64 * style.zoom)
    face = QRectF(row.left() - 4, row.center().y() - side / 2, side, side)
    paint_portrait(painter, face, member.picture, initials(member.name), member.colour)
    row = row.adjusted(side + 10, 0, 0, 0)
    size, status = min(40 * style.zoom, row.height() * 0.6), member.status
    small = lettering.sized("control", 24 * min(style.zoom, row.height() / 72))
    stacked = row.height() >= 70
    beside = min(lettering.width_of(status, small), row.width() * 0.3) + 14 if status and not stacked else 0
    name_width = min(lettering.width_of(member.name, lettering.sized("display", size * 0.8)), row.width() * 0.36)
    if stacked:
        name_width = max(name_width, min(lettering.width_of(status, small), row.width() * 0.42))
    room = row.width() - beside - name_width - 18
    label = lettering.sized("caption", 22 * style.zoom)
    for index, meter in reversed(list(enumerate(meters(member.card.gauges, size * 0.72, label, room, 18)))):
        place = meter.paint(painter, row)
        spots[member.id, "gauge", index] = Spot(place.adjusted(0, 6, 0, -6), meter.gauge)
        row.setRight(place.left() - 18)
    spots[member.id, "status"] = Spot(row.adjusted(0, 2, -6, 2), member.card.status)
    if status and stacked:
        size = min(size, row.height() * 0.42)
        under = lettering.middle(row, lettering.leading(small)).translated(0, size * 1.15 / 2 + 4)
        small = lettering.fitted("control", small.pixelSize(), status, row.width())
        lettering.write(painter, under, status, small, "accent")
        row = QRectF(row.left(), under.top() - size * 1.15 - 2, row.width(), size * 1.15)
    elif status:
        lettering.write(painter, row.adjusted(row.width() - beside + 14, 0, 0, 0), status, small, "accent", right=True)
        row.adjust(0, 0, -beside, 0)
    lettering.write(painter, row, member.name, lettering.fitted("display", size, member.name, row.width(), size * 0.6))


def paint_portrait(
    painter: QPainter, box: QRectF, picture: QImage | None, letters: str = "", tone: str = "accent"
) -> None:
    """In the screen's own pixels, so that it stays sharp at 4K."""
    scale = lettering.pixels_per_unit(painter)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(1 / scale, 1 / scale)
    disc = QRectF(0, 0, box.width() * scale, box.height() * scale)
    if picture is None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("raised"))
        painter.drawEllipse(disc)
    else:
        draw_portrait(painter, disc, "", picture)
    painter.restore()
    painter.setPen(QPen(theme.colour(tone), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box)
    if picture is None:
        type_ = lettering.sized("display", box.height() * 0.4)
        shown = letters if lettering.width_of(letters, type_) <= box.width() - 8 else letters[:1]
        lettering.write_centred(painter, box, shown, type_, tone)


def paint_lines(painter: QPainter, box: QRectF, group: LineGroup, style: CardStyle) -> list[QRectF]:
    """From the top of `box`. Gives the place of each line."""
    if not group.lines:
        return []
    size = style.size
    columns = [[_unlabelled(line) if style.columns > 1 else line for line in each] for each in group.by_column]
    needs = [max(line_width(line, size) for line in column) + 4 for column in columns]
    room, lead = box.width() - GUTTER * (group.columns - 1), max(_lead_width(line, size) for line in group.lines)
    # Even columns line up from card to card, but not at the price of a line that would otherwise fit.
    even = max(needs) * group.columns <= room
    placed, left = [], box.left()
    for column, need in zip(columns, needs, strict=True):
        width = room / group.columns if even else room * need / sum(needs)
        # Pips at the far end of a column would seem to belong to the next name.
        taken = min(width, lead + need) if group.columns > 1 else width
        placed += [
            (line, QRectF(left, box.top() + row * style.row, taken, style.row)) for row, line in enumerate(column)
        ]
        left += width + GUTTER
    lead = min(lead, min(place.width() for _, place in placed) / 3)
    ways = [_way(line, place.width() - (lead + size * 0.55) * bool(line.lead), size) for line, place in placed]
    for (line, place), way in zip(placed, ways, strict=True):
        # Pips that stand side by side are all of one size.
        _paint_line(painter, place, line, size, lead, max(ways) if group.columns > 1 else way)
    return [place for _, place in placed]


def _unlabelled(line: CardLine) -> CardLine:
    """Pips need no label in a crowd, but a bare figure would mean nothing."""
    return line.but(gauge=line.gauge.but(label="")) if line.gauge and line.gauge.size else line


def _lead_width(line: CardLine, size: float) -> float:
    return lettering.width_of(line.lead, lettering.sized("display", size))


def _meters(gauge: Gauge, size: float) -> tuple[Meter, ...]:
    """The ways to show a line's gauge, from the fullest."""
    label = lettering.sized("fiction", size * 0.92)
    return Meter(gauge, size * 0.88, label), Meter(gauge, size * 0.68, label), Meter(gauge, size * 0.68)


def _way(line: CardLine, width: float, size: float) -> int:
    """The first of its meters that leaves the name whole, or else the last."""
    spare = width - lettering.width_of(line.name, lettering.sized("fiction", size)) - 16
    return sum(meter.width > spare for meter in _meters(line.gauge, size)[:-1]) if line.gauge else 0


def _paint_line(painter: QPainter, row: QRectF, line: CardLine, size: float, lead: float, way: int) -> None:
    if line.lead:
        lettering.write(painter, row.adjusted(0, 0, lead - row.width(), 0), line.lead, lettering.sized("display", size))
        row = row.adjusted(lead + size * 0.55, 0, 0, 0)
    if line.gauge:
        meter = _meters(line.gauge, size)[way]
        spare = row.width() - lettering.width_of(line.name, lettering.sized("fiction", size * 0.8)) - 16
        if meter.width > max(spare, row.width() * 0.36):
            meter = replace(meter, brief=True)
        row = row.adjusted(0, 0, -meter.paint(painter, row).width() - 14, 0)
    lettering.write(painter, row, line.name, lettering.fitted("fiction", size, line.name, row.width(), size * 0.8))
