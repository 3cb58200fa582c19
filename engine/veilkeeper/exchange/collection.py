"""My collection: one JSON file in the home folder, which no campaign depends on."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from veilkeeper.core.editing.moves import why_not
from veilkeeper.core.model.reading import quoted, read, spelling
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Length, Range, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import numbered
from veilkeeper.exchange.document import COLLECTION_FORMAT, read_file
from veilkeeper.exchange.files import write_whole
from veilkeeper.exchange.json_text import check_limits, read_json
from veilkeeper.games import GAMES, game_named
from veilkeeper.store.home import home
from veilkeeper.story.collected import Item, UseItem
from veilkeeper.story.import_moves import blaming

VERSION, MOST_ITEMS = 1, 2_000
_NEWEST_KEPT = 20


class _File(Value):
    format: str = COLLECTION_FORMAT
    version: Annotated[int, Range(1, VERSION)] = VERSION
    items: Annotated[tuple[Item, ...], Length(MOST_ITEMS)]


class Newer(Refusal):
    """The file is not damaged, so it must never be set aside."""


def collection_path() -> Path:
    return home() / "collection.json"


def backups_folder() -> Path:
    return home() / "backups" / "collection"


def items() -> tuple[Item, ...]:
    """Read afresh each time, since another window may have changed it."""
    try:
        return _read(collection_path(), []) if collection_path().exists() else ()
    except Newer:
        raise
    except Refusal as refusal:
        raise Refusal(f"{refusal.reason} To get it back, import the newest file in {backups_folder()}.") from None


def items_for(game_id: str, kind: str = "") -> list[Item]:
    return [each for each in items() if each.game in ("", game_id) and kind in ("", each.kind)]


def keep(item: Item) -> None:
    if item in (held := items()):
        raise Refusal(f"{item.name} is in your collection already.")
    _write(_with(held, [item]))


def remove(item: Item) -> None:
    _write(tuple(each for each in items() if each != item))


def export_collection(out: Path) -> None:
    write_whole(out, _encoded(items()))


def import_collection(source: Path) -> tuple[int, list[str]]:
    """Adds what is not there yet: all of it, or nothing. Gives how many that was, and warnings."""
    warnings: list[str] = []
    arriving = _read(source, warnings)
    for item in arriving:
        with blaming(f"{source.name}, {quoted(item.name)}"):
            _try_out(item)
    try:
        held = items()
    except Newer:
        raise
    except Refusal:
        held = ()
        warnings.append(f"Your collection could not be read, so it was set aside in {backups_folder()}.")
    _write(whole := _with(held, arriving))
    return len(whole) - len(held), warnings


def _with(held: tuple[Item, ...], arriving: Iterable[Item]) -> tuple[Item, ...]:
    """A namesake is numbered, and never replaces the other."""
    whole = list(held)
    for item in arriving:
        alike = [each for each in whole if (each.kind, each.game) == (item.kind, item.game)]
        if not any(each == item.but(name=each.name) and each.name.startswith(item.name) for each in alike):
            taken = {each.name for each in alike}
            whole.append(item.but(name=numbered(item.name, taken.__contains__)) if item.name in taken else item)
    return tuple(whole)


def _try_out(item: Item) -> None:
    game = game_named(item.game or next(iter(GAMES)))
    someone = game.character(id="someone", name="Someone", order=1)
    if reason := why_not(State(game, [someone]), UseItem(item=item, character=someone.id)):
        raise Refusal(reason)


def _read(path: Path, warnings: list[str]) -> tuple[Item, ...]:
    name, data = read_file(path)
    raw = read_json(data, name, warnings)
    if not isinstance(raw, dict) or spelling(str(raw.get("format"))) != spelling(COLLECTION_FORMAT):
        raise Refusal(f"{name} is not a Veilkeeper collection.")
    if isinstance(version := raw.get("version"), int) and version > VERSION:
        raise Newer(f"{name} was saved by a newer Veilkeeper (version {version} of the format): update to read it.")
    with blaming(name):
        return read(_File, raw).items


def _encoded(held: tuple[Item, ...]) -> bytes:
    """Nothing is written that could not be read again."""
    if len(held) > MOST_ITEMS:
        raise Refusal(f"A collection holds at most {MOST_ITEMS:,} things.")
    data = msgspec.json.format(msgspec.json.encode(_File(items=held))) + b"\n"
    check_limits(data, "Your collection")
    return data


def _write(held: tuple[Item, ...]) -> None:
    """Each state is backed up as it is written. The newest few stay, and the last of every month."""
    data, folder, stamp = _encoded(held), backups_folder(), f"{datetime.now(UTC):%Y-%m-%d %H%M%S.%f}"
    with suppress(OSError):  # Writing then says why.
        folder.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):
        # The file may have been edited or damaged since its last backup.
        earlier, newest = collection_path().read_bytes(), max(folder.glob("2*.json"), default=None)
        if newest is None or newest.read_bytes() != earlier:
            write_whole(folder / f"set aside {stamp}.json", earlier)
    write_whole(folder / f"{stamp}.json", data)
    write_whole(collection_path(), data)
    backups = sorted(folder.glob("2*.json"))
    for old in set(backups[:-_NEWEST_KEPT]) - set({each.name[:7]: each for each in backups}.values()):
        with suppress(OSError):
            old.unlink()
