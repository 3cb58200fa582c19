"""All that is used of ReportLab's private parts. Check this file before raising its bound in `pyproject.toml`.

It has no public way to add an object to a PDF, which our fonts, form fields and attachment need.
"""

from collections.abc import Callable, Iterable
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFObject, PDFObjectReference
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

FIRST_PAGE, FONTS = PDFObjectReference("Page1"), PDFObjectReference("BasicFonts")


class PdfObjects:
    """The objects of the PDF that a canvas is writing."""

    def __init__(self, canvas: Canvas) -> None:
        self._parts: dict[str, Any] = vars(canvas)
        self._document = self._parts["_doc"]

    def add(self, pdf_object: PDFObject) -> PDFObjectReference:
        reference: PDFObjectReference = self._document.Reference(pdf_object)
        return reference

    def set_in_catalog(self, key: str, pdf_object: PDFObject) -> None:
        setattr(self._document.Catalog, key, pdf_object)

    def this_page(self) -> PDFObjectReference:
        reference: PDFObjectReference = self._document.thisPageRef()
        return reference

    def annotate_this_page(self, annotation: PDFObjectReference) -> None:
        self._parts["_annotationrefs"].append(annotation)

    def annotate_first_page(self, annotation: PDFObjectReference) -> None:
        """That page must be finished."""
        self._document.Pages[0].Annots.append(annotation)

    def add_fonts_on_saving(self, fonts: Callable[[], Iterable[tuple[str, PDFObject]]]) -> None:
        """`fonts` gives each with its name, once all the letters are known."""
        self._document.delayedFonts.append(_DelayedFonts(fonts))


class _DelayedFonts:
    def __init__(self, fonts: Callable[[], Iterable[tuple[str, PDFObject]]]) -> None:
        self._fonts = fonts

    def addObjects(self, document: Any) -> None:
        for name, font in self._fonts():
            document.idToObject["BasicFonts"].dict[name] = document.Reference(font)


def subset_codes(canvas: Canvas, font_name: str, text: str) -> list[tuple[str, bytes]]:
    """The text as codes, each run of them with the name of the font's subset that holds it."""
    font: Any = getFont(font_name)
    document = vars(canvas)["_doc"]
    return [(font.getSubsetInternalName(part, document), codes) for part, codes in font.splitString(text, document)]


def take_operators(canvas: Canvas, draw: Callable[[], None]) -> str:
    """The operators that `draw` writes, which the page does not keep."""
    code: list[str] = vars(canvas)["_code"]
    start = len(code)
    draw()
    operators = " ".join(code[start:])
    del code[start:]
    return operators


class Jpeg(ImageReader):
    """ReportLab embeds a JPEG as it is, and would decode it only to tell it from others."""

    _dataA = None

    def getRGBData(self) -> bytes:
        return bytes(self.fp.getvalue())
