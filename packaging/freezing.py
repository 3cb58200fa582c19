"""Freezing the app into a folder that needs no Python."""

from __future__ import annotations

import subprocess
import sys

from commands import ROOT, Trouble
from downloads import DIST
from environment import program

FOLDER = DIST / "veilkeeper"
BUNDLE = DIST / "Veilkeeper.app"
# Windows ignores case in file names, so the twins must differ by more.
WINDOWED = "Veilkeeper.exe"
CONSOLE = "veilkeeper-cli.exe"
EXECUTABLE = {"win32": FOLDER / CONSOLE, "darwin": BUNDLE / "Contents" / "MacOS" / "veilkeeper"}.get(
    sys.platform, FOLDER / "veilkeeper"
)


def freeze(words: list[str]) -> None:
    command = [program("python"), "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *words]
    if subprocess.call([*command, "packaging/veilkeeper.spec"], cwd=ROOT):
        raise Trouble("PyInstaller failed; the lines above say why.")
