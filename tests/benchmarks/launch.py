"""From starting the process until its window's pixels are on an X display, as seen from outside."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import veilkeeper
from tests.benchmarks.display import own_display
from tests.benchmarks.figures import Figure
from veilkeeper.games import GAMES

BARE = """
import sqlalchemy
from PySide6.QtWidgets import QApplication, QWidget

app = QApplication([])
window = QWidget()
window.resize(1440, 900)
window.show()
app.exec()
"""
CLICKING = """
import gc, os, sys
from veilkeeper_qt import launch
gc.disable()  # The order, and the collector, are as in a real launch.
from PySide6 import QtCore, QtGui, QtWidgets

def click_once_painted(app):
    (window,) = (each for each in app.topLevelWidgets() if hasattr(each, "painted"))
    painted = []
    window.painted.connect(lambda: painted.append(True))
    while not painted:
        app.processEvents()
    from veilkeeper_qt.widgets.pips import Pips
    pips = next(each for each in window.findChildren(Pips) if each.accessibleName() == "Adrenaline")
    before = window.session.bridge.campaign.revision
    at, left = pips.pip_box(0).center(), QtCore.Qt.MouseButton.LeftButton
    for kind in (QtCore.QEvent.Type.MouseButtonPress, QtCore.QEvent.Type.MouseButtonRelease):
        app.sendEvent(pips, QtGui.QMouseEvent(kind, at, at, left, left, QtCore.Qt.KeyboardModifier.NoModifier))
    app.sendPostedEvents()
    os._exit(window.session.bridge.campaign.revision == before)

QtWidgets.QApplication.exec = click_once_painted
launch.main(sys.argv[1:])
"""
SOURCE = Path(sys.executable).with_name("veilkeeper")
FROZEN = Path(__file__).parents[2] / "dist" / "veilkeeper" / "veilkeeper"
ROUNDS = 9
ROWS = range(700, 760, 8)
"""Several, since any one may fall between two lines of text."""


def launch_ms(display, command, colours, home):
    """Until rows low in the window have so many colours, which an empty or a blank window's have not."""
    while display.colours(ROWS) > 1:
        sleep(0.01)
    environment = display.environment | {"VEILKEEPER_HOME": str(home)}
    start = perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        try:
            while display.colours(ROWS) < colours:
                assert process.poll() is None, f"{command} ended without painting"
                assert perf_counter() < start + 60, f"{command} painted nothing"
                sleep(0.002)
            return (perf_counter() - start) * 1000
        finally:
            process.kill()


def first_click_ms(display, path, home):
    start, environment = perf_counter(), display.environment | {"VEILKEEPER_HOME": str(home)}
    subprocess.run([sys.executable, "-c", CLICKING, path], env=environment, check=True)
    return (perf_counter() - start) * 1000


def measure():
    with tempfile.TemporaryDirectory() as folder, own_display(folder) as display:
        commands = {"bare": [sys.executable, "-c", BARE]}
        for game in GAMES:
            veilkeeper.create(path := Path(folder, f"{game}.veil"), game, sample=True).close()
            commands[game] = [SOURCE, path]
        first = next(iter(GAMES))
        if FROZEN.exists():
            commands["frozen"] = [FROZEN, commands[first][1]]
        else:
            print("The frozen build's launch is left out: `tasks.py build` makes it.", file=sys.stderr)
        # The commands take turns, so that a slow spell falls on all alike. The first round caches the bytecode.
        rounds = [
            {
                name: launch_ms(display, command, 2 if name == "bare" else 5, Path(folder, name))
                for name, command in commands.items()
            }
            | {"click": first_click_ms(display, commands[first][1], Path(folder, "click"))}
            for _ in range(1 + ROUNDS)
        ]
    taken = {name: median(each[name] for each in rounds[1:]) for name in rounds[0]}
    bare, source = taken["bare"], taken[first]
    figures = [
        Figure(f"launch to a painted sample, {listing.title}", taken[game], "ms", 1.8 * bare, bare, "a bare window")
        for game, listing in GAMES.items()
    ]
    figures.append(
        Figure("launch to a first click, saved and repainted", taken["click"], "ms", 1.8 * bare, bare, "a bare window")
    )
    if "frozen" in taken:
        figures.append(Figure("the frozen build's launch", taken["frozen"], "ms", 1.15 * source, source, "from source"))
    return figures
