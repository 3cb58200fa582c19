"""Two campaigns that differ only in secrets give the same shared screen."""

import json
import random

import pytest
from PySide6.QtCore import Qt

from tests.support.pictures import picture
from tests.support.play import generator_of
from tests.support.seats import fill_at_random
from veilkeeper.core.editing.moves import play, read_move
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.core.model.records import Waiting
from veilkeeper.core.play.offers import GROUP
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.exporting import export
from veilkeeper.games import GAMES
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.people import Person
from veilkeeper_qt.shared_screen import glow

ROUNDS = 13


@pytest.fixture(autouse=True)
def still_glow(monkeypatch):
    """What lights up is compared too, so it must not fade between the two pictures."""
    monkeypatch.setattr(glow, "perf_counter", lambda: 0)


class Twins:
    """Both take every open step. Only `keeper` has secrets."""

    def __init__(self, sit_down, game, *, display_only=False):
        self.plain = sit_down(game, animated=True, size=(640, 360))
        self.keeper = sit_down(animated=True, size=(640, 360), copy_of=self.plain.campaign.path)
        self.both = self.plain, self.keeper
        self.chance = random.Random(game)
        self.kept = set()
        for screen in self.both:
            screen.controls.set_hidden(display_only)

    def compare(self):
        plain, keeper = (screen.view for screen in self.both)
        assert plain.accessibleDescription() == keeper.accessibleDescription(), "the screens differ"
        assert self.plain.controls.contents.spoken() == self.keeper.controls.contents.spoken(), "the screens differ"
        for view in (plain, keeper):
            view.arranged()
            view.feed.pictures.finish()
        assert plain.grab().toImage() == keeper.grab().toImage(), "the screens differ"

    def open_step(self):
        seed = self.chance.random()
        if self.chance.random() < 0.4:
            keys = self.chance.choices([*"11123", Qt.Key.Key_Return, Qt.Key.Key_Escape], k=4)
            for screen in self.both:
                screen.seed(seed)
                screen.keys(*keys)
        else:
            clock = read_move(self.plain.campaign.game, {"move": "add_clock", "name": "Dawn"})
            # A fight that the GM starts with everyone brings the secret NPCs on, as asked.
            moves = (move for move, _ in self._legal(self.plain) if getattr(move, "members", ()) is not None)
            move = clock if self.chance.random() < 0.2 else next(moves)
            for screen in self.both:
                screen.seed(seed)
                screen.bridge.attempt(move)
        for screen in self.both:
            screen.bridge.settle()

    def keep_secret(self, kind):
        keeper = self.keeper
        keeper.seed(self.chance.random())
        if kind == "notes":
            for record in [record for record in keeper.campaign.state if record.NOTED]:
                path = [record.KIND, record.id] if record.id else [record.KIND]
                keeper.gm("set", path=[*path, "secret_notes"], value=f"A spy {self.chance.random()}")
        elif kind == "clock":
            keeper.gm("add_clock", name="Doom", secret=True)
            keeper.gm("tick", clock=keeper.campaign.state.all(Clock)[-1].id)
        elif kind == "person":
            keeper.gm("add_person", name="The mole", notes="Known to none.", secret=True)
        elif kind == "handout":
            keeper.gm("add_handout", name="The true map", picture=picture("red"), text="X marks it.")
            keeper.gm("add_plan", name="The ambush", text="At dawn.")
        elif kind == "npc" and "npcs" in keeper.campaign.game.kinds:
            keeper.gm("add_npc", name="The assassin", notes="Waits.")
        elif kind in ("link", "npc"):
            # The open story names them too, and must not mark the name.
            keeper.gm("add_person", id=f"p{self.chance.randrange(10**9)}", name="Dawn", aliases=["the"], secret=True)
            spy = keeper.campaign.state.all(Person)[-1]
            keeper.gm("add_tie", person=keeper.campaign.state.all(Person)[0].id, label="serves", other=spy.reference)
        elif kind == "entries":
            for _ in range(9):
                keeper.gm("note", text="The butler did it.", secret=True)
        elif kind == "draft":
            self._draft_in_secret()
        elif kind == "undone":
            keeper.gm("throw_dice", count=3, secret=True)
            self.compare()
            keeper.gm("undo")
        else:
            self._roll_in_secret()
            return
        self.kept.add(kind)

    def end_secret_rolls(self):
        """Or their characters could not roll in the open."""
        for roll in self.keeper.waiting:
            if self.plain.campaign.state.at(roll.key) is None:
                self.keeper.gm("set_aside", character=roll.character)

    def _draft_in_secret(self):
        gm = self.keeper.session.seat
        # Secret withdraws a roll that was begun in the open, which is no secret.
        who = next(each for each in reversed(self.keeper.party) if each != gm.readied and not gm.pending(each))
        key = gm.next_roll(who).key
        gm.fill(who, key, {"secret": True})
        for _ in range(3):
            fill_at_random(gm, who, key, self.chance)
            self.compare()
        self.keeper.keys(Qt.Key.Key_Escape)
        self.plain.keys(Qt.Key.Key_Escape)
        for screen in self.both:
            screen.controls.choose(who)

    def _roll_in_secret(self):
        # What a secret roll spends or wounds is there for all to see, so only those that change nothing else will do.
        for move, draft in self._legal(self.keeper, secret=True):
            if draft.throw and all(change.key[0] == Waiting.KIND and not change.before for change in draft.changes()):
                self.keeper.seed(0)
                self.keeper.bridge.attempt(move)
                if self.keeper.bridge.roller.rolling:
                    self.kept.add("in mid-throw")
                    self.compare()
                self.keeper.bridge.settle()
                self.kept.add("waiting" if draft.changes() else "finished")
                return

    def _legal(self, screen, **fields):
        state = screen.campaign.state
        for _ in range(150):
            try:
                move = read_move(state.game, generator_of(state.game.id).propose(state, self.chance))
                if all(hasattr(move, field) for field in fields):
                    yield move.but(**fields), play(state, move.but(**fields), Dice(random.Random(0)))
            except Refusal:
                continue

    def play(self, rounds):
        kinds = ["roll", "clock", "roll", "entries", "roll", "person", "notes", "roll", "undone", "draft"]
        kinds += ["handout", "npc", "link"]
        for number in range(rounds):
            self.keep_secret(kinds[number % len(kinds)])
            self.compare()
            self.end_secret_rolls()
            self.open_step()
            self.compare()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("display_only", [False, True])
def test_campaigns_that_differ_only_in_secrets_look_the_same(sit_down, game, display_only):
    twins = Twins(sit_down, game, display_only=display_only)
    twins.play(ROUNDS)
    assert twins.kept >= {"handout", "npc", "link"}
    assert twins.kept >= {"notes", "clock", "person", "entries", "undone", "in mid-throw", "waiting", "draft"}


@pytest.mark.parametrize(
    ("part", "leaky"),
    [
        ("veilkeeper.seats.table_view.as_shown", lambda _state, record: record),
        ("veilkeeper.seats.seat.EntryFilter", lambda **_: EntryFilter()),
        ("veilkeeper.seats.seats.Seats._is_private", lambda *_: False),
    ],
)
def test_the_comparison_notices_a_leak(sit_down, monkeypatch, part, leaky):
    monkeypatch.setattr(part, leaky)
    with pytest.raises(AssertionError, match="the screens differ"):
        Twins(sit_down, "darkness-reforged").play(ROUNDS)


@pytest.mark.parametrize("game", GAMES)
def test_bookkeeping_is_never_a_headline(sit_down, game, tmp_path):
    screen = sit_down(game)
    screen.gm("note", text="The bell rang.")
    who = screen.party[0]
    export(screen.campaign, sheet := tmp_path / "sheet.json", [who])
    screen.gm("import_characters", arrivals=[{"character": json.loads(sheet.read_bytes())}], clash="copy")
    screen.gm("set", path=["characters", who, "away"], value=True)
    screen.gm("duplicate_character", character=who)
    screen.gm("mend", entry=screen.campaign.entries(EntryFilter(kind="correction"), most=1)[0].id)
    screen.bridge.settle()
    assert {each.kind for each in screen.campaign.entries(most=4)} == {"cast", "correction"}
    assert screen.feed.events[0].text == "The bell rang."
    assert "Latest: The bell rang." in screen.view.accessibleDescription()


def test_undo_answers_a_secret_last_step_as_it_answers_none(sit_down):
    twins = Twins(sit_down, "darkness-reforged")
    twins.keep_secret("person")
    state = twins.keeper.campaign.state
    for screen in twins.both:
        screen.keys("Ctrl+Z")
    twins.compare()
    assert twins.keeper.contents.complaint == "There is nothing to undo from here."
    assert twins.keeper.campaign.state is state


def test_secrets_leave_no_gap_and_cause_no_signal(sit_down, qtbot):
    twins = Twins(sit_down, "darkness-reforged")
    with qtbot.assertNotEmitted(twins.keeper.controls.changed):
        for kind in ("clock", "person", "notes", "roll"):
            twins.keep_secret(kind)
        twins.end_secret_rolls()
        twins.keeper.session.seat.take("mara", "roll/shift", {"secret": True, "effect": "Spot the tail", "cost": 30})
        twins.keeper.bridge.settle()
    for screen in twins.both:
        screen.gm("add_person", id="ann", name="Ann")
        screen.gm("add_clock", id="dusk", name="Dusk")
    assert list(twins.plain.feed.state) == list(twins.keeper.feed.state)


@pytest.mark.parametrize("game", ["hunters-of-darkreach", "opposed-d6"])
def test_a_draft_that_names_an_unmet_npc_causes_not_even_a_flicker(sit_down, qtbot, game):
    twins = Twins(sit_down, game)
    for screen in twins.both:
        if screen.campaign.state.game.id == "hunters-of-darkreach":
            screen.gm("end_fight")
            screen.touch("Start a fight")
        else:
            screen.controls.choose("robin")
    twins.keeper.gm("add_npc", id="butler", name="The Butler")
    gm = twins.keeper.session.seat
    with qtbot.assertNotEmitted(twins.keeper.controls.changed):
        if game == "opposed-d6":
            gm.fill("robin", "attack", {"target.0.who": "butler", "intent": "Shoot the Butler"})
        else:
            gm.fill(GROUP, "start_fight", {"foes.butler": True, "clock": 8})
    twins.compare()
    for screen in twins.both:
        screen.keys("2")
    twins.compare()


def test_the_table_can_neither_answer_a_secret_roll_nor_hear_of_it(sit_down, qtbot):
    screen = sit_down()
    first, second = screen.party[:2]
    for who in (first, second):
        screen.gm("roll", character=who, pool=1, loop="", risk=0, edge_faces=[1], secret=who == first)
    screen.touch("Accept Failure")
    assert [roll.character for roll in screen.waiting] == [first]
    screen.controls.choose(first)
    with qtbot.waitSignal(screen.bridge.refused, timeout=0) as told:
        screen.keys("1", Qt.Key.Key_Return)
    assert screen.contents.complaint == "That cannot be done from here just now."
    assert "Mara" in told.args[0].reason
