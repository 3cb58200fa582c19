"""What can be read from an exported PDF, whichever viewer saved it last: its attachment and its form fields."""

import base64
import codecs
import io
import json
import logging
import zlib
from collections.abc import Iterator
from itertools import count, takewhile
from typing import Any, NamedTuple

import msgspec
from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    StreamObject,
    TextStringObject,
    create_string_object,
)

from veilkeeper.core import limits
from veilkeeper.core.refusal import Refusal
from veilkeeper.paper.forms.slots import ATTACHMENT, SHEETS_FORMAT, SHEETS_VERSION, SPARE_FIELD, Carried

# pypdf logs each flaw that it works round, and Python would print those.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_MOST_UNPACKED = 75_000_000
"""Bytes, as pypdf allows the attachment."""


class Pdf(NamedTuple):
    carried: Carried
    fields: dict[str, str]
    """What each form field holds. A tick box holds "Yes" or "Off"."""
    drawn_on: bool
    """Whether it has comments or ink, which cannot be read back."""


class _Heading(msgspec.Struct):
    format: str
    version: int


def read_pdf(name: str, data: bytes) -> Pdf:
    try:
        reader = PdfReader(io.BytesIO(data[data.index(b"%PDF") :]))
        attached = next((each.content for each in reader.attachment_list if each.name == ATTACHMENT), None)
        marks = list(_annotations(reader))
        fields = dict(_field(mark) for mark in marks if _get(mark, "/Subtype") == "/Widget")
        drawn_on = any(_get(mark, "/Subtype") in ("/FreeText", "/Ink", "/Text") for mark in marks)
        if attached is None:
            attached = _spare_copy(fields)
    except (FileNotDecryptedError, DependencyError):
        raise Refusal(f"{name} is encrypted: save a copy without a password, and import that.") from None
    except LimitReachedError:
        raise Refusal(
            f"{name} unpacks to more than the {_MOST_UNPACKED // 1_000_000} MB that Veilkeeper reads from a PDF."
        ) from None
    except Exception:  # On a damaged file, pypdf raises errors of nearly every type.
        raise Refusal(f"{name} is a PDF that is damaged or cut short, and cannot be read.") from None
    if attached is None:
        raise Refusal(
            f"{name} carries no character. Either Veilkeeper did not export it, or it was flattened or printed to a "
            "new PDF since, which drops the data. Import the original, saved with your viewer’s Save."
        )
    return Pdf(_carried(name, attached), fields, drawn_on)


def _spare_copy(fields: dict[str, str]) -> bytes | None:
    """The data from the hidden fields of a fillable sheet, whose viewer has dropped the attachment."""
    names = takewhile(fields.__contains__, map(SPARE_FIELD.format, count(1)))
    if not (text := "".join(fields[name] for name in names)):
        return None
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(base64.b64decode(text), _MOST_UNPACKED)
    if unpacker.unconsumed_tail:
        raise LimitReachedError
    if not unpacker.eof:
        raise EOFError
    return data


def _carried(name: str, attached: bytes) -> Carried:
    damaged = Refusal(f"The character data attached to {name} is damaged: export the sheet again.")
    try:
        # Before all else, since a newer version may have changed anything.
        heading = msgspec.json.decode(attached, type=_Heading)
        if heading.version > SHEETS_VERSION:
            raise Refusal(f"{name} was exported by a newer Veilkeeper: update to read it.")
        carried = msgspec.json.decode(attached, type=Carried)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise damaged from None
    slots = (slot for sheet in carried.sheets for slot in sheet.slots)
    if carried.format != SHEETS_FORMAT or any(not slot.names or len(slot.names) != len(slot.printed) for slot in slots):
        raise damaged
    if not carried.sheets:
        raise Refusal(f"{name} has no character’s sheet in it.")
    if len(carried.sheets) > limits.CHARACTERS:
        raise Refusal(f"{name} has more sheets than the limit of {limits.CHARACTERS:,}.")
    return carried


def _annotations(reader: PdfReader) -> Iterator[DictionaryObject]:
    """From the pages, since flattening may leave the form's own list of fields behind, with stale values."""
    for page in reader.pages:
        marks = _get(page, "/Annots")
        for mark in marks if isinstance(marks, ArrayObject) else ():
            if isinstance(found := mark.get_object(), DictionaryObject):
                yield found


def _field(widget: DictionaryObject) -> tuple[str, str]:
    """Some viewers part a field from its widget when they save, and leave its name and value on a parent."""
    family = [widget]
    while len(family) < limits.NESTING and isinstance(parent := _get(family[-1], "/Parent"), DictionaryObject):
        family.append(parent)
    name = ".".join(_text(each["/T"]) for each in reversed(family) if "/T" in each)
    kind, value = (next((each[key] for each in family if key in each), None) for key in ("/FT", "/V"))
    if _text(kind) == "/Btn":
        state = _text(value) or _text(_get(widget, "/AS"))
        return name, "Off" if state.removeprefix("/") in ("", "Off") else "Yes"
    return name, _text(value)


def _get(entries: DictionaryObject, key: str) -> Any:
    """Unlike `get`, follows a reference."""
    return entries[key] if key in entries else None  # noqa: SIM401


def _text(value: Any) -> str:
    if isinstance(value, ArrayObject):
        value = value[0].get_object() if value else None
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, NameObject):
        return str(value)
    if isinstance(value, TextStringObject | bytes):
        raw = bytes(value) if isinstance(value, bytes) else value.original_bytes
        # PDF 2.0 allows UTF-8, which pypdf takes for the older encoding.
        if raw.startswith(codecs.BOM_UTF8) or isinstance(value, bytes):
            return raw.decode(json.detect_encoding(raw), errors="replace")
    return str(value) if isinstance(value, str | int | float) else ""
