"""The group page and the rules card."""

from collections.abc import Iterator, Sequence

from veilkeeper.core.model.dice import Chance
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet.blocks import Card, Rows, Sheet
from veilkeeper.core.sheet.pack import Chart, Ledger, OddsTable, Pack, Points
from veilkeeper.core.words import capital, count, percent, signed
from veilkeeper.games.keepers_in_the_dark.rules.character import HINDERING_LEVEL, Character, HouseRules
from veilkeeper.games.keepers_in_the_dark.rules.odds import crit_ways, outcome_odds, stress_odds, ways
from veilkeeper.games.keepers_in_the_dark.rules.pool import FAILURE, PARTIAL, SUCCESS, Pool
from veilkeeper.story.sheet.parts import clocks, deck, group_page, party_ledger, rules_page, text_card

_POOLS = range(8)
_OUTCOMES = ((1, 1), (2, 1), (2, 2), (3, 3))
"""How many outcomes are named, and which result is meant, from the best down."""

_ROLL = (
    ("Outcomes", "Name everything that you hope for from the roll."),
    ("The pool", f"One die for each dot. A level {HINDERING_LEVEL} injury or an ability can change the number."),
    ("Too few dice", "Each outcome needs a result. For each one that you lack, throw a pair and keep the lower die."),
    ("Assign", "Give each outcome a result of its own. You choose which gets which."),
)


def pack(state: State, party: Sequence[Character]) -> Pack:
    members = party_ledger(party, {"Best at": 6, "Injuries": 5, "Stress": 2, "Edges": 2}, _at_a_glance)
    head = "Who", "Hopes to", "Die"
    rolls = Ledger(key="outcomes", title="Outcomes at stake", head=head, shares=(5, 16, 2), spare=6)
    group = group_page(state, members, clocks(state), rolls)
    return Pack(group=group, rules=_rules_card(state), deck=deck("Ability cards", party, _cards))


def _cards(character: Character) -> Iterator[Card]:
    for each in character.abilities:
        dice = [("Where it applies", f"{signed(each.modifier)}d")] * bool(each.modifier)
        yield text_card(each.name, each.text, *dice)


def _at_a_glance(character: Character) -> tuple[str, ...]:
    best = sorted((action for action in character.actions if action.dots), key=lambda action: -action.dots)[:3]
    return (
        ", ".join(f"{action.name} {action.dots}" for action in best),
        ", ".join(f"{injury.name} ({injury.level})" for injury in character.injuries),
        f"{character.stress} of {character.stress_max}",
        str(character.edges),
    )


def _rules_card(state: State) -> Sheet:
    ignored = state.one(HouseRules).ignore_discarded
    grades = ("1–3", FAILURE), ("4–5", PARTIAL), ("6", SUCCESS)
    results = Chart(
        key="results",
        title="Results",
        head=("Result", "For its outcome", "When resisting"),
        rows=tuple((faces, capital(grade.name), f"{grade.stress} stress") for faces, grade in grades),
        note="To resist, roll an Attribute for one outcome, and use the best result.",
    )
    counted = "A pair’s discarded die does not count*." if ignored else "Unused and discarded dice count too."
    crits = (
        ("A crit", f"Two or more sixes in one throw. {counted}"),
        ("Any crit", "Gain 1 edge and clear 1 stress."),
        ("In an action", "The GM may add a bonus."),
        ("In resisting", "Take no stress at all."),
    )
    crit_odds = Chart(
        key="crit_odds",
        title="The chance of a crit",
        head=("Dice", *map(str, _POOLS)),
        rows=tuple((count(named, "outcome"), *(_crit(Pool(n, named), ignored) for n in _POOLS)) for named in (1, 2, 3)),
    )
    resisting = OddsTable(
        key="resisting",
        title="The odds of resisting, in percent",
        head=("Dice", "Stress"),
        rows=tuple((str(dice), (tuple(stress_odds(Pool(dice), ignored)),)) for dice in _POOLS),
    )
    rows: Rows = (
        (Points(key="roll", title="An action roll", points=_ROLL), results),
        (_action_odds(),),
        (Points(key="crits", title="Crits", points=crits), crit_odds),
        (resisting,),
    )
    return rules_page(rows, rulings=ignored)


def _crit(pool: Pool, ignore_discarded: bool) -> str:
    return percent(crit_ways(pool, ignore_discarded), ways(pool))


def _action_odds() -> OddsTable:
    def bars(dice: int) -> tuple[tuple[Chance, ...], ...]:
        return tuple(tuple(outcome_odds(Pool(dice, named), rank)) for named, rank in _OUTCOMES)

    return OddsTable(
        key="odds",
        title="The odds of an action, in percent",
        head=("Dice", "One outcome", "The better of two", "The worse of two", "The worst of three"),
        rows=tuple((str(dice), bars(dice)) for dice in _POOLS),
    )
