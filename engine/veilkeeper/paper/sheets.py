"""Characters' sheets as one PDF."""

import io
import threading
from collections.abc import Callable, Iterable
from typing import Any

from reportlab.lib.pagesizes import A4, A5, LETTER
from reportlab.pdfgen.canvas import Canvas

from veilkeeper.core.public import public_view
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.state import State
from veilkeeper.paper.carried import Cargo
from veilkeeper.paper.layout import lay_out
from veilkeeper.paper.look import MARGIN, Look
from veilkeeper.paper.options import Paper, PrintOptions
from veilkeeper.paper.painting import Painter
from veilkeeper.paper.text import describe_missing, first_font
from veilkeeper.story.blanks import BLANK, blank_sheet, blank_state

_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER, "a5": A5}
_ONE_AT_A_TIME = threading.Lock()
"""ReportLab's fonts are shared by the whole process, and embedding one moves its read position."""


def sheets_pdf(
    state: State,
    character_ids: Iterable[str],
    options: PrintOptions,
    picture: Callable[[str], bytes | None],
    progress: Callable[[int, int], None] = lambda _done, _total: None,
    warn: Callable[[str], None] = lambda _warning: None,
) -> bytes:
    """Each character starts a new page. Only what players may see is drawn.

    `picture` finds a portrait by its hash. `progress` hears of each sheet, and may raise to stop the work.
    """
    view = public_view(state)
    game = view.game
    if options.blank:
        view = public_view(blank_state(state))
        character_ids = [BLANK]
    characters = [view.need(game.character, character_id) for character_id in character_ids]
    if not characters:
        raise Refusal("There is no character to print.")

    look, (page_width, page_height) = Look.of(game.accent), _SIZES[options.paper]
    width, height = (page_width - 2 * MARGIN) / look.scale, (page_height - 2 * MARGIN) / look.scale
    file = io.BytesIO()
    with _ONE_AT_A_TIME:
        # ReportLab's own first font is Helvetica, which it would name without embedding.
        font: Any = first_font("story")  # The stubs take this name for a number.
        canvas = Canvas(file, (page_width, page_height), pageCompression=1, initialFontName=font)
        canvas.setTitle(characters[0].name if len(characters) == 1 else view.name)
        canvas.setSubject(game.title)
        canvas.setAuthor("")
        canvas.setCreator("Veilkeeper")
        painter, cargo = Painter(canvas, look), Cargo(view, picture)
        for done, character in enumerate(characters):
            progress(done, len(characters))
            sheet = blank_sheet(view) if options.blank else game.sheet(view, character, "paper")
            portrait = picture(sheet.header.portrait) if sheet.header.portrait else None
            for page in lay_out(sheet, game.title, view.name, portrait, width, height, options.fillable):
                painter.page(page, MARGIN, page_height - MARGIN)
            cargo.add(character, painter.take_slots(), blank=options.blank, portrait=options.portrait)
        cargo.attach(canvas)
        canvas.save()
    if painter.missing:
        warn(describe_missing(painter.missing))
    return file.getvalue()
