"""Colours, type and sizes. Widgets ask here, and name none of their own."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from string import Template
from typing import Literal

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import veilkeeper_data
from veilkeeper_qt.theme.palettes import DARK, colours_of

Role = Literal["display", "caption", "fiction", "control", "strong"]
_FAMILIES = {"display": "Oswald", "caption": "Oswald", "fiction": "Alegreya"}
_SIZES = {"display": 19, "caption": 12, "fiction": 17, "control": 14, "strong": 14}
_SCREEN_FONTS = (
    "Oswald-Medium",
    "Alegreya-Regular",
    "Alegreya-Italic",
    "Alegreya-Bold",
    "Alegreya-BoldItalic",
    "FiraSans-Regular",
    "FiraSans-SemiBold",
)

THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
SMALLEST, LARGEST = 0.8, 2.0

_name, _accent, _scale = "dark", DARK["accent"], 1.0
_waiting = False
_colours = dict(DARK)


def choose(name: str, scale: float = 1.0) -> None:
    """Takes on a theme and a text size, where 1 is 100 %. Widgets keep the sizes that they were made with."""
    global _name, _scale
    wanted = name if name in THEMES else "dark", min(LARGEST, max(SMALLEST, scale))
    if wanted != chosen():
        _name, _scale = wanted
        _dress()


Look = tuple[str, float]
"""A theme and a text size. An empty name or a size of 0 stands for the main window's."""


@contextmanager
def painting_in(look: Look) -> Iterator[None]:
    """For the shared screen, which has a look of its own. No widget may be made or changed meanwhile."""
    global _name, _scale, _colours
    before = _name, _scale, _colours
    _name, _scale = look[0] if look[0] in THEMES else _name, min(LARGEST, max(SMALLEST, look[1] or _scale))
    _colours = _own_colours(_name, _accent)
    try:
        yield
    finally:
        _name, _scale, _colours = before


_own_colours = cache(colours_of)


def chosen() -> tuple[str, float]:
    """The theme and the text size."""
    return _name, _scale


def stamp() -> tuple[str, float, str]:
    """Changes whenever anything here does: a key for cached pictures."""
    return _name, _scale, _accent


def colour(name: str) -> QColor:
    """A named colour, or a field's tone."""
    return QColor(_colours["text" if name == "plain" else name])


def px(size: float) -> int:
    """A length that grows with the text."""
    return round(size * _scale)


def focus_width() -> int:
    return px(2.6 if _name == "contrast" else 2)


def font(role: Role = "control", size: float = 0) -> QFont:
    """`display` for names and numbers, `caption` for small headings, `fiction` for the story, else controls."""
    return QFont(_font(role, px(size or _SIZES[role])))


@cache
def _font(role: Role, pixels: int) -> QFont:
    made = QFont(_FAMILIES.get(role, "Fira Sans"))
    made.setPixelSize(pixels)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if role in ("display", "caption"):
        made.setWeight(QFont.Weight.Medium)
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 112 if role == "caption" else 103)
    elif role == "strong":
        made.setWeight(QFont.Weight.DemiBold)
    elif role == "fiction":
        # Alegreya's old-style 0 and 1 read as letters in "1 success".
        made.setFeature(QFont.Tag("lnum"), 1)
    return made


def apply(app: QApplication) -> None:
    _load_fonts()
    app.setStyle("Fusion")
    _dress()


def use_accent(accent: str = DARK["accent"]) -> None:
    """Takes on the open game's colour."""
    global _accent
    if accent != _accent:
        _accent = accent
        _dress()


@contextmanager
def dressed_afterwards() -> Iterator[None]:
    """For building a whole workspace. Under a style sheet, a widget is styled again for each frame put round it."""
    global _waiting
    if _waiting:
        yield
        return
    if isinstance(app := QApplication.instance(), QApplication) and app.styleSheet():
        with _nothing_collected():
            app.setStyleSheet("")
    _waiting = True
    try:
        yield
    finally:
        _waiting = False
        _dress()


@contextmanager
def _nothing_collected() -> Iterator[None]:
    """Qt restyles from a list of all widgets, and crashes if Python's collector deletes one of them meanwhile."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_nothing_collected()
def _dress() -> None:
    _colours.update(colours_of(_name, _accent))
    if not isinstance(app := QApplication.instance(), QApplication):
        return
    app.setFont(font())
    # Windows are told only later, and what is put in them meanwhile would keep their old type.
    app.sendPostedEvents(None, QEvent.Type.ApplicationFontChange)
    app.setPalette(_palette())
    if _waiting:
        return
    sheet = Template((veilkeeper_data.FOLDER / "widgets.qss").read_text(encoding="utf-8"))
    sizes = {f"px{size}": f"{px(size)}px" for size in range(1, 41)}
    # Large text gives up air, so that the longest menu still fits a low screen.
    sizes["menu_air"] = f"{min(6, int(6 / _scale**2))}px"
    icons = veilkeeper_data.FOLDER / "icons"
    app.setStyleSheet(sheet.substitute(_colours, icons=icons.as_posix(), ground=_ground(), **sizes))


def _ground() -> str:
    return "light" if _name == "light" else "dark"


@cache
def _load_fonts() -> None:
    for name in _SCREEN_FONTS:
        QFontDatabase.addApplicationFont(str(veilkeeper_data.FOLDER / "fonts" / f"{name}.ttf"))


def _palette() -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(colour("card"), colour("window"))
    named = {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "quiet": (role.PlaceholderText,),
        "panel": (role.Base,),
        "card": (role.AlternateBase, role.ToolTipBase),
        "accent": (role.Highlight, role.Link, role.LinkVisited, role.Accent),
        "on_accent": (role.HighlightedText,),
    }
    for name, roles in named.items():
        for each in roles:
            palette.setColor(each, colour(name))
    for each in named["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("quiet"))
    return palette
