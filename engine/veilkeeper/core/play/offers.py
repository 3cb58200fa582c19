"""Offers: what can be done now. Each game describes its play once, in a `PlayGuide`, and every screen draws that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import SetAside
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Tone
from veilkeeper.core.play.forms import ANYONE, Fill, Form, Role, Values
from veilkeeper.core.play.overview import Overview, PartyCard, Stakes

GROUP = ""
"""Stands for an actor's id where an offer is the whole group's."""


@dataclass(frozen=True)
class Offer:
    """A choice: a move to make at once, a form to fill in first, or further choices."""

    key: str
    """Finds it again among all that its actor is offered, whatever its label or place: "roll/triage"."""
    label: str
    price: str
    """What it costs or gives."""
    then: "Move | Form | Fill | tuple[Offer, ...]"
    closed: str = ""
    """Why it cannot be taken. A seat adds the rules' own refusals, so a game gives only those that the rules lack."""
    place: Literal["roll", "choice", "aside", "after"] = "choice"
    """A `roll` is a form that can be its actor's next roll; all of these share one draft. An `aside` is seldom wanted.
    An `after` answers a roll that waits for nothing, and is shown with its verdict."""
    verdict: Verdict | None = None
    """The one that an `after` answers. It is listed only until play moves on from that."""
    section: str = ""
    """Offers with the same one stand together, under this title where there is room."""
    tone: Tone = "plain"
    seats: tuple[Role, ...] = ANYONE
    """Who is offered it. A player is offered only what is their own characters'."""
    usual: bool = False
    """Marks the roll that is set up until another is picked. Without one, that is the first."""
    block: str = ""
    """The key of the sheet's block that a roll comes from."""
    page: str = ""
    """The page to turn to once it is taken, in a window that has that page."""
    topic: str = ""
    """Its heading in the game's page of the manual, for F1, or one in another page: "solo#the-oracle"."""


@dataclass(frozen=True)
class PendingRoll:
    """A roll that waits: what was staked, how it came out, and what can be done about it."""

    title: str
    """"The wager", "The attack"."""
    stakes: Stakes
    verdict: Verdict
    offers: tuple[Offer, ...]
    lines: tuple[tuple[str, str, Tone], ...] = ()
    """What follows from it so far, such as the blow to each target: a name, some words, and the name's tone."""
    version: str = ""
    """Names this very roll, so that a late answer cannot be taken for the next one's. A seat fills it in."""


class PlayGuide:
    """A game's play. `state` is what one seat may see, so a guide needs no rule about secrets."""

    hint = ""
    """How to make a first roll, for the place where its verdict will stand."""

    def overview(self, state: State) -> Overview:
        raise NotImplementedError

    def card(self, state: State, character: Any) -> PartyCard:
        raise NotImplementedError

    def offers(self, state: State, actor: Any) -> tuple[Offer, ...]:
        """What a character, or one of `npc_actors`, can roll or do, the likeliest first."""
        raise NotImplementedError

    def group_offers(self, state: State) -> tuple[Offer, ...]:
        """What moves the whole story on, such as beginning an Act or ending a turn, the likeliest first."""
        return ()

    def pending(self, state: State, roll: Any, values: Values) -> PendingRoll:
        """`values` holds what its offers have filled in so far, for an answer that takes several steps."""
        raise NotImplementedError

    def npc_actors(self, state: State) -> list[str]:
        """The ids of the NPCs who have rolls of their own just now."""
        return []

    def occasion(self, state: State, actor_id: str) -> str:
        """When this changes, as with a new turn, the actor's next roll begins afresh from the usual one."""
        return ""

    def numbered(self, state: State, rolls: tuple[Offer, ...]) -> tuple[Offer, ...]:
        """The rolls that the number keys pick, in order."""
        return rolls


def set_aside(roller: str, price: str = "The roll counts for nothing.") -> Offer:
    return Offer("set_aside", "Set aside", price, SetAside(character=roller), place="aside")


def walk(offers: Iterable[Offer]) -> Iterator[Offer]:
    """Each offer, followed by those that it leads to."""
    for offer in offers:
        yield offer
        if isinstance(offer.then, tuple):
            yield from walk(offer.then)
