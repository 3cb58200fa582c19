"""A phone's page, drawn from its seat. The templates have a macro for each shape of block and each kind of input."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from msgspec import Meta

import veilkeeper_data
from veilkeeper.core import words
from veilkeeper.core.model.dice import Throw
from veilkeeper.core.model.journal import Entry, last_result
from veilkeeper.core.model.records import Character, Waiting
from veilkeeper.core.model.values import Value
from veilkeeper.core.play.forms import Form
from veilkeeper.core.play.offers import Offer, walk
from veilkeeper.phones.access import Access, Phone
from veilkeeper.phones.requests import Key, field_key
from veilkeeper.seats.own_sheet import row_key
from veilkeeper.seats.seat import Seat
from veilkeeper.seats.seats import Seats
from veilkeeper.story.journal.lines import lines
from veilkeeper.story.journal.prose import runs
from veilkeeper.story.safety import X_CARD_WORDS
from veilkeeper.story.world.cast import colours
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.showing import Showing

FOLDER = veilkeeper_data.FOLDER / "phones"
ALL_OFFERS = "*"
"""Stands for an offer's key where the player has gone back to the list."""
Parts = dict[str, str]
"""HTML, by the id of the element that holds it."""


class Place(Value, forbid_unknown_fields=True):
    """Where a phone is. It remembers that itself, and tells the server."""

    tab: Literal["sheet", "play", "story", "party"] = "sheet"
    offer: Key = ""
    entries: Annotated[int, Meta(ge=1, le=1000)] = 40


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(FOLDER / "templates")
    made = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False)
    made.trim_blocks = made.lstrip_blocks = True
    made.globals |= {"words": words, "runs": runs, "field_key": field_key, "row_key": row_key}
    made.filters["shape"] = lambda value: type(value).__name__
    return made


def render(template: str, **values: Any) -> str:
    return _templates().get_template(f"{template}.html").render(values)


def whole_page(parts: Parts) -> str:
    return render("page", **{name: Markup(html) for name, html in parts.items()})


class Pages:
    """For one moment. What is the same on every phone is drawn once."""

    _sheets: ClassVar[dict[str, tuple[object, str]]] = {}

    def __init__(self, seats: Seats, access: Access, throws: Mapping[str, Throw], *, paused: bool) -> None:
        self._seats, self._access, self._throws, self._paused = seats, access, throws, paused
        self._seat = seats.player(())
        self._state, self._colours = self._seat.state, colours(self._seat.state)
        self._stories: dict[int, str] = {}

    def parts(self, phone: Phone, place: Place) -> Parts:
        character = self._state.get(Character, phone.character)
        if self._paused:
            return {"top": self._top, "main": render("paused", text=X_CARD_WORDS), "tabs": ""}
        if not (character or phone.watching):
            taken = {each.character for each in self._access.kept.phones}
            cast = [each for each in self._state.all(Character) if not each.retired]
            main = render("who", name=self._state.name, cast=cast, taken=taken, colours=self._colours)
            return {"top": self._top, "main": main, "tabs": ""}
        tabs = ("sheet", "play", "story", "party") if character else ("story", "party")
        tab, seat = place.tab if place.tab in tabs else tabs[0], self._seats.player({phone.character})
        if tab == "party":
            main = render("party", party=Markup(self._party), character=character)
        elif tab == "story" or character is None:
            main = render("writing", story=Markup(self._story(place.entries)), character=character)
        elif tab == "sheet":
            main = self._sheet(seat, character)
        else:
            main = self._play(seat, character, place.offer)
        return {"top": self._top, "main": main, "tabs": render("tabs", tabs=tabs, tab=tab, call=self._call(character))}

    @cached_property
    def _top(self) -> str:
        return render("top", overview=self._seat.overview, locked=self._access.kept.locked)

    @cached_property
    def _party(self) -> str:
        state, overview = self._state, self._seat.overview
        cards = [(each, self._seat.card(each)) for each in state.all(Character) if each.here][:32]
        foes = [(state.actor(foe.id), foe.card) for foe in overview.foes]
        clocks = state.all(Clock)
        return render("group", overview=overview, cards=cards, foes=foes, clocks=clocks, colours=self._colours)

    @cached_property
    def _result(self) -> Entry | None:
        return last_result(self._seat.entries(10))

    def _story(self, most: int) -> str:
        if most not in self._stories:
            state, entries = self._state, self._seat.entries(most, in_story_order=True)
            self._stories[most] = render(
                "story",
                lines=lines(reversed(entries), state),
                more=most + 100 if len(entries) == most < 900 else 0,
                handouts={each.id: each for each in reversed(state.all(Handout))},
                shown=state.one(Showing).subject,
            )
        return self._stories[most]

    def _call(self, character: Character | None) -> str:
        """When this changes, the phone turns to Play."""
        if character is None:
            return ""
        if self._state.get(Waiting, character.id):
            return "answer"
        return "roll" if self._seat.readied == character.id else "turn" * (self._seat.overview.turn == character.id)

    def _sheet(self, seat: Seat, character: Character) -> str:
        offers = tuple((each.key, each.place == "roll") for each in walk(seat.listed(character.id)))
        about = seat.sheet(character.id), character, self._colours[character.id], offers
        # Most moves leave most sheets as they were.
        if (drawn := self._sheets.get(character.id)) is None or drawn[0] != about:
            html = render("sheet", sheet=about[0], character=character, colour=about[2], offers=dict(offers))
            drawn = self._sheets[character.id] = about, html
        return drawn[1]

    def _play(self, seat: Seat, character: Character, key: str) -> str:
        who, values = character.id, dict.fromkeys(("pending", "throw", "verdict", "offer", "form", "stakes"))
        head = {"character": character, "colour": self._colours[who], "card": seat.card(character)}
        if (falling := seat.falling) and falling.actor == who:
            return render("play", **head, **values | {"stakes": falling}, falling=True)
        pending, offers = seat.pending(who), tuple[Offer, ...]()
        offer = seat.offer(who, key) if key not in ("", ALL_OFFERS) else None
        if pending and offer and offer.place == "roll":
            offer = None
        # The GM may have picked another roll for them, or set one up unasked.
        if not pending and (offer.place == "roll" if offer else not key and seat.readied == who):
            offer = seat.next_roll(who)
        if offer and not offer.closed and isinstance(offer.then, Form):
            values |= {"offer": offer, "form": seat.form(who, offer.key)}
        elif offer and isinstance(offer.then, tuple):
            values["offer"], offers = offer, offer.then
        elif pending:
            throw, offers = self._state.need(Waiting, who).throw, pending.offers
            values |= {"throw": throw, "verdict": pending.verdict, "stakes": pending.stakes}
        else:
            offers = seat.offers(who)
            if (result := self._result) and result.character == who:
                values |= {"throw": self._throws.get(who), "verdict": result.verdict}
        return render("play", **head, **values | {"pending": pending}, offers=offers, falling=False)
