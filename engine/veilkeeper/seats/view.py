"""One state as one role has it: its offers and forms, with every reason that closes them."""

from dataclasses import replace
from functools import cached_property

from veilkeeper.core.editing.moves import Move, why_not
from veilkeeper.core.model.records import Waiting
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import GM_ONLY, Form, FormPart, FormState, Input, Role, Values
from veilkeeper.core.play.offers import GROUP, Offer, PendingRoll, PlayGuide
from veilkeeper.core.play.overview import Overview
from veilkeeper.story.play import common_offers


class View:
    """Made again for each state. It tries moves on its own state, since the whole one's reason could name a secret."""

    def __init__(self, state: State, guide: PlayGuide, role: Role) -> None:
        self.state, self._guide, self._role = state, guide, role
        self._offers: dict[str, tuple[Offer, ...]] = {}

    @cached_property
    def overview(self) -> Overview:
        return self._guide.overview(self.state)

    def offers(self, actor_id: str) -> tuple[Offer, ...]:
        """Not yet `judged`."""
        if actor_id not in self._offers:
            if actor_id == GROUP:
                found = (*self._guide.group_offers(self.state), *common_offers(self.state))
            else:
                actor = self.state.find_actor(actor_id)
                found = self._guide.offers(self.state, actor) if actor else ()
            self._offers[actor_id] = self._allowed(found)
        return self._offers[actor_id]

    def pending(self, actor_id: str, values: Values) -> PendingRoll | None:
        if (roll := self.state.get(Waiting, actor_id)) is None:
            return None
        pending = self._guide.pending(self.state, roll, values)
        return replace(pending, offers=self._allowed(pending.offers), version=self.roll_version(actor_id))

    def roll_version(self, actor_id: str) -> str:
        """Its place in the queue is left out, since that changes when another's roll is answered."""
        roll = self.state.get(Waiting, actor_id)
        return _digest(roll.but(order=0)) if roll else ""

    def judged(self, actor_id: str, offer: Offer) -> Offer:
        """With the reason that it is closed, if it is."""
        then, closed = offer.then, offer.closed
        if isinstance(then, tuple):
            then = tuple(self.judged(actor_id, each) for each in then)
            reasons = {each.closed for each in then}
            if "" not in reasons:
                closed = closed or (reasons.pop() if len(reasons) == 1 else "There is nothing to choose just now.")
        elif isinstance(then, Move):
            closed = why_not(self.state, then) or closed
        elif offer.place == "roll" and self.state.get(Waiting, actor_id):
            closed = "Answer the waiting roll first, or set it aside."
        return offer if then is offer.then and closed == offer.closed else replace(offer, then=then, closed=closed)

    def form(self, actor_id: str, offer: Offer, values: Values, *, quick: bool = False) -> FormState:
        assert isinstance(offer.then, Form)
        form = offer.then.filled(values)
        if closed := self.judged(actor_id, offer).closed:
            form = form.but(closed=closed, unfinished=False)
        elif form.move and not form.closed:
            form = form.but(closed=why_not(self.state, form.move))
        trusted = quick and not form.closed
        parts = (self._permitted(part, trusted=trusted) for part in form.parts if self._sees(part))
        return form.but(parts=tuple(parts), version=_digest(self.roll_version(actor_id), form.move))

    def _allowed(self, offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
        return tuple(
            replace(offer, then=self._allowed(offer.then)) if isinstance(offer.then, tuple) else offer
            for offer in offers
            if self._role in offer.seats
        )

    def _sees(self, part: FormPart) -> bool:
        return self._role == "gm" or not (isinstance(part, Input) and part.seats == GM_ONLY)

    def _permitted(self, part: FormPart, *, trusted: bool) -> FormPart:
        if not isinstance(part, Input) or part.closed:
            return part
        if self._role not in part.seats:
            return part.but(closed="The GM sets this.")
        return part.but(closed=why_not(self.state, part.then)) if isinstance(part.then, Move) and not trusted else part


def _digest(*terms: object) -> str:
    """Versions never outlive the process, so its own hash will do. `hashlib` would load OpenSSL at the start."""
    return f"{hash(repr(terms)):x}"
