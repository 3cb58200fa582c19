"""Records and pictures in the campaign file."""

from collections.abc import Iterable, Mapping

import msgspec
from sqlalchemy import Connection, bindparam, select

from veilkeeper.core.game import Game
from veilkeeper.core.pictures import picture_hash
from veilkeeper.core.records import Key, Record
from veilkeeper.core.state import State
from veilkeeper.core.values import Json
from veilkeeper.games import game_named
from veilkeeper.store import schema, upgrades
from veilkeeper.store.schema import campaign, pictures, records

_REVISION = select(campaign.c.revision)
_ADVANCE = campaign.update().values(revision=campaign.c.revision + 1)
_PUT = records.insert().prefix_with("OR REPLACE")
_REMOVE = records.delete().where(records.c.kind == bindparam("kind"), records.c.id == bindparam("id"))


def revision(connection: Connection) -> int:
    return msgspec.convert(connection.execute(_REVISION).scalar_one(), int)


def advance_revision(connection: Connection) -> None:
    connection.execute(_ADVANCE)


def game_of(connection: Connection) -> Game:
    return game_named(str(connection.execute(select(campaign.c.game)).scalar_one()))


def load(connection: Connection) -> State:
    game = game_of(connection)
    rows = connection.execute(select(records.c.kind, records.c.version, records.c.body))
    return State(game, [decode(game, *row) for row in rows])


def decode(game: Game, kind: str, version: int, body: str | msgspec.Raw) -> Record:
    """A stored record, live or from history. Its shape is checked, and not its legality."""
    if (
        kind not in game.kinds
        or version not in range(1, schema.FORMAT_VERSION + 1)
        or not isinstance(body, str | msgspec.Raw)
    ):
        raise msgspec.DecodeError(f"{game.title} has no “{kind}” of version {version}")
    if version == schema.FORMAT_VERSION:
        return msgspec.json.decode(body, type=game.kinds[kind])
    fields = msgspec.json.decode(body, type=Json)
    for upgrade in upgrades.since(version):
        fields = upgrade.record(game.id, kind, fields)
    return msgspec.json.decode(msgspec.json.encode(fields), type=game.kinds[kind])


def save(connection: Connection, changed: Iterable[tuple[Key, Record | None]]) -> None:
    put, removed = [], []
    for (kind, record_id), record in changed:
        if record is None:
            removed.append({"kind": kind, "id": record_id})
        else:
            body = msgspec.json.encode(record).decode()
            put.append({"kind": kind, "id": record_id, "version": schema.FORMAT_VERSION, "body": body})
    if put:
        connection.execute(_PUT, put)
    if removed:
        connection.execute(_REMOVE, removed)


def save_pictures(connection: Connection, found: Mapping[str, bytes]) -> None:
    if found:
        rows = [{"hash": name, "data": data} for name, data in found.items()]
        connection.execute(pictures.insert().prefix_with("OR IGNORE"), rows)


def whole_pictures(connection: Connection) -> dict[str, bytes]:
    rows = connection.execute(select(pictures))
    return {name: data for name, data in rows if isinstance(data, bytes) and picture_hash(data) == name}


def picture(connection: Connection, name: str) -> bytes | None:
    return connection.execute(select(pictures.c.data).where(pictures.c.hash == name)).scalar()
