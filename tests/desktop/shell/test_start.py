import subprocess
import sys

from tests.support.campaigns import campaign_file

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
