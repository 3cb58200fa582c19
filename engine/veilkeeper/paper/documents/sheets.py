"""Characters' sheets, the table pack or the GM pack, as one PDF."""

import io
from collections.abc import Callable, Iterable

from veilkeeper.core.model.state import State
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.blocks import Block, Sheet
from veilkeeper.core.sheet.pack import Deck, Illustration
from veilkeeper.paper import look
from veilkeeper.paper.contents import SHEETS, Contents, contents_of, kept_pages, without
from veilkeeper.paper.documents.carried import Attachment
from veilkeeper.paper.documents.fitting import fitted
from veilkeeper.paper.documents.painting import Painter, document, page_size
from veilkeeper.paper.documents.sheet_layout import lay_out
from veilkeeper.paper.drawers import pack_blocks  # noqa: F401 (registers its drawers)
from veilkeeper.paper.drawers.cut_cards import lay_out_deck
from veilkeeper.paper.drawers.empty_tracks import with_empty_tracks
from veilkeeper.paper.drawers.portraits import to_print
from veilkeeper.paper.look import Look
from veilkeeper.paper.options import PrintOptions
from veilkeeper.paper.pieces import Piece, Placed, group
from veilkeeper.paper.text.measuring import words

Pictures = Callable[[str], bytes | None]
SECRETS = "For the GM only: this page holds secrets."
_WARNING = 13.0


def sheets_pdf(
    state: State,
    character_ids: Iterable[str],
    options: PrintOptions,
    picture: Pictures,
    progress: Callable[[int, int], None] = lambda _done, _total: None,
    warn: Callable[[str], None] = lambda _warning: None,
) -> bytes:
    """Each character starts a new page. Only the GM pack has anything that players may not see.

    `picture` finds a picture by its hash. `progress` hears of each sheet, and may raise to stop the work.
    """
    if options.fillable and options.layout == "booklet":
        raise Refusal("A booklet’s pages are in folding order, so it cannot be fillable.")
    if options.paper == "a5" and options.layout != "full":
        raise Refusal("Half of an A5 sheet is too small to print on: choose A4 or Letter.")
    contents = contents_of(state, list(character_ids), options)
    characters = () if SHEETS in options.left_out else contents.characters
    pages = kept_pages(contents, options.left_out)
    if not (characters or pages):
        raise Refusal(
            "Every part is left out, so there is nothing to print."
            if contents.pages
            else "There is no character to print."
        )

    game, steps, file = state.game, len(characters) + len(pages), io.BytesIO()
    inks = Look.of(game.accent, options)
    with document(file, options, inks, _title(contents, options), game.title, warn) as (canvas, painter):
        printer, attachment = _Printer(contents, options, inks, painter, picture), Attachment(contents.view, picture)
        for done, character in enumerate(characters):
            progress(done, steps)
            sheet = without(contents.sheet(character), options.left_out)
            sheet = with_empty_tracks(sheet) if options.empty_tracks else sheet
            printer.sheet("Blank sheet" if options.blank else character.name, sheet, fillable=options.fillable)
            attachment.add(character, painter.form.take_slots(), blank=options.blank, portrait=options.portrait)
        for done, page in enumerate(pages, len(characters)):
            progress(done, steps)
            page = with_empty_tracks(page) if options.empty_tracks or options.blank else page
            # These pages are for a pencil, and never hold form fields.
            if isinstance(page, Deck):
                printer.deck(page)
            else:
                printer.sheet(page.header.name.value, page, fillable=False)
        painter.finish()
        if steps > 1 and options.layout != "booklet":
            canvas.showOutline()
        attachment.attach(canvas)
        for name, value in attachment.spare_fields().items():
            painter.form.add_hidden(name, value)
    return file.getvalue()


class _Printer:
    def __init__(
        self, contents: Contents, options: PrintOptions, inks: Look, painter: Painter, picture: Pictures
    ) -> None:
        self._options, self._inks, self._painter, self._picture = options, inks, painter, picture
        self._titles = contents.view.game.title, "" if options.blank else contents.view.name
        self._page = page_size(options)

    def sheet(self, bookmark: str, sheet: Sheet, *, fillable: bool) -> None:
        portrait = to_print(sheet.header.portrait, self._picture, self._options)

        def draw(sheet: Sheet, scale: float) -> list[Piece]:
            return lay_out(sheet, *self._titles, portrait, *self._room(scale), fillable)

        sheet = sheet.but(rows=tuple(tuple(map(self._with_picture, row)) for row in sheet.rows))
        if self._options.large_type:
            self._paint(bookmark, draw(sheet, 1), 1)
        else:
            self._paint(bookmark, *fitted(sheet, draw, self._room(1)[0], fillable=fillable))

    def deck(self, deck: Deck) -> None:
        self._paint(deck.title, lay_out_deck(deck, *self._room(1)), 1)

    def _with_picture(self, block: Block) -> Block:
        if not isinstance(block, Illustration):
            return block
        return block.but(data=self._picture(block.picture) or b"", grey=self._options.ink_saving)

    def _room(self, scale: float) -> tuple[float, float]:
        width, height = ((side - 2 * self._inks.margin) / (scale * self._inks.scale) for side in self._page)
        return width, height - _WARNING * self._options.gm_pack

    def _paint(self, bookmark: str, pages: list[Piece], scale: float) -> None:
        self._painter.bookmark(bookmark)
        for page in pages:
            if self._options.gm_pack:
                page = group([Placed(0, 0, words(SECRETS, look.RULE_LEAD.inked("danger"))), Placed(0, _WARNING, page)])
            self._painter.page(page, self._inks.margin, self._page[1] - self._inks.margin, scale * self._inks.scale)


def _title(contents: Contents, options: PrintOptions) -> str:
    view, characters = contents.view, contents.characters
    if options.blank:
        return f"{view.game.title}: blank {'table pack' if options.pack else 'sheet'}"
    if options.pack or options.gm_pack:
        return f"{view.name}: {'GM' if options.gm_pack else 'table'} pack"
    return characters[0].name if len(characters) == 1 else view.name
