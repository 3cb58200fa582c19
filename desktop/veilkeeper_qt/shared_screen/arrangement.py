"""Where each part of the shared screen goes. It paints all but the dice."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from veilkeeper.core.play.overview import Notice
from veilkeeper_qt.shared_screen import lettering, party, pictures, stage
from veilkeeper_qt.shared_screen.between_rolls import paint_between_rolls, paint_shown
from veilkeeper_qt.shared_screen.controls.drawing import paint_outcome
from veilkeeper_qt.shared_screen.controls.panel import ControlPanel
from veilkeeper_qt.shared_screen.glow import Kept
from veilkeeper_qt.shared_screen.heading import TALLEST, paint_heading, paint_x_card
from veilkeeper_qt.shared_screen.notices import Band
from veilkeeper_qt.shared_screen.scene import Scene
from veilkeeper_qt.shared_screen.stage import StakesBlock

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
        self._kept: Kept = Kept(before._kept if before else None)
        self.spots = self._kept.spots

    @property
    def clocks(self) -> dict[str, QRectF]:
        notices = ((spot.says, spot.box) for spot in self.spots.values() if isinstance(spot.says, Notice))
        return {notice.clock: box for notice, box in notices if notice.clock}

    def paint(self, painter: QPainter, screen: QRectF, scene: Scene, controls: ControlPanel) -> None:
        if controls.hidden and not controls.is_rolling:
            self.cards = paint_between_rolls(painter, screen, scene, self._kept)
            return
        pictures.paint_backdrop(painter, screen, scene, self._kept, (0, 0))
        body = screen.adjusted(44, 28, -44, -32)
        self.x_card = QRectF() if controls.hidden else paint_x_card(painter, body)
        head = QRectF(body.left(), body.top(), body.width() - self.x_card.width() - _GUTTER, TALLEST)
        body.setTop(body.top() + self._kept.paint(painter, "heading", paint_heading, head, scene.overview) + _GAP)
        side, main = QRectF(body), QRectF(body)
        if screen.width() >= screen.height():
            side.setWidth(max(570, body.width() * (0.39 + 0.1 * max(0, lettering.text_zoom(1.5) - 1))))
            main.setLeft(side.right() + _GUTTER)
        else:
            side.setHeight(min(party.full_height(scene.members, side.width()), body.height() * 0.47))
            main.setTop(side.bottom() + _GUTTER / 2)

        # The cards close up for the notices, which would otherwise take their room from the dice.
        spare = side.height() - party.full_height(scene.members, side.width(), close=True) - _GAP
        band = Band(scene.notices, side.width(), spare)
        aside = bool(scene.notices) and band.height <= spare and not band.left_out
        if aside:
            side.setBottom(side.bottom() - band.height - _GAP)
        self.cards = party.paint_party(
            painter, side, scene.members, scene.left_out, self._kept, hints=not controls.hidden
        )
        side.setTop(max((card.bottom() for card in self.cards.values()), default=side.top() + 160) + _GAP)
        if aside:
            band.paint(painter, side.left(), side.top(), self._kept)
            side.translate(0, band.height + _GAP)
        elif scene.notices and not controls.hidden:  # A display only shows them again once the roll is over.
            share = 0.125 if controls.wants_tray else 0.16 if scene.stakes else 0.27
            band = Band(scene.notices, main.width(), main.height() * share)
            band.paint(painter, main.left(), main.top(), self._kept)
            main.setTop(main.top() + band.height + _GAP)

        told = self._paint_main(painter, main, scene, controls)
        if not told and side.height() >= 2 * stage.LEAST:
            self._kept.paint(painter, "events", stage.paint_events, side, scene.events)

    def _paint_main(self, painter: QPainter, box: QRectF, scene: Scene, controls: ControlPanel) -> bool:
        """Gives whether the latest events found room."""
        if scene.stakes:
            zoom = lettering.text_zoom(min(1.35, box.height() / 700))
            stakes = StakesBlock(scene.stakes, scene.actor, box.width(), zoom, with_hook=controls.hidden)
            if stakes.height > box.height() * 0.3:
                stakes = StakesBlock(scene.stakes, scene.actor, box.width(), 0.85, with_hook=controls.hidden)
            place, about = QRectF(box.left(), box.top(), box.width(), stakes.height), (scene.stakes, scene.actor)
            self._kept.paint(painter, "stakes", lambda own, at, *_: stakes.paint(own, at), place, about)
            box.setTop(box.top() + stakes.height + _GAP * 0.75)
        if controls.hidden:
            height = _OUTCOME * lettering.text_zoom(1.25)
            place = box.adjusted(0, box.height() - height, 0, 0)
            self._kept.paint(painter, "outcome", paint_outcome, place, controls.outcome)
        else:
            most = box.height() - (_LEAST_TRAY + _GAP if controls.wants_tray else 0)
            if scene.subject and not scene.stakes:
                most = min(most, box.height() * 0.55)
            height = controls.height(box.width(), most)
            controls.paint(painter, box.adjusted(0, box.height() - height, 0, 0))
            height = max(height, min(most, _ANSWER) if controls.wants_tray else 0)
        box.setBottom(box.bottom() - height - (_GAP if height else 0))

        if controls.wants_tray or controls.hidden:
            self.tray = box.adjusted(0, 0, -box.width() * 0.33 if scene.subject else 0, 0)
            if scene.colour:
                lettering.panel(painter, self.tray.adjusted(-4, -4, 4, 4), "window", scene.colour, 5)
            box.setLeft(self.tray.right() + _GAP)
        if box.height() < stage.LEAST:
            return False
        if scene.subject:
            paint_shown(painter, box, scene, self._kept)
        elif self.tray.isEmpty():
            self._kept.paint(painter, "events", stage.paint_events, box, scene.events)
            return True
        return False
