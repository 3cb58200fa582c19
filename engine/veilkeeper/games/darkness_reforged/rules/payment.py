"""The price of a Success: paying the Cost, or a Debt to the City, which comes due, is settled or is passed on."""

from typing import Annotated

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import Answer
from veilkeeper.core.model.journal import Entry, Verdict
from veilkeeper.core.model.records import SheetField
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Range, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, listed, sentence
from veilkeeper.games.darkness_reforged.rules import narration
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.records import (
    Debt,
    DebtState,
    Group,
    Phase,
    Severity,
    Wager,
    counts_cover,
)

_ON_CREDIT = "Success"
"""The verdict of a roll that went into Debt. A Debt that comes due carries its Change's instead."""

Amount = Annotated[int, Range(0, 999)]


class Payment(Value):
    sources: dict[str, int]
    resources: dict[str, int]
    cover: int = 0
    extras: dict[str, int] = {}  # noqa: RUF012 (msgspec copies an empty default)

    @property
    def amount(self) -> int:
        return sum(sum(each.values()) for each in (self.sources, self.resources, self.extras)) + self.cover


def paying_tracks(state: State) -> list[SheetField]:
    return [each for each in state.all(SheetField) if each.kind == "track" and each.pays]


def proposal(state: State, wager: Wager) -> Payment:
    """The rolled Loop's Source first, then Resources, and never Cover. It may fall short of what is owed."""
    character, left = state.need(Character, wager.character), wager.owed
    payment = Payment(sources={}, resources={})
    pools = [(payment.sources, loop.id, loop.source.current) for loop in character.loops if loop.id == wager.loop]
    pools += [(payment.resources, resource.id, resource.current) for resource in character.resources]
    for amounts, pool_id, held in pools:
        if (taken := min(held, left)) > 0:
            amounts[pool_id] = taken
            left -= taken
    return payment


class Pay(Answer):
    """With no amount given at all, pays as proposed."""

    sources: dict[str, Amount] | None = None
    resources: dict[str, Amount] | None = None
    cover: Amount | None = None
    extras: dict[str, Amount] | None = None
    """From house tracks that can pay."""
    burned_by: Id = ""
    """The character whose player burns the Cover, if another's."""

    def apply(self, draft: Draft) -> None:
        wager = _success(self.waiting(draft, Wager))
        character = draft.need(Character, wager.character)
        payment = Payment(sources=self.sources or {}, resources=self.resources or {}, cover=self.cover or 0)
        payment = payment.but(extras=self.extras or {})
        if (self.sources, self.resources, self.cover, self.extras) == (None, None, None, None):
            payment = proposal(draft, wager)
        if over := payment.amount - wager.owed:
            rule = f"{over} too many" if over > 0 else f"{-over} too few, and there is no part payment"
            raise Refusal(f"That is {rule}: {character.name} owes {wager.owed}.")

        spent, remarks = [], []
        for loop_id, amount in payment.sources.items():
            loop = character.loop(loop_id)
            if not amount:
                continue
            if not wager.loop:
                raise Refusal("An action that fits no Loop has no Source to pay from.")
            left = _left(character, loop.source_name, loop.source.current, amount)
            character = character.with_loop(loop.but(source=loop.source.but(current=left)))
            spent.append(f"{amount} {loop.source_name}")
            if loop.id != wager.loop:
                remarks.append(f"The action fitted {loop.title} too.")
        for resource_id, amount in payment.resources.items():
            resource = character.resource(resource_id)
            left = _left(character, resource.title, resource.current, amount)
            character = character.with_resource(resource.but(current=left))
            spent += [f"{amount} {resource.title}"] if amount else []
        for field_id, amount in payment.extras.items():
            if (track := draft.need(SheetField, field_id)) not in paying_tracks(draft):
                raise Refusal(f"{track.name} cannot pay a Cost, unless the house rules say that it can.")
            left = _left(character, track.name, track.value_of(character), amount)
            character = character.but(extras=character.extras | {field_id: left})
            spent += [f"{amount} {track.name}"] if amount else []
        if payment.cover:
            _burn(draft, payment.cover)
            spent.append(f"{payment.cover} Cover")
            if self.burned_by:
                remarks.append(f"{draft.need(Character, self.burned_by).name} burned the Cover.")
        draft.put(character)
        draft.remove(wager)
        text = " ".join([f"{character.name} paid with {listed(spent)}.", *remarks])
        story = narration.of_burning_cover(wager) if payment.cover else ""
        draft.label = "Pay the Cost"
        verdict = Verdict(word="Success", detail=f"{wager.owed} paid", tone="accent")
        draft.say(text, "payment", character.id, story=story, verdict=verdict)


class TakeDebt(Answer):
    note: str = ""

    def apply(self, draft: Draft) -> None:
        wager = _success(self.waiting(draft, Wager))
        origin = wager.effect or (wager.edge and f"Trusting to {wager.edge}")
        draft.remove(wager)
        verdict = Verdict(word=_ON_CREDIT, detail=f"for a Debt of severity {wager.owed}", tone="accent")
        AddDebt(character=wager.character, severity=wager.owed, note=self.note, roll=origin).apply(draft, verdict)


def _success(wager: Wager) -> Wager:
    if wager.failed:
        raise Refusal("That is a Failure, which no payment or Debt can change: accept it, or push through with Cuts.")
    return wager


def _left(character: Character, pool: str, held: int, amount: int) -> int:
    if amount > held:
        raise Refusal(f"{character.name} has {f'only {held}' if held else 'no'} {pool} left, and cannot pay {amount}.")
    return held - amount


def _burn(draft: Draft, amount: int) -> None:
    group = draft.one(Group)
    if amount > group.cover and not draft.one(Phase).sheet_only:
        raise Refusal(f"The group has {f'only {group.cover}' if group.cover else 'no'} Cover left to burn.")
    if counts_cover(draft):
        draft.change(group, cover=max(group.cover - amount, 0))


def debt_taken(state: State, entry: Entry) -> Debt | None:
    """The Debt that a roll ended in, if the entry tells of one."""
    if entry.kind != "debt" or entry.verdict is None or entry.verdict.word != _ON_CREDIT:
        return None
    return next((each for each in reversed(state.all(Debt)) if each.character == entry.character), None)


class AddDebt(Move):
    character: Id = ""
    severity: Severity = 1
    note: str = ""
    roll: str = ""

    def apply(self, draft: Draft, verdict: Verdict | None = None) -> None:
        who = draft.need(Character, self.character).name if self.character else ""
        # What a secret roll was for stays secret, though the Debt is there for all to see.
        roll = "" if draft.secret else self.roll
        debt = Debt(character=self.character, who=who, severity=self.severity, note=self.note, roll=roll)
        draft.put(debt.but(note_hidden=draft.secret))
        draft.label = "Go into Debt"
        went, note = f"{who or 'The group'} went into Debt to the City", sentence(self.note)
        text = f"{went}, severity {self.severity}. {note}"
        draft.say(text.strip(), "debt", self.character, story=f"{went}. {note}".strip(), verdict=verdict)


class MarkDebt(Move):
    debt: Id
    state: DebtState

    def apply(self, draft: Draft, verdict: Verdict | None = None) -> None:
        debt = draft.need(Debt, self.debt)
        if debt.state == self.state:
            raise Refusal(f"That Debt is {self.state} already.")
        draft.change(debt, state=self.state)
        draft.label = draft.label or f"Mark a Debt {self.state}"
        news = {"open": "is open again", "due": "came due", "settled": "was settled"}[self.state]
        whose, news = capital(debt.title), f"{news}. {sentence(debt.public_note)}".strip()
        text = f"{whose} of severity {debt.severity} {news}"
        draft.say(text, "debt", debt.character, story=f"{whose} {news}", verdict=verdict)


class AssignDebt(Move):
    """With no character, the Debt becomes the group's."""

    debt: Id
    character: Id = ""

    def apply(self, draft: Draft) -> None:
        debt = draft.need(Debt, self.debt)
        who = draft.need(Character, self.character).name if self.character else ""
        if (debt.character, debt.who) == (self.character, who):
            raise Refusal(f"That is {debt.title} already.")
        draft.label = "Pass a Debt on"
        draft.change(debt, character=self.character, who=who)
        draft.say(f"{capital(debt.title)} passed to {who or 'the group'}.", "correction", self.character)


def journal_typed_note(draft: Draft) -> None:
    """Other typing is not journalled, but a Debt's note is part of the story, wherever it is typed."""
    path = draft.typing or ()
    if path[::2] == (Debt.KIND, "note") and not draft.entries:
        debt = draft.need(Debt, path[1])
        if note := debt.note.strip():
            text = f"{capital(debt.title)} to the City: {note}"
            draft.say(text, "note", debt.character, secret=debt.note_hidden, mend=False)
