import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.windows import settle
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.pips import Pips


@pytest.mark.parametrize(("repeats", "presses"), [(False, 1), (True, 2)])
def test_a_double_click_presses_once_unless_the_button_counts_clicks(qtbot, repeats, presses):
    pressed = []
    qtbot.addWidget(button := Button("Spend", lambda: pressed.append(1), repeats=repeats))
    button.show()
    settle()
    QTest.mouseDClick(button.windowHandle(), Qt.MouseButton.LeftButton)
    assert len(pressed) == presses


def test_a_double_click_leaves_a_pip_filled(qtbot):
    qtbot.addWidget(pips := Pips("Stress"))
    pips.show_number(0, 0, 5)
    pips.show()
    settle()
    QTest.mouseDClick(pips.windowHandle(), Qt.MouseButton.LeftButton, pos=pips.pip_box(2).center().toPoint())
    assert pips.value() == 3
