"""Which font draws a character: a main font, else a bundled fallback, else one of the system's."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from string import digits

import uharfbuzz as hb
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

import veilkeeper_data
from veilkeeper.paper.look import Family

MAIN_FONTS: dict[Family, tuple[str, ...]] = {
    "display": ("Oswald-Medium", "FiraSans-SemiBold", "Alegreya-Regular"),
    "story": ("Alegreya-Regular", "FiraSans-Regular", "Oswald-Medium"),
    "story bold": ("Alegreya-Bold", "FiraSans-SemiBold", "Oswald-Medium"),
    "story italic": ("Alegreya-Italic", "FiraSans-Regular", "Oswald-Medium"),
    "story bold italic": ("Alegreya-BoldItalic", "FiraSans-SemiBold", "Oswald-Medium"),
    "label": ("FiraSans-Regular", "Alegreya-Regular", "Oswald-Medium"),
    "strong": ("FiraSans-SemiBold", "Alegreya-Regular", "Oswald-Medium"),
}
_BOLD = "NotoSansHebrew-Bold", "NotoSansArabic-Bold", "DroidSansFallback"
_SERIF = "NotoSerifHebrew-Regular", "NotoNaskhArabic-Regular", "DroidSansFallback"
_SANS = "NotoSansHebrew-Regular", "NotoNaskhArabic-Regular", "DroidSansFallback"
_FALLBACKS = dict.fromkeys(MAIN_FONTS, _BOLD) | {"story": _SERIF, "story italic": _SERIF, "label": _SANS}
CONTROL_MARKS = "\u200c\u200d\u200e\u200f"
"""Joiners and direction marks: unseen, but they change how their neighbours are set."""


def _path(name: str) -> Path:
    return veilkeeper_data.FOLDER / "fonts" / f"{name}.ttf"


@cache
def font(name: str) -> TTFont:
    # Without `asciiReadable`, a PDF embeds only the glyphs that it uses.
    loaded = TTFont(name, str(_path(name)), asciiReadable=False)
    _line_up_figures(loaded, shaper(name))
    registerFont(loaded)
    return loaded


def _line_up_figures(loaded: TTFont, source: hb.Font) -> None:
    """Alegreya's usual 0 looks like an o. ReportLab knows no OpenType features, so it is told which glyphs to use."""
    buffer = hb.Buffer()
    buffer.add_str(digits)
    buffer.guess_segment_properties()
    hb.shape(source, buffer, {"lnum": True})
    for digit, glyph in zip(digits, buffer.glyph_infos, strict=True):
        loaded.face.charToGlyph[ord(digit)] = glyph.codepoint
        loaded.face.charWidths[ord(digit)] = source.get_glyph_h_advance(glyph.codepoint) * 1000 / source.face.upem


@cache
def shaper(name: str) -> hb.Font:
    """A bundled font, as HarfBuzz reads it."""
    return hb.Font(hb.Face(_path(name).read_bytes()))


@lru_cache(maxsize=32768)
def main_glyph(character: str, family: Family) -> tuple[str, float]:
    """The first of the family's main fonts that has it, and its width in ems. No name if none has."""
    # ReportLab writes codes past 16 bits wrongly, and they could not be searched for.
    if character not in CONTROL_MARKS and character <= "\uffff":
        for name in MAIN_FONTS[family]:
            if font(name).face.charToGlyph.get(ord(character)):
                return name, font(name).stringWidth(character, 1)
    return "", 0


@lru_cache(maxsize=32768)
def fallback(character: str, family: Family) -> hb.Font | None:
    if character in CONTROL_MARKS:
        return shaper(_FALLBACKS[family][0])
    for name in _FALLBACKS[family] + MAIN_FONTS[family]:
        if draws(shaper(name), character):
            return shaper(name)
    return next((each for each in _installed(system_folders()) if draws(each, character)), None)


def draws(candidate: hb.Font, character: str) -> bool:
    """With an outline: a colour emoji font has the character, but only as a picture."""
    glyph = candidate.get_nominal_glyph(ord(character))
    return bool(glyph and outline(candidate, glyph))


Point = tuple[float, float]
Stroke = tuple[str, tuple[Point, ...]]
"""One of PDF's path operators, and its points."""


@lru_cache(maxsize=4096)
def outline(source: hb.Font, glyph: int) -> tuple[Stroke, ...]:
    """In the font's own units."""
    strokes: list[Stroke] = []
    pen = hb.DrawFuncs()  # Given no way to draw quadratic curves, HarfBuzz turns them into PDF's cubic ones.
    pen.set_move_to_func(lambda x, y, _: strokes.append(("m", ((x, y),))))
    pen.set_line_to_func(lambda x, y, _: strokes.append(("l", ((x, y),))))
    pen.set_cubic_to_func(lambda a, b, c, d, x, y, _: strokes.append(("c", ((a, b), (c, d), (x, y)))))
    pen.set_close_path_func(lambda _: strokes.append(("h", ())))
    source.draw_glyph(glyph, pen, None)
    return tuple(strokes)


_SUFFIXES = {".ttf", ".otf", ".ttc", ".otc"}
_PLACEHOLDER_FONTS = re.compile("last.?resort|notdef|blank", re.IGNORECASE)
"""These claim every character, and draw a box for it."""
_STYLED = re.compile("bold|italic|oblique|light|thin|black|condensed|mono", re.IGNORECASE)
_MOST_IN_A_COLLECTION = 64


def system_folders() -> tuple[Path, ...]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (pathlib's raises where there is no home)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local")
        return Path(os.environ.get("WINDIR") or "C:/Windows") / "Fonts", local / "Microsoft/Windows/Fonts"
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return *(Path(each) / "fonts" for each in (*shared, own) if each), home / ".fonts"


@cache
def _installed(places: tuple[Path, ...]) -> tuple[hb.Font, ...]:
    """This computer's fonts, plain weights first. The files are mapped, not read, so even thousands cost little."""
    paths = {Path(folder, name) for place in places for folder, _, names in os.walk(place) for name in names}
    usable = (path for path in paths if path.suffix.lower() in _SUFFIXES and not _PLACEHOLDER_FONTS.search(path.name))
    ranked = sorted(usable, key=lambda path: (bool(_STYLED.search(path.name)), "sans" not in path.name.lower(), path))
    return tuple(font for path in ranked for font in _fonts_in(path))


def _fonts_in(path: Path) -> Iterator[hb.Font]:
    try:
        if not path.is_file():
            return
        blob = hb.Blob.from_file_path(str(path))
    except (OSError, ValueError, hb.HarfBuzzError):
        return
    for index in range(min(hb.Face(blob).count, _MOST_IN_A_COLLECTION)):
        face = hb.Face(blob, index)
        if face.glyph_count and _may_embed(face):
            yield hb.Font(face)


def _may_embed(face: hb.Face) -> bool:
    """The maker says so in `fsType`: 2 forbids it, unless 4 or 8 allows it, and 0x200 allows only bitmaps."""
    rights = int.from_bytes((face.reference_table("OS/2").data or b"")[8:10])
    return rights & 0xE != 2 and not rights & 0x200
