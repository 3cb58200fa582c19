"""The shared screen as a display only, run from the GM's screen."""

import io
from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.windows import (
    all_named,
    choose_file,
    click,
    click_pip,
    named,
    on_disk,
    pick,
    press,
    settle,
    top_dialog,
    type_over,
)
from veilkeeper.core.editing.moves import read_move
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.core.model.records import Character
from veilkeeper.games import GAMES
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import feed
from veilkeeper_qt.shell.workspace.gm_screen.party import PartyView


def halves():
    """Red on the left and blue on the right."""
    image = Image.new("RGB", (800, 400), "red")
    image.paste("blue", (400, 0, 800, 400))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def do(window, move, **fields):
    return window.session.bridge.attempt(read_move(window.session.state.game, {"move": move, **fields}))


def seen(window, *places):
    """The colours at these shares of the shared screen's width and height."""
    view = window.sharing.table.view
    view.arranged()
    view.feed.pictures.finish()
    image = view.grab().toImage()
    return [image.pixelColor(int(x * image.width()), int(y * image.height())).name() for x, y in places]


@pytest.fixture
def staged(open_window):
    def opened(game="darkness-reforged"):
        window = open_window(game, size=(1366, 740))
        window.sharing.place(table_windowed=True)
        window.sharing.table.resize(960, 540)
        window.activateWindow()
        click(window, "GM screen")
        return window

    return opened


def test_a_pasted_picture_is_secret_until_shown_and_then_whole_zoomed_or_a_backdrop(staged):
    window, sides = staged(), ((0.02, 0.4), (0.6, 0.4))
    before = seen(window, *sides), window.session.bridge.entries(EntryFilter(public=True))
    QGuiApplication.clipboard().setImage(QImage.fromData(halves()))
    window.workspace.page.setFocus()
    press(window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert (seen(window, *sides), window.session.bridge.entries(EntryFilter(public=True))) == before
    click(window, "Show to players")
    assert seen(window, *sides) == ["#ff0000", "#0000ff"]
    click(window, "Zoom…")
    top_dialog(window).editor.change(zoom=300, x=1000)
    click(top_dialog(window), "Close")
    assert seen(window, *sides) == ["#0000ff", "#0000ff"]
    click(window, "Use as backdrop")
    assert seen(window, *sides, (0.5, 0.99))[:2] == ["#ff0000", "#0000ff"]
    assert "Picture" in [each.label for each in window.session.seats.table.offer("", "handouts").then]


def test_the_controls_come_with_a_touch_that_takes_nothing_and_go_with_the_keyboard(staged):
    window = staged()
    view, revision = window.sharing.table.view, window.session.bridge.campaign.revision
    assert view.arranged().x_card.isEmpty()
    assert "Who acts?" not in view.accessibleDescription()
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(900, 40))
    assert "Who acts?" in view.accessibleDescription()
    assert (window.sharing.paused, window.session.bridge.campaign.revision) == (False, revision)
    QApplication.sendEvent(view, QEvent(QEvent.Type.WindowDeactivate))
    assert view.controls.hidden
    window.sharing.restyle(table_controls=True)
    assert not view.controls.hidden


def test_it_has_a_look_of_its_own(staged):
    window = staged()
    do(window, "set_backdrop")
    window.sharing.restyle(table_theme="light", table_text_size=150)
    assert seen(window, (0.005, 0.5)) == [theme.palettes.LIGHT["window"]]
    assert theme.chosen() == ("dark", 1)


def test_the_dice_are_ringed_in_their_characters_colour_and_have_the_room(staged):
    window = staged()
    do(window, "set_look", character="mara", colour="pink")
    do(window, "roll", character="mara", loop="shift", risk=2, cost=2, edge_faces=[1, 2], risk_faces=[1, 2])
    tray = window.sharing.table.view.arranged().tray
    assert tray.height() > 1080 * 0.48
    assert seen(window, (tray.center().x() / 1920, (tray.top() - 4) / 1080)) == [theme.colour("pink").name()]


def test_an_evening_begins_with_previously_until_the_story_goes_on(staged, monkeypatch):
    later = type("Later", (), {"now": staticmethod(lambda zone: datetime.now(UTC) + timedelta(days=7))})
    monkeypatch.setattr(feed, "datetime", later)
    window = staged()
    do(window, "note", text="Mine alone.", secret=True)
    assert "Previously: " in window.sharing.table.view.accessibleDescription()
    do(window, "note", text="The door opens.")
    assert "Previously" not in window.sharing.table.view.accessibleDescription()


@pytest.mark.parametrize("game", GAMES)
def test_five_characters_are_in_sight_at_once_beside_the_live_picture(staged, game):
    window = staged(game)
    for each in window.session.state.all(Character)[:2]:
        do(window, "duplicate_character", character=each.id)
    settle()
    cards = window.findChild(PartyView).cards.values()
    assert [card.visibleRegion().boundingRect() == card.rect() for card in cards] == [True] * 5
    assert not named(window, "What the players see").icon().isNull()


def test_a_large_party_gets_all_its_cards_eight_to_a_page(open_window, qtbot):
    window = open_window()
    for _ in range(7):
        do(window, "duplicate_character", character="mara")
    ids = [each["id"] for each in on_disk(window)["characters"]]
    window.session.select(ids[0])
    window.session.go("party")
    settle()
    party = window.findChild(PartyView)
    qtbot.waitUntil(lambda: list(party.cards) == ids[:8])
    click(party, "Next")
    assert list(party.cards) == ids[8:]


def test_the_party_is_edited_in_place_and_plans_write_nothing_in_public(staged):
    window = staged()
    card = window.findChild(PartyView).cards["ikenna"]
    click_pip(named(card, "Health"), 2)
    type_over(named(card, "Hook"), "A locked door.")
    window.session.bridge.settle()
    ikenna = on_disk(window)["characters"][1]
    assert (ikenna["resources"][0]["current"], ikenna["loops"][0]["hook"]) == (2, "A locked door.")

    public = window.session.bridge.entries(EntryFilter(public=True))
    click(window, "Plans")
    click(window, "+ Add an Act or a scene")
    type_over(named(window.workspace.page, "Title"), "The roof")
    type_over(named(window, "Tonight’s notes"), "Edie lies.")
    window.session.bridge.settle()
    assert window.session.bridge.entries(EntryFilter(public=True)) == public
    click(window, "Begin as a scene")
    assert "The roof" in window.sharing.table.view.accessibleDescription()


def test_a_portrait_is_chosen_and_framed_while_making_the_character(open_window, tmp_path):
    (path := tmp_path / "face.png").write_bytes(halves())
    window = open_window(sample=False)
    click(window, "+ New character")
    making = top_dialog(window)
    type_over(named(making, "Name"), "Ada")
    click(making, "Portrait")
    look = top_dialog(window)
    click(look, "Choose a picture…")
    choose_file(window, path)
    for _ in range(12):
        QTest.keyClick(named(look, "The picture in its frame"), Qt.Key.Key_Right)
    pick(look, "Colour", "Teal")
    click(look, "Save")
    click(making, "Create")
    ada = window.session.character(Character)
    picture = window.session.bridge.picture(ada.framed)
    assert (ada.colour, picture.width(), QColor(picture.pixel(5, 5)).blue() > 200) == ("teal", picture.height(), True)
    assert all_named(window, "Portrait")
