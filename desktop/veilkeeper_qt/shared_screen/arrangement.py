"""Where each part of the shared screen goes. It paints all but the dice."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from veilkeeper.core.play.overview import Notice
from veilkeeper_qt.shared_screen import lettering, party, pictures, stage
from veilkeeper_qt.shared_screen.between_rolls import paint_between_rolls, paint_shown
from veilkeeper_qt.shared_screen.controls.drawing import paint_outcome
from veilkeeper_qt.shared_screen.controls.panel import ControlPanel
from veilkeeper_qt.shared_screen.heading import TALLEST, paint_heading, paint_x_card
from veilkeeper_qt.shared_screen.notices import Band
from veilkeeper_qt.shared_screen.paint_cache import PaintCache
from veilkeeper_qt.shared_screen.snapshot import Snapshot
from veilkeeper_qt.shared_screen.stakes import StakesBlock

_GAP = 16
_GUTTER = 36
_LEAST_TRAY = 230
_OUTCOME = 170
_ANSWER = 314
"""Kept for the verdict and its choices while dice fall, so that the tray stays put when they land."""


class Arrangement:
    """Remembers the places that take a touch, and those that may light up."""

    def __init__(self, before: "Arrangement | None" = None) -> None:
        self.cards: dict[str, QRectF] = {}
        self.tray = QRectF()
        self.x_card = QRectF()
        self._cache: PaintCache = PaintCache(before._cache if before else None)
        self.spots = self._cache.spots

    @property
    def clocks(self) -> dict[str, QRectF]:
        notices = ((spot.says, spot.box) for spot in self.spots.values() if isinstance(spot.says, Notice))
        return {notice.clock: box for notice, box in notices if notice.clock}

    def paint(self, painter: QPainter, screen: QRectF, now: Snapshot, controls: ControlPanel) -> None:
        if controls.hidden and not controls.is_rolling:
            self.cards = paint_between_rolls(painter, screen, now, self._cache)
            return
        pictures.paint_backdrop(painter, screen, now, self._cache, (0, 0))
        body = screen.adjusted(44, 28, -44, -32)
        self.x_card = QRectF() if controls.hidden else paint_x_card(painter, body)
        head = QRectF(body.left(), body.top(), body.width() - self.x_card.width() - _GUTTER, TALLEST)
        body.setTop(body.top() + self._cache.paint(painter, "heading", paint_heading, head, now.overview) + _GAP)
        side, main = QRectF(body), QRectF(body)
        if screen.width() >= screen.height():
            side.setWidth(max(570, body.width() * (0.39 + 0.1 * max(0, lettering.text_zoom(1.5) - 1))))
            main.setLeft(side.right() + _GUTTER)
        else:
            side.setHeight(min(party.full_height(now.members, side.width()), body.height() * 0.47))
            main.setTop(side.bottom() + _GUTTER / 2)

        # The cards close up for the notices, which would otherwise take their room from the dice.
        spare = side.height() - party.full_height(now.members, side.width(), close=True) - _GAP
        band = Band(now.notices, side.width(), spare)
        aside = bool(now.notices) and band.height <= spare and not band.left_out
        if aside:
            side.setBottom(side.bottom() - band.height - _GAP)
        self.cards = party.paint_party(painter, side, now.members, now.left_out, self._cache, hints=not controls.hidden)
        side.setTop(max((card.bottom() for card in self.cards.values()), default=side.top() + 160) + _GAP)
        if aside:
            band.paint(painter, side.left(), side.top(), self._cache)
            side.translate(0, band.height + _GAP)
        elif now.notices and not controls.hidden:  # A display only shows them again once the roll is over.
            share = 0.125 if controls.wants_tray else 0.16 if now.stakes else 0.27
            band = Band(now.notices, main.width(), main.height() * share)
            band.paint(painter, main.left(), main.top(), self._cache)
            main.setTop(main.top() + band.height + _GAP)

        told = self._paint_main(painter, main, now, controls)
        if not told and side.height() >= 2 * stage.LEAST:
            self._cache.paint(painter, "events", stage.paint_events, side, now.events)

    def _paint_main(self, painter: QPainter, box: QRectF, now: Snapshot, controls: ControlPanel) -> bool:
        """Gives whether the latest events found room."""
        if now.stakes:
            zoom = lettering.text_zoom(min(1.35, box.height() / 700))
            stakes = StakesBlock(now.stakes, now.actor, box.width(), zoom, with_hook=controls.hidden)
            if stakes.height > box.height() * 0.3:
                stakes = StakesBlock(now.stakes, now.actor, box.width(), 0.85, with_hook=controls.hidden)
            place, about = QRectF(box.left(), box.top(), box.width(), stakes.height), (now.stakes, now.actor)
            self._cache.paint(painter, "stakes", lambda own, at, *_: stakes.paint(own, at), place, about)
            box.setTop(box.top() + stakes.height + _GAP * 0.75)
        if controls.hidden:
            height = _OUTCOME * lettering.text_zoom(1.25)
            place = box.adjusted(0, box.height() - height, 0, 0)
            self._cache.paint(painter, "outcome", paint_outcome, place, controls.outcome)
        else:
            most = box.height() - (_LEAST_TRAY + _GAP if controls.wants_tray else 0)
            if now.subject and not now.stakes:
                most = min(most, box.height() * 0.55)
            height = controls.height(box.width(), most)
            controls.paint(painter, box.adjusted(0, box.height() - height, 0, 0))
            height = max(height, min(most, _ANSWER) if controls.wants_tray else 0)
        box.setBottom(box.bottom() - height - (_GAP if height else 0))

        if controls.wants_tray or controls.hidden:
            self.tray = box.adjusted(0, 0, -box.width() * 0.33 if now.subject else 0, 0)
            if now.colour:
                lettering.panel(painter, self.tray.adjusted(-4, -4, 4, 4), "window", now.colour, 5)
            box.setLeft(self.tray.right() + _GAP)
        if box.height() < stage.LEAST:
            return False
        if now.subject:
            paint_shown(painter, box, now, self._cache)
        elif self.tray.isEmpty():
            self._cache.paint(painter, "events", stage.paint_events, box, now.events)
            return True
        return False
