import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.support.windows import press, settle
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox, TextBox


@pytest.fixture
def opened(qtbot):
    qtbot.addWidget(parent := QWidget())

    def opened(part, intro="", main="Save"):
        dialog = Dialog(parent, "A form", intro, main=main)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        dialog.body.addWidget(part)
        dialog.open()
        settle()
        return dialog

    return opened


@pytest.mark.parametrize("kind", [LineBox, TextBox])
@pytest.mark.parametrize(("typed", "main", "escapes"), [("", "Save", 1), ("more", "Save", 2), ("more", "", 1)])
def test_only_typing_that_would_be_lost_takes_a_second_escape(opened, kind, typed, main, escapes):
    box = kind()
    box.set_text("As it was")
    dialog = opened(box, main=main)
    QTest.keyClicks(box, typed)
    for _ in range(escapes):
        assert dialog.isVisible()
        QTest.keyClick(box, Qt.Key.Key_Escape)
    assert not dialog.isVisible()


@pytest.mark.parametrize("make", [TextBox, lambda: Button("An option")])
def test_ctrl_enter_confirms_where_enter_means_something_else(opened, make):
    dialog = opened(part := make())
    part.setFocus()
    press(dialog, Qt.Key.Key_Return)
    assert dialog.isVisible()
    press(dialog, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert dialog.result() == Dialog.DialogCode.Accepted


def test_a_dialog_never_begins_on_cancel(opened):
    assert opened(box := LineBox()).focusWidget() is box
    dialog = opened(QWidget())
    assert dialog.focusWidget() is dialog.main_button


def test_a_short_body_leaves_the_intro_its_room(opened):
    intro = opened(LineBox(), "Words enough for two lines. " * 5).intro
    assert intro.height() >= intro.heightForWidth(intro.width())
