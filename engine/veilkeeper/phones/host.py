"""The phones' side of one open campaign. All of it runs on the campaign's thread, to which the server hands work."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from veilkeeper.core.model.dice import Throw
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.refusal import Refusal
from veilkeeper.paper.options import usual_options
from veilkeeper.phones.access import Access, Phone
from veilkeeper.phones.pages import Pages, Parts, Place
from veilkeeper.phones.requests import Answer, Request, act, seat_of
from veilkeeper.seats.seats import Seats
from veilkeeper.store.file.errors import FileError
from veilkeeper.store.step import Outcome

_REMEMBERED = 2000


class Room(Protocol):
    """The program round the host: in the app, its windows."""

    @property
    def paused(self) -> bool:
        """Whether the X-Card is up."""

    def run(self, work: Callable[[], object], *, patient: bool) -> None:
        """From any thread, has the work done on the campaign's. If `patient`, it waits for open dice to rest."""

    def play_x_card(self) -> None: ...

    def phones_changed(self) -> None: ...


@dataclass(eq=False)
class Viewer:
    """One open page. `send` is given the parts that have changed, or None once its phone is removed."""

    phone: int
    send: Callable[[Parts | None], object]
    place: Place = field(default_factory=Place)
    sent: Parts = field(default_factory=dict)


class Host:
    def __init__(self, seats: Seats, room: Room) -> None:
        self.seats, self.room, self.access = seats, room, Access(seats.source.campaign.path)
        self.viewers: list[Viewer] = []
        self._throws: dict[str, Throw] = {}
        self._answers: dict[str, Answer] = {}

    def follow(self, outcome: Outcome) -> None:
        """Hears of a step once it is shown. The table's entries do not hold their dice."""
        throw = self.seats.table.throw(outcome)
        for entry in self.seats.table.heard(outcome):
            if throw:
                self._throws[entry.character] = throw
            elif entry.verdict and not entry.answers:
                self._throws.pop(entry.character, None)

    def push(self, only: Viewer | None = None) -> None:
        """Sends nothing to a page that looks the same, so that a secret step is not even heard."""
        pages = self._pages()
        for viewer in [only] if only else self.viewers:
            if (phone := self.access.phone(viewer.phone)) is None:
                viewer.send(None)
                continue
            parts = pages.parts(phone, viewer.place)
            if news := {name: html for name, html in parts.items() if viewer.sent.get(name) != html}:
                viewer.sent = parts
                viewer.send(news)

    def page(self, phone: Phone) -> Parts:
        return self._pages().parts(phone, Place())

    def look(self, viewer: Viewer, place: Place) -> None:
        viewer.place = place
        if viewer not in self.viewers:
            self.viewers.append(viewer)
            self.room.phones_changed()
        self.push(viewer)

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self.room.phones_changed()

    def answer(self, number: int, request: Request) -> Answer:
        name = f"{number}/{request.id}"
        if name not in self._answers:
            self._answers[name] = self._once(number, name, lambda phone: act(self.seats, self.access, phone, request))
            if len(self._answers) > _REMEMBERED:
                del self._answers[next(iter(self._answers))]
            if request.do in ("choose", "watch", "leave"):
                self.room.phones_changed()
        return self._answers[name]

    def set_portrait(self, number: int, picture: bytes) -> Answer:
        def change(phone: Phone) -> Answer:
            seat_of(self.seats, phone).set_portrait(phone.character, picture)
            return Answer()

        return self._once(number, "", change)

    def sheet_pdf(self, phone: Phone) -> tuple[str, Callable[[], bytes]]:
        """The character's name, and a way to make their PDF that any thread may take."""
        seat = seat_of(self.seats, phone)
        character = seat.state.need(Character, phone.character)
        pictures = {name: self.seats.source.campaign.picture(name) for name in (character.portrait, character.framed)}
        return character.name, partial(_pdf, seat.state, character.id, pictures)

    def _pages(self) -> Pages:
        return Pages(self.seats, self.access, self._throws, paused=self.room.paused)

    def _once(self, number: int, name: str, work: Callable[[Phone], Answer]) -> Answer:
        try:
            if (phone := self.access.phone(number)) is None:
                raise Refusal("The GM has removed this phone.")
            self.seats.source.settle()
            with self.seats.source.campaign.answering(name) as done:
                if done:
                    return Answer(offer="")
                if self.access.kept.locked or self.room.paused:
                    raise Refusal("Play is paused." if self.room.paused else "The GM has locked the table.")
                return work(phone)
        except FileError:  # Its words name the GM's files.
            return Answer(refusal="The GM’s computer could not save that.")
        except Refusal as refusal:
            return Answer(refusal=refusal.reason)


def _pdf(view: State, character_id: str, pictures: dict[str, bytes | None]) -> bytes:
    from veilkeeper.paper.documents.sheets import sheets_pdf  # Slow to load, and seldom wanted.

    return sheets_pdf(view, [character_id], usual_options(), pictures.get)
