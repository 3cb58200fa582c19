"""Between the rolls: hit points, rest, easing a condition, luck given back, and a new Level."""

from collections.abc import Iterator
from functools import partial

from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import BESIDE_VERB, GM_AND_TABLE, GM_ONLY, Fill, Form, FormBuilder, Link
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.words import count, shortened, signed
from veilkeeper.games.opposed_d6.play import terms
from veilkeeper.games.opposed_d6.rules import levels, recovery
from veilkeeper.games.opposed_d6.rules.character import (
    CONDITIONS,
    POOL_TITLES,
    TOP_LEVEL,
    Actor,
    Character,
    HouseRules,
    ability_bonus,
    present,
)
from veilkeeper.games.opposed_d6.rules.levels import LevelUp
from veilkeeper.games.opposed_d6.rules.luck import why_no_luck
from veilkeeper.games.opposed_d6.rules.recovery import DEEDS, HOURS_TO_HEAL, Ease, GiveLuck, Rest
from veilkeeper.games.opposed_d6.rules.roles import Split
from veilkeeper.story.world.npcs import tells_numbers

_REST = (
    "Each full 8 hours restores hit points equal to the Level. In safety, each 4 hours removes "
    "1 Stress, Terror and Fatigue, and each 24 removes 1 Madness."
)
_EASE = "A luck point removes 1 point of any condition. A fitting deed eases Wanted, Debt, Dishonor or Corruption."
_SPANS = {4: "A nap", 8: "A night", 24: "A day"}


def upkeep_offers(state: State, actor: Actor) -> Iterator[Offer]:
    offer, pool = partial(Offer, seats=terms.told_to(actor), topic="rest-and-easing"), actor.hit_points
    by_hand = Form(partial(_hit_points, actor), "Set", style="instant")
    yield offer("hit_points", "Hit points", f"Now {pool.current} of {pool.max}.", by_hand)
    rest = Form(partial(_rest, state, actor), "Rest", intro=_REST)
    yield offer("rest", "Rest", f"{HOURS_TO_HEAL} hours heal {actor.level} HP.", rest)
    ease = Form(partial(_ease, state, actor), "Remove 1 point", intro=_EASE)
    closed = "" if actor.conditions.worst else "There is no condition to ease."
    yield offer("ease", "Ease a condition", "With a luck point, or by a deed.", ease, closed)
    spent = actor.luck_points.spent
    intro = f"The GM rewards role-play and story goals. {actor.name} has spent {count(spent, 'luck point')}."
    yield offer(
        "give_luck",
        "Give luck back",
        "For role-play and story goals.",
        Form(partial(_give_luck, actor, spent), "Give it back", intro=intro),
        "" if spent else "No luck has been spent.",
        place="aside",
        seats=GM_AND_TABLE if tells_numbers(actor) else GM_ONLY,
    )
    if isinstance(actor, Character):
        intro = "Share out the new points, and any left from before."
        intro += " All luck comes back." * state.one(HouseRules).level_restores_luck
        title = f"A new Level for {shortened(actor.name)}"
        form = Form(partial(_level_up, state, actor), f"Reach Level {actor.level + 1}", title, intro)
        points, bonus = count(levels.points_on_offer(state, actor), "point"), signed(ability_bonus(actor.level + 1))
        price = f"{points} to share, and an ability bonus of {bonus}."
        closed = "" if actor.level < TOP_LEVEL else f"Level {TOP_LEVEL} is the highest."
        yield offer("level_up", "Level up", price, form, closed, place="aside", topic="a-character")


def _hit_points(actor: Actor, form: FormBuilder) -> Set:
    points = form.number("points", "HP", 0, actor.hit_points.max, actor.hit_points.current, tone="danger")
    return Set(path=(*actor.key, "hit_points", "current"), value=points)


def _rest(state: State, actor: Actor, form: FormBuilder) -> Rest:
    hours = form.number("hours", "Hours", 1, recovery.LONGEST_REST, HOURS_TO_HEAL, line="span")
    for span, name in _SPANS.items():
        form.button(f"span.{span}", name, Fill(values={"hours": span}), line="span")
    safe = form.flag("safe", "In safety", True, line="span")
    form.group, resting = "Who rests", []
    for each in (actor, *(other for other in present(state) if other.id != actor.id)):
        gains = " · ".join(recovery.rest_gains(each, recovery.rested(each, hours, safe=safe)))
        key, own = f"rests.{each.id}", each is actor
        if form.flag(key, shortened(each.name, 24), own, remark=gains or "Nothing would change", seats=GM_AND_TABLE):
            resting.append(each.id)
    form.group = ""
    if actor.luck_points.spent:
        give = Link(actor=actor.id, key="give_luck")
        form.button("give_luck", "Give luck back…", give, seats=GM_AND_TABLE, line=BESIDE_VERB)
    form.close("" if resting else "Tick who rests.")
    first, *others = resting or [actor.id]
    return Rest(character=first, others=tuple(others), hours=hours, safe=safe)


def _ease(state: State, actor: Actor, form: FormBuilder) -> Ease:
    held = {each: points for each in CONDITIONS if (points := actor.conditions.of(each))}
    if not held:
        return Ease(character=actor.id, condition=CONDITIONS[0])
    can_ease = [each for each in held if each in DEEDS or not why_no_luck(state, actor)]
    options = ((each, f"{each.title()} {points} → {points - 1}") for each, points in held.items())
    worst = max(can_ease or held, key=held.__getitem__)
    condition = form.choice("condition", "Condition", options, worst, line="how", resets=("by",))
    ways = [("deed", "By a fitting deed")] * (condition in DEEDS)
    by = form.choice(
        "by", "How", [*ways, ("luck", f"With a luck point ({actor.luck_points.current} left)")], line="how"
    )
    hint = DEEDS[condition] if by == "deed" else "How luck helped (optional)"
    note = form.text("note", "Note", hint=hint, focused=True)
    if by == "deed" and not note:
        form.require(f"Say what the deed was: only a fitting one removes {condition.title()}.")
    return Ease(character=actor.id, condition=condition, note=note).but(by=by)


def _give_luck(actor: Actor, spent: int, form: FormBuilder) -> GiveLuck:
    points = form.number("points", "Points", 1, max(spent, 1), line="gift")
    note = form.text("note", "Note", hint="What earned it?", focused=True, line="gift")
    return GiveLuck(character=actor.id, points=points, note=note)


def _level_up(state: State, character: Character, form: FormBuilder) -> LevelUp:
    usual, offered, shares = levels.usual_gains(state, character), levels.points_on_offer(state, character), {}
    form.group = "Points"
    for pool, title in POOL_TITLES.items():
        most, share = getattr(character, pool).max, getattr(usual[0], pool)
        grown = f"maximum {most} → {most + form.values.get(pool, share)}"
        shares[pool] = form.number(pool, title, 0, max(offered, 999), share, remark=grown)
    split = Split(**shares)
    form.note("balance", *levels.balance(offered, split.total), line="usual")
    for index, each in enumerate(usual):
        fill = Fill(values={pool: getattr(each, pool) for pool in POOL_TITLES})
        form.button(f"usual.{index}", f"Usual: {levels.split_words(each)}", fill, line="usual")
    return LevelUp(character=character.id, points=split)
