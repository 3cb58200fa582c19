from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.windows import named, settle
from veilkeeper.story.clocks import AddClock, Tick
from veilkeeper.story.threads import CloseThread, OpenThread


def test_what_is_in_play_takes_only_spare_room_and_leads_to_its_page(open_window):
    window = open_window(sample=False, size=(1280, 700))
    bridge, in_play = window.desk.bridge, window.workspace.sidebar.in_play
    for name in ("Dawn", "Full", "Hidden"):
        bridge.attempt(AddClock(id=name, name=name, size=4, secret=name == "Hidden"))
        bridge.attempt(Tick(clock=name, by=4 if name == "Full" else 1))
    for name in ("Who?", "Closed", "Hidden"):
        bridge.attempt(OpenThread(id=name, name=name, secret=name == "Hidden"))
    bridge.attempt(CloseThread(thread="Closed"))
    assert [matter.told for matter, _ in in_play.lines()] == ["Dawn: 1 of 4", "Who?"]
    QTest.mouseClick(in_play, Qt.MouseButton.LeftButton, pos=in_play.lines()[1][1].center())
    assert window.workspace.page_key == "threads"

    room = in_play.rect()
    for number in range(20):
        bridge.attempt(OpenThread(name=f"Question {number}"))
    settle()
    *shown, (rest, place) = in_play.lines()
    assert in_play.rect() == room
    assert room.contains(place)
    assert rest.name == f"and {22 - len(shown)} more"


def test_an_empty_campaign_begins_with_the_keyboard_on_its_first_step(open_window):
    window = open_window(sample=False)
    assert window.focusWidget() is named(window, "Make a character…")
    window.workspace.sidebar.setFocus()
    assert window.focusWidget() is named(window, "+ New character")
