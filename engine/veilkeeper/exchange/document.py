"""An exported character or campaign, read as far as its heading: what it is, and for which game."""

from pathlib import Path
from typing import NamedTuple

from veilkeeper.core import limits
from veilkeeper.core.editing.documents import CAMPAIGN_FORMAT, CHARACTER_FORMAT, VERSION
from veilkeeper.core.model.reading import quoted, read, spelling, wrong
from veilkeeper.core.model.values import Json, RequiredName, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.files import read_bytes
from veilkeeper.exchange.json_text import read_json
from veilkeeper.story.import_moves import blaming

_HEADING = ("format", "version", "game", "pictures")
_FOUNDRY = {
    "command": "macro",
    "sorting": "folder",
    "prototypeToken": "actor",
    "token": "actor",
    "pages": "journal entry",
    "walls": "scene",
    "sounds": "playlist",
    "system": "item",
}
"""By a field that only such a document has."""
COLLECTION_FORMAT = "veilkeeper-collection"
_FORMATS = {spelling(CHARACTER_FORMAT): False, spelling(CAMPAIGN_FORMAT): True}


class _Heading(Value):
    game: RequiredName
    pictures: dict[str, bytes] = {}  # noqa: RUF012 (msgspec copies an empty default)


class _Version(Value):
    version: int = VERSION


class Document(NamedTuple):
    name: str
    is_campaign: bool
    game: str
    pictures: dict[str, bytes]
    fields: Json
    """All but the heading, with keys as the app spells them."""
    warnings: list[str]


def read_file(path: Path) -> tuple[str, bytes]:
    """A file's name as refusals give it, and its bytes."""
    return path.name.encode(errors="replace").decode()[: limits.NAME], read_bytes(path, limits.FILE_BYTES)


def is_pdf(data: bytes) -> bool:
    """Viewers allow a little debris before the header. JSON that only mentions one starts with a brace."""
    debris, header, _ = data[:1024].partition(b"%PDF")
    return bool(header) and b"{" not in debris and not debris.startswith(b"SQLite")


def read_document(name: str, data: bytes) -> Document:
    if data.startswith(b"SQLite format 3\0"):
        raise Refusal(f"{name} is not JSON: if it is a campaign, open it and export what you want from it.")
    warnings: list[str] = []
    return document_of(read_json(data, name, warnings), name, warnings)


def document_of(raw: object, name: str, warnings: list[str]) -> Document:
    if not isinstance(raw, dict):
        raise Refusal(f"{name} holds {quoted(raw)}, but a character or a campaign must be one JSON object.")
    if {"format", "game"}.isdisjoint(map(spelling, raw)):
        what = f"is {kind}, and" if (kind := foreign_kind(raw)) else "names no “game” and has no “rows”, so it is"
        raise Refusal(f"{name} {what} neither a Veilkeeper character nor a random table.")
    with blaming(name):
        fields = _respelled(raw)
        heading = {key: fields.pop(key, None) for key in _HEADING}
        kind = heading.pop("format")
        if kind == COLLECTION_FORMAT:
            raise Refusal("This is a collection. Import it on the page “My collection”.")
        if kind is not None and spelling(str(kind)) not in _FORMATS:
            raise Refusal(f"format is {quoted(kind)}, so this is not a Veilkeeper character or campaign.")
        # Before all else, since a newer version may have changed anything.
        version = read(_Version, {"version": heading.pop("version")}).version
        if version > VERSION:
            raise Refusal(f"This was saved by a newer Veilkeeper (version {version} of the format): update to read it.")
        if version < 1:
            raise wrong("version", "at least 1", version)
        rest = read(_Heading, heading)
    is_campaign = "characters" in fields if kind is None else _FORMATS[spelling(kind)]
    return Document(name, is_campaign, spelling(rest.game).replace("_", "-"), rest.pictures, fields, warnings)


def foreign_kind(raw: object) -> str:
    """What another program's JSON is, if that can be told."""
    if not isinstance(raw, dict) or "game" in raw or {"_id", "_key", "flags"}.isdisjoint(raw):
        return ""
    return "a Foundry " + next((kind for field, kind in _FOUNDRY.items() if field in raw), "document")


def _respelled(raw: Json) -> Json:
    fields: Json = {}
    for key, value in raw.items():
        if spelling(key) in fields:
            raise Refusal(f"{quoted(spelling(key))} is given twice.")
        fields[spelling(key)] = value
    return fields
