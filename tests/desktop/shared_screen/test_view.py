"""The shared screen is legible and whole for any party on any screen, and paints no more than it must."""

from collections import Counter
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from PySide6.QtTest import QTest

from tests.support.campaigns import example_character
from tests.support.windows import settle
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.editing.mending import Mend
from veilkeeper.core.model.records import Character
from veilkeeper.games import GAMES
from veilkeeper.games.darkness_reforged.rules.acts import EndAct
from veilkeeper.games.darkness_reforged.rules.downtime import OtherAction
from veilkeeper.games.darkness_reforged.rules.rolls import Roll
from veilkeeper.story.world.cast import AddCharacter, DuplicateCharacter, SetPresence
from veilkeeper.story.world.clocks import AddClock, Clock, Tick
from veilkeeper.story.world.people import AddPerson
from veilkeeper.story.world.showing import PutUp
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import glow, lettering
from veilkeeper_qt.shared_screen.curtain import Curtain

DARKNESS = "darkness-reforged"
SHED = "Touch a card to see all of it"
LONG = "Archduchess Wilhelmina Featherstonehaugh-Cholmondeley of Ely"


@pytest.fixture
def seat(sit_down):
    """A shared screen of a game's sample with so many characters present, and its bridge."""

    def seated(game=DARKNESS, number=3, *moves):
        screen = sit_down(game, size=(1280, 720), shown=False)
        copies = [DuplicateCharacter(character=screen.party[0])] * (number - len(screen.party))
        for move in (
            *copies,
            *(SetPresence(character=each, presence="away") for each in screen.party[number:]),
            *moves,
        ):
            screen.bridge.attempt(move)
        return screen.view, screen.bridge

    yield seated
    theme.choose("dark", 1)


@pytest.fixture
def read(monkeypatch):
    """Every text that a fresh painting of a view draws, with its size and the place of its letters."""
    texts, draw = [], QPainter.drawText

    def noted(painter, box, flags, text):
        metrics = QFontMetricsF(painter.font())
        width, height = metrics.horizontalAdvance(text), metrics.capHeight()
        left = box.right() - width if flags & Qt.AlignmentFlag.AlignRight else box.left()
        if text:
            texts.append((text, painter.font().pixelSize(), QRectF(left, box.center().y() - height / 2, width, height)))
        draw(painter, box, flags, text)

    def reading(view):
        texts.clear()
        view.set_curtain(Curtain())
        view.arranged()
        view.set_curtain(None)
        with monkeypatch.context() as patch:
            patch.setattr(QPainter, "drawText", noted)
            # The controls have tests of their own.
            patch.setattr(view.controls, "paint", lambda *_: None)
            view.arranged()
        return list(texts)

    return reading


def words(texts):
    return [text for text, _, _ in texts]


def assert_whole(view, texts):
    screen, arranged = view.canvas.box, view.arranged()
    assert min(size for _, size, _ in texts) >= lettering.SMALLEST
    assert [text for text, _, box in texts if not screen.contains(box) or box.intersects(arranged.tray)] == []
    assert [(a[0], b[0]) for a, b in combinations(texts, 2) if a[2].intersects(b[2])] == []
    assert all(screen.contains(card) for card in arranged.cards.values())


def first_id(view):
    return view.feed.state.all(Character)[0].id


def roll(view):
    QTest.keyClick(view, Qt.Key.Key_1)
    QTest.keyClick(view, Qt.Key.Key_Return)


def twelve_loops():
    mara = example_character("mara")
    loops = [mara["loops"][0] | {"id": f"l{n}", "edge": {"name": f"Edge {n}", "level": 30}} for n in range(12)]
    return AddCharacter(character=mara | {"id": "big", "name": LONG, "loops": loops})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("number", [1, 8])
def test_every_party_is_whole_and_legible_between_rolls_and_in_one(seat, read, game, number):
    view, _ = seat(game, number)
    view.controls.choose(first_id(view))
    assert_whole(view, read(view))
    roll(view)
    assert_whole(view, read(view))
    assert len(view.arranged().cards) == number


@pytest.mark.parametrize("scale", [0.8, 2])
def test_a_crowded_table_is_whole_in_any_shape_and_size_of_text(seat, read, scale):
    clocks = [AddClock(name=LONG[: 6 * n + 4].strip(), size=4 + n) for n in range(9)]
    person = AddPerson(id="p", name=LONG, notes="Long ago. " * 200), PutUp(path=("people", "p"))
    view, _ = seat(DARKNESS, 7, twelve_loops(), *clocks, *person)
    theme.choose("dark", scale)
    view.controls.choose("big")
    roll(view)
    for size in ((1280, 720), (1024, 768), (720, 1280)):
        view.resize(*size)
        texts = read(view)
        assert_whole(view, texts)
        assert {*(f"Edge {n}" for n in range(12)), "Wealth"} <= set(words(texts))
        assert any(text.endswith(" more") for text in words(texts))


def test_abilities_stand_in_columns_of_one_size_though_one_that_is_left_out_is_long(seat, read):
    view, _ = seat("opposed-d6")
    texts = read(view)
    for each in view.feed.state.all(Character):
        card, names = view.arranged().cards[each.id], {ability.name for ability in each.abilities}
        shown = [(size, box.left()) for text, size, box in texts if text in names and card.contains(box)]
        sizes, columns = map(set, zip(*shown, strict=True))
        assert len(sizes) == 1 < len(columns)


def test_with_no_controls_an_outcome_too_long_to_stand_by_its_verdict_is_told_under_it(sit_down, read):
    screen = sit_down("opposed-d6", shown=False)
    screen.controls.set_hidden(True)
    screen.gm("start_chase", evader="robin", pursuer="gisborne")
    (entry,) = screen.gm("chase_round", faces=[5, 1]).entries
    assert entry.text in " ".join(words(read(screen.view)))


@pytest.mark.parametrize("number", range(2, 8))
def test_up_to_seven_characters_keep_every_loop_and_the_roller_their_resources(seat, read, number):
    view, _ = seat(DARKNESS, number)
    view.controls.choose(first_id(view))
    texts = read(view)
    assert_whole(view, texts)
    edges = Counter(loop.edge_name for each in view.feed.state.all(Character) if each.here for loop in each.loops)
    assert edges + Counter(["Wealth"]) <= Counter(words(texts))
    assert SHED not in words(texts)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1024, 768), 2), ((720, 1280), 1)])
def test_eight_characters_keep_their_pools_between_rolls(seat, read, size, scale):
    view, bridge = seat(DARKNESS, 8)
    bridge.attempt(EndAct(outcome="achieved"))  # Each card then has a status too.
    view.resize(*size)
    theme.choose("dark", scale)
    view.controls.set_hidden(True)
    assert_whole(view, texts := read(view))
    pools = Counter(loop.source_name for each in view.feed.state.all(Character) for loop in each.loops)
    assert pools <= Counter(words(texts))


@pytest.mark.parametrize("display_only", [False, True])
def test_whatever_changes_on_a_card_glows_where_it_is_written(seat, read, display_only):
    view, bridge = seat()
    bridge.attempt(EndAct(outcome="achieved"))
    view.controls.set_hidden(display_only)
    view.show()
    for move, lit in (
        (Set(path=("characters", "mara", "scars"), value=19), "19"),
        (OtherAction(character="mara", note="She sleeps"), "1 action left"),
        (Set(path=("characters", "mara", "loops", "thirst", "source", "current"), value=1), "Hunger"),
    ):
        read(view)
        bridge.attempt(move)
        card = view.arranged().cards["mara"]
        (glowing,) = (box for box in view.glow.boxes if card.contains(box.center()))
        assert lit in [text for text, _, box in read(view) if glowing.contains(box.center())]


def test_cards_that_leave_out_lines_say_so(seat, read):
    view, _ = seat(DARKNESS, 8)
    view.controls.choose(first_id(view))
    assert SHED in words(read(view))


def test_turning_between_waiting_rolls_lights_no_card(seat):
    view, bridge = seat()
    both = [each.id for each in view.feed.state.all(Character)[:2]]
    for who in both:
        bridge.attempt(Roll(character=who, pool=1, loop="", risk=0, edge_faces=(1,)))
    view.show()
    settle()
    view.controls.choose(both[0])
    view.arranged()
    assert view.glow.boxes == []


def test_everyone_shows_reserves_if_there_is_room(seat, read):
    view, _ = seat("opposed-d6")
    assert "Archery" in words(read(view))
    view, _ = seat("opposed-d6", 8)
    assert "Archery" not in words(read(view))


def test_a_touch_ticks_a_clock_and_leaves_a_form_as_it_was(seat):
    view, _ = seat(DARKNESS, 3, AddClock(id="a", name="Tide"), AddClock(id="b", name="Tide"))
    QTest.keyClicks(view, "115")
    QTest.mouseClick(
        view, Qt.MouseButton.LeftButton, pos=view.to_widget.map(view.arranged().clocks["b"].center()).toPoint()
    )
    assert [view.feed.state.need(Clock, each).filled for each in "ab"] == [0, 1]
    assert view.controls.contents.cells[0].value == "5"


def test_a_ninth_character_is_counted_and_gets_a_card_when_they_act(seat, read):
    view, _ = seat(DARKNESS, 8, twelve_loops())
    assert "and 1 more character" in words(read(view))
    assert "big" not in view.arranged().cards
    view.controls.choose("big")
    assert "big" in view.arranged().cards


@pytest.mark.parametrize("game", GAMES)
def test_the_hints_that_end_a_sample_are_for_the_gm_alone(seat, game):
    view, bridge = seat(game)
    assert bridge.campaign.entries(most=1)[0].text not in view.accessibleDescription()
    assert not any("Your turn" in entry.text for entry in view.feed.events)


def test_an_empty_table_says_what_goes_there(seat, read):
    view, _ = seat(DARKNESS, 0)
    assert any(text.startswith("Nobody is at the table") for text in words(read(view)))


@pytest.mark.parametrize("turns", range(4))
def test_a_touch_finds_its_card_however_the_screen_is_turned(seat, turns):
    view, _ = seat()
    view.set_turns(turns)
    wanted, card = list(view.arranged().cards.items())[1]
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.to_widget.map(card.center()).toPoint())
    assert view.controls.actor_id == wanted
    corner = [(0, 0), (1280, 0), (1280, 720), (0, 720)][turns]
    assert view.to_widget.map(0, 0) == pytest.approx(corner)


def test_the_curtain_hides_everything_and_takes_no_input(seat):
    view, _ = seat()
    card = view.to_widget.map(view.arranged().cards[first_id(view)].center()).toPoint()
    before = view.grab().toImage()
    view.set_curtain(Curtain())
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=card)
    QTest.keyClick(view, Qt.Key.Key_1)
    blank = QImage(before)
    blank.fill(theme.colour("window"))
    assert view.grab().toImage() == blank
    assert view.accessibleDescription() == "The screen is blank."
    view.set_curtain(None)
    assert view.grab().toImage() == before
    assert "Mara Voss" in view.accessibleDescription()


def test_kept_pictures_never_outlive_what_they_show(seat):
    view, bridge = seat()
    view.grab()
    for step in (
        lambda: view.controls.choose(first_id(view)),
        lambda: roll(view),
        lambda: bridge.attempt(SetPresence(character=list(view.arranged().cards)[1], presence="away")),
        lambda: view.set_turns(2),
        lambda: theme.choose("light", 1),
    ):
        step()
        view.arranged()
        view.feed.pictures.finish()
        kept = view.grab().toImage()
        view.set_curtain(Curtain())
        view.arranged()
        view.set_curtain(None)
        assert view.grab().toImage() == kept


def test_what_changed_glows_and_then_nothing_runs(seat, qtbot, monkeypatch):
    view, bridge = seat(DARKNESS, 3, AddClock(id="tide", name="Tide"))
    view.show()
    settle()
    assert view.glow.boxes == []
    bridge.attempt(Tick(clock="tide"))
    spots = view.arranged().spots
    assert len(view.glow.boxes) == 2
    for key in ("event", ("notice", "tide")):
        assert any(box.contains(spots[key].box) for box in view.glow.boxes)
    monkeypatch.setattr(glow, "SECONDS", 0.01)
    qtbot.waitUntil(lambda: not view.glow.boxes)
    assert not any(timer.isActive() for timer in view.findChildren(QTimer))


@pytest.mark.parametrize("game", GAMES)
def test_a_frame_paints_no_words_and_the_tray_stays_put_when_the_dice_land(seat, game):
    view, bridge = seat(game)
    bridge.animated = True
    view.controls.choose(first_id(view))
    while view.controls.contents.bar[-1].key != "Enter":
        QTest.keyClick(view, Qt.Key.Key_1)
    QTest.keyClick(view, Qt.Key.Key_Return)
    falling = view.arranged()
    view.feed.roller.tick()
    assert view.arranged() is falling
    view.feed.roller.skip()
    assert not falling.tray.isEmpty()
    assert view.arranged().tray == falling.tray


def test_each_name_of_the_odds_stands_under_its_own_stretch(seat, read):
    view, _ = seat()
    QTest.keyClicks(view, "11")
    places = {text: box for text, _, box in read(view)}
    bar = places["23%"].left(), view.canvas.box.right() - 44
    for share, before in (("25%", 297 / 1296), ("52%", 621 / 1296)):
        assert places[share].left() == pytest.approx(bar[0] + before * (bar[1] - bar[0]), abs=2)


def test_wrapping_loses_no_letter_even_of_emoji():
    text = "The 🐺 and the 🌒 " * 12
    lines = lettering.wrapped(text, lettering.sized("fiction", 30), 300)
    assert len(lines) > 3
    assert " ".join(lines) == text.strip()


def test_a_corrected_entry_is_called_so(seat):
    view, bridge = seat(DARKNESS, 3, Roll(character="mara", pool=2, loop="", risk=0, edge_faces=(6, 6)))
    bridge.attempt(Mend(entry=view.feed.events[0].id))
    assert "Latest: (Corrected) Mara" in view.accessibleDescription()
