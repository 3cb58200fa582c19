"""All of paper's text: what was typed, measured and broken into lines."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import cache, lru_cache

from veilkeeper.paper.look import Family, Style
from veilkeeper.paper.pieces import SLACK, Align, Piece, Placed, group, stack
from veilkeeper.paper.text.direction import reads_leftward
from veilkeeper.paper.text.fonts import CONTROL_MARKS, MAIN_FONTS, fallback, font, main_glyph
from veilkeeper.paper.text.lettering import Words
from veilkeeper.paper.text.shaping import is_combining, run_width, runs

_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u180b-\u180f\u200b\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
_NO_CONTROL_MARKS = dict.fromkeys(map(ord, CONTROL_MARKS))
_NOT_PLAIN = re.compile("[^ -~]")
_BLANK_LINES = re.compile(r"(?:\r?\n){4,}")
_BATCH = 100
"""Lines are held in batches, so that breaking a page does not walk through all that are still to come."""
_MOST_NAMED = 12


def first_font(family: Family) -> str:
    return font(MAIN_FONTS[family][0]).fontName


def describe_missing(characters: Iterable[str]) -> str:
    """The warning for characters that no font has."""
    missing = sorted(set(characters))
    names = [f"{unicodedata.name(each, 'an unnamed character')} ({_code(each)})" for each in missing[:_MOST_NAMED]]
    more = f" and {len(missing) - len(names)} more" if len(missing) > len(names) else ""
    it = "it" if len(missing) == 1 else "them"
    return (
        f"No font on this computer can print {', '.join(names)}{more}, so the page shows {it} by code. "
        f"Install a black-and-white font that has {it}, and start Veilkeeper again."
    )


_least_size = ContextVar("least_size", default=0.0)


@contextmanager
def no_type_under(size: float) -> Iterator[None]:
    """For a page that will be painted smaller than it is laid out."""
    token = _least_size.set(size)
    try:
        yield
    finally:
        _least_size.reset(token)


def _legible(style: Style) -> Style:
    least = _least_size.get()
    return style if style.size >= least else replace(style, size=least, leading=max(style.leading, 1.25 * least))


def words(text: str, style: Style) -> Words:
    """One line, however long: for the program's own short words and figures."""
    style = _legible(style)
    drawn, missing = printable(text, style)
    return _line(drawn, style, reads_leftward(drawn), missing)


def paragraph(text: str, style: Style, width: float, align: Align = "left") -> Piece:
    """Wrapped to `width`, with the writer's own line breaks. It is only as wide as it needs, unless set right."""
    style = _legible(style)
    lines: list[tuple[Words, bool]] = []
    for typed in _BLANK_LINES.sub("\n\n\n", text.strip()).splitlines():
        drawn, missing = printable(typed, style)
        leftward = not drawn.isascii() and reads_leftward(drawn)
        lines += [(_line(line, style, leftward, missing), leftward) for line in wrap(drawn, style, width)]
    return stacked_lines(lines, style, width, align)


def stacked_lines(lines: list[tuple[Words, bool]], style: Style, width: float, align: Align = "left") -> Piece:
    """Each line comes with whether it reads leftward."""
    # Lines that read leftward start from a common right edge.
    edge = width if align == "right" else max((line.width for line, _ in lines), default=0)

    def placed(some: list[tuple[Words, bool]]) -> Piece:
        return group(
            Placed(edge - line.width if leftward or align == "right" else 0, n * style.leading, line)
            for n, (line, leftward) in enumerate(some)
        )

    if len(lines) <= _BATCH:
        return placed(lines)
    return stack(placed(lines[start : start + _BATCH]) for start in range(0, len(lines), _BATCH))


def _code(character: str) -> str:
    return f"U+{ord(character):04X}"


def printable(text: str, style: Style) -> tuple[str, str]:
    """The text to draw, and the characters that no font has, whose codes it spells out instead."""
    text = text.upper() if style.capitals else text
    if text.isascii() and text.isprintable():
        return text, ""
    missing: dict[str, None] = {}

    def drawable(match: re.Match[str]) -> str:
        character = match[0]
        if character.isspace() or unicodedata.category(character) == "Cc":
            return " "
        if main_glyph(character, style.family)[0] or fallback(character, style.family):
            return character
        missing[character] = None
        return f"[{_code(character)}]"

    text = _NOT_PLAIN.sub(drawable, unicodedata.normalize("NFC", _UNSEEN.sub("", text.expandtabs(4))))
    unmarked = text.translate(_NO_CONTROL_MARKS)
    return unmarked if _in_main_fonts(unmarked, style.family) else text, "".join(missing)


def _line(text: str, style: Style, leftward: bool, missing: str) -> Words:
    if text.isascii() and not leftward:
        return Words(
            measure(text, style), style.leading, ((first_font(style.family), text),) if text else (), style, missing
        )
    found = tuple(runs(text, style, leftward))
    return Words(sum(run_width(run, style) for run in found), style.leading, found, style, missing)


_SQUARE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
"""Chinese and Japanese have no spaces, and break between any two characters, but for these:"""
_NEVER_LAST = "（「『【〈《〔［｛“‘("
_NEVER_FIRST = "、。，．・：；？！）」』】〉》〕］｝”’…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ\u3099\u309a,.!?:;)"
_SQUARE_BREAK = re.compile(f"(?<=[^{_NEVER_LAST}])(?:(?<=[{_SQUARE}])|(?=[{_SQUARE}]))(?=[^{_NEVER_FIRST}])")
_WORDS = re.compile("( *)([^ ]+)")


@cache
def _ascii_widths(family: Family) -> Callable[[str], float]:
    return {chr(code): main_glyph(chr(code), family)[1] for code in range(ord(" "), ord("~") + 1)}.__getitem__


def measure(text: str, style: Style) -> float:
    if text.isascii():
        ems = sum(map(_ascii_widths(style.family), text))
    elif _in_main_fonts(text, style.family):
        ems = sum([main_glyph(character, style.family)[1] for character in text])
    else:
        return _shaped_width(text, style)
    return ems * style.size + len(text) * style.tracking


@lru_cache(maxsize=8192)
def _shaped_width(text: str, style: Style) -> float:
    return sum(run_width(run, style) for run in runs(text, style, reads_leftward(text)))


def _in_main_fonts(text: str, family: Family) -> bool:
    return text.isascii() or all(main_glyph(character, family)[0] for character in set(text))


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Two or three lines are evened out rather than end on a stub."""
    if text.isascii() and measure(text, style) <= width:
        return [text.rstrip(" ")]
    lines = list(_wrapped(text, style, width))
    if len(lines) in (2, 3) and measure(lines[-1], style) < width / 6:
        evened = list(_wrapped(text, style, width * 0.85))
        if len(evened) == len(lines) and " ".join(evened) == " ".join(lines):
            return evened
    return lines


def _wrapped(text: str, style: Style, width: float) -> Iterator[str]:
    line, room, space = "", width + SLACK, measure(" ", style)
    for spaces, word in unbroken(text):
        needed = measure(word, style)
        if needed + space * len(spaces) <= room:
            line, room = line + spaces + word, room - needed - space * len(spaces)
        elif needed <= width:
            yield line
            line, room = word, width + SLACK - needed
        else:  # No line could hold it, so it breaks between letters.
            *full, line = _filled(line, list(letters_of(spaces[:1] + word)), style, width + SLACK)
            yield from full
            room = width + SLACK - measure(line, style)
    yield line


def _filled(line: str, letters: list[str], style: Style, width: float) -> Iterator[str]:
    """The letters after `line`, in lines. Joined letters change with their neighbours, so whole lines are measured."""
    start = count = 0

    def fit(many: int) -> bool:
        return measure(line + "".join(letters[start : start + many]), style) <= width

    while start < len(letters):
        # Each line holds about as many as the last, which saves measuring it anew for every letter.
        least, left = 0 if line else 1, len(letters) - start
        count = min(max(count, least), left)
        while count > least and not fit(count):
            count -= 1
        while count < left and fit(count + 1):
            count += 1
        yield line + "".join(letters[start : start + count])
        line, start = "", start + count
        if start == 0 and letters[0] == " ":  # The space before the word had no room, and begins no line.
            start = 1


def unbroken(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch that should stay on one line, after the spaces before it."""
    for spaces, word in _WORDS.findall(text):
        if word.isascii():
            yield spaces, word
        else:
            for n, part in enumerate(_SQUARE_BREAK.split(word)):
                yield "" if n else spaces, part


def letters_of(word: str) -> Iterator[str]:
    """Each with its marks, up to more than any language piles on one."""
    letter = ""
    for character in word:
        if letter and not (is_combining(character) and len(letter) < 8):
            yield letter
            letter = ""
        letter += character
    yield letter
