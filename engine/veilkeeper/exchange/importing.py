"""Characters' files, as one move."""

from collections.abc import Iterable
from pathlib import Path

from veilkeeper.core import limits
from veilkeeper.core.game import Game
from veilkeeper.core.reading import quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.document import is_pdf, read_document, read_file
from veilkeeper.games import GAMES
from veilkeeper.story.arrival import Arrival, Clash, ImportCharacters


def import_move(game: Game, paths: Iterable[Path], clash: Clash = "refuse") -> ImportCharacters:
    """All or nothing, and one step to undo.

    With `refuse`, a PDF's sheet is merged into the character who has its id, and JSON raises `AlreadyThere`.
    """
    paths = list(paths)
    if len(paths) > limits.CHARACTERS:
        raise Refusal(f"A campaign holds at most {limits.CHARACTERS:,} characters.")
    arrivals: list[Arrival] = []
    for name, data in map(read_file, paths):
        arrivals += _from_pdf(game, name, data, clash) if is_pdf(data) else [_from_json(game, name, data)]
    return ImportCharacters(arrivals=tuple(arrivals), clash=clash)


def _from_json(game: Game, name: str, data: bytes) -> Arrival:
    document = read_document(name, data)
    if document.is_campaign:
        raise Refusal(f"{name} is a whole campaign, which can only be restored into a new file of its own.")
    _require_game(game, name, document.game)
    return Arrival(
        source=name, character=document.fields, pictures=document.pictures, warnings=tuple(document.warnings)
    )


def _from_pdf(game: Game, name: str, data: bytes, clash: Clash) -> list[Arrival]:
    # pypdf is slow to import, and JSON has no use for it.
    from veilkeeper.exchange.filled_in import arrivals_from
    from veilkeeper.exchange.pdf_file import read_pdf

    pdf = read_pdf(name, data)
    _require_game(game, name, pdf.carried.game)
    return arrivals_from(name, pdf, merge=clash == "refuse")


def _require_game(game: Game, name: str, theirs: str) -> None:
    if theirs != game.id:
        title = GAMES[theirs].title if theirs in GAMES else quoted(theirs)
        raise Refusal(f"{name} is a character for {title}, and this campaign plays {game.title}.")
