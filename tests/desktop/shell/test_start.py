import subprocess
import sys

import pytest

from tests.support.campaigns import campaign_file
from tests.support.windows import settle
from veilkeeper.games import GAMES
from veilkeeper_qt.sheet.drawers import BlockWidget
from veilkeeper_qt.shell.app import fill_in
from veilkeeper_qt.shell.window import MainWindow

UNTIL_PAINTED = """
import linecache, os, sys
from PySide6 import QtWidgets
from veilkeeper_qt import launch

def paint_and_report(app):
    app.processEvents()
    modules = {"sqlalchemy", "hashlib", "difflib", "reportlab", "PIL"} & set(sys.modules)
    unused_classes = {"QWizard"} & set(vars(QtWidgets))
    sources_read = [name for name in linecache.cache if name.endswith("window.py")]
    print("Loaded:", *modules, *unused_classes, *sources_read, flush=True)
    os._exit(0)

QtWidgets.QApplication.exec = paint_and_report
launch.main(sys.argv[1:])
"""


def test_the_first_paint_waits_for_nothing_that_it_does_not_need(tmp_path):
    path = campaign_file(tmp_path / "city.veil", "darkness-reforged", sample=True)
    ran = subprocess.run([sys.executable, "-c", UNTIL_PAINTED, path], capture_output=True, text=True, timeout=60)
    assert ran.stdout.split() == ["Loaded:"], ran.stderr


@pytest.mark.parametrize("game", GAMES)
def test_a_window_that_is_filled_for_a_screenshot_has_its_whole_sheet_at_once(qtbot, tmp_path, game):
    qtbot.addWidget(window := MainWindow())
    window.start(campaign_file(tmp_path / "city.veil", game, sample=True))
    fill_in(window)
    made = len(window.findChildren(BlockWidget))
    window.show()
    settle()
    assert made == len(window.findChildren(BlockWidget)) > 4
