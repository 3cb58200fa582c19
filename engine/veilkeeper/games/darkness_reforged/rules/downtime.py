"""A round of Downtime: its Actions, and the Table of Changes that ends it."""

from collections import Counter

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import require_free, require_nothing_waits
from veilkeeper.core.model.dice import FACES, Die, Throw, totals
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.reading import quoted, with_ids
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face, Id
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, count, sentence
from veilkeeper.games.darkness_reforged.rules.acts import require_downtime
from veilkeeper.games.darkness_reforged.rules.character import TOP_LEVEL, Character, Raised, Resource
from veilkeeper.games.darkness_reforged.rules.payment import MarkDebt
from veilkeeper.games.darkness_reforged.rules.records import (
    ChangeEntry,
    Debt,
    Downtime,
    Group,
    HouseRules,
    Phase,
    TableOfChanges,
)


def refilled(state: State, current: int, level: int) -> int:
    """What a pool holds after a Reset or a recovery."""
    return min(current + (state.one(HouseRules).refill or level), level)


def restored_cover(state: State) -> int:
    group = state.one(Group)
    return min(group.cover + state.one(HouseRules).cover_restored, group.cover_max)


def debts_to_lower(state: State) -> list[Debt]:
    """Those that containing fallout could lower, the heaviest first."""
    heavy = (debt for debt in state.all(Debt) if debt.state != "settled" and debt.severity > 1)
    return sorted(heavy, key=lambda debt: -debt.severity)


class DowntimeAction(Move):
    character: Id

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        if not draft.one(Phase).sheet_only:
            downtime = require_downtime(draft)
            left = downtime.left_to(character.id)
            if not character.here:
                absent = "retired" if character.retired else "away, and can act on coming back"
                raise Refusal(f"{character.name} is {absent}.")
            if not left:
                over = "The Table of Changes has ended this round."
                raise Refusal(over if downtime.changes_rolled else f"{character.name} has no Downtime Actions left.")
            draft.change(downtime, actions_left={**downtime.actions_left, character.id: left - 1})
        require_free(draft, character)
        kind, noun = ("advance", "advance") if isinstance(self, Advance) else ("downtime", "Downtime Action")
        draft.label = f"{character.name}’s {noun}"
        text, story = (f"{character.name} {rest}".strip() for rest in self.act(draft, character))
        draft.say(text, kind, character.id, story=story)

    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        """Does the action, and gives its text and its story, each to follow the character's name."""
        raise NotImplementedError


class ResetLoop(DowntimeAction):
    loop: Id | None = None

    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        loop = character.loop(self.loop)
        source = loop.source.but(current=refilled(draft, loop.source.current, loop.source.level))
        draft.put(character.with_loop(loop.but(source=source)))
        hook = f" It leads back to the Hook: {sentence(loop.hook)}" if loop.hook.strip() else ""
        pull = f" The old pull returned: “{sentence(loop.hook)}”" if hook else ""
        text = f"reset {loop.title}, and {loop.source_name} is at {source.current} of {source.level}.{hook}"
        way = f": “{sentence(loop.reset)}”" if loop.reset.strip() else "."
        return text, f"found the way back to {loop.title}{way}{pull}"


class Recover(DowntimeAction):
    resource: Id | None = None

    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        resource = character.resource(self.resource)
        current = refilled(draft, resource.current, resource.level)
        draft.put(character.with_resource(resource.but(current=current)))
        return f"recovered {resource.title}, now {current} of {resource.level}.", f"recovered {resource.title}."


class RestoreCover(DowntimeAction):
    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        group = draft.change(draft.one(Group), cover=restored_cover(draft))
        return f"restored Cover, now {group.cover} of {group.cover_max}.", "lay low, and covered the tracks."


class Advance(DowntimeAction):
    loop: Id | None = None
    part: Raised = "edge"

    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        loop = character.loop(self.loop)
        part, name = loop.named(self.part)
        price, level = count(part.price, "Scar"), part.level + 1
        if level > TOP_LEVEL:
            raise Refusal(f"{name} is at {TOP_LEVEL}, the highest level.")
        if character.scars < part.price:
            raise Refusal(
                f"Raising {name} to {level} costs {price}, and {character.name} has {character.scars or 'none'}."
            )
        draft.put(character.with_loop(loop.raised(self.part)).but(scars=character.scars - part.price))
        return f"spent {price} and raised {name} to {level}.", f"learned from old scars, and {name} grew stronger."


class Gather(DowntimeAction):
    note: str = ""
    resource: Resource | None = None

    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        note = sentence(self.note)
        if self.resource is None:
            return (f"gathered information. {note}",) * 2
        if len(character.resources) >= limits.ROWS:
            raise Refusal(f"{character.name} has {limits.ROWS} Resources already, which is the limit.")
        taken = any(held.id == self.resource.id for held in character.resources)
        resource = self.resource.but(id="") if taken else self.resource
        draft.change(character, resources=with_ids([*character.resources, resource], "Resources"))
        text = f"gathered a new Resource: {self.resource.title}, at level {self.resource.level}. {note}"
        return text, f"came by something new: {self.resource.title}. {note}"


class ContainFallout(DowntimeAction):
    note: str = ""
    debt: Id | None = None

    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        note = sentence(self.note)
        if self.debt is None:
            return (f"contained fallout. {note}",) * 2
        debt = draft.need(Debt, self.debt)
        if debt.state == "settled":
            raise Refusal(f"{capital(debt.title)} is settled already.")
        if debt.severity <= 1:
            raise Refusal("Containing fallout cannot lower a Debt below severity 1.")
        draft.change(debt, severity=debt.severity - 1)
        text = f"contained fallout, and {debt.title} fell to severity {debt.severity - 1}. {note}"
        return text, f"contained fallout, and a Debt grew lighter. {note}"


class OtherAction(DowntimeAction):
    note: str = ""

    def act(self, draft: Draft, character: Character) -> tuple[str, str]:
        note = f": {sentence(self.note)}" if self.note.strip() else "."
        return f"spent a Downtime Action{note}", f"made use of the lull{note}"


def open_debts(state: State) -> list[Debt]:
    return [debt for debt in state.all(Debt) if debt.state == "open"]


def debt_faces(state: State) -> int:
    """How many of the third die's six faces bring a Debt due."""
    return min(sum(debt.severity for debt in open_debts(state)), 6)


def change_odds(state: State) -> list[tuple[ChangeEntry, int]]:
    """Each entry, lowest first, with its chance in 36ths at today's Cover."""
    table, exposure = state.one(TableOfChanges), state.one(Group).exposure
    ways: Counter[str] = Counter()
    for total, throws in totals([FACES, FACES]).items() if table.entries else ():
        ways[table.entry_for(total + exposure).id] += throws
    return [(entry, ways[entry.id]) for entry in table.rising]


class RollChanges(Move):
    faces: tuple[Face, ...] | None = None
    debt_face: Face | None = None
    secret: bool = False
    """Hides the dice and the entry. What it does to Cover, Debts and the next Act is there for all to see."""

    def apply(self, draft: Draft) -> None:
        _require_open_round(draft)
        table, exposure = draft.one(TableOfChanges), draft.one(Group).exposure
        if not table.entries:
            raise Refusal("The Table of Changes is empty: add entries in the house rules, or waive the roll.")
        faces = draft.dice.faces(2, self.faces)
        dice = [Die(face=face, label=str(face)) for face in faces]
        due = False
        if open_debts(draft):
            face = draft.dice.face(self.debt_face)
            due = face <= debt_faces(draft)
            dice.append(Die(face=face, dark=True, label="Due" if due else "Not yet"))
        draft.throw = Throw(dice=tuple(dice), source="typed" if self.faces else "rolled")
        draft.secret = self.secret
        total = sum(faces) + exposure
        how = f"The Table of Changes gave {total} ({faces[0]} + {faces[1]} + Exposure {exposure})"
        _end_round(draft, table.entry_for(total), how, due=due)


class PickChange(Move):
    """The GM picks by hand: an entry, Debts Come Due, or both."""

    entry: Id | None = None
    debts_come_due: bool = False

    def apply(self, draft: Draft) -> None:
        _require_open_round(draft)
        picked = draft.one(TableOfChanges).entry(self.entry)
        if picked is None and self.entry is not None:
            raise Refusal(f"The Table of Changes has no entry {quoted(self.entry)}.")
        if picked is None and not self.debts_come_due:
            raise Refusal("Pick an entry of the Table of Changes, Debts Come Due, or both.")
        if self.debts_come_due and not open_debts(draft):
            raise Refusal("No Debt is open, so none can come due.")
        _end_round(draft, picked, "The GM picked from the Table of Changes", due=self.debts_come_due)


class WaiveChanges(Move):
    def apply(self, draft: Draft) -> None:
        _require_open_round(draft)
        _end_round(draft, None, "The GM waived the roll on the Table of Changes", due=False)


def _require_open_round(state: State) -> None:
    if require_downtime(state).changes_rolled:
        raise Refusal("This round’s Change is settled already: take another round, or begin the next Act.")
    require_nothing_waits(state)


def _end_round(draft: Draft, entry: ChangeEntry | None, how: str, *, due: bool) -> None:
    downtime, group = draft.one(Downtime), draft.one(Group)
    draft.label = "The Table of Changes"
    # `max` keeps the first of equals, which is the oldest.
    heaviest = max(open_debts(draft), key=lambda debt: debt.severity) if due else None
    draft.change(
        downtime,
        actions_left=dict.fromkeys(downtime.actions_left, 0),
        changes_rolled=True,
        change=entry.id if entry and not draft.secret else "",
        secret_change=entry.id if entry and draft.secret else "",
        debt_due=heaviest.id if heaviest else "",
        reactive=bool(entry and entry.reactive),
    )
    names = ([entry.name or "an unnamed Change"] if entry else []) + (["Debts Come Due"] if due else [])
    told = [f"{how}: {', and '.join(names)}." if names else f"{how}."]
    story = [f"The City stirred: {', and '.join(names)}." if names else "The City held still."]
    if entry and entry.cover_lost:
        story.append("The veil wore thinner.")
        told.append(f"Cover is at {draft.change(group, cover=max(group.cover - entry.cover_lost, 0)).cover}.")
    if entry and entry.reactive:
        told.append("A Reactive Act ends Downtime.")
        story.append("There would be no more rest.")
    verdict = None
    if names:
        verdict = Verdict(word="Change", detail=", and ".join(names), tone="accent")
        if entry and entry.reactive:
            verdict = verdict.but(word="Reactive Act", tone="danger")
    draft.say(" ".join(told), "change", story=" ".join(story), verdict=verdict)
    if heaviest:
        MarkDebt(debt=heaviest.id, state="due").apply(draft, verdict)  # Only the newest verdict stands.
