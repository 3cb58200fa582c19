from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.campaigns import campaign_file
from tests.support.windows import all_named, click, from_popup, named, press, settle, top_dialog, type_over
from veilkeeper.campaign import Campaign
from veilkeeper.core import limits
from veilkeeper.core.editing.moves import Undo
from veilkeeper.core.model.journal import Entry, EntryFilter
from veilkeeper.games.darkness_reforged.rules.acts import EndAct
from veilkeeper.games.darkness_reforged.rules.downtime import Advance
from veilkeeper.store import creation
from veilkeeper.story.journal.notes import Note
from veilkeeper.story.journal.oracle import AskOracle
from veilkeeper.story.world.people import AddPerson
from veilkeeper_qt.story.links.card import HoverCard

Key, Held, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton


@pytest.fixture
def story(open_window, tmp_path):
    """Opens the Story page, with these notes as its whole story."""

    def opened(*texts, time="", sample=False):
        with Campaign(campaign_file(tmp_path / "cast.veil", "darkness-reforged", sample=sample)) as cast:
            notes = [Entry(text=text, kind="note", time=time) for text in texts]
            creation.create(tmp_path / "story.veil", cast.state, notes, {})
        window = open_window(path=tmp_path / "story.veil")
        window.session.go("story")
        return window, named(window, "The story")

    return opened


def stored(window):
    return window.session.bridge.entries(EntryFilter(in_story_order=True, after=0))


def texts(window):
    return [entry.text for entry in stored(window)]


def shown(view):
    return [view.story.index(row).data() for row in range(view.story.rowCount())]


def tool(view, row, part):
    return view.delegate.tools(row, view.cell(row))[part].center()


def test_a_click_edits_prose_where_it_stands_and_old_asterisks_stay_plain(story):
    window, view = story("Five *stars* fell", "Then dawn")
    QTest.mouseClick(view.viewport(), LEFT, pos=QPoint(view.delegate.left, view.cell(0).center().y()))
    QTest.keyClicks(window.focusWidget(), "**Look.** ")
    window.session.bridge.settle()
    QTest.keyClicks(window.focusWidget(), "Oh. ")
    press(window, Key.Key_Escape)
    assert (shown(view), view.hasFocus()) == (["Look. Oh. Five *stars* fell", "Then dawn"], True)
    window.session.bridge.perform(Undo())
    assert shown(view)[0] == "Five *stars* fell"


@pytest.mark.parametrize("leave", ["page", "window", "theme", "another entry"])
def test_words_typed_in_place_are_kept_however_they_are_left(story, leave):
    window, view = story("One", "Two")
    path = window.session.bridge.campaign.path
    view.editing.write_after(1)
    QTest.keyClicks(window.focusWidget(), "Between")
    if leave == "page":
        window.session.go("sheet")
    elif leave == "theme":
        window.set_look(theme="light")
    elif leave == "another entry":
        view.editing.edit(2)
    else:
        window.close()
    with Campaign(path) as campaign:
        assert [each.text for each in campaign.entries(EntryFilter(in_story_order=True))] == ["Two", "Between", "One"]


def test_prose_is_inserted_once_however_often_it_is_saved_and_removed_when_emptied(story):
    window, view = story("One", "Two")
    QTest.mouseClick(view.viewport(), LEFT, pos=tool(view, 0, "add"))
    for words in ("And ", "a half"):
        QTest.keyClicks(window.focusWidget(), words)
        window.session.bridge.settle()
    press(window, Key.Key_Return)
    assert texts(window) == shown(view) == ["One", "And a half", "Two"]
    press(window, Key.Key_Return)
    type_over(window.focusWidget(), "")
    press(window, Key.Key_Return)
    assert texts(window) == ["One", "Two"]


def test_refused_words_keep_the_editor_open_and_a_search_does_not_close_it(story):
    window, view = story("An owl", "A cat")
    type_over(named(window, "Search the story"), "owl")
    view.editing.edit(1)
    box = window.focusWidget()
    type_over(box, "A bat")
    window.session.bridge.settle()
    box.insertPlainText(" x" * limits.TEXT)
    press(window, Key.Key_Escape)
    assert (box.isVisible(), len(box.text()), texts(window)) == (True, 5 + 2 * limits.TEXT, ["A bat", "A cat"])


def test_prose_is_moved_by_keys_and_by_dragging(story):
    window, view = story("One", "Two", "Three")
    view.setFocus()
    for _ in range(3):
        press(window, Key.Key_Up, Held.AltModifier)
    assert texts(window) == shown(view) == ["Three", "One", "Two"]
    under = QPoint(200, view.cell(1).bottom() - 2)
    QTest.mousePress(view.viewport(), LEFT, pos=tool(view, 0, "grip"))
    QTest.mouseMove(view.viewport(), under)
    QTest.mouseRelease(view.viewport(), LEFT, pos=under)
    assert texts(window) == shown(view) == ["One", "Three", "Two"]


def test_a_name_in_old_prose_becomes_a_link_for_the_pointer_and_the_keys(story):
    window, view = story("🧛 Zebedee waits")
    assert view.delegate.stops(0, view.cell(0)) == []
    window.session.bridge.perform(AddPerson(id="zeb", name="Zebedee"))
    opened = []
    window.session.record_wanted.connect(opened.append)
    view.go_to(1)
    view.setFocus()
    press(window, Key.Key_Right)
    assert [card.key for card in window.findChildren(HoverCard) if card.isVisible()] == [("people", "zeb")]
    press(window, Key.Key_Return)
    window.session.go("story")
    settle()
    QTest.mouseClick(view.viewport(), LEFT, pos=view.delegate.stops(0, view.cell(0))[0].box.center())
    assert (opened, window.workspace.page_key) == ([("people", "zeb")] * 2, "world")


def test_a_picture_pasted_into_prose_is_kept_and_opens_large(story):
    window, view = story("The depot")
    picture = QImage(400, 200, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.darkCyan)
    QApplication.clipboard().setImage(picture)
    view.editing.edit(1)
    press(window, Key.Key_V, Held.ControlModifier)
    press(window, Key.Key_Escape)
    (stop,) = view.delegate.stops(0, view.cell(0))
    assert (stop.box.width(), len(stored(window)[0].handouts)) == (400, 1)
    QTest.mouseClick(view.viewport(), LEFT, pos=stop.box.center())
    assert type(top_dialog(window)).__name__ == "PictureDialog"


def test_a_question_is_reworded_and_left_out_of_the_chronicle(story):
    window, view = story()
    window.session.bridge.perform(AskOracle(question="Is she alone?"))
    view.open_menu(0)
    from_popup("Reword…")
    type_over(named(top_dialog(window), "Question"), "Is he asleep?")
    click(top_dialog(window), "Save")
    view.open_menu(0)
    from_popup("Leave out of the chronicle")
    assert shown(view)[0].startswith("Is he asleep?")
    assert (stored(window)[0].left_out, view.story.marks(0)) == (True, ["not in the chronicle"])


def test_a_long_story_opens_at_its_foot_keeps_its_place_and_is_entered_by_a_link(story):
    window, view = story(*(f"Note {number}" for number in range(1, 501)))
    room = view.viewport().rect()
    assert room.contains(view.cell(view.story.row_of(500)).center())
    view.verticalScrollBar().setValue(10)
    marker = view.story.lines[3].entry.id
    top = view.cell(3).top()
    settle()
    assert view.story.row_of(marker) > 3
    assert view.cell(view.story.row_of(marker)).top() == top
    type_over(named(window, "Search the story"), "499")
    window.session.go("sheet")
    window.session.show_entry(120)
    settle()
    assert view.currentIndex().data() == "Note 120"
    assert room.contains(view.cell(view.story.row_of(120)))
    window.session.bridge.perform(Note(text="Latest"))
    settle()
    assert room.contains(view.cell(view.story.row_of(501)).center())
    press(window, Key.Key_Home)
    assert (view.currentIndex().data(), view.cell(0).top()) == ("Note 1", 0)


def test_show_gives_a_characters_history_and_writing_brings_everything_back(story):
    window, view = story("She ran", sample=True)
    for move in (EndAct(), Advance(character="mara", loop="shift")):
        window.session.bridge.perform(move)
    name = window.session.state.at(("characters", "mara")).name
    window.session.select("mara")
    view.open_menu(0)
    from_popup("In the history of", name)
    named(window, "Show").menu().popup(QPoint())
    from_popup(f"{name}’s history", "Whole history")
    assert [entry.kind for entry in view.story.entries] == ["note", "event", "advance"]
    window.activateWindow()
    settle()
    window.workspace.write("She stayed")
    press(window, Key.Key_Return)
    assert (shown(view)[-1], view.story.filtered) == ("She stayed", False)


def test_previously_greets_a_player_who_was_away_until_play_goes_on(story):
    window, _ = story("Rain", time=(datetime.now(UTC) - timedelta(days=3)).isoformat(timespec="seconds"), sample=True)
    assert all_named(window, "Hide Previously")
    window.session.bridge.perform(Note(text="More rain"))
    assert not all_named(window, "Hide Previously")
