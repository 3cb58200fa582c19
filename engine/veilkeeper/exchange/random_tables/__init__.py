"""Players' own random tables, from whatever they were kept in."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import PurePath
from typing import Any, NamedTuple

from veilkeeper.core import limits
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import numbered, shortened
from veilkeeper.exchange.document import foreign_kind
from veilkeeper.exchange.files import decoded, too_large
from veilkeeper.exchange.json_text import check_limits, parse
from veilkeeper.exchange.random_tables.markup import LINK
from veilkeeper.exchange.random_tables.packages import holds_tables, in_force, read_package
from veilkeeper.exchange.random_tables.settling import settle
from veilkeeper.exchange.random_tables.sketch import Guess, Reading, Sketch
from veilkeeper.exchange.random_tables.text import read_text
from veilkeeper.story.import_moves import MOST_TABLES, blaming
from veilkeeper.story.random_tables.references import name_key
from veilkeeper.story.random_tables.rows import Table

MOST_LINES = 50_000
_JSON = re.compile(r'\s*(?:\{\s*(?:["\'“}/]|$)|\[\s*(?:[{"]|\]\s*$))')
_BRACKET_FIRST = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+[\[{]")
_SUFFIX = re.compile(r"\.(?:te?xt|md|markdown|[ct]sv|json|db|html?)$", re.IGNORECASE)
_OTHER_KINDS = {
    b"PK\x03\x04": "a workbook, a document or an archive: save the table as CSV or text, or copy and paste it",
    b"\xd0\xcf\x11\xe0": "a workbook or a document: save the table as CSV or text, or copy and paste it",
    b"{\\rtf": "rich text: save the table as plain text, or copy and paste it",
    b"%PDF": "a PDF: copy the table in your viewer, and paste it",
    b"SQLite format 3": "a database: if it is a campaign, open it and export what you want from it",
}


class Found(NamedTuple):
    tables: tuple[Table, ...] = ()
    warnings: tuple[str, ...] = ()
    guesses: tuple[Guess, ...] = ()


Sketched = tuple[Reading, list[Sketch]]


def read_tables(files: Iterable[tuple[str, bytes]], changed: Collection[str] = ()) -> Found:
    """Every table in these named files. `changed` has the keys of the guesses to turn round."""
    readings = ((Reading(name, changed), data) for name, data in files)
    return settled([sketched(content_of(data, reading), reading) for reading, data in readings])


def content_of(data: bytes, reading: Reading) -> Any:
    """The file's text or, if it is JSON, its value in a tuple."""
    name = reading.name
    if len(data) > limits.FILE_BYTES:
        raise too_large(name, limits.FILE_BYTES)
    if kind := next((kind for start, kind in _OTHER_KINDS.items() if data.startswith(start)), ""):
        raise Refusal(f"{name} is {kind}.")
    # Before decoding, since one emoji makes a whole text take four times the memory.
    if _BRACKET_FIRST.match(data):
        check_limits(data, name)
    elif not name.lower().endswith(".json") and max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise Refusal(f"{name} has more than {MOST_LINES:,} lines. A table has at most {limits.TABLE_ROWS:,} rows.")
    text = decoded(data, name, reading.warnings).lstrip("\ufeff").rstrip("\x1a")  # Old Windows programs end with that.
    if not (name.lower().endswith(".json") or _JSON.match(text)):
        return re.sub("[\x01-\x03]", "", text.replace("\r\n", "\n").replace("\r", "\n"))
    if name.lower().endswith(".db"):
        return (in_force(parse("[" + re.sub(r"(?<=\})\s*\n(?=\{)", ",\n", text) + "]", name)),)
    return (parse(text, name),)


def sketched(content: Any, reading: Reading) -> Sketched:
    if not isinstance(content, str) and not holds_tables(raw := content[0]):
        if foreign_kind(raw) == "a Foundry folder":
            return reading, []
        if not (isinstance(raw, dict) and raw.get("tables")):
            raise Refusal(f"{reading.name} is {foreign_kind(raw) or 'JSON'}, and holds no random table.")
    with blaming(reading.name):
        sketches = read_text(content, reading) if isinstance(content, str) else read_package(content[0])
    if len(sketches) > MOST_TABLES:
        raise Refusal(f"{reading.name} has {len(sketches):,} tables, and the limit for one file is {MOST_TABLES:,}.")
    if not any(line.text for sketch in sketches for line in sketch.lines):
        raise Refusal(f"{reading.name} holds no random table: it has no rows with text.")
    stem = _SUFFIX.sub("", reading.name).strip() or "Table"
    for sketch in sketches:
        sketch.name, sketch.parents = sketch.name or stem, (stem, *sketch.parents)
        sketch.ids += [PurePath(reading.name).stem] * (len(sketches) == 1)
    return reading, sketches


def settled(files: list[Sketched]) -> Found:
    """One import's tables: named apart, and linked to each other."""
    every = [sketch for _, sketches in files for sketch in sketches]
    targets = {name_key(each): sketch for sketch in reversed(every) for each in (sketch.name, *sketch.ids)}
    _name_apart(every)
    tables, warnings = [], []
    for reading, sketches in files:
        warnings += reading.warnings
        for sketch in sketches:
            resolve = partial(_reference, targets, sketch.remarks)
            sketch.lines = [line._replace(text=LINK.sub(resolve, line.text).strip(" —")) for line in sketch.lines]
            source = reading.name if len(sketches) == 1 else f"{reading.name}, “{sketch.name}”"
            with blaming(source):
                table, remarks = settle(sketch)
            tables += [table] if table else []
            warnings += [f"{source}: {remark}" for remark in dict.fromkeys(remarks)]
    if files and not tables:
        raise Refusal(f"{files[0][0].name} holds no random table that has a row to draw.")
    return Found(tuple(tables), tuple(warnings), tuple(dict.fromkeys(g for each, _ in files for g in each.guesses)))


def _name_apart(sketches: list[Sketch]) -> None:
    """Namesakes take on the names of what they stand in, as far out as tells them apart, and then a number."""
    for _ in range(max((len(each.parents) for each in sketches), default=0)):
        uses = Counter(name_key(each.name) for each in sketches)
        places = Counter((name_key(each.name), each.parents) for each in sketches)
        for each in sketches:
            if each.parents and uses[key := name_key(each.name)] > places[key, each.parents]:
                each.name, each.parents = f"{each.parents[-1]}: {each.name}", each.parents[:-1]
    taken: set[str] = set()
    for each in sketches:
        name = shortened(each.name.replace("{", "(").replace("}", ")"), limits.NAME)
        each.name = numbered(name, lambda name: name_key(name) in taken)
        taken.add(name_key(each.name))


def _reference(targets: dict[str, Sketch], remarks: list[str], link: re.Match[str]) -> str:
    target, label, surely = link[1].removeprefix("!"), link[2], link[1].startswith("!")
    # An Obsidian link may give its note's folder, or no note at all.
    tried = target, target.rpartition("/")[2] * surely, "^" + target.rpartition("^")[2], label * surely
    if found := next((targets[key] for key in map(name_key, tried) if key in targets), None):
        return f"{{{found.name}}}"
    if surely:
        remarks.append(f"a row draws from “{label}”, which is not in this import. Add a table of that name.")
    return f"{{{label}}}" if surely else label
