"""A measured line of text, and how it is put on a canvas."""

from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from veilkeeper.paper.look import Colour, Family, Style
from veilkeeper.paper.pieces import Mark

_CAP_HEIGHTS: dict[Family, float] = {"display": 0.81, "story": 0.56, "label": 0.69, "strong": 0.69}


@dataclass(frozen=True)
class Words(Mark):
    runs: tuple[tuple[str, str], ...]
    """Each a font's name and the text that it draws."""
    style: Style
    missing: str = ""
    """The characters that no font has."""


def drop(style: Style) -> float:
    """From the top of a line to its baseline, so that capitals stand in the middle."""
    return (style.leading + style.size * _CAP_HEIGHTS[style.family]) / 2


def draw_words(canvas: Canvas, words: Words, x: float, top: float, colour: Colour) -> None:
    text = canvas.beginText(x, top - drop(words.style))
    text.setFillColorRGB(*colour)
    text.setCharSpace(words.style.tracking)
    for font, run in words.runs:
        text.setFont(font, words.style.size)
        text.textOut(run)
    canvas.drawText(text)
