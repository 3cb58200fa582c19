import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.windows import settle
from veilkeeper_qt.widgets.buttons import Button


@pytest.mark.parametrize(("repeats", "presses"), [(False, 1), (True, 2)])
def test_a_double_click_presses_once_unless_the_button_counts_clicks(qtbot, repeats, presses):
    pressed = []
    qtbot.addWidget(button := Button("Spend", lambda: pressed.append(1), repeats=repeats))
    button.show()
    settle()
    QTest.mouseDClick(button.windowHandle(), Qt.MouseButton.LeftButton)
    assert len(pressed) == presses
