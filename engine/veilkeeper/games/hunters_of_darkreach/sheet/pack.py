"""The group page and the rules card."""

from collections.abc import Iterator, Sequence

from veilkeeper.core.model.state import State
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.blocks import Card, Rows, Sheet
from veilkeeper.core.sheet.pack import Chart, Clocks, OddsTable, Pack, Points
from veilkeeper.core.words import capital, signed
from veilkeeper.games.hunters_of_darkreach.rules.actions import ACTIONS, glancing_harm
from veilkeeper.games.hunters_of_darkreach.rules.character import TURN_AP, HouseRules, Hunter, Npc, WeaponKind
from veilkeeper.games.hunters_of_darkreach.rules.fight import CLOCKS, Fight, health
from veilkeeper.games.hunters_of_darkreach.rules.ranges import CLOSE, LONG, SHORT, band, range_modifier
from veilkeeper.games.hunters_of_darkreach.rules.results import TICKS, chances
from veilkeeper.story.sheet.parts import clocks, deck, dial, foes, group_page, party_ledger, rules_page, text_card

_KINDS: tuple[WeaponKind, ...] = ("melee", "thrown", "ranged")
_OPENING = Chart(
    key="opening",
    title="Starting a fight",
    head=("One hunter tests Sense", "Who acts", "Ticks"),
    rows=(
        ("Full success", "The hunters", "0"),
        ("Mixed success", "The hunters", "1"),
        ("Failure", "The GM", "0"),
        ("An ambush needs no test", "The ambushers", "0"),
    ),
    note=f"The GM picks the clock: {', '.join(f'{size} ticks for {foes}' for size, foes in CLOCKS.items())}.",
)
_ROUNDS = (
    ("Hunter Round", "Take turns in any order. Nobody goes again until all have gone."),
    ("Ticks", "Rolls in the first pass are free. After it, each roll moves the Momentum Clock."),
    ("GM Round", "When the clock fills, finish the turn. Each NPC then has one, and the clock empties."),
    ("A duel", "One against one, turn about, with no clock."),
)
_HARM = (
    ("A hit", "A full or pushed attack deals the weapon’s harm*."),
    ("Glancing Blow", "A mixed attack that is not pushed deals exactly 2 + your Tier. Nothing modifies it."),
    ("Defy Danger", "The GM may ask for this test when an NPC attacks you."),
)


def pack(state: State, party: Sequence[Hunter]) -> Pack:
    members = party_ledger(party, {"Tier": 1, "Traits": 7, "Statuses": 4, "Harm": 2}, _at_a_glance)
    met = foes({"Tier": 2, "Statuses": 6, "Harm": 6}, tuple(map(_foe, state.all(Npc))))
    group = group_page(state, members, _momentum(state), met, clocks(state))
    return Pack(group=group, rules=_rules_card(state), deck=deck("Sentence and weapon cards", party, _cards))


def _foe(npc: Npc) -> tuple[str, ...]:
    tier, harm = (str(npc.tier), str(npc.harm)) if npc.numbers_shown else ("", health(npc))
    return npc.name, tier, ", ".join(status.title for status in npc.statuses), harm


def _cards(hunter: Hunter) -> Iterator[Card]:
    for each in hunter.sentences:
        yield text_card(capital(each.title), each.text, ("Costs", f"{each.ap} AP"), ("From", capital(each.source)))
    for weapon in hunter.weapons:
        ranges = ", ".join(f"{band(feet)} {_modifier(weapon.kind, feet)}" for feet in (CLOSE, SHORT, LONG, LONG + 1))
        blows = f"{weapon.harm} harm, or {glancing_harm(hunter)} with a Glancing Blow."
        told = f"A {weapon.kind} weapon. An attack costs 2 AP, and tests Martial."
        yield text_card(capital(weapon.title), told, ("Deals", blows), ("Range", ranges))


def _at_a_glance(hunter: Hunter) -> tuple[str, ...]:
    return (
        str(hunter.tier),
        ", ".join(f"{trait.title} {signed(trait.modifier)}" for trait in hunter.traits),
        ", ".join(status.title for status in hunter.statuses),
        f"{hunter.harm} of {hunter.harm_limit}" if hunter.harm_limit else str(hunter.harm),
    )


def _momentum(state: State) -> Clocks:
    fight = state.get(Fight)
    ticks = {fight.clock: fight.ticks} if fight and not fight.duel else {}
    dials = (dial(capital(foes), size, ticks.get(size, 0), f"{size} ticks") for size, foes in CLOCKS.items())
    return Clocks(key="momentum", title="The Momentum Clock", clocks=tuple(dials))


def _rules_card(state: State) -> Sheet:
    actions = Chart(
        key="actions",
        title=f"A turn has {TURN_AP} AP",
        head=("Action", "AP", "What it is"),
        rows=tuple(
            (terms.title, "its own" if key == "sentence" else str(terms.ap), terms.hint)
            for key, terms in ACTIONS.items()
        ),
    )
    odds = OddsTable(
        key="odds",
        title="The odds of a test*, in percent",
        head=("Bonus", "2d6 + trait + modifiers"),
        rows=tuple((signed(bonus), (tuple(chances(state, bonus)),)) for bonus in range(-3, 6)),
    )
    rows: Rows = (
        (_OPENING, Points(key="rounds", title="Rounds", points=_ROUNDS)),
        (actions, odds),
        (_tests(state), _ranges()),
        (Points(key="harm", title="Harm", points=_HARM),),
    )
    return rules_page(rows)


def _tests(state: State) -> Chart:
    rules = state.one(HouseRules)
    totals = (
        ("Full success", f"{rules.full_from} or more", TICKS["full"]),
        ("Mixed success", f"{rules.mixed_from} or more", TICKS["mixed"]),
        ("Pushed", "a mixed success made full", TICKS["pushed"]),
        ("Failure", f"below {rules.mixed_from}", TICKS["failure"]),
    )
    rows = tuple((result, total, str(ticks)) for result, total, ticks in totals)
    return Chart(key="tests", title="Tests", head=("Result", "Total*", "Ticks"), rows=rows)


def _ranges() -> Chart:
    reaches = [(feet, f"up to {feet}") for feet in (CLOSE, SHORT, LONG)] + [(LONG + 1, f"over {LONG}")]
    rows = tuple((band(feet), words, *(_modifier(kind, feet) for kind in _KINDS)) for feet, words in reaches)
    return Chart(key="ranges", title="Range", head=("Range", "Feet*", *map(capital, _KINDS)), rows=rows)


def _modifier(kind: WeaponKind, feet: int) -> str:
    try:
        return signed(range_modifier(kind, feet))
    except Refusal:
        return "no"
