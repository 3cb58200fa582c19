"""An endless word is broken anywhere, since Qt is slow to find that it has no better place."""

import pytest
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QApplication, QLabel

from veilkeeper_qt import theme
from veilkeeper_qt.story.typesetting import Paragraph, Span
from veilkeeper_qt.widgets.editors import TextBox
from veilkeeper_qt.widgets.labels import as_tooltip

ANYWHERE, AT_WORDS = QTextOption.WrapMode.WrapAnywhere, QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


@pytest.mark.parametrize("piece", ["x", "!", "Οδυσσέας", "a\u00a0", "🧛"])
def test_a_box_breaks_anywhere_only_while_it_holds_an_endless_word(qtbot, piece):
    qtbot.addWidget(box := TextBox())
    box.set_text("Rain fell. " * 300 + "影山は会った。" * 300)
    assert box.wordWrapMode() == AT_WORDS
    QApplication.clipboard().setText(piece * 2000)
    box.paste()
    assert box.wordWrapMode() == ANYWHERE
    box.undo()
    assert box.wordWrapMode() == AT_WORDS
    box.set_text(piece * 2000)
    assert (box.wordWrapMode(), box.text()) == (ANYWHERE, (piece * 2000).replace("\u00a0", " "))


def test_the_journal_keeps_the_words_around_an_endless_one_whole(qapp):
    text = "Rainfall again " * 40 + "x" * 5000 + " and rainfall" * 40
    words = Paragraph([Span(text)], theme.font("fiction"), 500, 24).layout
    lines = [words.lineAt(number) for number in range(words.lineCount())]
    shown = [text[line.textStart() :][: line.textLength()] for line in lines]
    assert {word for line in shown for word in line.split() if word.strip("x")} == {
        "Rainfall",
        "again",
        "and",
        "rainfall",
    }
    assert max(line.naturalTextWidth() for line in lines) <= 500


@pytest.mark.parametrize("piece", ["x", "rain "])
def test_a_tooltip_fits_a_small_screen(qtbot, piece):
    qtbot.addWidget(label := QLabel(as_tooltip(piece * 20_000), wordWrap=True))
    assert label.sizeHint().width() < 1366
    assert label.sizeHint().height() < 768
