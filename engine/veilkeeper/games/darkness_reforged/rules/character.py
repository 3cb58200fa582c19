"""A character of Darkness Reforged: Resources, Cuts, Scars, and Loops with their making and reworking."""

from typing import Annotated, Literal, Self

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model import records
from veilkeeper.core.model.reading import quoted, with_ids
from veilkeeper.core.model.values import FULL, Called, Counter, Id, Name, Part, Range, Value, fill_if_missing
from veilkeeper.core.refusal import Refusal

TOP_LEVEL = 30
Level = Annotated[int, Range(1, TOP_LEVEL)]
Current = Annotated[int, Range(0, "level"), Called("")]
Nature = Literal["hunger", "rage", "will"]
LoopKind = Literal["personal", "supernatural", "communal"]
Raised = Literal["edge", "source"]
"""The part of a Loop that an advance raises."""

NATURES: dict[Nature, str] = {"hunger": "one who Hungers", "rage": "one who Rages", "will": "one who Wills"}


class Edge(Value):
    SHOWN = ("name", "level")
    name: Name = ""
    level: Level = 1

    @property
    def price(self) -> int:
        """The Scars that one more die costs: the new level."""
        return self.level + 1


class Source(Value):
    SHOWN = ("name", "level", "current")
    name: Name = ""
    level: Level = 1
    current: Current = FULL

    def __post_init__(self) -> None:
        fill_if_missing(self, "current", self.level)

    @property
    def price(self) -> int:
        """The Scars that one more point costs: the level as it stands."""
        return self.level


class Loop(Part):
    SHOWN = ("kind", "hook", "edge", "source", "reset")
    kind: LoopKind = "personal"
    hook: Annotated[str, Called("Hook")] = ""
    edge: Annotated[Edge, Called("Edge")] = Edge()
    source: Annotated[Source, Called("Source")] = Source()
    reset: Annotated[str, Called("Reset")] = ""

    @property
    def title(self) -> str:
        return self.name or "an unnamed Loop"

    @property
    def edge_name(self) -> str:
        return self.edge.name or self.name or "Edge"

    @property
    def source_name(self) -> str:
        return self.source.name or f"{self.name} Source".strip()

    def named(self, part: Raised) -> tuple[Edge | Source, str]:
        return (self.edge, self.edge_name) if part == "edge" else (self.source, self.source_name)

    def raised(self, part: Raised) -> Self:
        """One level higher. A Source gains its new point at once."""
        if part == "edge":
            return self.but(edge=self.edge.but(level=self.edge.level + 1))
        return self.but(source=self.source.but(level=self.source.level + 1, current=self.source.current + 1))


class Resource(Part):
    SHOWN = ("kind", "level", "current")
    kind: Literal["internal", "external"] = "internal"
    level: Level = 1
    current: Current = FULL

    def __post_init__(self) -> None:
        fill_if_missing(self, "current", self.level)

    @property
    def title(self) -> str:
        return self.name or "Resource"


class Character(records.Character):
    SHOWN = ("nature", "cuts", "scars", "loops", "resources")
    nature: Nature | None = None
    cuts: Counter = 0
    scars: Counter = 0
    loops: tuple[Loop, ...] = ()
    resources: tuple[Resource, ...] = ()

    def loop(self, loop_id: str | None) -> Loop:
        """The Loop with that id or, without one, the first."""
        for loop in self.loops:
            if loop_id in (loop.id, None):
                return loop
        raise self._lacks("Loop", loop_id)

    def find_loop(self, loop_id: str) -> Loop | None:
        return next((loop for loop in self.loops if loop.id == loop_id), None)

    def resource(self, resource_id: str | None) -> Resource:
        for resource in self.resources:
            if resource_id in (resource.id, None):
                return resource
        raise self._lacks("Resource", resource_id)

    def with_loop(self, loop: Loop) -> Self:
        return self.but(loops=tuple(loop if held.id == loop.id else held for held in self.loops))

    def with_resource(self, resource: Resource) -> Self:
        return self.but(resources=tuple(resource if held.id == resource.id else held for held in self.resources))

    def _lacks(self, noun: str, row_id: str | None) -> Refusal:
        return Refusal(f"{self.name} has no {noun}{'' if row_id is None else ' with the id ' + quoted(row_id)}.")


class SaveLoop(Move):
    """Reworks the Loop with that id, or else adds it. Either is free."""

    character: Id
    loop: Loop

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        if self.loop in character.loops:
            return
        draft.label = f"{character.name}’s Loop"
        if any(loop.id == self.loop.id for loop in character.loops):
            draft.put(character.with_loop(self.loop))
            told = f"{character.name} reworked {self.loop.title}."
            was = _as_it_was(character.loop(self.loop.id), self.loop)
            draft.say(f"{told} {was}".strip(), "loop", character.id, story=told)
            return
        if len(character.loops) >= limits.ROWS:
            raise Refusal(f"{character.name} has {limits.ROWS} Loops already, which is the limit.")
        draft.change(character, loops=with_ids([*character.loops, self.loop], "Loops"))
        draft.say(f"{character.name} gained a new Loop: {self.loop.title}.", "loop", character.id)


def _as_it_was(old: Loop, new: Loop) -> str:
    """Each part that the reworking changed, as it stood before."""

    def parts(loop: Loop) -> dict[str, str]:
        return {
            "name": loop.name and f"“{loop.name}”",
            "kind": loop.kind,
            "Hook": loop.hook and f"“{loop.hook}”",
            "Edge": f"{loop.edge.name} {loop.edge.level}".strip(),
            "Source": f"{loop.source.name} {loop.source.level}".strip(),
            "Reset": loop.reset and f"“{loop.reset}”",
        }

    now = parts(new)
    return " ".join(f"Its {part} was {was}." for part, was in parts(old).items() if was and was != now[part])


def with_levels(loop: Loop, edge: int, source: int) -> Loop:
    """The Loop at other levels, with as much of its Source spent as before."""
    current = max(loop.source.current + source - loop.source.level, 0)
    return loop.but(edge=loop.edge.but(level=edge), source=loop.source.but(level=source, current=current))
