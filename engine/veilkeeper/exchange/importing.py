"""Characters' files, as one move."""

from collections.abc import Iterable
from pathlib import Path

from veilkeeper.core import limits
from veilkeeper.core.game import Game
from veilkeeper.core.moves import Move
from veilkeeper.core.reading import quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.document import read_document
from veilkeeper.games import GAMES
from veilkeeper.story.arrival import Arrival, Clash, ImportCharacters


def import_move(game: Game, paths: Iterable[Path], clash: Clash = "refuse") -> Move:
    """All or nothing, and one step to undo. With `refuse`, its rule raises `AlreadyThere` when an id is taken."""
    paths = list(paths)
    if len(paths) > limits.CHARACTERS:
        raise Refusal(f"A campaign holds at most {limits.CHARACTERS:,} characters.")
    return ImportCharacters(arrivals=tuple(_arrival(game, path) for path in paths), clash=clash)


def _arrival(game: Game, path: Path) -> Arrival:
    document = read_document(path)
    if document.is_campaign:
        raise Refusal(f"{document.name} is a whole campaign, which can only be restored into a new file of its own.")
    if document.game != game.id:
        theirs = GAMES[document.game].title if document.game in GAMES else quoted(document.game)
        raise Refusal(f"{document.name} is a character for {theirs}, and this campaign plays {game.title}.")
    return Arrival(
        source=document.name, character=document.fields, pictures=document.pictures, warnings=tuple(document.warnings)
    )
