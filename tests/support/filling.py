"""A player with a PDF viewer."""

import ctypes
import io
import json

import pypdfium2
import pypdfium2.raw as pdfium
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from veilkeeper.exchange.exporting import export
from veilkeeper.paper.options import PrintOptions
from veilkeeper.paper.slots import ATTACHMENT


def exported(campaign, ids=None, name="sheet.pdf", **options):
    export(campaign, out := campaign.path.with_name(name), ids, PrintOptions(**{"fillable": True} | options))
    return out


def carried(pdf):
    return json.loads(PdfReader(pdf).attachments[ATTACHMENT][0])


def _wanted(pdf, values, sheet):
    """`values` are by dotted path from the character. Pips take how many to tick, or a set of places from 1."""
    slots = carried(pdf)["sheets"][sheet]["slots"]
    slots = {".".join(slot["path"][2 * (slot["path"][0] == "characters") :]): slot for slot in slots}
    wanted = {}
    for path, value in values.items():
        names = slots[path]["names"]
        if slots[path]["kind"] == "pips":
            places = value if isinstance(value, set) else range(1, value + 1)
            wanted |= {name: place in places for place, name in enumerate(names, 1)}
        else:
            wanted[names[-1]] = str(value)
    return wanted


def fill(pdf, values, sheet=0):
    """As a script would, with pypdf."""
    wanted, writer = _wanted(pdf, values, sheet), PdfWriter(clone_from=pdf)
    for widget in (mark.get_object() for page in writer.pages for mark in page.get("/Annots", ())):
        if isinstance(value := wanted.get(widget.get("/T")), bool):
            widget[NameObject("/V")] = widget[NameObject("/AS")] = NameObject("/Yes" if value else "/Off")
        elif value is not None:
            widget[NameObject("/V")] = TextStringObject(value)
    writer.write(pdf)
    return pdf


def type_in(pdf, values, sheet=0):
    """With clicks and keys in PDFium, the viewer inside Chrome, and then its Save."""
    wanted, reader = _wanted(pdf, values, sheet), PdfReader(pdf)
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        document.init_forms()
        form = document.formenv
        for page, read in zip(document, reader.pages, strict=True):
            for widget in (mark.get_object() for mark in read.get("/Annots", ())):
                if (value := wanted.get(widget.get("/T"))) is None or value is (widget.get("/V") == "/Yes"):
                    continue
                left, bottom, right, top = map(float, widget["/Rect"])
                for step in (pdfium.FORM_OnMouseMove, pdfium.FORM_OnLButtonDown, pdfium.FORM_OnLButtonUp):
                    step(form, page, 0, (left + right) / 2, (bottom + top) / 2)
                if widget["/FT"] == "/Ch":
                    pdfium.FORM_SetIndexSelected(form, page, list(widget["/Opt"]).index(value), True)
                elif isinstance(value, str):
                    pdfium.FORM_SelectAllText(form, page)
                    keys = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le"))
                    pdfium.FORM_ReplaceSelection(form, page, ctypes.cast(keys, pdfium.FPDF_WIDESTRING))
                pdfium.FORM_ForceToKillFocus(form)
        document.save(saved := io.BytesIO())
    pdf.write_bytes(saved.getvalue())
    return pdf
