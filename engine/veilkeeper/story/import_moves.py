"""Characters and random tables that arrive from files."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Literal

from veilkeeper.core import limits
from veilkeeper.core.editing.documents import put_document
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.reading import quoted, read
from veilkeeper.core.model.records import Character, SecretNotes
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Json, Length, Name, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, listed, sentence, some_of
from veilkeeper.story.filled_sheet.character import write_in
from veilkeeper.story.filled_sheet.group import left_behind, write_shared
from veilkeeper.story.filled_sheet.writings import Amendment, FromPaper
from veilkeeper.story.random_tables.moves import add_tables
from veilkeeper.story.random_tables.rows import Table
from veilkeeper.story.world.cast import keep_picture

Clash = Literal["refuse", "replace", "copy"]
MOST_TABLES = 1_000
_MOST_NAMED = 10
_NEWS = {"new": "was imported", "copy": "was imported as a copy", "replaced": "was replaced from a file"}


class AlreadyThere(Refusal):
    """An arriving character has the id of one in the campaign, and the player must choose to replace or copy."""


class Arrival(Value):
    source: Name = "The import"
    """The file's name, for refusals and warnings."""
    character: Json
    pictures: dict[str, bytes] = {}  # noqa: RUF012 (msgspec copies an empty default)
    warnings: tuple[str, ...] = ()
    """What reading the character had to guess."""
    paper: FromPaper | None = None


class Receipt(Value):
    """What became of one arrival."""

    name: str
    fate: Literal["new", "copy", "replaced", "merged"]
    amendments: tuple[Amendment, ...] = ()
    """What its sheet's fields changed."""


class ImportCharacters(Move):
    arrivals: Annotated[tuple[Arrival, ...], Length(limits.CHARACTERS)]
    clash: Clash = "refuse"
    tables: Annotated[tuple[Table, ...], Length(MOST_TABLES)] = ()
    warnings: Annotated[tuple[str, ...], Length(limits.TEXT)] = ()
    """What reading the files had to guess or leave out, whatever comes of their characters."""

    def apply(self, draft: Draft) -> None:
        receipts, clashes = self.receive(draft)
        for receipt in receipts:
            if contested := [amendment.label for amendment in receipt.amendments if amendment.contested]:
                fields = some_of(contested, _MOST_NAMED)
                draft.warnings.append(f"{receipt.name}: the sheet replaced later changes to {fields}.")
        if clashes:
            # Last, so that nobody is asked to choose for an import that would fail anyway.
            raise AlreadyThere(f"This campaign already has {some_of(clashes, _MOST_NAMED)}.")

    def receive(self, draft: Draft) -> tuple[list[Receipt], list[str]]:
        """Takes everyone in, and names those for whom the player has yet to choose. A spare draft makes a preview."""
        if not self.arrivals and not self.tables:
            raise Refusal("There is no character to import.")
        sources: dict[str, str] = {}
        receipts, clashes = [], []
        for arrival in (_trimmed(draft, each) for each in self.arrivals):
            with blaming(arrival.source):
                given = read(draft.game.character, arrival.character, unknown=[])
                held = draft.get(Character, given.id)
                if held and arrival.paper and arrival.paper.merge:
                    receipts.append(_merge(draft, arrival, arrival.paper, held))
                    continue
                draft.warnings += arrival.warnings
                if given.id in sources and self.clash != "copy":
                    raise Refusal(f"{given.name} has the same id, {quoted(given.id)}, as in {sources[given.id]}.")
                if held and self.clash == "refuse":
                    clashes.append(f"{held.name} (id {quoted(held.id)})")
                character_id, receipt = self._add_character(draft, arrival, held)
                sources[character_id] = arrival.source
                receipts.append(receipt)
        draft.warnings += self.warnings
        if self.tables:
            add_tables(draft, self.tables)
        kinds = ((self.arrivals, "character"), (self.tables, "table"))
        draft.label = f"Import {listed(count(len(each), noun) for each, noun in kinds if each)}"
        return receipts, clashes

    def _add_character(self, draft: Draft, arrival: Arrival, held: Character | None) -> tuple[str, Receipt]:
        fate: Literal["new", "copy", "replaced"] = "new" if not held else "copy" if self.clash == "copy" else "replaced"
        unknown: list[str] = []
        document, pictures = arrival.character | ({"id": ""} if fate == "copy" else {}), arrival.pictures
        if held and arrival.paper:
            # Paper has no secrets, and at best a small portrait, so it takes neither from the one who is here.
            if fate == "replaced":
                document["secret_notes"] = draft.notes(held, SecretNotes)
            if document.get("portrait", "") in ("", held.portrait):
                document["portrait"], pictures = held.portrait, {}
        character = put_document(draft, draft.game.character, document, unknown=unknown)
        draft.warnings += left_out(arrival.source, unknown)
        draft.change(character, portrait=kept_portrait(draft, character.name, character.portrait, pictures))
        amendments = write_in(draft, character, arrival.paper, draft.with_records(())) if arrival.paper else ()
        name = draft.need(Character, character.id).name
        draft.warnings += left_behind(
            name, arrival.paper.shared if arrival.paper else (), "since it belongs to the group"
        )
        draft.say(f"{name} {_NEWS[fate]}.", "cast", character.id, story="", mend=False)
        return character.id, Receipt(name=name, fate=fate, amendments=amendments)


def _trimmed(draft: Draft, arrival: Arrival) -> Arrival:
    """Stray spaces round an id must not make a twin of someone who is here."""
    given = arrival.character.get("id")
    if arrival.paper or not isinstance(given, str) or draft.get(Character, given):
        return arrival
    return arrival.but(character=arrival.character | {"id": given.strip()})


def _merge(draft: Draft, arrival: Arrival, paper: FromPaper, held: Character) -> Receipt:
    printed = Draft(State(draft.game), draft.dice)
    put_document(printed, draft.game.character, arrival.character, unknown=[])
    amendments = write_in(draft, held, paper, printed)
    if amendments:
        # A sheet that comes a second time must not ask again for a price to be paid.
        draft.warnings += arrival.warnings
        news = "; ".join(amendment.news for amendment in amendments)
        draft.say(sentence(f"{held.name} was updated from a sheet: {news}"), "correction", held.id)
    shared = write_shared(draft, draft.need(Character, held.id), paper.shared, arrival.character)
    return Receipt(name=held.name, fate="merged", amendments=(*amendments, *shared))


def kept_portrait(draft: Draft, owner: str, portrait: str, pictures: Mapping[str, bytes]) -> str:
    """Stores a portrait from a file's `pictures`, and gives the name that it has in the campaign."""
    if portrait in pictures:
        with blaming(f"{owner}’s portrait"):
            return keep_picture(draft, pictures[portrait])
    if portrait and all(other.portrait != portrait for other in draft.before.all(Character)):
        draft.warnings.append(f"{owner}’s portrait is not among the file’s pictures, so it was left out.")
        return ""
    return portrait


def left_out(source: str, unknown: Sequence[str]) -> list[str]:
    """The warning, if one is due, about a file's fields that Veilkeeper does not know."""
    fields = f"{count(len(unknown), 'unknown field was', 'unknown fields were')} left out"
    return [f"{source}: {fields}: {some_of([*map(quoted, unknown)], _MOST_NAMED)}."] if unknown else []


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Says which file a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{source}: {refusal.reason}") from None
