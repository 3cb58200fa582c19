"""Fonts, icons, game data, samples and the manual."""

import json
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


@cache
def load(name: str) -> Any:
    """A bundled JSON file. Every caller gets the same object, so none may change it."""
    return json.loads((FOLDER / name).read_bytes())
