"""Answering a wager: what can be done with a Failure, and the ways to pay for a Success."""

from dataclasses import replace
from functools import partial

from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import BESIDE_VERB, GM_AND_TABLE, Amount, Form, FormBuilder
from veilkeeper.core.play.offers import Offer, PendingRoll, set_aside
from veilkeeper.core.words import shortened
from veilkeeper.games.darkness_reforged.play import prices, wagers
from veilkeeper.games.darkness_reforged.rules import narration
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.payment import Pay, TakeDebt, paying_tracks, proposal
from veilkeeper.games.darkness_reforged.rules.records import Group, Phase, Wager, counts_cover
from veilkeeper.games.darkness_reforged.rules.rolls import AcceptFailure, ChangeCost, PushThrough

_SOURCE, _RESOURCE, _EXTRA = "source/", "resource/", "extra/"


def pending(state: State, wager: Wager) -> PendingRoll:
    who, character = wager.character, state.need(Character, wager.character)
    cost = Form(partial(_change_cost, wager), "Change", style="instant")
    change = Offer("cost", "Change the Cost", "The dice stand.", cost, place="aside", seats=GM_AND_TABLE)
    if wager.failed:
        accept = Offer("accept", "Accept Failure", prices.of_accepting(state), AcceptFailure(character=who))
        push = Offer("push", "Push Through", prices.of_pushing(character, wager), PushThrough(character=who))
        every = [accept, push, change]
    else:
        pay, split = _payments(state, character, wager)
        every = [pay, Offer("debt", "Go into Debt", prices.of_debt(wager), TakeDebt(character=who)), change, split]
    every.append(set_aside(who, "Nothing is gained or paid."))
    title = "Bargain" if wager.bargain else "Wager"
    answers = tuple(replace(offer, topic=wagers.TOPIC) for offer in every)
    return PendingRoll(title, wagers.stakes(wager, character), narration.verdict(wager), answers)


def _change_cost(wager: Wager, form: FormBuilder) -> ChangeCost:
    cost = form.number("cost", "Cost", 1, 30, wager.cost, tone="accent", help="Change the Cost; the dice stand")
    form.require("That is the Cost already." if cost == wager.cost else "")
    return ChangeCost(character=wager.character, cost=cost)


def _payments(state: State, character: Character, wager: Wager) -> tuple[Offer, Offer]:
    """The proposed payment is one step if it is enough. Any other is split by hand."""
    proposed, shares = proposal(state, wager), _shares(state, character, wager)
    intro = f"{character.name} pays exactly {wager.owed}, from any of these together."
    form = Form(partial(_split, state, character, wager, shares), "Pay", "Pay the Cost", intro)
    held = sum(share.most for share in shares)
    closed = f"Not enough to pay {wager.owed}: there is {f'only {held}' if held else 'nothing'} left, even with Cover."
    closed *= held < wager.owed
    then = Pay(character=character.id) if proposed.amount == wager.owed else form
    return (
        Offer("pay", "Pay the Cost", prices.of_paying(character, wager, proposed), then, closed),
        Offer("split", "Split payment", "Sources, Resources or Cover.", form, closed, "aside"),
    )


def _shares(state: State, character: Character, wager: Wager) -> list[Amount]:
    """The rolled Loop's Source, Resources, the Sources of other Loops, and last of all Cover."""
    proposed, cover = proposal(state, wager), state.one(Group).cover
    own, other = "Source and Resources" if wager.loop else "Resources", "If the action fits another Loop too"

    def share(key: str, name: str, held: int, amount: int, group: str) -> Amount:
        return Amount(key, name, held, amount, group, f"{held} left")

    sources = [
        share(_SOURCE + loop.id, loop.source_name, loop.source.current, proposed.sources.get(loop.id, 0), group)
        for group in (own, other)
        for loop in character.loops
        if wager.loop and (loop.id == wager.loop) == (group == own)
    ]
    resources = [
        share(_RESOURCE + each.id, each.title, each.current, proposed.resources.get(each.id, 0), own)
        for each in character.resources
    ]
    resources += [share(_EXTRA + each.id, each.name, each.value_of(character), 0, own) for each in paying_tracks(state)]
    most = wager.owed if state.one(Phase).sheet_only else cover
    left = f"{cover} left" if counts_cover(state) else "not counted here"
    pools = sorted([*sources, *resources], key=lambda each: each.group == other)
    return [*pools, Amount("cover", "Cover", most, 0, "The group", left, "good")]


def _split(state: State, character: Character, wager: Wager, shares: list[Amount], form: FormBuilder) -> Pay:
    paid, burned_by = form.amounts(wager.owed, shares), ""
    if others := [each for each in state.all(Character) if each.id != character.id and not each.retired]:
        names = [("", shortened(character.name, 30)), *((each.id, shortened(each.name, 30)) for each in others)]
        unburned = "" if paid["cover"] else "No Cover is being burned."
        burned_by = form.choice("burned_by", "Burned by", names, remark="any player may burn it", closed=unburned)
    form.group, short = "", wager.owed - sum(paid.values())
    tally = f"{short} more to pay" if short else f"{wager.owed} of {wager.owed} paid"
    form.note("tally", tally, "danger" if short else "good", line=BESIDE_VERB)
    form.require(f"Pay {short} more: there is no part payment." if short else "")
    sources, resources, extras = (
        {each.key.removeprefix(kind): paid[each.key] for each in shares if each.key.startswith(kind) and paid[each.key]}
        for kind in (_SOURCE, _RESOURCE, _EXTRA)
    )
    pay = Pay(character=character.id, sources=sources, resources=resources, cover=paid["cover"], extras=extras or None)
    return pay.but(burned_by=burned_by) if pay.cover else pay
