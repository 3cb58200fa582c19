"""The data that a PDF carries, so that its sheets can come back in."""

from collections.abc import Callable
from typing import Any

import msgspec
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from veilkeeper.core.documents import record_json
from veilkeeper.core.records import Character
from veilkeeper.core.state import State
from veilkeeper.paper.portraits import light_copy
from veilkeeper.paper.slots import ATTACHMENT, SHEETS_FORMAT, SHEETS_VERSION, Carried, CarriedSheet, Slot


class Cargo:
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

    def attach(self, canvas: Canvas) -> None:
        carried = Carried(
            format=SHEETS_FORMAT,
            version=SHEETS_VERSION,
            game=self._view.game.id,
            sheets=(*self._sheets,),
            pictures=self._pictures,
        )
        # ReportLab has no call for attachments, so the objects go into its document directly.
        document: Any = vars(canvas)["_doc"]
        about = PDFDictionary({"Type": PDFName("EmbeddedFile"), "Subtype": "/application#2Fjson"})
        file = PDFDictionary(
            {
                "Type": PDFName("Filespec"),
                "F": PDFString(ATTACHMENT),
                "UF": PDFString(ATTACHMENT),
                "Desc": PDFString("Lets Veilkeeper import these sheets"),
                "EF": PDFDictionary(
                    {"F": document.Reference(PDFStream(about, msgspec.json.encode(carried), [PDFZCompress]))}
                ),
            }
        )
        names = PDFArray([PDFString(ATTACHMENT), document.Reference(file)])
        document.Catalog.Names = PDFDictionary({"EmbeddedFiles": PDFDictionary({"Names": names})})
