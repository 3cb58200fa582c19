"""Open questions of the story."""

from typing import Annotated

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.records import Record
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Called, Id, Length, Range, RequiredName
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import sentence

MOST_STEPS = 999


class Thread(Record):
    KIND, NOUN, NOTED, CONCEALABLE = "threads", "thread", True, True
    SHOWN = ("name", "steps", "latest", "closed")
    name: RequiredName
    steps: Annotated[int, Range(0, MOST_STEPS), Called("times advanced")] = 0
    latest: Annotated[str, Length(limits.TEXT), Called("latest news")] = ""
    """What was last said of it. The journal has all that went before."""
    closed: bool = False
    secret: bool = False


def open_threads(state: State) -> list[Thread]:
    return [thread for thread in state.all(Thread) if not thread.closed]


class OpenThread(Move):
    id: Id = ""
    name: RequiredName
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        draft.add(Thread(id=self.id, name=self.name, secret=self.secret))
        draft.say(f"A thread opened: {sentence(self.name)}", "thread")


class _Onward(Move):
    thread: Id
    note: Annotated[str, Length(limits.TEXT)] = ""
    secret: bool = False
    """Keeps the note from the players, though the thread is public or comes to light."""

    def _tell(self, draft: Draft, *, closing: bool) -> None:
        thread, note = draft.need(Thread, self.thread), self.note.strip()
        if thread.closed:
            raise Refusal(f"The thread “{thread.name}” is closed already.")
        latest = note if note and not self.secret else thread.latest
        draft.change(thread, closed=closing, steps=min(thread.steps + (not closing), MOST_STEPS), latest=latest)
        news = f"The thread “{thread.name}” {'closed' if closing else 'moved on'}"
        draft.say(f"{news}: {sentence(note)}" if note else f"{news}.", "thread", secret=self.secret)


class AdvanceThread(_Onward):
    def apply(self, draft: Draft) -> None:
        self._tell(draft, closing=False)


class CloseThread(_Onward):
    def apply(self, draft: Draft) -> None:
        self._tell(draft, closing=True)


class ReopenThread(Move):
    thread: Id

    def apply(self, draft: Draft) -> None:
        thread = draft.need(Thread, self.thread)
        if not thread.closed:
            raise Refusal(f"The thread “{thread.name}” is open already.")
        draft.change(thread, closed=False)
        draft.say(f"The thread “{thread.name}” opened again.", "thread")


class RevealThread(Move):
    thread: Id

    def apply(self, draft: Draft) -> None:
        thread = draft.need(Thread, self.thread)
        if not thread.secret:
            raise Refusal(f"The players know of the thread “{thread.name}” already.")
        draft.change(thread, secret=False)
        draft.say(f"The thread “{thread.name}” came to light.", "thread")


MOVES = (OpenThread, AdvanceThread, CloseThread, ReopenThread, RevealThread)
