"""What the stand-in GM proposes before the player acts: a wager's terms, and an Act's Objective."""

from random import Random

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Value
from veilkeeper.core.words import listed, shortened
from veilkeeper.games.darkness_reforged.rules.character import Character, Loop
from veilkeeper.games.darkness_reforged.rules.records import (
    Act,
    Debt,
    Deck,
    Downtime,
    Group,
    HouseRules,
    Phase,
    Prompt,
    Wager,
    counts_cover,
    stands_in,
)
from veilkeeper.games.darkness_reforged.rules.stand_in.lines import Dealer, hint, running_clocks, source_of

OPPOSITION = {-1: "Little in the way", 1: "Hard opposition", 2: "Dire opposition"}
"""Answers to the first question, by what they add to the Risk."""
AMBITION = {-1: "Only a foothold", 1: "A bold stroke", 2: "All at once"}
"""Answers to the second, by what they add to the Cost."""

ACTIONS = {"force": "Force", "sneak": "Sneak", "talk": "Talk", "flee": "Flee", "learn": "Learn", "power": "Power"}
"""The kinds of action. Each has a table of Consequences under its key."""
CONSEQUENCES = ("any", *ACTIONS)

_THIN_COVER = 4
_HEAVY_DEBTS = 3
_DANGERS_FOR_MORE = 3
_BARGAIN = 0, 0, "bargain"
_CIRCUMSTANCES = (
    (0, 0, ""),
    _BARGAIN,
    (0, -1, "there is an opening"),
    (1, -1, "it is quick but dangerous"),
    (-1, 1, "it is safe but slow"),
    (0, 1, "it will take some doing"),
)
"""What each adds to the Risk and the Cost. They are dealt in rounds, so that no terms prevail for long."""


class Terms(Value):
    risk: int
    cost: int
    reason: str = ""
    catch: str = ""
    """What comes with the bargain that is offered, if one is."""


def terms_for(state: State, character: Character, loop_id: str, opposition: int = 0, ambition: int = 0) -> Terms:
    """Troubles do not simply add up, since at Risk 3 even a good Edge mostly fails."""
    loop = character.find_loop(loop_id)
    dangers, burdens = _dangers(state, loop), _burdens(state, loop)
    usual = state.one(HouseRules)
    risk = max(0, usual.risk + bool(dangers) + (len(dangers) >= _DANGERS_FOR_MORE) + opposition)
    cost = max(1, usual.cost + bool(burdens) + ambition)
    # Only what moved a number is given as a reason.
    dangers, burdens = dangers[: _DANGERS_FOR_MORE if len(dangers) >= _DANGERS_FOR_MORE else 1], burdens[:1]
    riskier, dearer, why = circumstance = _circumstance(state)
    if (riskier > 0 and dangers) or risk + riskier < 0 or cost + dearer < 1:
        riskier = dearer = 0
    risk, cost = risk + riskier, cost + dearer
    dangers += [OPPOSITION[opposition].lower()] if opposition else []
    burdens += [AMBITION[ambition].lower()] if ambition else []
    if riskier and not (dangers or burdens):
        return Terms(risk=risk, cost=cost, reason=f"Risk {risk}, Cost {cost}: {why}.")
    dangers, burdens = dangers + [why] * bool(riskier), burdens + [why] * bool(dearer)
    moved = (f"{term}: {listed(why)}." for term, why in ((f"Risk {risk}", dangers), (f"Cost {cost}", burdens)) if why)
    reason = " ".join(moved) or "No special danger: the usual Risk and Cost."
    catch = Dealer(state, "bargain", character.id).deal("bargain") if circumstance == _BARGAIN else ""
    return Terms(risk=risk, cost=cost, reason=reason, catch=catch)


def consequences_for(state: State, character: Character, loop_id: str, action: str = "", effect: str = "") -> list[str]:
    """Two of different sorts, of which one is about the scene if any can be. `effect` may name whom they are about."""
    loop = character.find_loop(loop_id)
    table = action or ("power" if loop and loop.kind == "supernatural" else "any")
    dealer = Dealer(state, "consequences", character.id, effect)
    rows, turn = dealer.lines(table), dealer.turn
    near = [row for row in rows if dealer.casting.is_of_scene(row[1])] or rows
    # Where the scene has few lines, they would wear thin if one always led.
    thin = len(near) < len(rows) / 2
    tag, first = near[(turn // 2 if thin else turn) % len(near)]
    rest = [row for row in rows[(2 * turn + len(rows) // 2) % len(rows) :] + rows if row[1] != first]
    lines = [first, *[words for each, words in rest if not tag or each != tag][:1]]
    return [dealer.casting.fill(line) for line in (lines[::-1] if thin and turn % 2 else lines)]


def note_wager(draft: Draft) -> None:
    """An open wager uses up its Consequences and its circumstances."""
    if stands_in(draft) and not draft.secret:
        deck = draft.one(Deck)
        if _circumstance(draft) == _BARGAIN:
            (dealer := Dealer(draft, "bargain")).deal("bargain")
            deck = deck.but(dealt=deck.dealt | {"bargain": dealer.turn})
        draft.put(deck.past("consequences").but(wagers=deck.wagers + 1))


def note_extra_successes(draft: Draft, wager: Wager) -> None:
    """Leaves a prompt, whose line is drawn once the move is done."""
    if stands_in(draft):
        action = source_of(draft, wager.consequences, CONSEQUENCES)[0]
        heading = "An extra success" if wager.owed == -1 else f"{-wager.owed} extra successes"
        prompt = Prompt(occasion="extra", pile="extra", tag=action, heading=heading, context=wager.effect)
        draft.put(prompt.but(character=wager.character, secret=draft.secret))


def objective_for(state: State) -> str:
    return _objective(state)[0]


def pass_objective(draft: Draft, state: State) -> None:
    """Moves on from the Objective that was proposed in `state`."""
    deck = draft.one(Deck)
    draft.put(deck.but(dealt=deck.dealt | {"objective": _objective(state)[1]}))


def objective_hint(state: State) -> str:
    """A Hook, a thread or a clock that the Act might be about instead."""
    dealer = Dealer(state, "objective")
    hints = [*dealer.hints().values(), *(hint("Clock", clock.name) for clock in running_clocks(state)[:1])]
    return hints[dealer.turn % len(hints)] if hints else ""


class DrawConsequences(Move):
    """Asks for other Consequences for the next wager."""

    character: Id
    loop: Id = ""

    def apply(self, draft: Draft) -> None:
        draft.need(Character, self.character)
        draft.put(draft.one(Deck).past("consequences"))


class DrawObjective(Move):
    """Asks for another Objective for the next Act."""

    def apply(self, draft: Draft) -> None:
        pass_objective(draft, draft.before)


def _objective(state: State) -> tuple[str, int]:
    """With the count that leads to the next."""
    dealer = Dealer(state, "objective", context=state.one(Deck).in_the_news)
    return dealer.deal("objective_reactive" if state.one(Downtime).reactive else "objective"), dealer.turn


def _circumstance(state: State) -> tuple[int, int, str]:
    """An Act's first wager has none."""
    deck = state.one(Deck)
    if not deck.wagers:
        return _CIRCUMSTANCES[0]
    rounds, turn = divmod(deck.wagers - 1, len(_CIRCUMSTANCES))
    return Random(f"{deck.seed}/{state.one(Act).number}/{rounds}").sample(_CIRCUMSTANCES, len(_CIRCUMSTANCES))[turn]


def _exposure(state: State) -> int:
    return state.one(Group).exposure if counts_cover(state) else 0


def _dangers(state: State, loop: Loop | None) -> list[str]:
    found = ["the Act is Reactive"] if state.one(Phase).in_act and state.one(Act).reactive else []
    if _exposure(state) >= _THIN_COVER:
        found.append("Cover is thin" if state.one(Group).cover else "Cover is gone")
    if loop and not loop.source.current:
        found.append(f"{shortened(loop.source_name, 24)} is empty")
    urgent = [clock for clock in running_clocks(state) if 4 * clock.filled >= 3 * clock.size]
    return found + [f"“{shortened(clock.name, 24)}” is nearly full" for clock in urgent[:1]]


def _burdens(state: State, loop: Loop | None) -> list[str]:
    debts, found = state.all(Debt), []
    if any(debt.state == "due" for debt in debts):
        found.append("a Debt is due")
    elif sum(debt.severity for debt in debts if debt.state == "open") >= _HEAVY_DEBTS:
        found.append("Debts are heavy")
    if loop and loop.kind == "supernatural" and _exposure(state) >= _THIN_COVER:
        found.append("powers are noticed while Cover is thin")
    return found
