import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from tests.tour.faults import clipped


@pytest.mark.parametrize(("theme", "text"), [("dark", 100), ("contrast", 200)])
def test_every_dialog_is_reached_and_no_words_are_cut_off_on_a_small_display(theme, text):
    # The size of Qt's offscreen display is fixed when a process starts.
    command = [sys.executable, "-m", "tests.tour", f"--theme={theme}", f"--text={text}"]
    tour = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    assert tour.returncode == 0, tour.stdout + tour.stderr


@pytest.mark.parametrize("kind", [QLabel, QPushButton])
@pytest.mark.parametrize(
    ("box", "faults"), [((0, 0, 200, 40), 0), ((0, 0, 20, 40), 1), ((0, 0, 200, 4), 1), ((250, 0, 200, 40), 1)]
)
def test_the_tour_sees_words_that_are_too_wide_too_high_or_out_of_their_card(qtbot, kind, box, faults):
    qtbot.addWidget(window := QWidget())
    window.resize(300, 100)
    kind("Push Through", window).setGeometry(*box)
    window.show()
    assert len(clipped(window)) == faults
