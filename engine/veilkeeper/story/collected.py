"""What a collection holds: things taken from one campaign, to be copied into others."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from veilkeeper.core import limits
from veilkeeper.core.editing.documents import plain, put_document, record_json
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import add_row
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.game import Game
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.reading import quoted, read
from veilkeeper.core.model.records import Character, Npc, Record, Single
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Json, Length, Name, Path, RequiredName, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.story.house_rules import HOUSE_RULES
from veilkeeper.story.random_tables.moves import add_tables
from veilkeeper.story.random_tables.references import name_key
from veilkeeper.story.random_tables.rows import Table, by_name, table_named
from veilkeeper.story.world.cast import keep_picture
from veilkeeper.story.world.encounters import Encounter
from veilkeeper.story.world.npcs import add_copy

_NOUNS = {Npc.KIND: "NPC", Encounter.KIND: "Encounter", Table.KIND: "Table", HOUSE_RULES: "House rules"}


class Item(Value):
    """It is stored in users' collections, so a new field needs a default."""

    kind: RequiredName
    """The list that it came from, such as "loops" or "npcs"."""
    name: RequiredName
    game: Name = ""
    """Empty for a table, which suits any."""
    parts: dict[str, Annotated[tuple[Json, ...], Length(limits.CHARACTERS)]]
    """Records or rows as a campaign's JSON has them, by their kinds."""
    pictures: dict[str, bytes] = {}  # noqa: RUF012 (msgspec copies an empty default)


def nouns(game: Game) -> dict[str, str]:
    """What each kind of item that this game can use is called."""
    return {**game.collectable, **{kind: noun for kind, noun in _NOUNS.items() if kind in (*game.kinds, HOUSE_RULES)}}


def item_at(state: State, path: Path, picture: Callable[[str], bytes | None]) -> Item:
    """A character's row, an NPC, an encounter or a table, by its path; or the house rules."""
    game = state.game.id
    if path[0] == HOUSE_RULES:
        kinds = (kind for kind in state.game.kinds.values() if kind.HOUSE_RULE)
        rules = (
            each for kind in kinds for each in ([state.one(kind)] if issubclass(kind, Single) else state.all(kind))
        )
        return Item(kind=HOUSE_RULES, name=state.name, game=game, parts=_documents(state, rules))
    if path[0] == Table.KIND:
        tables, own = [table_named(state, path[1])], by_name(state.all(Table))
        for table in tables:  # It grows by those that these draw from.
            tables += [own[name] for name in sorted(table.draws_from()) if name in own and own[name] not in tables]
        return Item(kind=Table.KIND, name=tables[0].title, parts=_documents(state, (t.but(id="") for t in tables)))
    found = Spot.find(state, path).value
    if not found.name.strip():
        raise Refusal("Give it a name first, so that you can find it in your collection.")
    if path[0] == Character.KIND:
        row = plain(found) | {"id": ""}
        if isinstance(source := row.get("source"), dict):
            del source["current"]  # So that a Loop's comes full.
        return Item(kind=path[2], name=found.name, game=game, parts={path[2]: (row,)})
    npcs = [state.need(Npc, each) for each in (found.npcs if isinstance(found, Encounter) else (found.id,))]
    pictures = {each.portrait: held for each in npcs if each.portrait and (held := picture(each.portrait))}
    parts = _documents(state, (each.rested().but(met=False, person="") for each in npcs))
    return Item(kind=path[0], name=found.name, game=game, parts=parts, pictures=pictures)


def _documents(state: State, records: Iterable[Record]) -> dict[str, tuple[Json, ...]]:
    parts: dict[str, tuple[Json, ...]] = {}
    for record in records:
        parts[record.KIND] = (*parts.get(record.KIND, ()), record_json(state, record))
    return parts


class UseItem(Move):
    """Copies an item of a collection into the campaign. A row goes on the sheet of `character`."""

    item: Item
    character: Id = ""

    def apply(self, draft: Draft) -> None:
        item, known = self.item, nouns(draft.game)
        if item.game not in ("", draft.game.id) or item.kind not in known:
            raise Refusal(f"{quoted(item.name)} cannot be used in a campaign of {draft.game.title}.")
        if item.kind == HOUSE_RULES:
            self._take_rules(draft)
        elif item.kind == Table.KIND:
            tables, held = [read(Table, each) for each in self._only(Table.KIND)], by_name(draft.all(Table))
            # One that it draws from may have come with another item.
            new = (each for each in tables[1:] if held.get(name_key(each.name), Table()).rows != each.rows)
            add_tables(draft, [*tables[:1], *new])
        elif item.kind in _NOUNS:
            npcs = tuple(self._take_npc(draft, each).id for each in self._only(Npc.KIND))
            if item.kind == Encounter.KIND:
                draft.put(Encounter(name=item.name, npcs=npcs))
        else:
            for row in self._only(item.kind):
                character = draft.need(Character, self.character)
                add_row(draft, Spot.of(draft, character).at(item.kind), row | {"id": ""})
                draft.say(f"{character.name} gained {item.name}.", "correction", character.id)
        draft.label = f"Use {item.name}"

    def _only(self, kind: str) -> tuple[Json, ...]:
        if list(self.item.parts) != [kind] or not self.item.parts[kind]:
            raise Refusal(f"{quoted(self.item.name)} must hold some {kind}, and nothing else.")
        return self.item.parts[kind]

    def _take_npc(self, draft: Draft, document: Json) -> Npc:
        picture = self.item.pictures.get(str(document.get("portrait")))
        return add_copy(draft, document | {"portrait": keep_picture(draft, picture) if picture else ""})

    def _take_rules(self, draft: Draft) -> None:
        """Settings are replaced. Written rules and fields are added, unless the campaign has them."""
        for word, documents in self.item.parts.items():
            kind: Any = draft.game.kinds.get(word)
            if not (kind and kind.HOUSE_RULE):
                raise Refusal(f"{quoted(word)} is not a part of the house rules.")
            for document in documents:
                if issubclass(kind, Single):
                    put_document(draft, kind, document | {"id": ""})
                elif not draft.get(kind, str(document.get("id"))):
                    put_document(draft, kind, document)
        draft.say(f"The house rules of {self.item.name} were copied into this campaign.", "correction")
