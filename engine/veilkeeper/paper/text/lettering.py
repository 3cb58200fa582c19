"""A measured line of text, and how it is put on a canvas."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from veilkeeper.paper.look import Colour, Family, Style
from veilkeeper.paper.pieces import Mark
from veilkeeper.paper.reportlab_internals import PdfObjects, subset_codes
from veilkeeper.paper.text.fonts import outline
from veilkeeper.paper.text.shaping import EM, Letter, Run, Shaped, run_width

_CAP_HEIGHTS: dict[Family, float] = {"display": 0.81, "story": 0.56, "label": 0.69, "strong": 0.69}
_DEEPEST = 0.48
"""In ems. Lifting a line for more than this would push it out at the top."""


@dataclass(frozen=True)
class Words(Mark):
    runs: tuple[Run, ...]
    """From left to right."""
    style: Style
    missing: str = ""
    """The characters that no font has."""


def drop(style: Style) -> float:
    """From the top of a line to its baseline, so that capitals stand in the middle."""
    return (style.leading + style.size * _CAP_HEIGHTS[style.family]) / 2


def _lift(words: Words) -> float:
    """Display type stands low in its line, and Arabic's deep tails would touch the line beneath."""
    style, depth = words.style, max((run.depth() for run in words.runs if isinstance(run, Shaped)), default=0)
    return max(0, min(depth, _DEEPEST) * style.size - (style.leading - drop(style)))


def draw_words(canvas: Canvas, words: Words, x: float, top: float, colour: Colour) -> None:
    style, y = words.style, top - drop(words.style)
    lift = _lift(words) if style.family == "display" else 0
    canvas.addLiteral("{:.4g} {:.4g} {:.4g} rg".format(*colour))
    for n, run in enumerate(words.runs):
        if n:
            x += run_width(words.runs[n - 1], style)
        if isinstance(run, Shaped):
            _draw_shaped(canvas, run.letters, x, y + lift, style.size)
        else:
            _draw_plain(canvas, *run, x, y, style)


def _draw_plain(canvas: Canvas, font_name: str, text: str, x: float, y: float, style: Style) -> None:
    """Written out here, since ReportLab's text objects take a fifth of a sheet's time to say the same."""
    shown = (f"{name} {style.size:g} Tf <{codes.hex()}> Tj" for name, codes in subset_codes(canvas, font_name, text))
    canvas.addLiteral(f"BT {style.tracking:g} Tc 1 0 0 1 {x:.3f} {y:.3f} Tm {' '.join(shown)} ET")


_CODES = [code for code in range(1, 256) if code != ord(" ")]
"""Some readers take code 32 for a space, whatever it maps to."""
_M_WIDTH = 600
"""Poppler guesses such a font's size from a glyph named "m", which it expects to be this wide. Code 0 is that."""
_MOST_IN_A_MAP = 100

Box = tuple[int, int, int, int]


class _Type3Font:
    """The letters that one document uses."""

    def __init__(self, objects: PdfObjects) -> None:
        self._objects = objects
        self._places: dict[Letter, int] = {}
        objects.add_fonts_on_saving(self._fonts)

    def code(self, letter: Letter) -> tuple[int, int]:
        """Which of the document's fonts has it, and where."""
        number, place = divmod(self._places.setdefault(letter, len(self._places)), len(_CODES))
        return number, _CODES[place]

    def _fonts(self) -> Iterator[tuple[str, PDFDictionary]]:
        for number, letters in groupby(self._places, key=lambda letter: self.code(letter)[0]):
            yield f"Shaped{number}", _font(self._objects, f"Shaped{number}", dict(zip(_CODES, letters, strict=False)))


_TYPE3_FONTS: WeakKeyDictionary[Canvas, _Type3Font] = WeakKeyDictionary()


def _draw_shaped(canvas: Canvas, letters: Iterable[Letter], x: float, y: float, size: float) -> None:
    """In a PDF's own (Type 3) fonts, where any outlines serve and each code stands for the character that was typed.

    ReportLab embeds only TrueType outlines, and maps a joined or astral letter to the wrong character.
    """
    if canvas not in _TYPE3_FONTS:
        _TYPE3_FONTS[canvas] = _Type3Font(PdfObjects(canvas))
    shown = (
        f"/Shaped{number} {size:.3f} Tf <{bytes(code for _, code in codes).hex()}> Tj"
        for number, codes in groupby(map(_TYPE3_FONTS[canvas].code, letters), key=lambda pair: pair[0])
    )
    canvas.addLiteral(f"BT 0 Tc 1 0 0 1 {x:.3f} {y:.3f} Tm {' '.join(shown)} ET")


def _font(objects: PdfObjects, name: str, letters: dict[int, Letter]) -> PDFDictionary:
    def stream(content: str) -> Any:
        return objects.add(PDFStream(content=content, filters=[PDFZCompress]))

    drawn = {code: _drawing(letter) for code, letter in letters.items()}
    lefts, bottoms, rights, tops = zip(*(box for _, box in drawn.values()), strict=True)
    names = [each for code in letters for each in (code, PDFName(f"g{code}"))]
    procedures = {f"g{code}": stream(drawing) for code, (drawing, _) in drawn.items()}
    widths = [letters[code].advance if code in letters else 0 for code in range(1, max(letters) + 1)]
    return PDFDictionary(
        {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type3"),
            "Name": PDFName(name),
            "FontBBox": PDFArray([min(lefts), min(bottoms), max(rights), max(tops)]),
            "FontMatrix": PDFArray([1 / EM, 0, 0, 1 / EM, 0, 0]),
            "CharProcs": PDFDictionary({"m": stream(f"{_M_WIDTH} 0 0 0 0 0 d1"), **procedures}),
            "Encoding": PDFDictionary({"Differences": PDFArray([0, PDFName("m"), *names])}),
            "FirstChar": 0,
            "LastChar": max(letters),
            "Widths": PDFArray([_M_WIDTH, *widths]),
            "Resources": PDFDictionary({}),
            "ToUnicode": stream(_character_map(letters)),
        }
    )


def _drawing(letter: Letter) -> tuple[str, Box]:
    scale = EM / letter.font.face.upem
    # The box takes in the letter's whole cell, so that one which draws nothing can still be selected.
    steps, xs, ys = [], [0, letter.advance], [-EM // 5, EM * 4 // 5]
    for glyph, right, up in letter.glyphs:
        for operator, points in outline(letter.font, glyph):
            for x, y in points:
                xs.append(round((x + right) * scale))
                ys.append(round((y + up) * scale))
                steps.append(f"{xs[-1]} {ys[-1]}")
            steps.append(operator)
    box = min(xs), min(ys), max(xs), max(ys)
    return " ".join([f"{letter.advance} 0", *map(str, box), "d1", *steps, "f" if steps else ""]), box


def _character_map(letters: dict[int, Letter]) -> str:
    pairs = [f"<{code:02X}> <{letter.character.encode('utf-16-be').hex().upper()}>" for code, letter in letters.items()]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<00> <FF>\nendcodespacerange",
    ]
    for start in range(0, len(pairs), _MOST_IN_A_MAP):
        some = pairs[start : start + _MOST_IN_A_MAP]
        lines += [f"{len(some)} beginbfchar", *some, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])
