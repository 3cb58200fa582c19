"""Running other programs, for the tasks."""

from __future__ import annotations

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}


class Trouble(Exception):
    """Why a task cannot go on, and what to do about it."""


def succeeds(command: list[str]) -> bool:
    """Runs a command silently. One that cannot even start has not succeeded."""
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False
