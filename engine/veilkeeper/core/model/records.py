"""Records: the things that a campaign stores whole, and that history remembers before and after."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeVar

from veilkeeper.core.model.dice import Throw
from veilkeeper.core.model.values import Called, Id, Name, Path, Range, RequiredName, Shape, Value, shape_of

if TYPE_CHECKING:
    from veilkeeper.core.model.state import State

Key = tuple[str, str]
"""A record's kind and id."""


def key_of(reference: str) -> Key:
    kind, _, record_id = reference.partition("/")
    return kind, record_id


class Record(Value):
    KIND: ClassVar[str]
    """Its key in a campaign's JSON."""
    NOUN: ClassVar[str]
    """What players call one."""
    BY_HAND: ClassVar[bool] = True
    """Whether the general `set`, `add` and `remove` moves may change it."""
    NOTED: ClassVar[bool] = False
    """Whether it has `notes` and `secret_notes`, which are stored as records of their own."""
    CONCEALABLE: ClassVar[bool] = False
    """Whether the GM can keep one from the players. Journal entries then store that they are about it."""
    FLEETING: ClassVar[bool] = False
    """Whether its numbers mean nothing once the game's `moment` has passed, so that mending leaves them alone then."""
    HOUSE_RULE: ClassVar[bool] = False
    """Whether it is part of the campaign's house rules, which blank sheets follow and the collection keeps together."""
    BOOKKEEPING: ClassVar[dict[str, str]] = {}
    """Fields that mending never lists, each with the field that it goes back together with."""
    LINKS: ClassVar[dict[str, str]] = {}
    """Fields that hold other records' ids, each with their kind. Ties name their own. See `links`."""

    id: Id = ""
    order: int = 0
    """Its place among its kind. JSON lists records in this order, and leaves the number out."""

    @property
    def key(self) -> Key:
        return self.KIND, self.id

    @property
    def reference(self) -> str:
        """Its key as one text, which `key_of` reads."""
        return f"{self.KIND}/{self.id}"

    @property
    def root_path(self) -> Path:
        """Where the paths to its fields begin."""
        return (self.KIND,) if isinstance(self, Single) else self.key

    @property
    def title(self) -> str:
        return getattr(self, "name", "") or self.NOUN

    @property
    def hidden(self) -> bool:
        """Whether players must not know that it exists."""
        return not self.SHOWN or getattr(self, "secret", False)

    @property
    def withheld(self) -> tuple[str, ...]:
        """Fields that `SHOWN` lists, but that this one keeps out of the public view."""
        return ()

    @property
    def untold(self) -> tuple[str, ...]:
        """Fields whose values no public entry may give."""
        return self.withheld

    @property
    def actors(self) -> tuple[str, ...]:
        """The ids of the characters and NPCs whom it puts before the players, unless it is hidden."""
        return ()

    @property
    def points_at(self) -> Key | None:
        """The record that it only points at, and must not give away once that is secret or gone."""
        return None

    def original(self, state: "State") -> "Record | None":
        """The app's own record that it takes the place of, and that comes back if it is removed."""
        return None

    def after_renaming(self, old_name: str, state: "State") -> Iterable["Record"]:
        """The records that knew it by its old name, brought up to date. It may raise a `Refusal`."""
        return ()


class Single(Record):
    """A record of which a campaign has just one. Until it is first changed, its defaults stand for it."""

    INLINE: ClassVar[bool] = False
    """Whether its fields stand at the top level of the campaign's JSON."""
    OPTIONAL: ClassVar[bool] = False
    """Whether it can be absent, as `null`: a fight, say."""


R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Single)


class Title(Single):
    KIND, NOUN, INLINE = "campaign", "Campaign", True
    SHOWN = ("name",)
    name: RequiredName = "Untitled campaign"


class GmNotes(Single):
    """The GM's notes on the campaign as a whole."""

    KIND, NOUN = "gm_notes", "GM notes"
    text: Annotated[str, Called("GM notes")] = ""


class Framing(Value):
    """Which part of a picture is shown. `x` and `y` run from 0, at its left and top, to 1,000."""

    SHOWN = ("x", "y", "zoom")
    x: Annotated[int, Range(0, 1000)] = 500
    y: Annotated[int, Range(0, 1000)] = 250
    """Faces are usually above the middle of a tall picture."""
    zoom: Annotated[int, Range(100, 800)] = 100

    def part(self, width: float, height: float, shape: float) -> tuple[float, float, float, float]:
        """The left, top, width and height of that part, for a frame whose width is `shape` times its height."""
        tall = min(height, width / shape) * 100 / self.zoom
        return (width - tall * shape) * self.x / 1000, (height - tall) * self.y / 1000, tall * shape, tall


class Figure(Record):
    """Someone or something with a name, a picture and notes."""

    NOTED = True
    SHOWN: ClassVar[tuple[str, ...]] = ("name", "portrait", "framing")
    name: RequiredName
    portrait: Id = ""
    """A stored picture's hash."""
    framing: Framing | None = None

    @property
    def framed(self) -> str:
        """The name under which `Campaign.picture` gives the portrait as it was moved and zoomed."""
        framing = self.framing
        return f"{self.portrait} {framing.x} {framing.y} {framing.zoom}" if framing and self.portrait else self.portrait


class Npc(Figure):
    """Someone whom the GM plays, with the numbers to fight and roll. No character has the same id."""

    KIND, NOUN, CONCEALABLE = "npcs", "NPC", True
    SHOWN: ClassVar[tuple[str, ...]] = ("met", "numbers_shown", "person")
    LINKS: ClassVar[dict[str, str]] = {"person": "people"}
    NUMBERS: ClassVar[tuple[str, ...]] = ()
    """The fields that are the GM's to know. Odds and damage are worked out from them, so the public view has them."""
    met: Annotated[bool, Called("met by the players")] = False
    numbers_shown: Annotated[bool, Called("numbers shown to the players")] = False
    person: Id = ""
    """Who it is among the story's people."""

    @property
    def hidden(self) -> bool:
        return not self.met

    @property
    def untold(self) -> tuple[str, ...]:
        return () if self.numbers_shown else self.NUMBERS

    def rested(self) -> Self:
        """As it was before any fight."""
        return self


Colour = Literal["gold", "teal", "violet", "green", "orange", "blue", "pink", "silver"]


class Character(Figure):
    """What a character has in every game."""

    KIND, NOUN = "characters", "character"
    SHOWN: ClassVar[tuple[str, ...]] = ("player", "pronouns", "concept", "away", "retired", "colour", "extras")
    player: Name = ""
    pronouns: Name = ""
    concept: Name = ""
    away: bool = False
    retired: bool = False
    colour: Colour | None = None
    """Until one is chosen, they have the first that nobody before them has."""
    extras: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies an empty default)
    """Their value for each `SheetField`, by its id."""

    @property
    def here(self) -> bool:
        return not (self.away or self.retired)


FieldKind = Literal["track", "number", "text"]


class SheetField(Record):
    """A house field: one that the campaign adds to every sheet."""

    KIND, NOUN, HOUSE_RULE = "sheet_fields", "house field", True
    SHOWN = ("name", "kind", "size", "pays")
    name: RequiredName
    kind: FieldKind = "track"
    size: Annotated[int, Range(1, 100)] = 6
    """Only a track's counts."""
    pays: Annotated[bool, Called("can pay")] = False
    """Whether a track's marks can be spent, in a game where `tracks_pay`."""

    @property
    def shape(self) -> Shape:
        if self.kind == "text":
            return shape_of(str)
        return shape_of(Annotated[int, Range(0, self.size) if self.kind == "track" else Range(-9999, 9999)])

    def value_of(self, character: Character) -> Any:
        return character.extras.get(self.id, "" if self.kind == "text" else 0)


def is_named(kind: type[Record]) -> bool:
    """Whether its records' names are links, and ties can lead to them."""
    return kind.CONCEALABLE or issubclass(kind, Character)


class FormerNames(Record):
    """What another record was once called, so that old entries still lead to it. Its id is that one's `reference`."""

    KIND, NOUN = "former_names", "former names"
    SHOWN = ("names",)
    names: tuple[Name, ...] = ()
    secret_names: tuple[Name, ...] = ()
    """Those that it had only while the players did not know of it."""

    @property
    def hidden(self) -> bool:
        return not self.names

    @property
    def points_at(self) -> Key:
        return key_of(self.id)


class Waiting(Record):
    """A roll that waits for its choice. Its id is its character's or NPC's, so each has at most one."""

    KIND, NOUN, BY_HAND = "pending", "waiting roll", False
    SHOWN: ClassVar[tuple[str, ...]] = ("character", "throw")
    character: Id
    throw: Throw = Throw()
    secret: bool = False


class Notes(Record):
    """Long prose about another record. Kept apart, or every pip clicked would copy it into history."""

    KIND, NOUN, BY_HAND = "notes", "notes", False
    SHOWN: ClassVar[tuple[str, ...]] = ("text",)
    text: str = ""

    @property
    def owner(self) -> Key:
        return key_of(self.id)


class SecretNotes(Notes):
    KIND, NOUN = "secret_notes", "secret notes"
    SHOWN = ()


NOTES: dict[str, type[Notes]] = {kind.KIND: kind for kind in (Notes, SecretNotes)}
