"""A character's Downtime Actions. One that would do nothing is closed, so that it costs no action."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, get_args

from veilkeeper.core import limits
from veilkeeper.core.editing.moves import Move, why_not
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.sheet.fields import Rating
from veilkeeper.core.words import count
from veilkeeper.games.darkness_reforged.play import prices
from veilkeeper.games.darkness_reforged.rules.character import TOP_LEVEL, Character, Loop, Raised, Resource, Source
from veilkeeper.games.darkness_reforged.rules.downtime import (
    Advance,
    ContainFallout,
    Gather,
    OtherAction,
    Recover,
    ResetLoop,
    RestoreCover,
    debts_to_lower,
)
from veilkeeper.games.darkness_reforged.rules.records import Downtime, Group, HouseRules, Phase, counts_cover
from veilkeeper.games.darkness_reforged.rules.status_text import debt_in_brief

_RESET, _RECOVER, _OTHER = "Reset a Loop", "Recover a Resource", "Other actions"
_TOPIC = "Downtime"
COLUMNS = "Reset", "Recover", "Advance", "Other"
_MOST_ACTIONS = 30


class Cell(NamedTuple):
    words: str
    price: str
    """What it gives, or why it is closed."""
    offers: tuple[str, ...] = ()
    """The keys of those to choose from. With none, it is closed."""


class Row(NamedTuple):
    """A character's Downtime at a glance."""

    left: Rating | None
    """None where actions are not counted."""
    cells: tuple[Cell, ...]
    """One for each of `COLUMNS`."""


def row(state: State, character: Character) -> Row:
    """It tries no move, so that a whole party's are quick. An offer is judged in full when it is taken."""
    left, counted = state.one(Downtime).left_to(character.id), not state.one(Phase).sheet_only
    low_sources = {
        f"reset/{each.id}": (each.source_name, prices.of_reset(state, each))
        for each in character.loops
        if each.source.current < each.source.level
    }
    low_resources = {
        f"recover/{each.id}": (each.title, prices.of_refill(state, each.title, each))
        for each in character.resources
        if each.current < each.level
    }
    cover = ("cover",) * (counts_cover(state) and state.one(Group).exposure > 0)
    scars = count(character.scars, "Scar")
    cells: tuple[Cell, ...] = (
        _refills(low_sources, "Source"),
        _refills(low_resources, "Resource"),
        Cell(scars, f"Raise an Edge or a Source. {scars} to spend.", ("advance",)),
        Cell(
            "More…", "Restore Cover, gather, contain fallout or anything else.", (*cover, "gather", "contain", "other")
        ),
    )
    if not counted:
        return Row(None, cells)
    if not (left and character.here):
        reason = f"{character.name} {'has no Downtime Actions left' if character.here else 'is away'}."
        cells = tuple(Cell(each.words, reason) for each in cells)
    path = Downtime.KIND, "actions_left", character.id
    counter = Rating(
        path=path, label="Actions left", value=left, low=0, high=_MOST_ACTIONS, of=state.one(HouseRules).first_actions
    )
    return Row(counter.but(pip="diamond", tone="accent"), cells)


def _refills(low: dict[str, tuple[str, str]], noun: str) -> Cell:
    """`low` has a pool's name and its price, by the offer's key."""
    if not low:
        return Cell("All full", f"Every {noun} is full already.")
    names, told = zip(*low.values(), strict=True)
    if len(low) == 1:
        return Cell(names[0], told[0], tuple(low))
    return Cell(f"{len(low)} to refill…", "\n".join(each.partition("\n")[0] for each in told), tuple(low))


def offers(state: State, character: Character) -> tuple[Offer, ...]:
    # The plainest action is closed only for reasons that close every other too.
    who, closed = character.id, why_not(state, OtherAction(character=character.id))

    def reset(loop: Loop) -> Offer:
        price, move = prices.of_reset(state, loop), ResetLoop(character=who, loop=loop.id)
        return _refill(Offer(f"reset/{loop.id}", f"Reset {loop.title}", price, move, section=_RESET), loop.source)

    def recover(pool: Resource) -> Offer:
        price, move = prices.of_refill(state, pool.title, pool), Recover(character=who, resource=pool.id)
        return _refill(Offer(f"recover/{pool.id}", f"Recover {pool.title}", price, move, section=_RECOVER), pool)

    def noted(build: Callable[[FormBuilder], Move], asks: str, title: str = "") -> Form:
        return Form(build, "Take the action", title, f"What does {character.name} {asks}?")

    gather = noted(partial(_gather, who), "find out, or get hold of", "Gather information or assets")
    contain = noted(partial(_contain, state, who), "do to keep things from getting worse")
    other = noted(lambda form: OtherAction(character=who, note=_note(form)), "do with the time")
    contained = "May lower a Debt by 1." if debts_to_lower(state) else "Keep things from getting worse."
    resets, recoveries = tuple(map(reset, character.loops)), tuple(map(recover, character.resources))
    cover, scars = prices.of_cover(state), count(character.scars, "Scar")
    full = "" if state.one(Group).exposure else cover
    others = (
        *[Offer("cover", "Restore Cover", cover, RestoreCover(character=who), full, tone="good")] * counts_cover(state),
        Offer("advance", "Advance", f"Raise an Edge or a Source.\n{scars} to spend.", _advances(character)),
        Offer("gather", "Gather", "Information or assets, perhaps a new Resource.", gather, closed),
        Offer("contain", "Contain fallout", contained, contain, closed),
        Offer("other", "Anything else", "Say what, for the journal.", other, closed),
    )
    pools = Offer("reset", _RESET, "Refill its Source.", resets), Offer("recover", _RECOVER, "Refill it.", recoveries)
    return *(each for each in pools if each.then), *(replace(each, section=_OTHER, topic=_TOPIC) for each in others)


def _refill(offer: Offer, pool: Source | Resource) -> Offer:
    return replace(offer, closed=offer.price if pool.current >= pool.level else "", tone="resource", topic=_TOPIC)


def _advances(character: Character) -> tuple[Offer, ...]:
    def offer(loop: Loop, raised: Raised) -> Offer:
        (part, name), move = loop.named(raised), Advance(character=character.id, loop=loop.id, part=raised)
        price = f"Spend {count(part.price, 'Scar')}."
        return Offer(f"advance/{loop.id}/{raised}", f"{name} to {part.level + 1}", price, move, topic=_TOPIC)

    return tuple(offer(loop, raised) for loop in character.loops for raised in get_args(Raised))


def _note(form: FormBuilder) -> str:
    return form.text("note", "Note", hint="A line for the journal")


def _gather(who: str, form: FormBuilder) -> Gather:
    note = _note(form)
    form.group = "A new Resource"
    resource = Resource(
        name=form.text("name", "Name", most=limits.NAME, hint="Its name, if any", line="resource"),
        kind=form.choice("kind", "Kind", (("external", "External"), ("internal", "Internal")), line="resource"),
        level=form.number("level", "Level", 1, TOP_LEVEL, tone="resource", line="resource"),
    )
    return Gather(character=who, note=note, resource=resource if resource.name else None)


def _contain(state: State, who: str, form: FormBuilder) -> ContainFallout:
    note, debt = _note(form), None
    if heavy := debts_to_lower(state):
        debt = form.choice("debt", "Lower a Debt", [*((d.id, debt_in_brief(d)) for d in heavy), (None, "No Debt")])
        form.note("effect", "Its severity falls by 1." if debt else "If you wish, one Debt’s severity falls by 1.")
    else:
        form.note("effect", "No Debt is above severity 1, so none can be lowered.")
    return ContainFallout(character=who, note=note, debt=debt)
