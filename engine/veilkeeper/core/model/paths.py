"""Reading and replacing any field of any record by its path."""

from typing import Any

from veilkeeper.core.model.public import is_hidden, shown_fields
from veilkeeper.core.model.reading import guess, quoted
from veilkeeper.core.model.records import NOTES, Character, Record, SheetField, Single
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Part, Path, Range, Shape, Value, shape_of, shapes
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital


class Spot:
    """A place inside a record: what is there, what may be, and the way back up."""

    def __init__(self, state: State, value: Any, shape: Shape, path: Path, parent: "Spot | None" = None) -> None:
        self.state, self.value, self.shape, self.path, self.parent = state, value, shape, path, parent

    @classmethod
    def of(cls, state: State, record: Record) -> "Spot":
        return cls(state, record, shape_of(type(record)), record.root_path)

    @classmethod
    def find(cls, state: State, path: Path) -> "Spot":
        kind = kind_at(state, path)
        if issubclass(kind, Single):
            if kind.OPTIONAL and state.get(kind) is None:
                raise Refusal(f"There is no {kind.NOUN} just now.")
            return cls.of(state, state.one(kind)).at(*path[1:])
        if len(path) < 2:
            raise Refusal(f"The path must say which {kind.NOUN} is meant.")
        return cls.of(state, state.need(kind, path[1])).at(*path[2:])

    @classmethod
    def get(cls, state: State, path: Path) -> "Spot | None":
        try:
            return cls.find(state, path)
        except Refusal:
            return None

    def at(self, *steps: str) -> "Spot":
        spot = self
        for step in steps:
            spot = Spot(self.state, *spot._inside(step), (*spot.path, step), spot)
        return spot

    def rows(self) -> list["Spot"]:
        """The parts of the list that is here."""
        shape = shape_of(self.shape.arguments[0])
        return [Spot(self.state, part, shape, (*self.path, part.id), self) for part in self.value]

    @property
    def takes_rows(self) -> bool:
        kind = shape_of(self.shape.arguments[0]).base if self.shape.base is tuple else None
        return isinstance(kind, type) and issubclass(kind, Part)

    @property
    def record(self) -> Record:
        return self.parent.record if self.parent else self.value

    @property
    def maximum(self) -> "Spot | None":
        """For a pool, the field beside it that holds its size."""
        high = self.shape.range and self.shape.range.high
        return self.parent.at(high) if self.parent and isinstance(high, str) else None

    @property
    def is_notes(self) -> bool:
        return self.parent is not None and self.parent.parent is None and self.record.NOTED and self.path[-1] in NOTES

    @property
    def is_public(self) -> bool:
        """Whether the players may be told what is here."""
        if self.parent is None:
            return not self.record.hidden
        owner, step = self.parent.value, self.path[-1]
        if self.is_notes:
            return not is_hidden(self.state, NOTES[step](id=owner.reference))
        if isinstance(owner, Record) and step in owner.untold:
            return False
        return self.parent.is_public and (not isinstance(owner, Value) or step in shown_fields(type(owner)))

    @property
    def title(self) -> str:
        """What a player would call this place: the nearest name above it, and its field."""
        if self.parent is None:
            return capital(self.record.title)
        if name := str(getattr(self.value, "name", "")):
            return name
        if isinstance(self.parent.value, tuple):
            return self.parent.title
        if self.path[-2:-1] == ("extras",) and (added := self.state.get(SheetField, self.path[-1])):
            return added.name
        if isinstance(self.parent.value, dict):
            named = next((record.title for record in self.state if record.id == self.path[-1]), self.path[-1])
            return f"{self.parent.title} ({named})"
        field = self.path[-1].replace("_", " ") if self.shape.title is None else self.shape.title
        # Whoever gives the title names the record too, so a field does not repeat it.
        holder = self.parent
        while holder.parent and holder.shape.title == "":
            holder = holder.parent
        return capital(field) if holder.parent is None and field else f"{self.parent.title} {field}".strip()

    def replaced(self, value: Any) -> Record:
        """The whole record with this value here. A pool that no longer fits its maximum shrinks with it."""
        if self.parent is None:
            assert isinstance(value, Record)
            return value
        owner: Value | tuple[Part, ...] | dict[str, Any] = self.parent.value
        step = self.path[-1]
        if isinstance(owner, tuple):
            return self.parent.replaced(tuple(value if part.id == step else part for part in owner))
        if isinstance(owner, dict):
            return self.parent.replaced({**owner, step: value})
        held = {
            field: min(getattr(owner, field), value)
            for field, shape in shapes(type(owner)).items()
            if isinstance(shape.range, Range) and shape.range.high == step
        }
        return self.parent.replaced(owner.but(**held, **{step: value}))

    def _inside(self, step: str) -> tuple[Any, Shape]:
        value = self.value
        if isinstance(value, Record) and value.NOTED and step in NOTES:
            return self.state.notes(value, NOTES[step]), shape_of(str)
        if self.parent and isinstance(self.parent.value, Character) and self.path[-1] == "extras":
            added = self.state.need(SheetField, step)
            return added.value_of(self.parent.value), added.shape
        known: Any = ()
        if isinstance(value, Value):
            known = shapes(type(value))
            if step in known and step not in ("id", "order"):
                return getattr(value, step), known[step]
        elif isinstance(value, dict) and step in value:
            return value[step], shape_of(self.shape.arguments[1])
        elif isinstance(value, tuple):
            for part in value:
                if isinstance(part, Part) and part.id == step:
                    return part, shape_of(self.shape.arguments[0])
        raise Refusal(f"{self.title} has no {quoted(step)} to change.{guess(step, set(known) - {'id', 'order'})}")


def is_pool(state: State, path: Path) -> bool:
    spot = Spot.get(state, path)
    return bool(spot and spot.maximum)


def kind_at(state: State, path: Path) -> type[Record]:
    kinds = state.game.kinds
    if not path or path[0] not in kinds:
        word = path[0] if path else ""
        raise Refusal(f"{state.game.title} has nothing called {quoted(word)}.{guess(word, kinds)}")
    return kinds[path[0]]
