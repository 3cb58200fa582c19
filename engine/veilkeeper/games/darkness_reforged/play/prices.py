"""What each choice would cost or give, in words."""

from veilkeeper.core.model.state import State
from veilkeeper.core.words import count, listed, sentence, shortened
from veilkeeper.games.darkness_reforged.rules.character import Character, Loop, Resource, Source
from veilkeeper.games.darkness_reforged.rules.downtime import refilled, restored_cover
from veilkeeper.games.darkness_reforged.rules.payment import Payment
from veilkeeper.games.darkness_reforged.rules.records import Act, Downtime, Group, HouseRules, Wager, counts_cover
from veilkeeper.games.darkness_reforged.rules.rolls import cuts_will_be_lost, hardness
from veilkeeper.games.darkness_reforged.rules.status_text import actions_left

_MOST_NAMED = 3


def of_accepting(state: State) -> str:
    gain = "Gain 1 Cut, lost when an Act begins." if cuts_will_be_lost(state) else "Gain 1 Cut."
    if not counts_cover(state):
        return f"{gain} The Consequences happen."
    return f"{gain} At Cover {state.one(Group).cover}, the GM’s move is {hardness(state)}."


def of_pushing(character: Character, wager: Wager) -> str:
    owed = wager.but(total=wager.total + wager.cuts_needed).owed
    then = f"then pay {owed} or go into Debt" if owed else "with nothing more to pay"
    return f"Spend {wager.cuts_needed} of {count(character.cuts, 'Cut')}, {then}."


def of_paying(character: Character, wager: Wager, offer: Payment) -> str:
    if not offer.amount:
        return f"Choose how to pay {wager.owed}."
    short = wager.owed - offer.amount
    return sentence(f"Spend {_spelled_out(character, offer)}{f', then pay {short} more' if short else ''}")


def of_debt(wager: Wager) -> str:
    return f"Owe the City: severity {wager.owed}."


def of_refill(state: State, name: str, pool: Source | Resource) -> str:
    return _gain(name, pool.current, refilled(state, pool.current, pool.level), pool.level)


def of_reset(state: State, loop: Loop) -> str:
    """What it gives and, if it gives anything, what the character does and where that leads."""
    told = [of_refill(state, loop.source_name, loop.source)]
    if loop.source.current < loop.source.level:
        told += [sentence(shortened(loop.reset, 160))] if loop.reset.strip() else []
        told += [f"Back to the Hook: {sentence(shortened(loop.hook, 160))}"] if loop.hook.strip() else []
    return "\n".join(told)


def of_cover(state: State) -> str:
    group = state.one(Group)
    return _gain("Cover", group.cover, restored_cover(state), group.cover_max)


def of_ending_round(state: State) -> str:
    unused = actions_left(state)
    return f"Ending the round gives up {count(unused, 'unused action')}." if unused else "Every action is used."


def of_next_round(state: State) -> str:
    return f"{count(state.one(HouseRules).later_actions, 'action')} each, then the Table of Changes again."


def of_next_act(state: State) -> str:
    act = f"Act {state.one(Act).number + 1}"
    return f"{act} is a Reactive Act." if state.one(Downtime).reactive else f"Name the Objective of {act}."


def _gain(name: str, now: int, then: int, most: int) -> str:
    return f"{name} is full already, at {most}." if now >= most else f"{name} from {now} to {then}."


def _spelled_out(character: Character, payment: Payment) -> str:
    """Such as "2 of 3 Adrenaline and 1 of 4 Health"."""
    loops = [(character.loop(key), amount) for key, amount in payment.sources.items()]
    resources = [(character.resource(key), amount) for key, amount in payment.resources.items()]
    pools = [(amount, loop.source.current, loop.source_name) for loop, amount in loops]
    pools += [(amount, resource.current, resource.title) for resource, amount in resources]
    parts = [f"{amount} of {held} {shortened(name, 24)}" for amount, held, name in pools]
    if len(parts) > _MOST_NAMED:
        parts[2:] = [f"{sum(amount for amount, *_ in pools[2:])} from other Resources"]
    return listed(parts)
