"""What a player chooses before printing. Importing this does not load ReportLab."""

import locale
import os
import re
import sys
from typing import Literal

from veilkeeper.core.model.values import Value

Paper = Literal["a4", "letter", "a5"]
Layout = Literal["full", "half", "booklet"]

_LETTER_COUNTRIES = frozenset(("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"))


class PrintOptions(Value):
    paper: Paper = "a4"
    ink_saving: bool = False
    large_type: bool = False
    portrait: bool = True
    empty_tracks: bool = False
    """Whether tracks are left empty for a pencil, instead of showing how they stand."""
    fillable: bool = False
    blank: bool = False
    """Whether to print one sheet with nothing filled in, instead of characters."""
    pack: bool = False
    """Whether the group page, the rules card and the game's cards follow the sheets."""
    gm_pack: bool = False
    """Whether to print the GM's pages, secrets included, instead of sheets."""
    layout: Layout = "full"
    """All but `full` put two pages side by side on the paper. A booklet's are in folding order."""
    left_out: tuple[str, ...] = ()
    """The keys of parts, as `contents.parts_of` gives them."""


def usual_paper(region: str = "") -> Paper:
    """The size that printers hold where the user lives. `region`, such as "US", counts if the locale names none."""
    country = re.match(r"[a-z]{2,3}(?:[_-][A-Z][a-z]{3})?[_-]([A-Z]{2})\b", _locale_name())
    return "letter" if (country[1] if country else region) in _LETTER_COUNTRIES else "a4"


def usual_options() -> PrintOptions:
    return PrintOptions(paper=usual_paper())


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.setlocale(locale.LC_CTYPE)
