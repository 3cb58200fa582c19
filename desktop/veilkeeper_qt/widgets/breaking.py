"""Lets a wrapping label break inside a word that is wider than it."""

import re

_LONG_WORD = re.compile(r"\S{28,}")
_STRETCH = re.compile(r"\w{6}(?=\w)")
"""Only letters and digits, so that no accent or joined emoji is parted from its base."""


def breakable(text: str) -> str:
    """For showing only: it adds spaces of no width. A QLabel breaks nowhere but between words, and clips the rest."""
    return _LONG_WORD.sub(lambda word: _STRETCH.sub("\\g<0>\u200b", word[0]), text)
