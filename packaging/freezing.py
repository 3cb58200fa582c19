"""The standalone build, and the proof that it works."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from commands import OFFSCREEN, ROOT, Trouble
from environment import program

EXECUTABLE = ROOT / "dist" / "veilkeeper" / ("veilkeeper.exe" if sys.platform == "win32" else "veilkeeper")
_PATIENCE_SECONDS = 120


def freeze(words: list[str]) -> None:
    command = [program("python"), "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *words]
    if subprocess.call([*command, "packaging/veilkeeper.spec"], cwd=ROOT):
        raise Trouble("PyInstaller failed; the lines above say why.")


def try_out(app: list[str]) -> None:
    """Opens each game's sample and exports its PDF, away from the source and from the user's own files."""
    games = sorted(sample.stem for sample in (ROOT / "resources" / "veilkeeper_data" / "samples").glob("*.json"))
    if not games:
        raise Trouble("There is no sample to try the build on.")
    for game in games:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            _expect(app, ["new", "sample.veil", "--game", game, "--sample"], folder, "sample.veil", b"SQLite")
            _expect(app, ["sample.veil", "--screenshot", "window.png"], folder, "window.png", b"\x89PNG")
            _expect(app, ["export", "sample.veil", "sheets.pdf"], folder, "sheets.pdf", b"%PDF")


def _expect(app: list[str], words: list[str], folder: Path, name: str, beginning: bytes) -> None:
    variables = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "QT_"))}
    variables |= {**OFFSCREEN, "VEILKEEPER_HOME": str(folder / "home")}
    failed = f"The build failed at `veilkeeper {' '.join(words)}`"
    try:
        done = subprocess.run([*app, *words], cwd=folder, env=variables, capture_output=True, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise Trouble(f"{failed}: it did not end within {_PATIENCE_SECONDS} seconds.") from None
    # Qt carries on after an error in a slot, so the exit status alone would hide a missing module or file.
    if done.returncode or b"Traceback" in done.stderr:
        raise Trouble(f"{failed}:\n{done.stderr.decode(errors='replace')}")
    if not ((folder / name).is_file() and (folder / name).read_bytes().startswith(beginning)):
        raise Trouble(f"{failed}: it wrote no proper {name}.")
