"""What a screen reader is told, taken where Qt hands it to the system."""

import random
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from tests.support.play import propose
from tests.support.windows import click, named, press, settle, top_dialog, type_over
from veilkeeper.core.editing.moves import Undo, read_move
from veilkeeper.core.refusal import Refusal
from veilkeeper.games import GAMES
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.labels import tip


@pytest.fixture
def heard(monkeypatch):
    """Each announcement's words. Any other event that the app sends by itself fails the test."""
    messages = []

    def hear(event):
        assert event.type() == QAccessible.Event.Announcement
        assert event.object().isVisible()
        messages.append(event.message())

    monkeypatch.setattr(QAccessible, "updateAccessibility", hear)
    return messages


def play(window, move, **fields):
    outcome = window.session.bridge.attempt(read_move(window.session.bridge.game, {"move": move, **fields}))
    settle()
    return outcome


def throws(window, number):
    """Plays at random, and yields so many outcomes whose dice are still in the air."""
    bridge, chance = window.session.bridge, random.Random(1)
    while number:
        try:
            outcome = bridge.attempt(read_move(bridge.game, propose(bridge.shown, chance, 1)))
        except Refusal:
            continue
        if bridge.roller.rolling:
            number -= 1
            yield outcome


@pytest.mark.parametrize("game", GAMES)
def test_every_throw_is_told_once_when_it_rests_with_no_earlier_verdict(open_window, heard, monkeypatch, game):
    window = open_window(game, animated=True)
    roller, verdict = window.session.bridge.roller, window.workspace.panels.choices.verdict
    roller._clock = lambda: 0.0  # The dice rest only when they are skipped.
    words, say = [], verdict.word.say
    monkeypatch.setattr(verdict.word, "say", lambda word: (words.append(word), say(word)))
    for outcome in throws(window, 8):
        settle()
        assert not any(outcome.entries[0].text in message for message in heard[-1:])
        heard.clear()
        words.clear()
        roller.skip()
        settle()
        (message,) = heard
        for entry in outcome.entries:
            assert entry.text in message
            assert not entry.verdict or entry.verdict.word.lower() in message.lower()
        assert set(words) <= {verdict.word.text()}
        assert verdict.accessibleDescription() == "", "it would be spoken a second time"
        heard.clear()


def test_the_oracle_drawn_words_and_a_table_s_result_are_told(open_window, heard):
    window = open_window()
    row = {"low": 1, "high": 2, "text": "Hail <b>"}
    play(window, "add_tables", tables=[{"id": "t", "name": "Sky", "dice": "d2", "rows": [row]}])
    play(window, "ask_oracle", question="Is it locked", faces=[1, 6])
    play(window, "draw_from_table", table="t", faces=[2])
    words = play(window, "draw_words").entries[0].text
    assert heard == ["Is it locked? No, and… (50/50: dice 1 and 6)", "Sky (d2: 2): Hail <b>.", words]


def test_what_the_player_wrote_or_set_is_not_read_back(open_window, heard):
    window = open_window()
    play(window, "note", text="Rain.")
    play(window, "begin_scene", title="The docks")
    assert play(window, "set", path=["characters", "mara", "cuts"], value=5).entries
    assert heard == []


def test_a_notice_is_announced_and_an_undo_does_not_tell_its_entry_again(open_window, heard):
    window = open_window()
    play(window, "draw_words")
    heard.clear()
    press(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    press(window, Qt.Key.Key_Y, Qt.KeyboardModifier.ControlModifier)
    assert heard == ["Undone: Draw words", "Done again: Draw words"]


def test_a_notice_that_repeats_the_journal_is_told_once(open_window, heard):
    window = open_window()
    bridge = window.session.bridge
    texts = [bridge.attempt(read_move(bridge.game, {"move": "draw_words"})).entries[0].text for _ in range(2)]
    window.session.told.emit(" ".join(texts))
    settle()
    assert heard == [" ".join(texts)]


def test_a_new_look_does_not_double_the_announcements(open_window, heard):
    window = open_window()
    window.set_look(text_size=125)
    words = play(window, "draw_words").entries[0].text
    window.set_look(text_size=100)
    assert heard == [words]


def test_a_secret_is_told_to_the_gm_and_never_at_the_shared_screen(open_window, heard):
    window = open_window()
    secret = play(window, "draw_words", secret=True).entries[0].text
    window.sharing.open()
    window.sharing.table.activateWindow()
    settle()
    play(window, "draw_words", secret=True)
    window.session.bridge.attempt(Undo())
    public = play(window, "draw_words").entries[0].text
    assert heard == [secret, public]


def failed_roll(window, **more):
    play(window, "set", path=["characters", "mara", "cuts"], value=0)
    play(window, "roll", character="mara", pool=1, risk=0, edge_faces=[1], consequences="The bell rings.", **more)


def test_a_failure_is_told_once_with_its_consequences_and_a_closed_choice_says_why(open_window, heard):
    window = open_window()
    failed_roll(window)
    assert heard[0].count("Failure") == 1
    assert heard[0].endswith("Consequences: The bell rings.")
    named(window, "Accept Failure").setFocus()
    press(window, Qt.Key.Key_2)
    assert heard[1:] == [f"Push Through: {named(window, 'Push Through').accessibleDescription()}"]


def test_a_prompt_is_told_after_the_result_and_when_drawn_again_but_not_at_the_shared_screen(open_window, heard):
    window = open_window()
    play(window, "set", path=["house_rules", "stand_in"], value=True)
    failed_roll(window)
    press(window, Qt.Key.Key_1)
    text = window.workspace.panels.choices.prompt.text.text
    assert 0 < heard[-1].index("accepted the Failure") < heard[-1].index(text())
    heard.clear()
    press(window, Qt.Key.Key_2)
    assert [text() in each for each in heard] == [True]
    window.sharing.open()
    window.sharing.table.activateWindow()
    settle()
    window.workspace.panels.choices.prompt.findChildren(Button)[1].click()
    settle()
    assert len(heard) == 1


@pytest.mark.parametrize("typed", ["@", "+ ", "/ ", "? "])
def test_a_list_that_is_steered_from_the_note_box_tells_its_choice(open_window, heard, typed):
    window = open_window()
    play(window, "open_thread", name="Who rang?")
    type_over(box := named(window, "Write a note"), typed)
    press(window, Qt.Key.Key_Down)
    notes = window.workspace.play.journal.notes
    row = (box.naming.options or notes.options).currentItem()
    assert heard[-1].split() == (row.text() if row else "Unlikely: 33% yes, on 5+").split()


def test_quick_find_tells_its_match(open_window, heard):
    window = open_window()
    press(window, Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    search = named(window, "Find anything")
    QTest.keyClicks(search, "ma")
    press(window, Qt.Key.Key_Down)
    assert heard[-1].startswith(search.parent().shown[1].name)
    QTest.keyClicks(search, "zzz")
    settle()
    assert heard[-1].startswith("Nothing")


def test_what_a_button_proposes_or_a_dialog_refuses_is_told(open_window, heard):
    window = open_window()
    play(window, "set", path=["house_rules", "stand_in"], value=True)
    click(window, "Other Consequences")
    assert heard == [f"Consequences: {named(window, 'Consequences').text()}"]
    window.workspace.panels.new_character()
    click(dialog := top_dialog(window), "Create")
    click(dialog, "Fill it in for me")
    assert heard[1].startswith("A character needs a name.")
    assert heard[2].startswith(f"Made up {dialog.identity.name.text()} and 3 Loops.")


def test_the_roll_button_has_the_terms_and_a_picker_its_label(open_window):
    window = open_window()
    type_over(named(window, "Consequences"), "The bell rings")
    named(window, "Risk").setValue(3)
    settle()
    terms = window.workspace.panels.stakes.button.accessibleDescription()
    edge = named(window, "Edge", Picker)
    assert terms.startswith(f"{edge.currentText()}, Risk 3, Cost ")
    assert terms.endswith(f". {named(window, 'Odds').accessibleDescription()}. Consequences: The bell rings.")
    heard = QAccessible.queryAccessibleInterface(edge)
    # Outside Windows, Qt gives a picker's value as its name.
    ((label, _),) = [(heard, None)] if sys.platform == "win32" else heard.relations(QAccessible.RelationFlag.Label)
    assert label.text(QAccessible.Text.Name) == "Edge"


def descriptions(part):
    yield part.text(QAccessible.Text.Description)
    for child in filter(None, map(part.child, range(min(part.childCount(), 40)))):
        yield from descriptions(child)


@pytest.mark.parametrize("game", GAMES)
def test_no_tooltip_is_read_as_markup(open_window, game):
    window = open_window(game)
    for key in window.workspace.pages:
        window.workspace.show_page(key)
        settle()
    found = list(descriptions(QAccessible.queryAccessibleInterface(window)))
    assert [text for text in found if "<p" in text] == []
    assert any(text.startswith("Bring a person or a place") for text in found)


def test_a_description_follows_the_tooltip_unless_the_widget_has_its_own(qtbot):
    qtbot.addWidget(button := Button("Roll"))
    read = QAccessible.queryAccessibleInterface(button).text
    for text in ("Salt & <b>iron", "Other words", ""):
        tip(button, text)
        assert read(QAccessible.Text.Description) == text
    button.setAccessibleDescription("Its own")
    tip(button, "A hint")
    assert read(QAccessible.Text.Description) == "Its own"


def test_a_cleared_tooltip_is_gone_when_the_screen_reader_hears_of_it(qtbot):
    """Qt sends the description as it stands at that moment, and the screen reader keeps it."""
    sent = []

    class Watched(Button):
        def setAccessibleDescription(self, text):
            super().setAccessibleDescription(text)
            sent.append(QAccessible.queryAccessibleInterface(self).text(QAccessible.Text.Description))

    qtbot.addWidget(button := Watched("End Act"))
    button.close_for("A roll waits.")
    button.close_for("")
    assert set(sent) == {"A roll waits.", ""}
