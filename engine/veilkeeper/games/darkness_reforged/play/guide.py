"""The play of Darkness Reforged: where the story stands, and which offers each phase has."""

from veilkeeper.core.model.records import Key
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Values
from veilkeeper.core.play.offers import Offer, PendingRoll, PlayGuide
from veilkeeper.core.play.overview import CardLine, Gauge, Notice, Overview, PartyCard, tally
from veilkeeper.core.words import count, shortened
from veilkeeper.games.darkness_reforged.play import answers, downtime, group, wagers
from veilkeeper.games.darkness_reforged.rules import status_text
from veilkeeper.games.darkness_reforged.rules.character import Character, Resource, Source
from veilkeeper.games.darkness_reforged.rules.records import (
    Act,
    Debt,
    Downtime,
    Group,
    Phase,
    Wager,
    act_name,
    counts_cover,
    owed_debts,
)

_MOST_DEBTS = 12


class Guide(PlayGuide):
    hint = "Ctrl+1 to 9 picks a Loop, and F5 rolls."
    group_offers = staticmethod(group.offers)

    def overview(self, state: State) -> Overview:
        phase, act = state.one(Phase), state.one(Act)
        change = None
        if phase.sheet_only:
            heading, aim = state.one(Group).name or "The group", ""
        elif phase.phase == "downtime":
            heading, aim, change = "Downtime", status_text.of_downtime(state), _change(state)
        elif phase.phase == "act":
            heading, aim = act_name(act), act.objective
        else:
            heading, aim = "Prelude", state.one(Group).name
        return Overview(
            heading=heading, aim=aim, shared=_shared(state), debts=state.derived(_debts, Debt), announced=change
        )

    def card(self, state: State, character: Character) -> PartyCard:
        left = state.one(Downtime).left_to(character.id)
        acting = state.one(Phase).in_downtime and not state.one(Downtime).changes_rolled
        return PartyCard(
            gauges=(tally(character.cuts, "Cut", "danger"), tally(character.scars, "Scar", "accent")),
            status=f"{count(left, 'action')} left" if acting else "",
            lines=tuple(
                CardLine(lead=str(loop.edge.level), name=loop.edge_name, gauge=_pool(loop.source_name, loop.source))
                for loop in character.loops
            ),
            reserves=tuple(CardLine(name=each.title, gauge=_pool("", each)) for each in character.resources),
        )

    def offers(self, state: State, actor: Character) -> tuple[Offer, ...]:
        phase, rolls, actions = state.one(Phase), wagers.offers(state, actor), downtime.offers(state, actor)
        if phase.in_downtime:
            return *actions, Offer("wager", "Make a wager", "Roll or bargain, as in an Act.", rolls)
        rest = Offer("downtime", "Downtime Action", "Reset, recover or advance.", actions, place="aside")
        return *rolls, rest

    def pending(self, state: State, roll: Wager, values: Values) -> PendingRoll:
        return answers.pending(state, roll)

    def numbered(self, state: State, rolls: tuple[Offer, ...]) -> tuple[Offer, ...]:
        return tuple(roll for roll in rolls if roll.block)


def _pool(label: str, pool: Source | Resource) -> Gauge:
    return Gauge(label=label, value=pool.current, size=pool.level, tone="resource")


def _shared(state: State) -> tuple[Gauge, ...]:
    held, owed = state.one(Group), sum(debt.state != "settled" for debt in state.all(Debt))
    cover = Gauge(label="Cover", value=held.cover, size=held.cover_max, tone="good", form="diamond")
    owing = Gauge(label="Debts", value=owed, tone="danger" if owed else "quiet")
    return (cover, owing) if counts_cover(state) else (owing,)


def _change(state: State) -> Notice | None:
    ended = state.one(Downtime)
    # A secret roll looks the same as one that was waived.
    told = status_text.of_change(state) if ended.change or ended.debt_due else "None announced"
    return Notice(title="The Change", text=told) if ended.changes_rolled else None


def _debts(state: State) -> tuple[tuple[Key, Notice], ...]:
    return tuple((debt.key, _owing(debt)) for debt in owed_debts(state)[:_MOST_DEBTS])


def _owing(debt: Debt) -> Notice:
    who, due = debt.who or "The group", debt.state == "due"
    gauge = Gauge(label="Debt", value=debt.severity, tone="danger")
    if due:
        return Notice(title=f"Due from {who}", text=shortened(debt.public_note, 120), gauge=gauge)
    return Notice(title=f"{who} owes the City", gauge=gauge)
