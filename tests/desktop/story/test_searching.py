"""Every search ignores the same differences, and the journal marks just what it found."""

import pytest

from tests.support.windows import named, settle
from veilkeeper.core.search import Search
from veilkeeper.exchange.library import matches
from veilkeeper.store.library import Summary
from veilkeeper.story.journal.notes import Note
from veilkeeper_qt import theme
from veilkeeper_qt.shell.help import index as help_index
from veilkeeper_qt.shell.menus.findable import Findable, matching
from veilkeeper_qt.story.typesetting import in_qt_units


@pytest.mark.parametrize(
    ("name", "typed"), [("Οδυσσέας", "οδυσσεας"), ("Mother’s Łódź", "mother's lodz"), ("影山はAliceと", "alice")]
)
def test_find_anything_and_the_library_fold_as_the_journal_does(name, typed):
    assert matching([Findable(name, "", None), Findable("Other", "", None)], typed) == [Findable(name, "", None)]
    assert matches(Summary(path="a.veil", name=name), typed)


def test_the_manual_folds_as_the_journal_does():
    assert help_index.search("“ÓRACLE”") == help_index.search("oracle") != []


def test_marks_are_placed_as_qt_counts():
    text = "🧛 sees his mother’s 🦇face"
    assert in_qt_units(text, Search("mother's face").marks(text)) == [(12, 20), (23, 27)]


def test_a_long_entry_shows_its_marks_wherever_it_is_scrolled_to(open_window):
    window = open_window(sample=False)
    window.session.bridge.perform(Note(text="Οδυσσέας sailed on. " * 500))
    window.session.go("story")
    named(window, "Search the story").setText("οδυσσεας")
    settle()
    view = named(window, "The story")
    for share in (0, 0.5, 1):
        view.verticalScrollBar().setValue(round(view.verticalScrollBar().maximum() * share))
        shown, accent = view.viewport().grab().toImage(), theme.colour("accent").rgb()
        for top in (70, shown.height() - 50):
            assert any(shown.pixel(x, y) == accent for y in range(top, top + 30) for x in range(300)), share
