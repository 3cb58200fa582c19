"""The project's own Python environment, in .venv."""

from __future__ import annotations

import hashlib
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import system_packages
from commands import ROOT, Trouble, succeeds

OLDEST_PYTHON = (3, 11)
VENV = ROOT / ".venv"
CONSTRAINTS = "packaging/constraints.txt"


def program(name: str) -> str:
    return str(VENV / "Scripts" / f"{name}.exe" if sys.platform == "win32" else VENV / "bin" / name)


def prepare(extra: str = "") -> None:
    """Installs the project, editable, with one of its extras. Does nothing if that was done for these very files."""
    recipe = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + (ROOT / CONSTRAINTS).read_bytes())
    stamp = VENV / f"installed-{extra or 'app'}"
    if Path(program("python")).exists() and stamp.exists() and stamp.read_text() == recipe.hexdigest():
        return
    _say("Setting up .venv. The first time, this takes a minute or two.")
    if not succeeds([program("python"), "-c", f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"]):
        _create()
    # Stamps from another recipe would be believed again if that recipe came back, as on a change of branch.
    for old in VENV.glob("installed-*"):
        if old.read_text() != recipe.hexdigest():
            old.unlink()
    # Constraints do not reach into pip's isolated builds, so the build backend is installed here instead.
    _install("hatchling", "editables")
    _install("--no-build-isolation", "--editable", f".[{extra}]" if extra else ".")
    for done in (stamp, VENV / "installed-app"):
        done.write_text(recipe.hexdigest())


def _create() -> None:
    if find_spec("ensurepip") is None:
        system_packages.require_venv()
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        raise Trouble(f"{VENV} could not be made; the lines above say why.")


def _install(*what: str) -> None:
    pip = [program("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call(
        [*pip, "--constraint", CONSTRAINTS, *what], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr
    ):
        raise Trouble("The packages could not be installed; the lines above say why. Set-up needs the network once.")


def _say(news: str) -> None:
    # Standard output is left to the task: a script may be reading `run play`.
    print(news, file=sys.stderr, flush=True)
