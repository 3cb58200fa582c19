"""Characters who arrive from files."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Literal

from veilkeeper.core import limits
from veilkeeper.core.documents import put_document
from veilkeeper.core.draft import Draft
from veilkeeper.core.moves import Move
from veilkeeper.core.reading import quoted, read
from veilkeeper.core.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.values import Json, Length, Name, Value
from veilkeeper.core.words import count, listed
from veilkeeper.story.cast import keep_picture

Clash = Literal["refuse", "replace", "copy"]
_NAMED_AT_MOST = 10


class AlreadyThere(Refusal):
    """An arriving character has the id of one in the campaign, and the player must choose to replace or copy."""


class Arrival(Value):
    source: Name = "The import"
    """The file's name, for refusals and warnings."""
    character: Json
    pictures: dict[str, bytes] = {}  # noqa: RUF012 (msgspec copies an empty default)
    warnings: tuple[str, ...] = ()
    """What reading the file had to guess."""


class ImportCharacters(Move):
    arrivals: Annotated[tuple[Arrival, ...], Length(limits.CHARACTERS)]
    clash: Clash = "refuse"

    def apply(self, draft: Draft) -> None:
        if not self.arrivals:
            raise Refusal("There is no character to import.")
        sources: dict[str, str] = {}
        clashes = []
        for arrival in self.arrivals:
            with blaming(arrival.source):
                given = read(draft.game.character, arrival.character, unknown=[])
                if given.id in sources and self.clash != "copy":
                    raise Refusal(f"{given.name} has the same id, {quoted(given.id)}, as in {sources[given.id]}.")
                if held := draft.get(Character, given.id):
                    clashes.append(f"{held.name} (id {quoted(held.id)})")
                sources[self._welcome(draft, arrival, held).id] = arrival.source
        # Last, so that nobody is asked to choose for an import that would fail anyway.
        if clashes and self.clash == "refuse":
            raise AlreadyThere(f"This campaign already has {_some(clashes)}.")
        draft.label = f"Import {count(len(self.arrivals), 'character')}"

    def _welcome(self, draft: Draft, arrival: Arrival, held: Character | None) -> Character:
        copied = held is not None and self.clash == "copy"
        unknown: list[str] = []
        document = arrival.character | ({"id": ""} if copied else {})
        character = put_document(draft, draft.game.character, document, unknown=unknown)
        draft.warnings += [*arrival.warnings, *left_out(arrival.source, unknown)]
        draft.change(character, portrait=kept_portrait(draft, character.name, character.portrait, arrival.pictures))
        news = "was imported as a copy" if copied else "was replaced from a file" if held else "was imported"
        draft.say(f"{character.name} {news}.", "cast", character.id, mend=False)
        return character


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
    return [f"{source}: {fields}: {_some([quoted(field) for field in unknown])}."] if unknown else []


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Says which file a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{source}: {refusal.reason}") from None


def _some(names: list[str]) -> str:
    more = len(names) - _NAMED_AT_MOST
    return listed([*names[:_NAMED_AT_MOST], f"{more:,} more"] if more > 0 else names)
