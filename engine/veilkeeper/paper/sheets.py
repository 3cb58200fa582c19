"""Characters' sheets as one PDF."""

import io
from collections.abc import Callable, Iterable

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import veilkeeper_data
from veilkeeper.core.blocks import fields_in
from veilkeeper.core.public import public_view
from veilkeeper.core.state import State
from veilkeeper.paper.options import PrintOptions


def sheets_pdf(
    state: State, character_ids: Iterable[str], options: PrintOptions, picture: Callable[[str], bytes | None]
) -> bytes:
    registerFont(TTFont("Alegreya", veilkeeper_data.FOLDER / "fonts" / "Alegreya-Regular.ttf"))
    view, file, size = public_view(state), io.BytesIO(), A4 if options.paper == "a4" else LETTER
    canvas = Canvas(file, pagesize=size, initialFontName="Alegreya")
    for character_id in character_ids:
        sheet = view.game.sheet(view, view.need(view.game.character, character_id), "paper")
        for row, field in enumerate(fields_in(sheet)):
            canvas.drawString(36, size[1] - 48 - 14 * row, f"{field.label}: {field.value}")
        canvas.showPage()
    canvas.save()
    return file.getvalue()
