"""The data that a PDF carries, so that its sheets can come back in."""

import base64
import zlib
from collections.abc import Callable

import msgspec
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from veilkeeper.core.editing.documents import record_json
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.paper.drawers.portraits import light_copy
from veilkeeper.paper.forms.slots import (
    ATTACHMENT,
    SHEETS_FORMAT,
    SHEETS_VERSION,
    SPARE_FIELD,
    Carried,
    CarriedSheet,
    Slot,
)
from veilkeeper.paper.reportlab_internals import PdfObjects

_LONGEST_STRING = 32_000
"""Older readers take no string of more than 32,767 bytes."""


class Attachment:
    def __init__(self, view: State, picture: Callable[[str], bytes | None]) -> None:
        """`view` is the public view, so that no secret is within reach."""
        self._view, self._picture = view, picture
        self._sheets: list[CarriedSheet] = []
        self._pictures: dict[str, bytes] = {}

    def add(self, character: Character, slots: list[Slot], *, blank: bool, portrait: bool) -> None:
        """Takes in one printed sheet."""
        if portrait and character.portrait and (small := light_copy(self._picture(character.portrait) or b"")):
            self._pictures[character.portrait] = small
        else:
            character = character.but(portrait="")
        self._sheets.append(CarriedSheet(character=record_json(self._view, character), blank=blank, slots=(*slots,)))

    def spare_fields(self) -> dict[str, str]:
        """A second copy of the data, as fields' values, for a viewer that keeps fields but drops attachments.

        Portraits are left out, since a sheet has no room for each a third time.
        """
        if not any(sheet.slots for sheet in self._sheets):
            return {}
        text = base64.b64encode(zlib.compress(self._encoded({}))).decode()
        parts = (text[start : start + _LONGEST_STRING] for start in range(0, len(text), _LONGEST_STRING))
        return {SPARE_FIELD.format(number): part for number, part in enumerate(parts, 1)}

    def attach(self, canvas: Canvas) -> None:
        objects = PdfObjects(canvas)
        about = PDFDictionary({"Type": PDFName("EmbeddedFile"), "Subtype": "/application#2Fjson"})
        stream = objects.add(PDFStream(about, self._encoded(self._pictures), [PDFZCompress]))
        file = PDFDictionary(
            {
                "Type": PDFName("Filespec"),
                "F": PDFString(ATTACHMENT),
                "UF": PDFString(ATTACHMENT),
                "Desc": PDFString("Lets Veilkeeper import these sheets"),
                "EF": PDFDictionary({"F": stream}),
            }
        )
        names = PDFArray([PDFString(ATTACHMENT), objects.add(file)])
        objects.set_in_catalog("Names", PDFDictionary({"EmbeddedFiles": PDFDictionary({"Names": names})}))

    def _encoded(self, pictures: dict[str, bytes]) -> bytes:
        game, sheets = self._view.game.id, (*self._sheets,)
        carried = Carried(format=SHEETS_FORMAT, version=SHEETS_VERSION, game=game, sheets=sheets, pictures=pictures)
        return msgspec.json.encode(carried)
