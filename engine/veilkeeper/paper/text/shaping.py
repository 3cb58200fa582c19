"""Text beyond the main fonts: HarfBuzz joins its letters and places its marks."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from veilkeeper.paper.look import Family, Style
from veilkeeper.paper.text import fonts
from veilkeeper.paper.text.direction import spans
from veilkeeper.paper.text.fonts import CONTROL_MARKS, draws, fallback, main_glyph, shaper

EM = 1000


class Letter(NamedTuple):
    """One typed character as it is drawn here, in thousandths of an em.

    Where several make one shape, they share its width and the leftmost draws it all. So a search finds each of them.
    """

    character: str
    advance: int
    font: hb.Font
    glyphs: tuple[tuple[int, int, int], ...]
    """Each a glyph's number, and how far right and up it stands in the font's own units."""


@dataclass(frozen=True)
class Shaped:
    letters: tuple[Letter, ...]
    """From left to right."""

    def depth(self) -> float:
        """How far its ink reaches below the baseline, in ems."""
        inks = ((each.font, each.font.get_glyph_extents(n), up) for each in self.letters for n, _, up in each.glyphs)
        return max((-(ink.y_bearing + ink.height + up) / font.face.upem for font, ink, up in inks if ink), default=0)


Run = tuple[str, str] | Shaped
"""A main font's name and the text that it draws, or shaped letters."""


def runs(line: str, style: Style, leftward: bool) -> Iterator[Run]:
    """From left to right. Every character must have a font."""
    for start, end, backward in spans(line, leftward):
        yield from stretch_runs(line[start:end], style, backward)


def stretch_runs(text: str, style: Style, backward: bool) -> Iterator[Run]:
    """For text that all reads one way."""
    parts = _by_font(text, style.family)
    if backward:  # In one run, spaces and all, or readers would find its words in the wrong order.
        yield Shaped(tuple(letter for part in parts[::-1] for letter in _leftward(*part, style)))
    else:
        for source, part in parts:
            yield (source, part) if isinstance(source, str) else Shaped(_shape(source, part, False))


def run_width(run: Run, style: Style) -> float:
    if isinstance(run, Shaped):
        return sum(letter.advance for letter in run.letters) * style.size / EM
    return fonts.font(run[0]).stringWidth(run[1], style.size) + len(run[1]) * style.tracking


def is_combining(character: str) -> bool:
    """Whether it belongs to the character before it."""
    return character in CONTROL_MARKS or unicodedata.category(character).startswith("M")


def _by_font(text: str, family: Family) -> list[tuple[str | hb.Font, str]]:
    chosen: list[str | hb.Font] = []
    for character in text:
        main, last = main_glyph(character, family)[0], chosen[-1] if chosen else ""
        # A word stays in one font while it can, since letters join and marks attach only within one.
        stays = not isinstance(last, str) and (not main or is_combining(character))
        if stays and (character in CONTROL_MARKS or draws(last, character)):
            chosen.append(last)
        else:
            chosen.append(main or fallback(character, family))
    paired = groupby(zip(chosen, text, strict=True), key=lambda pair: pair[0])
    return [(source, "".join(character for _, character in part)) for source, part in paired]


def _leftward(source: str | hb.Font, text: str, style: Style) -> tuple[Letter, ...]:
    if not isinstance(source, str):
        return _shape(source, text, True)
    # Spaces and punctuation: one at a time, so that they are as wide as wrapping took them to be.
    spacing = int(style.tracking / style.size * EM)
    letters = (letter for each in text[::-1] for letter in _shape(shaper(source), each, True))
    return tuple(letter._replace(advance=letter.advance + spacing) for letter in letters)


@lru_cache(maxsize=8192)
def _shape(font: hb.Font, text: str, leftward: bool) -> tuple[Letter, ...]:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(each) for each in text])
    buffer.direction = "rtl" if leftward else "ltr"
    buffer.language = "und"  # Otherwise the computer's locale would choose among the glyphs.
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    letters = []
    for start, cluster in groupby(zip(infos, buffer.glyph_positions or (), strict=True), lambda pair: pair[0].cluster):
        glyphs, pen = [], 0
        for info, position in cluster:
            if info.codepoint:  # Glyph 0 is the box, which an unseen joiner may be given.
                glyphs.append((info.codepoint, pen + position.x_offset, position.y_offset))
            pen += position.x_advance
        typed = text[start : ends[start]]
        share, over = divmod(round(pen * EM / font.face.upem), len(typed))
        first, *others = list(typed[::-1] if leftward else typed)
        letters += [Letter(first, share + over, font, tuple(glyphs)), *(Letter(c, share, font, ()) for c in others)]
    return tuple(letters)
