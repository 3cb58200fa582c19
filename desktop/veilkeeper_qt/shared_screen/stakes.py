"""The stakes of a roll, over the dice: who rolls for what, what may go wrong, and the odds."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from veilkeeper.core.model.dice import Chance
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.words import percent
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering

_GAP = 24


def odds_legend(odds: Sequence[Chance]) -> list[tuple[str, str, str]]:
    """Each stretch's share, name and tone."""
    whole = sum(chance.ways for chance in odds)
    return [(percent(chance.ways, whole), chance.label, chance.tone) for chance in odds] if whole else []


def odds_in_words(odds: Sequence[Chance]) -> str:
    return ", ".join(f"{share} {name}" for share, name, _ in odds_legend(odds))


class StakesBlock:
    def __init__(self, stakes: Stakes, actor: str, width: float, zoom: float, *, with_hook: bool) -> None:
        self._stakes, self._actor, self._zoom = stakes, actor, zoom
        terms = "   ".join(words for words, _ in stakes.terms)
        self._terms = lettering.fitted("display", 38 * zoom, terms, width * 0.68 - _GAP * len(stakes.terms))
        self._story = lettering.sized("fiction", 30 * zoom)
        self._aim_type = lettering.fitted("fiction", 36 * zoom, stakes.aim, width, 28 * zoom)
        taken = sum(lettering.width_of(words, self._terms) + _GAP for words, _ in stakes.terms)
        taken += lettering.width_of(actor, lettering.sized("display", 38 * zoom)) + _GAP
        # A short aim stands beside the name, which leaves the dice more room.
        self._beside = lettering.width_of(stakes.aim, self._aim_type) <= width - taken
        self._aim = [] if self._beside else lettering.wrapped(stakes.aim, self._aim_type, width + 2, 2)
        self._caption = lettering.sized("caption", 24 * zoom)
        self._indent = lettering.width_of("Consequences", self._caption) + 16 if stakes.consequences else 0
        feared = stakes.consequences or stakes.remark
        if lettering.width_of(feared, self._story) > width - self._indent:
            self._story = lettering.sized("fiction", 26 * zoom)
        self._feared = lettering.wrapped(feared, self._story, width - self._indent, 2)
        self._hook = stakes.hook * with_hook
        self._top = max(48 * zoom, 40)
        self._odds = max(62 * zoom, 56) if odds_legend(stakes.odds) else 0
        words = len(self._aim) * lettering.leading(self._aim_type) + (
            len(self._feared) + bool(self._hook)
        ) * lettering.leading(self._story)
        self.height = self._top + words + self._odds

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._paint_terms(painter, QRectF(box.left(), box.top() - 4, box.width(), self._top))
        box = box.adjusted(0, self._top, 0, 0)
        box.setTop(box.top() + lettering.write_lines(painter, box, self._aim, self._aim_type))
        if self._hook:
            line = QRectF(box.left(), box.top(), box.width(), lettering.leading(self._story))
            line.setLeft(line.left() + lettering.write(painter, line, "Hook", self._caption, "accent") + 16)
            lettering.write(painter, line, self._hook, self._story, "quiet")
            box.setTop(line.bottom())
        if self._indent:
            first = QRectF(box.left(), box.top(), self._indent, lettering.leading(self._story))
            lettering.write(painter, first, "Consequences", self._caption, "danger")
        place, tone = box.adjusted(self._indent, 0, 0, 0), "plain" if self._indent else "quiet"
        box.setTop(box.top() + lettering.write_lines(painter, place, self._feared, self._story, tone))
        if self._odds:
            bar = QRectF(box.left(), box.top() + 8, box.width(), 16 * self._zoom)
            self._paint_bar(painter, bar)
            self._paint_legend(painter, bar.adjusted(0, bar.height() + 4, 0, self._odds - bar.height() - 8))

    def _paint_terms(self, painter: QPainter, row: QRectF) -> None:
        terms = self._stakes.terms
        widths = [lettering.width_of(words, self._terms) for words, _ in terms]
        # The longest gives way, since it is a name and the others are figures.
        while (over := sum(widths) + _GAP * len(widths) - row.width() * 0.8) > 1:
            longest = widths.index(max(widths))
            widths[longest] -= min(over, 20)
        for (words, tone), width in zip(reversed(terms), reversed(widths), strict=True):
            place = row.adjusted(row.width() - width, 0, 0, 0)
            name, _, last = words.rpartition(" ")
            if name and lettering.width_of(words, self._terms) > width:
                place.setRight(place.right() - lettering.write(painter, place, last, self._terms, tone, right=True) - 8)
                lettering.write(painter, place, name, self._terms, tone, right=True)
            else:
                lettering.write(painter, place, words, self._terms, tone, right=True)
            row.setRight(row.right() - width - _GAP)
        name_type = lettering.fitted("display", 38 * self._zoom, self._actor, row.width())
        taken = lettering.write(painter, row, self._actor, name_type, "accent")
        if self._beside:
            lettering.write(painter, row.adjusted(taken + _GAP, 0, 0, 0), self._stakes.aim, self._aim_type)

    def _paint_bar(self, painter: QPainter, bar: QRectF) -> None:
        chances = [chance for chance in self._stakes.odds if chance.ways]
        whole, left = sum(chance.ways for chance in chances), bar.left()
        room = bar.width() + 4 - 8 * len(chances)
        for chance in chances:
            width, stretch = 4 + room * (chance.ways / whole), QPainterPath()
            stretch.addRoundedRect(QRectF(left, bar.top(), width, bar.height()), 4, 4)
            painter.fillPath(stretch, theme.colour(chance.tone))
            left += width + 4

    def _paint_legend(self, painter: QPainter, row: QRectF) -> None:
        legend = odds_legend(self._stakes.odds)
        whole = "".join(share + name for share, name, _ in legend)
        strong = lettering.fitted("strong", 28 * self._zoom, whole, row.width() - 32 * len(legend))
        plain = lettering.sized("control", strong.pixelSize())
        shares = [lettering.width_of(share, strong) + 8 for share, _, _ in legend]
        names = [lettering.width_of(name, plain) for _, name, _ in legend]
        squeeze = min(1, (row.width() - sum(shares) - 12 * (len(legend) - 1)) / max(sum(names), 1))
        widths = [first + second * squeeze for first, second in zip(shares, names, strict=True)]
        lefts = _under_stretches([chance.ways for chance in self._stakes.odds], widths, row)
        for (share, name, tone), left, first, second in zip(legend, lefts, shares, names, strict=True):
            place = QRectF(left, row.top(), first, row.height())
            lettering.write(painter, place, share, strong, tone)
            lettering.write(painter, place.adjusted(first, 0, second * squeeze, 0), name, plain, "quiet")


def _under_stretches(ways: list[int], widths: list[float], row: QRectF) -> list[float]:
    """Where each name begins: as near under the start of its stretch of the bar as the others allow."""
    gap = max(0, min(_GAP, (row.width() - sum(widths)) / max(len(widths) - 1, 1)))
    lefts: list[float] = []
    for index in range(len(ways)):
        earliest = lefts[-1] + widths[index - 1] + gap if lefts else row.left()
        latest = row.right() + gap - sum(width + gap for width in widths[index:])
        lefts.append(min(max(row.left() + row.width() * (sum(ways[:index]) / sum(ways)), earliest), latest))
    return lefts
