"""JSON as people's editors save it: held to the limits, and strict wherever the meaning is in doubt."""

import gc
import json
import math
import re
from collections import Counter
from typing import Any

import msgspec

from veilkeeper.core import limits
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.values import Json
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened
from veilkeeper.exchange.files import decoded, too_large

_BEFORE_JOURNAL, _IN_JOURNAL = (5_000_000, 1_000_000), (12_000_000, 3_000_000)
"""The most values, and the most lists and objects."""
_MOST_ROWS = 100_000
_JOURNAL = re.compile(rb'"journal": ?\[')
_SQUARE, _ALL_BUT_MARKS = bytes.maketrans(b"{}", b"[]"), bytes(set(range(256)) - set(b'"[]{}'))
_TOO_DEEP = f"is nested past the limit of {limits.NESTING} levels"
_NEARBY = 10_000


class _Unfit(Exception):
    """What is wrong, as the rest of a sentence that begins with the file's name."""


def read_json(data: bytes, name: str, warnings: list[str]) -> Any:
    check_limits(data, name)
    return parse(decoded(data, name, warnings), name)


def check_limits(data: bytes, name: str) -> None:
    """Call it before decoding and parsing, which for a file past them could take a minute and gigabytes."""
    if len(data) > limits.FILE_BYTES:
        raise too_large(name, limits.FILE_BYTES)
    if b"\0" in data[:4]:  # UTF-16 or UTF-32, in which a letter's byte may look like a bracket.
        data = decoded(data, name, []).encode()
    # Commas and brackets bound the counts from above. Those inside texts are few beside the limits.
    journal = found.start() if (found := _JOURNAL.search(data)) else len(data)
    for span, (values, containers) in (((0, journal), _BEFORE_JOURNAL), ((journal, len(data)), _IN_JOURNAL)):
        if data.count(b"[", *span) + data.count(b"{", *span) > containers:
            raise Refusal(f"{name} {_past(f'{containers:,} lists and objects, or {limits.NESTING} levels of them')}.")
        if data.count(b",", *span) > values:
            raise Refusal(f"{name} {_past(f'{values:,} values')}.")
    # With only the brackets outside texts left, each round takes the innermost level away.
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_SQUARE, _ALL_BUT_MARKS)
    brackets = re.sub('"[^"]*"', "", marks.replace(b'""', b"").decode())
    for _ in range(limits.NESTING):
        brackets = brackets.replace("[]", "")
    if "[]" in brackets:
        raise Refusal(f"{name} {_TOO_DEEP}.")


def parse(text: str, name: str) -> Any:
    if not text or text.isspace():
        raise Refusal(f"{name} is empty.")
    # Parsing makes no cycles, and looking for them would take longer than the parsing.
    collecting = gc.isenabled()
    gc.disable()
    try:
        # Not strict, so that a line break or a tab may be typed inside a note.
        value = json.loads(text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite, strict=False)
        _check_rows(value)
        if "\\ud" in text or "\\uD" in text:
            msgspec.json.encode(value)  # Python's parser lets half an escaped emoji through, and no file can store one.
    except json.JSONDecodeError as error:
        raise Refusal(f"{name} is not valid JSON: {_syntax(error)}.") from None
    except RecursionError:
        raise Refusal(f"{name} {_TOO_DEEP}.") from None
    except UnicodeEncodeError as error:
        around = error.object[max(error.start - 20, 0) : error.end + 20]
        raise Refusal(f"{name} holds a broken Unicode character, in {quoted(around)}.") from None
    except ValueError:
        raise Refusal(f"{name} holds a number that is too large.") from None
    except _Unfit as unfit:
        raise Refusal(f"{name} {unfit}.") from None
    finally:
        if collecting:
            gc.enable()
    return value


def _object(pairs: list[tuple[str, Any]]) -> Json:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        one, other, *_ = (value for key, value in pairs if key == twice)
        raise _Unfit(f"gives {quoted(twice)} twice in one object, as {quoted(one)} and as {quoted(other)}: keep one")
    return fields


def _finite(written: str) -> float:
    if math.isfinite(number := float(written)):
        return number
    raise _Unfit(f"holds {shortened(written)}, which is {'not a number' if math.isnan(number) else 'too large'}")


def _check_rows(value: Any) -> None:
    if isinstance(value, list) and len(value) > _MOST_ROWS:
        raise _Unfit(_past(f"{_MOST_ROWS:,} rows in one list"))
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key != "journal"]
    for each in value if isinstance(value, list) else ():
        if isinstance(each, dict | list):
            _check_rows(each)


def _past(limit: str) -> str:
    return (
        f"is past the limit of {limit}. A campaign holds at most {limits.CHARACTERS:,} characters, a list on "
        f"a sheet {limits.ROWS:,} rows, and a random table {limits.TABLE_ROWS:,}"
    )


def _syntax(error: json.JSONDecodeError) -> str:
    before = error.doc[max(error.pos - _NEARBY, 0) : error.pos].rstrip()
    rest = error.doc[error.pos : error.pos + _NEARBY].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "it ends too early"
    place = f"line {error.lineno:,}, column {error.colno:,}" if "\n" in error.doc else f"column {error.colno:,}"
    if (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        return f"there is a comma too many near {place}"
    if "escape" in error.msg:
        return f"a backslash in text must be doubled at {place}"
    if error.msg.startswith("Expecting ','") and rest[0] in '"{[':
        return f"a comma is missing before {place}"
    if rest[0] in "'‘’“”":
        return f"text needs straight double quotes at {place}"
    if rest.startswith(("//", "/*", "#")):
        return f"JSON allows no comments, and there is one at {place}"
    found = "".join(letter for letter in shortened(rest.partition("\n")[0], 20) if letter.isprintable())
    return f"“{found}” is unexpected at {place}"
