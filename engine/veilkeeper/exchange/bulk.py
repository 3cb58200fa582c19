"""Limits that a large file is held to as bytes, since parsing it first could take a minute and gigabytes."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from veilkeeper.core import limits
from veilkeeper.core.refusal import Refusal

LARGE = 2_000_000
"""Anything smaller is cheap to parse, and then gets a refusal that names the very field."""
_RECORDS = (5_000_000, 1_000_000)
"""The most values, and the most lists and objects, before the journal."""
_WITH_JOURNAL = (12_000_000, 3_000_000)
_MOST_ROWS = 100_000
_INNERMOST = re.compile(rb"\[,*+\]")
_EMOJI = re.compile(rb"[\xf0-\xf4][\x80-\xbf]{3}")
_FEW_EMOJI = 100_000
_PICTURE_TEXT = limits.PICTURE_BYTES * 4 // 3 + 4
_JSON = re.compile(rb'(?:\xef\xbb\xbf)*+\s*+(?:\{\s*+"|\[\s*+[-\[{"\dtfnNI])')
_JOURNAL = re.compile(rb'"journal": ?\[')
_PICTURE = re.compile(rb"[\w+/=:;,.\\-]*+")
_STRING = re.compile(rb'"[^"]*+"?')
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_ONE_BRACKET = bytes.maketrans(b"{}", b"[]")


def too_deep(name: str) -> Refusal:
    return Refusal(f"{name} is nested past the limit of {limits.NESTING} levels.")


def looks_like_json(data: bytes) -> bool:
    return bool(_JSON.match(data))


def weigh_json(data: bytes, name: str) -> None:
    """`data` is UTF-8, or another encoding that leaves ASCII as it is."""
    if len(data) <= LARGE:
        return
    # Other escapes of the same length, so that every quotation mark that is left opens or closes a string.
    if b"\\" in data:
        data = data.replace(b"\\\\", b"\\/")
        data = data.replace(b'\\"', b"\\/")
    journal = _JOURNAL.search(data)
    parting = journal.start() if journal else len(data)
    outline = _outline(data[:parting], name, _RECORDS)
    _weigh_lists(outline, name)
    _count_characters(data, name)
    if journal:
        outline += _outline(data[parting:], name, _WITH_JOURNAL)
    brackets = outline.replace(b",", b"")
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets:
        raise too_deep(name)
    _weigh_texts(data, name)


def without_emoji(data: bytes) -> bytes:
    """The same JSON with emoji as escapes, since a single one makes Python spend four bytes on every character."""
    if b"\xf0" not in data:
        return data
    try:
        return _EMOJI.sub(lambda emoji: json.dumps(emoji[0].decode())[1:-1].encode(), data, _FEW_EMOJI)
    except UnicodeDecodeError:
        return data


def long_stretches(data: bytes, mark: bytes, most: int) -> Iterator[tuple[int, int]]:
    """Where more than `most` bytes go by without the mark. It strides, so that many marks cost no more than few."""
    start = 0
    while start + most < len(data):
        end = data.rfind(mark, start, start + most + 1)
        if end < 0:
            end = found if (found := data.find(mark, start)) >= 0 else len(data)
            yield start, end
        start = end + 1


def _outline(data: bytes, name: str, most: tuple[int, int]) -> bytes:
    """Only the brackets and commas that are outside strings."""
    values, containers = most
    marks = data.translate(_ONE_BRACKET, _NOT_STRUCTURE)
    if marks.count(b'"') > 4 * values:
        raise _too_many(name, f"{values:,} values")
    marks = marks.replace(b'""', b"")
    if marks.count(b'"') > 2 * containers:
        raise _too_many(name, f"{containers:,} texts")
    outline = _STRING.sub(b"", marks)
    if b"[" * (limits.NESTING + 1) in outline:
        raise too_deep(name)
    if outline.count(b"[") > containers:
        raise _too_many(name, f"{containers:,} lists and objects")
    if outline.count(b",") > values:
        raise _too_many(name, f"{values:,} values")
    return outline


class _Cast(msgspec.Struct):
    characters: list[msgspec.Raw] = []


def _count_characters(data: bytes, name: str) -> None:
    """Skims the file without building it. Whatever else is wrong with it is left for the parser to tell."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
        cast = len(msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=_Cast).characters)
        if cast > limits.CHARACTERS:
            raise Refusal(f"{name}: A campaign holds at most {limits.CHARACTERS:,} characters, and this has {cast:,}.")


def _weigh_lists(outline: bytes, name: str) -> None:
    """From the inside out: once a list's own lists are gone, its commas stand side by side."""
    for _ in range(limits.NESTING):
        if any(long_stretches(outline.replace(b"]", b"["), b"[", _MOST_ROWS)):
            raise _too_many(name, f"{_MOST_ROWS:,} rows in one list")
        outline, removed = _INNERMOST.subn(b"", outline)
        if not removed:
            return


def _too_many(name: str, limit: str) -> Refusal:
    return Refusal(
        f"{name} is past the limit of {limit}. A campaign holds at most {limits.CHARACTERS:,} characters, a list on "
        f"a sheet {limits.ROWS:,} rows, and a random table {limits.TABLE_ROWS:,}."
    )


def _weigh_texts(data: bytes, name: str) -> None:
    quotes = counted = 0
    for start, end in long_stretches(data, b'"', limits.TEXT):
        quotes, counted = quotes + data.count(b'"', counted, start), start
        if quotes % 2 and _is_too_long(data, start, end):
            line = data.count(b"\n", 0, start) + 1
            raise Refusal(
                f"{name} has a text on line {line:,} that is past the limit of {limits.TEXT:,} characters, "
                f"or of {limits.PICTURE_BYTES // 1_000_000} MB for a picture."
            )


def _is_too_long(data: bytes, start: int, end: int) -> bool:
    if end - start <= _PICTURE_TEXT and _PICTURE.fullmatch(data, start, end):
        return False
    # An escaped emoji takes twelve bytes.
    if end - start > 12 * limits.TEXT:
        return True
    with suppress(ValueError):
        text: str = json.loads(f'"{data[start:end].decode(errors="replace")}"', strict=False)
        return len(text) - text.count("\r\n") > limits.TEXT
    return False
