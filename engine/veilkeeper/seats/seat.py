"""A seat: the campaign as one viewer has it. Screens play through a seat, and need no policy about secrets."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.editing.moves import Move, Redo, Undo, play, why_not
from veilkeeper.core.model.dice import Dice, Throw
from veilkeeper.core.model.journal import SCENE, Appearances, Entry, EntryFilter, Origin, last_result
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.pictures import Handout
from veilkeeper.core.model.records import Character, Figure, Key, Record, Waiting
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Path
from veilkeeper.core.play.forms import Fill, Form, FormState, Input, Link, Role, Values
from veilkeeper.core.play.offers import Offer, PendingRoll, walk
from veilkeeper.core.play.overview import Overview, PartyCard, Stakes, house_lines
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.blocks import Sheet
from veilkeeper.seats.drafts import ANSWER, ROLL, FormDraft, Slot
from veilkeeper.seats.own_sheet import actions_in, own_sheet, row_key
from veilkeeper.seats.throws import thrown_openly
from veilkeeper.seats.view import View
from veilkeeper.store.step import Outcome
from veilkeeper.story.journal.notes import Note
from veilkeeper.story.journal.previously import Previously, previously
from veilkeeper.story.world.cast import SetPortrait

if TYPE_CHECKING:
    from veilkeeper.seats.seats import Seats

_PUBLIC_FIELDS = "id", "text", "kind", "character", "rolled", "struck", "verdict", "marked", "answers"
"""Even a public entry has private parts: its differences hold whole values."""
_RECALLED = 40
_LATEST = 10
"""How far back in the journal the last verdict is looked for."""


class Withheld(Refusal):
    """A refusal whose true reason may name a secret. That is its `__cause__`, for the GM alone."""


class _Found(NamedTuple):
    offer: Offer
    slot: Slot
    draft: FormDraft


class Seat:
    """An offer is named by its actor's id and its key. Whatever is refused raises a `Refusal`, and changes nothing."""

    def __init__(self, seats: "Seats", role: Role, characters: Collection[str] = ()) -> None:
        self._seats, self.role, self._characters = seats, role, characters

    @property
    def state(self) -> State:
        return self._view.state

    @property
    def overview(self) -> Overview:
        return self._view.overview

    @property
    def readied(self) -> str | None:
        """The actor whose next roll is being set up for all to see."""
        actor = self._seats.drafts.readied
        return actor if actor and self.state.find_actor(actor) else None

    @property
    def actors(self) -> list[str]:
        """The characters who are here, the NPCs who have rolls of their own, and anyone else whose roll waits."""
        here = (character.id for character in self.state.all(Character) if character.here)
        waiting = (roll.character for roll in self.state.all(Waiting))
        return list(dict.fromkeys((*here, *self._seats.guide.npc_actors(self.state), *waiting)))

    @property
    def falling(self) -> Stakes | None:
        """The stakes of the dice in the air, if an open offer threw them."""
        return self._seats.falling

    @property
    def fallen(self) -> Stakes | None:
        """The same, for the step that was shown last."""
        return self._seats.fallen

    def card(self, character: Character) -> PartyCard:
        card = self._seats.guide.card(self.state, character)
        return card.but(lines=(*card.lines, *house_lines(self.state, character)))

    def heard(self, outcome: Outcome) -> list[Entry]:
        """What this viewer is told of a step."""
        if self.role == "gm":
            return list(outcome.entries)
        return [_public(entry, self.state) for entry in outcome.entries if not entry.secret]

    def throw(self, outcome: Outcome) -> Throw | None:
        """A step's dice, if this viewer may watch them."""
        return outcome.throw if self.role == "gm" or thrown_openly(outcome) else None

    def entries(self, most: int, *, in_story_order: bool = False) -> list[Entry]:
        """The journal, newest first. Only the GM is told of bookkeeping."""
        if self.role == "gm":
            return self._seats.source.entries(EntryFilter(in_story_order=in_story_order), None, most)
        wanted = EntryFilter(public=True, bookkeeping=False, in_story_order=in_story_order)
        return [_public(entry, self.state) for entry in self._seats.source.entries(wanted, None, most)]

    def scene_title(self) -> str:
        """That of the scene under way, unless a new Act has begun since."""
        source, state = self._seats.source, self.state
        scenes = source.entries(EntryFilter(kind=SCENE, public=True, in_force=True), None, 1)
        return next((each.text for each in scenes if state.game.chapter(state) in ("", each.chapter)), "")

    def previously(self, now: datetime) -> Previously | None:
        """From the public story alone, so that the GM's preparing does not count as play."""
        entries = self._seats.source.entries(EntryFilter(public=True, bookkeeping=False), None, _RECALLED)
        return previously(self.state, [self._with_chapter(each).but(time=each.time) for each in entries], now)

    def appearances(self, key: Key, most: int = 50) -> Appearances:
        source, public = self._seats.source, self.role != "gm"
        shown = source.entries(EntryFilter(), None, 1)  # Not the entries of dice that still tumble.
        before = shown[0].id + 1 if shown else 1
        found = source.campaign.appearances(key, most, seen=self.state, public=public, before=before)
        if not public:
            return found
        return found.but(
            entries=tuple(map(self._with_chapter, found.entries)), first=found.first and self._with_chapter(found.first)
        )

    def origin(self, record: Record) -> Origin | None:
        found = self._seats.source.campaign.origin(record) if self.state.at(record.key) else None
        if found is None or self.role == "gm":
            return found
        if found.entry.secret:
            return None
        return Origin(entry=self._with_chapter(found.entry), scene=found.scene and self._with_chapter(found.scene))

    def offers(self, actor: str, place: str = "", most: int | None = None) -> tuple[Offer, ...]:
        """All of them, or the first few of one `place`, which spares trying the others' moves."""
        found = [offer for offer in self.listed(actor) if place in ("", offer.place)]
        if any(offer.verdict for offer in found):
            standing = last_result(self.entries(_LATEST))
            found = [offer for offer in found if offer.verdict in (None, standing and standing.verdict)]
        return tuple(self._view.judged(actor, offer) for offer in found[:most])

    def listed(self, actor: str) -> tuple[Offer, ...]:
        """All of them, with only their game's reasons to be closed."""
        return self._view.offers(actor) if self._plays(actor) else ()

    def offer(self, actor: str, key: str, *, quick: bool = False) -> Offer | None:
        """Any one of the actor's, however deep it lies, the answers to their waiting roll among them.

        A `quick` one has only its game's reason to be closed: its move is not tried until it is taken.
        """
        found = self._find(actor, key)
        return found and (found.offer if quick else self._view.judged(actor, found.offer))

    def pending(self, actor: str) -> PendingRoll | None:
        if (pending := self._view.pending(actor, self._draft((actor, ANSWER)).values)) is None:
            return None
        offers = pending.offers if self._plays(actor) else ()
        return replace(pending, offers=tuple(self._view.judged(actor, offer) for offer in offers))

    def rolls(self, actor: str) -> tuple[Offer, ...]:
        return tuple(self._view.judged(actor, offer) for offer in walk(self.listed(actor)) if offer.place == "roll")

    def next_roll(self, actor: str) -> Offer | None:
        """The roll that was last picked, while it is open, or else the usual one."""
        picked = self._draft((actor, ROLL)).offer
        return min(
            self.rolls(actor), key=lambda each: (bool(each.closed), each.key != picked, not each.usual), default=None
        )

    def form(self, actor: str, key: str, *, quick: bool = False) -> FormState:
        """While a `quick` one is open, its buttons' own moves are not tried until they are pressed."""
        offer, _, draft = self._need(actor, key)
        if not isinstance(offer.then, Form):
            raise Refusal(f"{offer.label} asks for nothing.")
        return self._view.form(actor, offer, draft.values, quick=quick)

    def fill(self, actor: str, key: str, values: Values | None = None) -> None:
        """Sets some of a form's inputs, for every seat. With or without them, a roll becomes the actor's next."""
        found = self._need(actor, key)
        self._seats.store(self.role, found.slot, self._edited(actor, found, values or {}))

    def reset(self, actor: str, key: str, names: Collection[str]) -> None:
        """Takes some of a form's inputs back to their defaults."""
        _, slot, draft = self._need(actor, key)
        form = self.form(actor, key)
        self._seats.store(self.role, slot, draft.edited(key, {}, [_open_input(form, name).key for name in names]))

    def discard(self, actor: str, key: str) -> None:
        """Takes a form back to its defaults and what it remembers."""
        if found := self._find(actor, key):
            self._seats.clear(self.role, found.slot, found.draft)

    def withdraw(self) -> None:
        """Takes the roll that is being set up off the shared screen, if this viewer may play it."""
        if self.readied and self._plays(self.readied):
            self._seats.withdraw()

    def take(
        self, actor: str, key: str, values: Values | None = None, *, button: str = "", version: str | None = None
    ) -> Outcome | Link | None:
        """Takes an offer, or presses a `button` of its form. A `Link` is for the view to follow.

        `version` is that of the form, or else of the waiting roll, as this viewer last saw it.
        """
        self._seats.source.settle()
        found = self._need(actor, key)
        offer, slot, draft = found
        seen = self.form(actor, key).version if isinstance(offer.then, Form) else self._view.roll_version(actor)
        if version not in (None, seen):
            raise Refusal("The terms have changed since you saw them. Check them, and try again.")
        if closed := self._view.judged(actor, offer).closed:
            raise Refusal(closed)
        if isinstance(offer.then, tuple):
            raise Refusal(f"{offer.label} leads to further choices: pick one.")
        if not isinstance(offer.then, Form):
            return self._do(offer.then, slot, draft.edited(key, {}))
        draft = self._edited(actor, found, values or {})
        form = self._view.form(actor, offer, draft.values)
        if button:
            return self._press(_open_input(form, button), slot, draft.remembering(form), draft)
        if form.closed or form.move is None:
            raise Refusal(form.closed)
        return self._do(form.move, slot, draft.remembering(form))

    def set_field(self, path: Path, value: Any) -> Outcome:
        """Gives a field a new value. For all but the GM it must be public, and for a player on their own sheet."""
        if self.role != "gm":
            spot = Spot.find(self.state, path)
            own = self.role == "table" or (isinstance(spot.record, Character) and self._plays(spot.record.id))
            # A whole row or record could hold private fields, and a link could lead to a secret.
            plain = isinstance(spot.value, str | int | None) and path[-1] not in spot.record.LINKS
            if not (own and spot.is_public and plain):
                raise Refusal("That cannot be changed from here.")
        return self._attempt(Set(path=path, value=value))

    def sheet(self, character_id: str) -> Sheet:
        return own_sheet(self.state, self._own(character_id))

    def change_rows(self, character_id: str, key: str) -> Outcome:
        """Takes the action of their sheet that has this `row_key`."""
        character = self._own(character_id)
        for action in actions_in(self.sheet(character_id)):
            if action.move and key and row_key(action, character) == key:
                return self._attempt(action.move)
        raise Refusal("The sheet no longer has that row.")

    def write(self, character_id: str, text: str) -> Outcome:
        return self._attempt(Note(text=text, marked=True, character=self._own(character_id).id))

    def set_portrait(self, character_id: str, picture: bytes) -> Outcome:
        return self._attempt(SetPortrait(character=self._own(character_id).id, picture=picture))

    def picture(self, name: str) -> bytes | None:
        """A portrait or a handout's picture, if this viewer knows of it."""
        known = (each.framed if isinstance(each, Figure) else getattr(each, "picture", "") for each in self.state)
        return self._seats.source.campaign.picture(name) if name and name in known else None

    def retrace(self, move: Undo | Redo) -> Outcome:
        """The table gets the same answer for a secret step as for none. A player gets it for every step."""
        nothing = f"There is nothing to {move.word()} from here."
        if self.role == "player":
            raise Refusal(nothing)
        try:
            return self._seats.source.attempt(move if self.role == "gm" else move.but(public_only=True))
        except Refusal as refusal:
            raise refusal if self.role == "gm" else Withheld(nothing) from refusal

    def perform(self, move: Move) -> Outcome:
        if self.role != "gm":
            raise Refusal("Only the GM can do that.")
        return self._attempt(move)

    @property
    def _view(self) -> View:
        return self._seats.view(self.role)

    def _plays(self, actor: str) -> bool:
        return self.role != "player" or actor in self._characters

    def _own(self, character_id: str) -> Character:
        if not self._plays(character_id):
            raise Refusal("That is not your character.")
        return self.state.need(Character, character_id)

    def _draft(self, slot: Slot) -> FormDraft:
        actor, name = slot
        occasion = self._view.roll_version(actor) if name == ANSWER else ""
        if name == ROLL:
            occasion = self._seats.guide.occasion(self.state, actor)
        return self._seats.drafts.get(slot, occasion, gm=self.role == "gm")

    def _find(self, actor: str, key: str) -> _Found | None:
        answer = self._draft((actor, ANSWER))
        pending = self._view.pending(actor, answer.values) if self._plays(actor) else None
        for offer in walk(pending.offers if pending else ()):
            if offer.key == key:
                return _Found(offer, (actor, ANSWER), answer)
        for offer in walk(self.listed(actor)):
            if offer.key == key:
                slot = actor, ROLL if offer.place == "roll" else key
                return _Found(offer, slot, self._draft(slot))
        return None

    def _need(self, actor: str, key: str) -> _Found:
        if (found := self._find(actor, key)) is None:
            raise Refusal("That cannot be done just now.")
        return found

    def _edited(self, actor: str, found: _Found, values: Values) -> FormDraft:
        """One by one, since each value may bring in the next one's input."""
        offer, _, draft = found
        if not isinstance(offer.then, Form):
            raise Refusal(f"{offer.label} asks for nothing.")
        draft = draft.edited(offer.key, {})
        for name, value in values.items():
            asked = _open_input(self._view.form(actor, offer, draft.values, quick=True), name)
            if not asked.fits(value):
                most = f": it takes at most {asked.high:,} characters" if asked.kind == "text" else ""
                raise Refusal(f"That does not fit “{asked.label}”{most}.")
            draft = draft.edited(offer.key, {name: value}, asked.resets)
        return draft

    def _press(self, button: Input, slot: Slot, spent: FormDraft, draft: FormDraft) -> Outcome | Link | None:
        if button.then is None:
            raise Refusal(f"“{button.label}” is not a button.")
        if isinstance(button.then, Move) and not button.stays:
            return self._do(button.then, slot, spent)
        outcome = self._attempt(button.then) if isinstance(button.then, Move) else None
        values = button.then.values if isinstance(button.then, Fill) else {}
        self._seats.store(self.role, slot, draft.edited(draft.offer, values, button.resets))
        return button.then if isinstance(button.then, Link) else outcome

    def _do(self, then: Move | Fill, slot: Slot, draft: FormDraft) -> Outcome | None:
        if isinstance(then, Fill):
            self._seats.store(self.role, slot, draft.edited(draft.offer, then.values))
            return None
        with self._seats.spending(self.role, slot, draft):
            return self._attempt(then)

    def _attempt(self, move: Move) -> Outcome:
        if self.role == "gm":
            return self._seats.source.attempt(move)
        # Judged by the public view alone, since the whole state's reason could name a secret.
        if reason := why_not(self.state, move):
            raise Refusal(reason)
        try:
            # What the players last saw, such as a roll that luck could turn, may since have been rolled in secret.
            if any(entry.secret for entry in play(self._seats.source.shown, move, Dice()).entries):
                raise Refusal("That would act on something secret.")
            return self._seats.source.attempt(move)
        except Refusal as refusal:
            raise Withheld("That cannot be done from here just now.") from refusal

    def _with_chapter(self, entry: Entry) -> Entry:
        return _public(entry, self.state).but(chapter=entry.chapter)


def _public(entry: Entry, view: State) -> Entry:
    handouts = tuple(each for each in entry.handouts if view.get(Handout, each))
    return Entry(handouts=handouts, **{field: getattr(entry, field) for field in _PUBLIC_FIELDS})


def _open_input(form: FormState, key: str) -> Input:
    if (asked := form.inputs.get(key)) is None:
        raise Refusal("The form no longer asks for that.")
    if asked.closed:
        raise Refusal(asked.closed)
    return asked
