"""Reads a PDF back, with where each run of text lies, from the file's own operators and font widths."""

import io
from itertools import combinations
from typing import NamedTuple

from pypdf import PdfReader

from veilkeeper.paper.options import PrintOptions
from veilkeeper.paper.sheets import sheets_pdf

MARGIN = 29


class Run(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float


class Printed:
    def __init__(self, state, *ids, paper="a4", picture=None):
        self.data = sheets_pdf(state, ids, PrintOptions(paper=paper), lambda _hash: picture)
        self.reader = PdfReader(io.BytesIO(self.data), strict=True)
        self.pages = self.reader.pages
        self.texts = [" ".join(page.extract_text().split()) for page in self.pages]
        self.text = " ".join(self.texts)

    def assert_tidy(self):
        """All text lies inside the margins, and none on top of other text."""
        for page in self.pages:
            runs = list(_runs(page))
            assert runs
            for run in runs:
                assert MARGIN <= run.left <= run.right <= page.mediabox.width - MARGIN
                assert MARGIN <= run.bottom < run.top <= page.mediabox.height - MARGIN
            for one, other in combinations(runs, 2):
                across = min(one.right, other.right) - max(one.left, other.left)
                down = min(one.top, other.top) - max(one.bottom, other.bottom)
                assert across < 0.1 or down < 0.1, (one, other)


def _runs(page):
    fonts, origin, saved = page["/Resources"]["/Font"], (0, 0), []
    x = y = size = spacing = 0
    widths = []
    for operands, operator in page.get_contents().operations:
        match operator:
            case b"q":
                saved.append(origin)
            case b"Q":
                origin = saved.pop()
            case b"cm":
                origin = origin[0] + operands[4], origin[1] + operands[5]
            case b"Tm":
                x, y = origin[0] + operands[4], origin[1] + operands[5]
            case b"Tf":
                widths, size = fonts[operands[0]]["/Widths"], operands[1]
            case b"Tc":
                spacing = operands[0]
            case b"Tj":
                codes = operands[0].original_bytes
                assert 0 not in codes, "a missing glyph"
                width = sum(widths[code] * size / 1000 + spacing for code in codes)
                yield Run(x, x + width, y - 0.15 * size, y + 0.75 * size)
                x += width
