"""Progress clocks, each secret or public."""

from typing import Annotated, ClassVar

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.records import Record
from veilkeeper.core.model.values import Called, Id, Range, RequiredName
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count

MOST_SEGMENTS = 999


class Clock(Record):
    KIND, NOUN, NOTED, CONCEALABLE = "clocks", "clock", True, True
    SHOWN = ("name", "size", "filled", "owner")
    LINKS: ClassVar[dict[str, str]] = {"owner": "people"}
    name: RequiredName
    size: Annotated[int, Range(1, MOST_SEGMENTS), Called("segments")] = 6
    filled: Annotated[int, Range(0, "size"), Called("segments filled")] = 0
    secret: bool = False
    owner: Id = ""
    """The person whose clock it is."""


class AddClock(Move):
    id: Id = ""
    name: RequiredName
    size: Annotated[int, Range(1, MOST_SEGMENTS)] = 6
    secret: bool = False
    owner: Id = ""

    def apply(self, draft: Draft) -> None:
        draft.add(Clock(id=self.id, name=self.name, size=self.size, secret=self.secret, owner=self.owner))
        story = f"Time began to run: “{self.name}”."
        draft.say(f"The clock “{self.name}” began, with {count(self.size, 'segment')}.", "clock", story=story)


class Tick(Move):
    """Stops at either end of the clock."""

    clock: Id
    by: Annotated[int, Range(-MOST_SEGMENTS, MOST_SEGMENTS)] = 1

    def apply(self, draft: Draft) -> None:
        clock = draft.need(Clock, self.clock)
        filled = max(0, min(clock.size, clock.filled + self.by))
        if filled == clock.filled:
            if self.by:
                raise Refusal(f"The clock “{clock.name}” is {'full' if filled else 'empty'} already.")
            return
        draft.change(clock, filled=filled)
        news = "is now full" if filled == clock.size else f"stands at {filled} of {clock.size}"
        story = f"Time ran out: “{clock.name}”." if filled == clock.size else ""
        draft.say(f"The clock “{clock.name}” {news}.", "clock", story=story)
