"""Puts measured marks on a ReportLab canvas, whose y runs upward from the foot of the page."""

import io
import math

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from veilkeeper.paper.lettering import Words, draw_words
from veilkeeper.paper.look import RADIUS, Ink, Look
from veilkeeper.paper.pieces import Drawing, Mark, Picture, Piece, Ring, Rule, Shape
from veilkeeper.paper.slots import Slot


class Painter:
    def __init__(self, canvas: Canvas, look: Look) -> None:
        self._canvas, self._look = canvas, look
        self.missing: set[str] = set()
        """The characters met so far that no font has."""

    def take_slots(self) -> list[Slot]:
        """The fillable fields painted since this was last asked."""
        return []

    def page(self, piece: Piece, left: float, top: float) -> None:
        self._canvas.translate(left, top)
        self._canvas.scale(self._look.scale, self._look.scale)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        self._paint(piece, 0, 0)
        self._canvas.showPage()

    def _paint(self, mark: Mark, x: float, top: float) -> None:
        bottom = top - mark.height
        match mark:
            case Piece():
                for part in mark.parts:
                    self._paint(part.mark, x + part.x, top - part.y)
            case Words() if mark.runs:
                self.missing.update(mark.missing)
                draw_words(self._canvas, mark, x, top, self._look.colour(mark.style.ink))
            case Rule() if mark.width:
                self._pen(mark.ink, mark.weight)
                self._canvas.line(x, bottom, x + mark.width, bottom)
            case Shape():
                self._shape(mark, x, bottom)
            case Ring():
                self._ring(x + mark.width / 2, bottom + mark.height / 2, mark.width / 2 - 3)
            case Drawing():
                mark.draw(self._canvas, self._look, x, bottom)
            case Picture():
                self._picture(mark, x, bottom)

    def _pen(self, ink: Ink, weight: float) -> None:
        self._canvas.setStrokeColorRGB(*self._look.colour(ink))
        self._canvas.setLineWidth(weight)

    def _shape(self, shape: Shape, x: float, y: float) -> None:
        canvas, width, height = self._canvas, shape.width, shape.height
        path = canvas.beginPath()
        if shape.form == "circle":
            path.ellipse(x, y, width, height)
        elif shape.form == "diamond":
            path.moveTo(x + width / 2, y - 0.5)
            path.lineTo(x + width + 0.5, y + height / 2)
            path.lineTo(x + width / 2, y + height + 0.5)
            path.lineTo(x - 0.5, y + height / 2)
            path.close()
        else:
            path.roundRect(x, y, width, height, shape.radius)
        if shape.outline:
            self._pen(shape.outline, shape.weight)
        if shape.fill:
            canvas.setFillColorRGB(*self._look.colour(shape.fill, shape.strength))
        if shape.dotted:
            canvas.setDash([0.1, 1.5])
        canvas.drawPath(path, stroke=bool(shape.outline), fill=bool(shape.fill))
        if shape.dotted:
            canvas.setDash([])
        if shape.form == "band":
            canvas.rect(x, y, width, shape.radius, stroke=0, fill=1)

    def _ring(self, x: float, y: float, radius: float) -> None:
        """A dot faces each corner, and an arrow runs from it to the next."""
        canvas, size = self._canvas, radius / 17

        def on_ring(degrees: float, outward: float = 0) -> tuple[float, float]:
            angle = math.radians(degrees)
            return x + (radius + outward) * math.cos(angle), y + (radius + outward) * math.sin(angle)

        self._pen("game", 1.2 * size)
        canvas.setFillColorRGB(*self._look.colour("game"))
        for start in (135, 45, -45, -135):
            canvas.circle(*on_ring(start), 2.3 * size, stroke=0, fill=1)
            canvas.arc(x - radius, y - radius, x + radius, y + radius, start - 16, -44)
            head = canvas.beginPath()
            head.moveTo(*on_ring(start - 76))
            head.lineTo(*on_ring(start - 58, 2.9 * size))
            head.lineTo(*on_ring(start - 56, -2.6 * size))
            head.close()
            canvas.drawPath(head, stroke=0, fill=1)

    def _picture(self, picture: Picture, x: float, y: float) -> None:
        canvas = self._canvas
        canvas.saveState()
        outline = canvas.beginPath()
        outline.roundRect(x, y, picture.width, picture.height, RADIUS)
        canvas.clipPath(outline, stroke=0)
        canvas.drawImage(ImageReader(io.BytesIO(picture.jpeg)), x, y, picture.width, picture.height)
        canvas.restoreState()
