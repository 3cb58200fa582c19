"""What holds for the games' guides, as the table's seat has them."""

import contextlib
import random

import pytest

from tests.support.play import propose, sample_table
from tests.support.seats import seats_at
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.public import public_view
from veilkeeper.core.model.records import Character, Npc
from veilkeeper.core.play.forms import Form
from veilkeeper.core.play.offers import GROUP, walk
from veilkeeper.core.refusal import Refusal
from veilkeeper.games import GAMES
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight
from veilkeeper.story.collected import item_at

WITH_FIGHTS = "hunters-of-darkreach", "opposed-d6"


def states(game):
    table, chance = sample_table(game), random.Random(5)
    for step in range(240):
        with contextlib.suppress(Refusal):
            table.do(**propose(table.state, chance, len(table.journal)))
        if step % 12 == 0:
            yield table


def screen(table):
    """All that the shared screen is told before anything is chosen."""
    seat, offers = seats_at(table).table, []
    for actor in (GROUP, *seat.actors):
        for each in walk((seat.pending(actor).offers if seat.pending(actor) else ()) + seat.offers(actor)):
            offers.append(
                (each.label, each.price, each.closed, isinstance(each.then, Form) and seat.form(actor, each.key))
            )
    return seat.overview, [seat.card(each) for each in seat.state.all(Character)], offers


@pytest.mark.parametrize("game", GAMES)
def test_a_guide_describes_any_state_that_play_can_reach(game):
    for table in states(game):
        overview, cards, offers = screen(table)
        assert overview.heading
        assert all(0 < len(card.gauges) <= 2 for card in cards)
        assert all(label and (not form or form.move or form.closed) for label, _, _, form in offers)


@pytest.mark.parametrize("game", WITH_FIGHTS)
def test_an_npc_that_the_gm_has_only_prepared_is_nowhere_on_the_screen(game):
    table = sample_table(game)
    before = screen(table)
    table.do("add_npc", name="The Butler")
    assert screen(table) == before


@pytest.mark.parametrize("game", WITH_FIGHTS)
def test_the_table_pack_lists_a_foe_once_it_is_met_and_says_so(game):
    def foes():
        view = public_view(table.state)
        return next(block for row in view.game.pack(view, []).group.rows for block in row if block.key == "foes")

    table = sample_table(game)
    before = foes()
    table.do("add_npc", id="butler", name="The Butler")
    assert foes() == before and "have met" in before.title
    table.do("reveal", path=["npcs", "butler"])
    assert (foes().rows[-1][0], foes().rows[-1][-1]) == ("The Butler", "unhurt")


@pytest.mark.parametrize(("game", "leave"), list(zip(WITH_FIGHTS, ("mark_out", "leave_fight"), strict=True)))
def test_ending_the_fight_is_the_first_offer_once_it_is_decided(game, leave):
    table = sample_table(game)
    seat = seats_at(table).table
    if not table["fight"]:
        table.do("start_fight")
    assert seat.offers(GROUP)[0].key != "end_fight"
    for npc in table.state.all(Npc):
        with contextlib.suppress(Refusal):
            table.do(leave, actor=npc.id)
    assert seat.offers(GROUP)[0].key == "end_fight"


@pytest.mark.parametrize("game", WITH_FIGHTS)
@pytest.mark.parametrize("presence", ["away", "retired"])
@pytest.mark.parametrize("in_turn", [True, False])
def test_a_fight_neither_names_nor_waits_for_someone_who_leaves_in_mid_round(game, presence, in_turn):
    table = sample_table(game)
    if table["fight"]:
        table.do("end_fight")
    table.do("start_fight", **({"opening": "full"} if game == "hunters-of-darkreach" else {}))
    seat, leaver = seats_at(table).table, table.state.all(Character)[0]
    if in_turn:
        table.do("begin_turn", actor=leaver.id)
    table.do("set_presence", character=leaver.id, presence=presence)
    assert seat.overview.notices and leaver.name not in repr(seat.overview)
    assert (seat.overview.turn, seat.card(table.state.actor(leaver.id)).status) == ("", "")
    table.do("set_presence", character=leaver.id, presence="here")
    assert seat.card(leaver).status.startswith("has acted" if in_turn else "yet to act")

    table.do("set_presence", character=leaver.id, presence=presence)
    for turn in seat.offer(GROUP, "next_turn").then:
        seat.take(GROUP, turn.key)
        table.do("end_turn")
    assert table["fight.pass_number" if game == "hunters-of-darkreach" else "fight.round"] == 2


@pytest.mark.parametrize("move", ["chase_round", "investigate", "roll_fortune"])
def test_a_secret_roll_leaves_the_last_open_one_of_its_kind_on_the_screen(move):
    table = sample_table("opposed-d6")
    lucky = next(each.id for each in table.state.all(Character) if each.luck_points.current)
    terms = {"chase_round": {"faces": [3, 3]}, "investigate": {"character": lucky}}.get(move, {})
    table.do("start_chase", evader=lucky)
    unrolled = screen(table)
    table.do(move, **terms)
    before = screen(table)
    assert before != unrolled
    for _ in range(2):
        assert table.do(move, **terms, secret=True).secret
        assert screen(table) == before
    table.do(move, **terms)
    assert table["seen"] is None


@pytest.mark.parametrize("game", WITH_FIGHTS)
def test_no_two_fields_of_a_party_column_share_a_row(game):
    state = sample_table(game).state
    for character in state.all(Character):
        rows = [(title, each.label) for title, fields in state.game.party_fields(state, character) for each in fields]
        assert len(set(rows)) == len(rows) > 8


@pytest.mark.parametrize("game", ["darkness-reforged", "keepers-in-the-dark"])
def test_a_party_column_holds_the_values_that_its_paths_lead_to(game):
    for state in (table.state for table in states(game)):
        for character in state.all(Character):
            column = [field for _, section in state.game.party_fields(state, character) for field in section]
            assert len({field.path for field in column}) == len(column) > 3
            assert all(Spot.find(state, field.path).value == field.value for field in column)


@pytest.mark.parametrize("game", GAMES)
def test_house_rules_that_are_kept_in_the_collection_include_the_games_own(game):
    assert item_at(sample_table(game).state, ("house_rules",), lambda _: None).parts["house_rules"]


@pytest.mark.parametrize("hurt", [1, 2])
def test_tending_begins_on_someone_who_is_hurt(hurt):
    table = sample_table("hunters-of-darkreach")
    if table.state.get(Fight):
        table.do("end_fight")
    hunters = [each.id for each in table.state.all(Character)]
    for place, each in enumerate(hunters):
        table.set(f"characters.{each}.harm", int(place == hurt))
    table.do("start_fight", hunters=hunters, clock=6, opening="full")
    table.do("begin_turn", actor=hunters[0])
    assert seats_at(table).table.form(hunters[0], "act/tend").inputs["tend.target"].value == hunters[hurt]
