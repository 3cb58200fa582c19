"""Campaigns for tests, and ways to look inside them."""

import json
from pathlib import Path

from veilkeeper.campaign import Campaign
from veilkeeper.games import game_named
from veilkeeper.story.cast import AddCharacter

EXAMPLES = Path(__file__).parent.parent / "examples"


def example_character(name):
    """A character file of the worked examples, as `add_character` takes it."""
    document = json.loads((EXAMPLES / "characters" / f"{Path(name).stem}.json").read_bytes())
    return {field: value for field, value in document.items() if field not in ("format", "version", "game")}


def new_campaign(path, game="darkness-reforged", characters=("mara", "ikenna")):
    """An open campaign file that holds those example characters, and has nothing to undo."""
    moves = [AddCharacter(character=example_character(name)) for name in characters]
    return Campaign.create(path, game_named(game), moves=moves)


def look_up(document, path):
    """Follows a dotted path. A list is entered by id or position, and "#" is its length."""
    for key in path.split("."):
        if key == "#":
            document = len(document)
        elif isinstance(document, list):
            document = document[int(key)] if key.lstrip("-").isdigit() else {row["id"]: row for row in document}[key]
        else:
            document = document[key]
    return document
