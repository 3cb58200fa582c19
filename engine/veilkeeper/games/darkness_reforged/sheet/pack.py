"""The group page, the Loop cards and the rules card."""

from collections.abc import Sequence

from veilkeeper.core.model.state import State
from veilkeeper.core.sheet.blocks import Cycle, Line, Lines, Rows, Sheet
from veilkeeper.core.sheet.fields import Track
from veilkeeper.core.sheet.pack import Chart, CutCard, Deck, Ledger, OddsTable, Pack, Points
from veilkeeper.core.words import capital, count, figure
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.odds import EDGE_WORTH, RISK_WORTH, odds
from veilkeeper.games.darkness_reforged.rules.records import (
    Act,
    Downtime,
    Group,
    HouseRules,
    PastAct,
    Phase,
    TableOfChanges,
    act_name,
    owed_debts,
)
from veilkeeper.games.darkness_reforged.sheet.character import knows_cover, sheet
from veilkeeper.story.sheet.parts import clocks, lines_and_veils, page, party_ledger, rules_page, table_notes


def pack(state: State, party: Sequence[Character]) -> Pack:
    cards = [CutCard(owner=each.name, face=loop) for each in party for loop in _loops(state, each)[: len(each.loops)]]
    spare = CutCard(owner="", face=_loops(state, Character(name=""))[0])
    deck = Deck(title="Loop cards", cards=tuple(cards), spare=spare)
    return Pack(group=_group_page(state, party), rules=_rules_card(state), deck=deck)


def _loops(state: State, character: Character) -> list[Cycle]:
    """As the sheet has them, with its spare ones last."""
    rows = sheet(state.with_records([(character.key, character)]), character, "paper").rows
    return [block for row in rows for block in row if isinstance(block, Cycle)]


def _group_page(state: State, party: Sequence[Character]) -> Sheet:
    members = party_ledger(party, {"Edges": 10, "Cuts": 2, "Scars": 2}, _at_a_glance)
    rows = (_objective(state), _cover(state)), (members,), (_debts(state),), (clocks(state),), (lines_and_veils(state),)
    return page("The group", state.one(Group).name, (*rows, *_past_acts(state), (table_notes(),)))


def _at_a_glance(character: Character) -> tuple[str, ...]:
    edges = ", ".join(f"{loop.edge_name} {loop.edge.level}" for loop in character.loops)
    return edges, str(character.cuts), str(character.scars)


def _objective(state: State) -> Lines:
    phase, act = state.one(Phase), state.one(Act)
    title, lines = "The Objective", []
    if phase.in_act:
        title += f" · {act_name(act)}"
        lines = [Line(key="objective", label=act.objective)] if act.objective else []
    elif phase.in_downtime:
        title = f"The next Objective · Downtime, round {state.one(Downtime).round}"
    return Lines(key="objective", title=title, lines=tuple(lines), spare=2 - len(lines))


def _cover(state: State) -> Lines:
    group, counted = state.one(Group), knows_cover(state)
    held = Track(path=("=cover",), label="Cover", value=group.cover * counted, low=0, high=group.cover_max, tone="good")
    standing = f"{group.cover} of {group.cover_max}" if group.exposure else ""
    lines = [Line(key="cover", label="Cover", gauge=held, note=standing)]
    if not state.one(Phase).sheet_only:
        now = f"now {group.exposure}; " if group.exposure else ""
        lines.append(Line(key="exposure", label="Exposure", note=f"{now}0 at full Cover, 6 at none"))
    return Lines(key="cover", title="Cover", lines=tuple(lines))


def _debts(state: State) -> Ledger:
    owed = owed_debts(state)
    return Ledger(
        key="debts",
        title="Debts to the City",
        head=("Who ran it up", "What for", "Severity", "State"),
        shares=(5, 13, 2, 2),
        rows=tuple(
            (debt.who or "The group", debt.note or debt.roll, str(debt.severity), capital(debt.state)) for debt in owed
        ),
        spare=max(2, 6 - len(owed)),
    )


def _past_acts(state: State) -> list[tuple[Ledger]]:
    acts = sorted(state.all(PastAct), key=lambda act: act.number)
    rows = tuple((f"{act.number}{', Reactive' * act.reactive}", act.objective, capital(act.outcome)) for act in acts)
    head = "Act", "Objective", "How it ended"
    return [(Ledger(key="acts", title="Past Acts", head=head, shares=(3, 15, 4), rows=rows),)] if acts else []


_WAGERS = ((0, 2), (1, 2), (1, 3), (2, 2), (2, 3), (3, 4))
"""Risk and Cost."""

_ROLL = (
    ("Throw", "Take as many dice as your Edge. Each point of Risk swaps one for a Risk die. Add up their worth."),
    ("Bargain", "The GM may offer success with no roll, at a Cost."),
)
_TOTAL = (
    (
        "Below 1",
        "Accept Failure: gain a Cut and face the Consequences, harder at low Cover. Or Push Through: spend Cuts "
        "to bring the total to 1.",
    ),
    (
        "Below Cost",
        "Success. Pay the whole difference from the Loop’s Source, your Resources and Cover, or pay nothing "
        "and take a Debt of that severity.",
    ),
    ("Cost or more", "Success, with nothing to pay."),
    ("Limits", "Cuts cannot pay a Cost, and Resources cannot undo a Failure."),
)


def _rules_card(state: State) -> Sheet:
    """The rules on one page, as this campaign plays them."""
    dice = Chart(
        key="dice",
        title="What a die is worth",
        head=("Face", *"123456"),
        rows=(("Edge die", *map(figure, EDGE_WORTH)), ("Risk die", *map(figure, RISK_WORTH))),
        note="A Risk die is always worth one less than an Edge die with the same face.",
    )
    rules = state.one(HouseRules)
    wager = f"Agree on the effect, the Risk (usually {rules.risk}), the Cost ({rules.cost}) and the Consequences."
    rows: Rows = (
        (Points(key="roll", title="A roll", points=(("Wager", wager), *_ROLL)), dice),
        (Points(key="total", title="The total", points=_TOTAL), _acts(state)),
        (_odds(),),
        (_downtime(state),) if state.one(Phase).sheet_only else (_downtime(state), _changes(state)),
    )
    return rules_page(rows)


def _odds() -> OddsTable:
    return OddsTable(
        key="odds",
        title="The odds, in percent",
        head=("Edge", *(f"Risk {risk}, Cost {cost}" for risk, cost in _WAGERS)),
        rows=tuple((str(edge), tuple(odds(edge, *wager).chances for wager in _WAGERS)) for edge in range(1, 9)),
        note="Before any Cuts are spent.",
    )


def _acts(state: State) -> Points:
    first, later = count(state.one(HouseRules).first_actions, "action"), state.one(HouseRules).later_actions
    actions = f"Each character has {first} in the first round, and {later} in a later one*."
    points = (
        ("An Act", "It begins with an Objective and no Cuts. At its end, each unspent Cut becomes a Scar."),
        ("Downtime", f"{actions} Every round ends with a roll on the Table of Changes."),
        ("Debts", "A Debt stays open until it comes due, and is settled once its trouble has been played."),
    )
    return Points(key="acts", title="Acts and Downtime", points=points)


def _downtime(state: State) -> Points:
    rules = state.one(HouseRules)
    refills = f"regains {count(rules.refill, 'point')}*" if rules.refill else "refills"
    points = (
        ("Reset", f"Play a Loop’s Reset. Its Source {refills}, and its Hook is waiting."),
        ("Recover", f"One Resource {refills}."),
        ("Restore Cover", f"The group regains {rules.cover_restored}*, up to its maximum."),
        ("Advance", "One step, paid in Scars. An Edge costs its new level, and a Source its current one."),
        ("Gather", "Find information or assets, perhaps a new Resource."),
        ("Contain fallout", "One Debt may lose 1 severity, but stays at 1 or more*."),
    )
    return Points(key="downtime", title="Downtime Actions", points=points)


def _changes(state: State) -> Chart:
    table = state.one(TableOfChanges)
    return Chart(
        key="changes",
        title="Table of Changes*",
        head=("2d6 + Exposure", "Change", "Effect"),
        rows=tuple((totals, entry.name, entry.effect) for entry in table.rising if (totals := table.totals_of(entry))),
        note="Exposure runs from 0 at full Cover to 6 at none. If a third die shows no more than the open Debts’ "
        "summed severity, the heaviest comes due.",
    )
