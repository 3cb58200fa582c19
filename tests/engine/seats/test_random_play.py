"""The seats, over random play in every game, by offers and by raw moves, with secrets prepared along the way."""

import random
from contextlib import suppress
from functools import cache

import pytest

from tests.support.play import Table, prepare, propose, sample_table
from tests.support.seats import fill_at_random, seats_at
from veilkeeper.core.model.records import Character, GmNotes, Npc, SecretNotes, Waiting
from veilkeeper.core.play.forms import GM_ONLY, Form, Input
from veilkeeper.core.play.offers import GROUP, walk
from veilkeeper.core.refusal import Refusal
from veilkeeper.games import GAMES
from veilkeeper.seats.drafts import Drafts
from veilkeeper.seats.seat import Withheld

MARK = "Hush-hush"


def actors(seat):
    return [GROUP, *(each.id for kind in (Character, Npc) for each in seat.state.all(kind))]


def every_offer(seat, actor):
    pending = seat.pending(actor)
    return list(walk((*(pending.offers if pending else ()), *seat.offers(actor))))


def open_leaves(seat, actor):
    return [each for each in every_offer(seat, actor) if not each.closed and not isinstance(each.then, tuple)]


def private(state):
    """What the GM keeps from the players."""
    kept = (each for each in state if isinstance(each, SecretNotes | GmNotes) or (each.SHOWN and each.hidden))
    return {each.key: each for each in kept}


def at(state):
    table = Table(state.game, ())
    table.state = state
    return table, seats_at(table)


@cache
def states(game):
    found = []
    for seed in range(3):
        table, chance = sample_table(game, seed), random.Random(seed)
        seat = seats_at(table).table
        table.set("gm_notes.text", MARK)
        for step in range(110):
            with suppress(Refusal):
                if (way := chance.random()) < 0.1:
                    table.do(**prepare(table.state, chance, MARK, secret=True))
                elif way < 0.55:
                    before = table.state
                    table.do(**propose(table.state, chance, len(table.journal)))
                    if any(MARK in each.name and each.met for each in table.state.all(Npc)):
                        table.state = before
                elif leaves := open_leaves(seat, actor := chance.choice(actors(seat))):
                    seat.take(actor, chance.choice(leaves).key)
            if step % 5 == 0:
                found.append(table.state)
    return found


def told(seat, actor):
    """Each public offer with its price and reason, and its form as it first stands."""
    found = {}
    for offer in every_offer(seat, actor):
        assert offer.key not in found
        if offer.seats != GM_ONLY:
            found[offer.key] = [offer.label, offer.price, offer.closed]
            if isinstance(offer.then, Form):
                form = seat.form(actor, offer.key)
                parts = [each for each in form.parts if not (isinstance(each, Input) and each.seats == GM_ONLY)]
                assert len({each.key for each in parts}) == len(parts)
                found[offer.key] += [form.verb, form.move, form.closed, form.stakes, parts]
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_table_has_the_gms_public_offers_with_the_same_prices_and_reasons(game):
    chance = random.Random(0)
    for state in states(game):
        # Offers about secret things are not public. Private fields, and whatever else the view lacks, stay.
        secrets = [key for key, record in private(state).items() if record.SHOWN]
        table, gm = at(state)[1].table, at(state.with_records((key, None) for key in secrets))[1].gm
        for actor in (GROUP, chance.choice(actors(table)), *(roll.character for roll in table.state.all(Waiting))):
            assert told(table, actor) == told(gm, actor)


def is_taken(seat, actor, offer, chance, state):
    if isinstance(offer.then, Form):
        fill_at_random(seat, actor, offer.key, chance)
        if seat.form(actor, offer.key).closed:
            return False
    try:
        seat.take(actor, offer.key)
    except Withheld:
        assert any(roll.secret for roll in state.all(Waiting)), offer.key
        return False
    return True


@pytest.mark.parametrize("role", ["gm", "table"])
@pytest.mark.parametrize("game", GAMES)
def test_every_open_offer_is_accepted_and_only_the_gm_changes_anything_private(game, role):
    chance, taken = random.Random(1), set()
    for state in states(game):
        table, seats = at(state)
        seat = getattr(seats, role)
        for actor in (GROUP, chance.choice(actors(seat)), *(roll.character for roll in seat.state.all(Waiting))):
            leaves = open_leaves(seat, actor)
            chance.shuffle(leaves)
            for offer in sorted(leaves, key=lambda each: each.key.split("/")[0] in taken)[:4]:
                if is_taken(seat, actor, offer, chance, state):
                    taken.add(offer.key.split("/")[0])
                    assert role == "gm" or private(table.state) == private(state), offer.key
                # New seats would work the whole public view out again.
                table.state, table.journal, seats.drafts = state, {}, Drafts()
    offered = {
        each.key.split("/")[0]
        for state in states(game)[::6]
        for seat in [getattr(at(state)[1], role)]
        for actor in actors(seat)
        for each in open_leaves(seat, actor)
    }
    assert len(taken) > 0.8 * len(offered)


@pytest.mark.parametrize("game", GAMES)
def test_no_seat_but_the_gms_sees_anything_private_whatever_the_gm_is_setting_up(game):
    chance, marked = random.Random(2), 0
    for state in states(game):
        seats = at(state)[1]
        actor = chance.choice(actors(seats.gm))
        forms = [each for each in open_leaves(seats.gm, actor) if isinstance(each.then, Form)]
        for offer in chance.sample(forms, min(len(forms), 3)):
            fill_at_random(seats.gm, actor, offer.key, chance)
            if "secret" in seats.gm.form(actor, offer.key).inputs and chance.random() < 0.5:
                seats.gm.fill(actor, offer.key, {"secret": True})
                for asked in seats.gm.form(actor, offer.key).inputs.values():
                    if asked.kind == "text" and not asked.closed:
                        seats.gm.fill(actor, offer.key, {asked.key: MARK})
                break
        marked += MARK in repr(told(seats.gm, actor))
        for seat in (seats.table, seats.player([actor])):
            pending = seat.pending(actor)
            waits = pending and (pending.stakes, pending.verdict, pending.lines)
            assert MARK not in repr((list(seat.state), seat.overview, seat.readied, waits, told(seat, actor)))
    assert marked > 5
