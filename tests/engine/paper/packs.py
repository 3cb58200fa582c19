"""Prints with any options, and reads the result through PDFium, which follows scaling and rotation."""

import io
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from pypdf import PdfReader

import veilkeeper
from veilkeeper.core.records import Character
from veilkeeper.paper.options import PrintOptions
from veilkeeper.paper.sheets import sheets_pdf


@cache
def sample(game):
    with TemporaryDirectory() as folder, veilkeeper.create(Path(folder) / "a.veil", game, sample=True) as campaign:
        return campaign.state


class Proof:
    def __init__(self, state, ids=None, picture=None, **options):
        ids = [each.id for each in state.all(Character)] if ids is None else ids
        self.data = sheets_pdf(state, ids, PrintOptions(**options), lambda _hash: picture)
        self.reader = PdfReader(io.BytesIO(self.data), strict=True)
        self.bookmarks = {each.title: self.reader.get_destination_page_number(each) for each in self.reader.outline}

    @cached_property
    def texts(self):
        return self._of_each_page(lambda text: " ".join(text.get_text_range().split()))

    @cached_property
    def boxes(self):
        return self._of_each_page(lambda text: [text.get_rect(n) for n in range(text.count_rects())])

    def _of_each_page(self, read):
        with pypdfium2.PdfDocument(self.data) as document:
            return [read(page.get_textpage()) for page in document]

    def part(self, bookmark):
        """The text of its pages."""
        start = self.bookmarks[bookmark]
        return self.texts[start : min((n for n in self.bookmarks.values() if n > start), default=None)]

    def picture(self, page=0):
        with pypdfium2.PdfDocument(self.data) as document:
            return document[page].render(scale=0.7).to_pil().convert("RGB")

    def assert_tidy(self, margin):
        """All text lies inside the margins, and none on top of other text."""
        for number, (page, boxes) in enumerate(zip(self.reader.pages, self.boxes, strict=True)):
            above, width, height = [], float(page.mediabox.width), float(page.mediabox.height)
            for box in sorted(boxes, key=lambda box: box[1]):
                left, bottom, right, top = box
                assert margin - 1 <= left <= right <= width - margin + 1, number
                assert margin - 1 <= bottom <= top <= height - margin + 1, number
                above = [other for other in above if other[3] > bottom + 1]
                assert not [other for other in above if min(right, other[2]) - max(left, other[0]) > 1], (number, box)
                above.append(box)
