"""The group page and the rules card."""

from collections.abc import Iterator, Sequence

from veilkeeper.core.model.state import State
from veilkeeper.core.sheet.blocks import Card, Rows, Sheet
from veilkeeper.core.sheet.pack import Chart, OddsTable, Pack, Points
from veilkeeper.core.words import capital, listed, signed
from veilkeeper.games.opposed_d6.rules.character import CONDITIONS, DEFEATED_AT, HINDERED_AT, Character, Npc
from veilkeeper.games.opposed_d6.rules.outcomes import DIFFICULTIES, base_damage, task_odds
from veilkeeper.games.opposed_d6.rules.power_lists import TIERS, tradition_named
from veilkeeper.games.opposed_d6.rules.roles import combat
from veilkeeper.games.opposed_d6.rules.scenes.morale import BREAKING_POINTS
from veilkeeper.games.opposed_d6.rules.scenes.records import CAUGHT, ESCAPED, START
from veilkeeper.games.opposed_d6.sheet.conditions import BANDS, bands_of
from veilkeeper.story.sheet.parts import clocks, deck, foes, group_page, party_ledger, rules_page, text_card

_BONUSES = (0, 1, 2, 3)
_MARGINS = Chart(
    key="margins",
    title="Your d6 + modifiers, against the GM’s",
    head=("Margin", "A task", "An attack"),
    rows=(
        ("3 or more", "Success and a benefit", "Critical hit"),
        ("1 or 2", "Success", "Hit"),
        ("0", "Part success, at a cost", "Glancing blow"),
        ("−1 or −2", "Failure", "Miss"),
        ("−3 or less", "Failure, and worse", "Miss"),
    ),
    note="Add your ability bonus if an ability applies. Once a round, a luck point rolls one die again or removes "
    "a condition point.",
)
_POWER_COSTS = listed((f"{tier.cost} ({tier.name})" for tier in TIERS.values()), "or") + " points"
_FIGHTS = (
    ("A turn", "Two actions, one and a 10 m move, or a 20 m move. Then pick who is next."),
    (
        "Damage",
        "The attack die, plus half your Level with a related ability, or all with three. Armor comes off last*.",
    ),
    ("Critical", "Double it, or add 1 Stress, Terror or Fatigue."),
    ("Glancing", "Decline it, or deal half and pay with a weapon, ammunition, 1 Fatigue or 1 Stress."),
    # Each tier's reach and duration are at the foot of every sheet.
    ("Powers", f"They cost {_POWER_COSTS}. An unwilling target rolls against you, and wins ties."),
)
_CONDITIONS = (
    ("A check", "Gain a point on 3 or less."),
    (
        "Points",
        f"With {HINDERED_AT} in one condition, rolls take −1. With {DEFEATED_AT}, or no hit points, you are defeated.",
    ),
    (
        "Safe rest",
        "4 hours ease Stress, Terror and Fatigue by 1, and 24 ease Madness. 8 hours heal your Level in hit points.",
    ),
    ("Sickness", "Roll daily for Disease and hourly for Poison: 2 or less gains a point, 5 or more loses one."),
    ("A deed", "A fitting one eases Wanted, Debt, Dishonor or Corruption by 1."),
)
_SCENES = (
    ("Investigate", "A d6, +1 with help: one question, two on 5, three on 6 or more."),
    (
        "Chase",
        f"Start {START} apart. Add the evader’s d6, take off the pursuer’s. Caught at {CAUGHT}, escaped at {ESCAPED}.",
    ),
    (
        "Morale",
        f"Roll a d6. {BREAKING_POINTS}",
    ),
    ("Fortune", "All roll a d6. The highest gets the benefit, or the lowest the threat."),
)


def pack(state: State, party: Sequence[Character]) -> Pack:
    columns = {"Role": 4, "Hit points": 3, "Luck": 2, "Power": 2, "Conditions": 4}
    members = party_ledger(party, columns, _at_a_glance)
    met = foes({"Level": 2, "Armor": 2, "Morale": 3, "Hit points": 8}, tuple(map(_foe, state.all(Npc))))
    group = group_page(state, members, clocks(state), met)
    return Pack(group=group, rules=_rules_card(), deck=deck("Attack and power cards", party, _cards))


def _foe(npc: Npc) -> tuple[str, ...]:
    if not npc.numbers_shown:
        return npc.name, "", "", "", npc.health
    return npc.name, str(npc.level), str(npc.armor), npc.morale, f"{npc.hit_points.current} of {npc.hit_points.max}"


def _cards(character: Character) -> Iterator[Card]:
    for attack in combat(character)[0]:
        adds, damage = character.bonus * bool(attack.related), base_damage(0, character.level, attack.related)
        hit = f"Your die {signed(damage)}, less armor." if damage else "Your die, less armor."
        yield text_card(
            attack.title,
            f"Roll d6{signed(adds) * bool(adds)} against each target’s die.",
            ("Related abilities", capital(attack.abilities) or "None"),
            ("A hit deals", hit),
            ("Critical hit", "Double it, or add 1 Stress, Terror or Fatigue."),
        )
    for each in character.traditions:
        tiers = known.tiers.items() if (known := tradition_named(each.name)) else ()
        effects = ((TIERS[key].title, words) for key, words in tiers)
        yield text_card(each.name, each.text or "A power tradition.", *effects)


def _at_a_glance(character: Character) -> tuple[str, ...]:
    pools = character.hit_points, character.luck_points, character.power_points
    held = ((name, character.conditions.of(name)) for name in CONDITIONS)
    return (
        f"Level {character.level} {character.role}",
        *(f"{pool.current} of {pool.max}" if pool.max else "" for pool in pools),
        ", ".join(f"{capital(name)} {points}" for name, points in held if points),
    )


def _rules_card() -> Sheet:
    odds = OddsTable(
        key="odds",
        title="The odds of a task, in percent",
        head=("The GM’s die", *(f"You add {signed(bonus)}" for bonus in _BONUSES)),
        rows=tuple(
            (f"{name} {signed(added)}", tuple(tuple(task_odds(bonus - added)) for bonus in _BONUSES))
            for added, (name, _) in DIFFICULTIES.items()
        ),
    )
    bands = Chart(
        key="bands",
        title="What the conditions feel like",
        head=("Points", *BANDS),
        rows=tuple((capital(each), *bands_of(each)) for each in CONDITIONS),
    )
    rows: Rows = (
        (_MARGINS, Points(key="fights", title="Fights and powers", points=_FIGHTS)),
        (odds,),
        (
            Points(key="conditions", title="Conditions", points=_CONDITIONS),
            Points(key="scenes", title="Other scenes", points=_SCENES),
        ),
        (bands,),
    )
    return rules_page(rows)
