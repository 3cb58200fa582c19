"""Tries the installer as a user would: installs, double-clicks a campaign, updates and uninstalls.

It runs on Windows or under Wine, in the real account: `python packaging/windows_trial.py SETUP.exe`.
"""

from __future__ import annotations

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from commands import Trouble, succeeds
from freezing import CONSOLE, WINDOWED

# Also tells mypy that the rest is for Windows.
assert sys.platform == "win32", "This trial runs on Windows, or under Wine."

import winreg  # noqa: E402

_LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Veilkeeper"
_KEYS = (_LISTING, r"Software\Classes\.veil", r"Software\Classes\Veilkeeper.Campaign")
_PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs", "Veilkeeper")
_SHORTCUT = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "Veilkeeper.lnk")
_PATIENCE_SECONDS = 120
_WM_CLOSE = 0x10


def try_out(installer: Path, scratch: Path) -> None:
    if _PROGRAM.exists() or any(map(_registered, _KEYS)):
        raise Trouble(f"The trial would remove the Veilkeeper that is in {_PROGRAM}. Uninstall it first.")
    os.environ["VEILKEEPER_HOME"] = str(scratch)
    _expect(_silently(installer) == 0, "install")
    _expect(_SHORTCUT.is_file(), "make an entry in the Start menu")
    _expect(all(map(_registered, _KEYS)), "register the program and its file type")

    # Among the program's own files, where a careless uninstaller would take it along.
    campaign = _PROGRAM / "ночи в городе.veil"
    new = ["new", str(campaign), "--game", "darkness-reforged", "--sample"]
    _expect(succeeds([str(_PROGRAM / CONSOLE), *new]), "install commands that work")
    _double_click(campaign)
    _await(lambda: bool(_window()), "make a double click open a campaign")
    try:
        _expect(_silently(installer) == 2, "refuse to replace a running program")
    finally:
        ctypes.windll.user32.PostMessageW(_window(), _WM_CLOSE, 0, 0)
    _await(_has_ended, "install a program that ends when its window is closed")

    saved = campaign.read_bytes()
    _expect(_silently(installer) == 0 and succeeds([str(_PROGRAM / CONSOLE), "check", str(campaign)]), "update")
    # The uninstaller hands over to a copy of itself, and returns at once.
    _expect(_silently(_PROGRAM / "Uninstall.exe") == 0, "uninstall")
    _await(lambda: not any(map(_registered, _KEYS)), "clear the registry")
    _expect(not _SHORTCUT.exists(), "remove its entry from the Start menu")
    _expect(list(_PROGRAM.glob("*")) == [campaign], "remove its own files, and only those")
    _expect(campaign.read_bytes() == saved, "leave a campaign as it was")
    campaign.unlink()
    _PROGRAM.rmdir()


def _silently(program: Path) -> int:
    # Without pipes, which Wine's desktop would inherit and hold open.
    return subprocess.call([program, "/S"], timeout=_PATIENCE_SECONDS)


def _double_click(file: Path) -> None:
    if not hasattr(ctypes.windll.ntdll, "wine_get_version"):
        os.startfile(file)
        return
    # Wine's shell overlooks a user's own file types, so this follows the keys as Explorer does.
    kind = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{file.suffix}")
    command = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{kind}\shell\open\command")
    subprocess.Popen(command.replace("%1", str(file)), creationflags=subprocess.DETACHED_PROCESS)


def _registered(key: str) -> bool:
    try:
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, key).Close()
    except FileNotFoundError:
        return False
    return True


def _window() -> int:
    return int(ctypes.windll.user32.FindWindowW(None, "Ashgrove Nights – Veilkeeper"))


def _has_ended() -> bool:
    """A running program cannot be opened for writing."""
    try:
        (_PROGRAM / WINDOWED).open("rb+").close()
    except PermissionError:
        return False
    return True


def _await(holds: Callable[[], bool], deed: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not holds():
        _expect(time.monotonic() < deadline, deed)
        time.sleep(0.2)


def _expect(holds: bool, deed: str) -> None:
    if not holds:
        raise Trouble(f"The installer did not {deed}.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try_out(Path(sys.argv[1]).resolve(), Path(folder))
    except Trouble as trouble:
        sys.exit(str(trouble))
    print("Tried the installer: the Start menu, a double click, an update and the uninstaller.")
