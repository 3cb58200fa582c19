from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.windows import press, settle
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.layout import frame, row
from veilkeeper_qt.widgets.stepper import Stepper


def test_a_clicked_figure_is_typed_over(qtbot):
    qtbot.addWidget(window := frame(row(other := LineBox(), figure := Stepper("Cuts", 0, 99, 3))))
    window.show()
    window.activateWindow()
    other.setFocus()
    settle()
    QTest.mouseMove(window.windowHandle(), figure.geometry().center())
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=figure.geometry().center())
    settle()
    press(window, Qt.Key.Key_4)
    press(window, Qt.Key.Key_Return)
    assert figure.value() == 4

    other.setFocus()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=figure.pos() + figure.signs()[1].center())
    settle()
    assert (figure.value(), figure.lineEdit().selectedText()) == (5, "")
