"""All of paper's text: which font draws each character, how wide it is, and where lines break."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

import veilkeeper_data
from veilkeeper.paper.lettering import Words
from veilkeeper.paper.look import Family, Style
from veilkeeper.paper.pieces import SLACK, Align, Piece, Placed, group, stack

_FONTS: dict[Family, tuple[str, ...]] = {
    "display": ("Oswald-Medium", "FiraSans-SemiBold", "Alegreya-Regular"),
    "story": ("Alegreya-Regular", "FiraSans-Regular", "Oswald-Medium"),
    "label": ("FiraSans-Regular", "Alegreya-Regular", "Oswald-Medium"),
    "strong": ("FiraSans-SemiBold", "Alegreya-Regular", "Oswald-Medium"),
}
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_NOT_PLAIN = re.compile("[^ -~]")
_BLANK_LINES = re.compile(r"(?:\r?\n){4,}")
_BATCH = 100
"""Lines are held in batches, so that breaking a page does not walk through all that are still to come."""


@cache
def font(name: str) -> TTFont:
    # Without `asciiReadable`, a PDF embeds only the glyphs that it uses.
    loaded = TTFont(name, str(veilkeeper_data.FOLDER / "fonts" / f"{name}.ttf"), asciiReadable=False)
    registerFont(loaded)
    return loaded


def first_font(family: Family) -> str:
    return font(_FONTS[family][0]).fontName


def describe_missing(characters: Iterable[str]) -> str:
    """The warning for characters that no font has."""
    return f"No font has {', '.join(unicodedata.name(each, f'U+{ord(each):04X}') for each in sorted(characters))}."


def words(text: str, style: Style) -> Words:
    """One line, however long: for the program's own short words and figures."""
    return _line(_printable(text, style), style)


def paragraph(text: str, style: Style, width: float, align: Align = "left") -> Piece:
    """Wrapped to `width`, with the writer's own line breaks. It is only as wide as it needs, unless set right."""
    typed = _BLANK_LINES.sub("\n\n\n", text.strip()).splitlines()
    marks = [_line(line, style) for each in typed for line in _balanced(_printable(each, style), style, width)]

    def placed(some: list[Words]) -> Piece:
        return group(
            Placed(width - line.width if align == "right" else 0, n * style.leading, line)
            for n, line in enumerate(some)
        )

    if len(marks) <= _BATCH:
        return placed(marks)
    return stack(placed(marks[start : start + _BATCH]) for start in range(0, len(marks), _BATCH))


@lru_cache(maxsize=8192)
def _glyph(character: str, family: Family) -> tuple[str, float]:
    """The first of the family's fonts that has it, and its width in ems. No name if none has."""
    for name in _FONTS[family]:
        face = font(name).face
        if face.charToGlyph.get(ord(character)):
            return name, font(name).stringWidth(character, 1)
    return "", 0


def _printable(text: str, style: Style) -> str:
    """ReportLab would drop a character that no font has, so its code is spelt out instead."""

    def drawable(match: re.Match[str]) -> str:
        character = match[0]
        if character.isspace() or unicodedata.category(character) == "Cc":
            return " "
        return character if _glyph(character, style.family)[0] else f"[U+{ord(character):04X}]"

    text = unicodedata.normalize("NFC", text.upper() if style.capitals else text)
    return _NOT_PLAIN.sub(drawable, _UNSEEN.sub("", text.expandtabs(4)))


def _width(text: str, style: Style) -> float:
    family = style.family
    return sum([_glyph(character, family)[1] for character in text]) * style.size + len(text) * style.tracking


def _line(text: str, style: Style) -> Words:
    runs = groupby(text, key=lambda character: _glyph(character, style.family)[0])
    return Words(_width(text, style), style.leading, tuple((name, "".join(run)) for name, run in runs), style)


def _balanced(text: str, style: Style, width: float) -> list[str]:
    """Two or three lines are evened out rather than end on a stub."""
    lines = list(_wrapped(text, style, width))
    if len(lines) in (2, 3) and _width(lines[-1], style) < width / 6:
        evened = list(_wrapped(text, style, width * 0.85))
        if len(evened) == len(lines) and " ".join(evened) == " ".join(lines):
            return evened
    return lines


def _wrapped(text: str, style: Style, width: float) -> Iterator[str]:
    line, room = "", width + SLACK
    for spaces, word in re.findall(r"( *)([^ ]+)", text):
        if (needed := _width(spaces + word, style)) <= room:
            line, room = line + spaces + word, room - needed
        elif (needed := _width(word, style)) <= width:
            yield line
            line, room = word, width + SLACK - needed
        else:  # No line could hold it, so it breaks between letters.
            for character in spaces[:1] + word:
                if (needed := _width(character, style)) > room and line:
                    yield line
                    line, room = "", width + SLACK
                line, room = line + character, room - needed
    yield line
