"""The Windows downloads: a zip, and an installer that needs no administrator."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import downloads
from commands import ROOT, Trouble
from freezing import CONSOLE, WINDOWED

SYSTEM = "windows-x86_64"
# PyInstaller's recipe draws it, in its work folder.
ICON = ROOT / "build" / "veilkeeper" / "veilkeeper.ico"


def package(folder: Path, icon: Path = ICON) -> list[Path]:
    made = [zipped(folder), installer(folder, icon)]
    for download in made:
        downloads.checksum(download)
    return made


def zipped(folder: Path) -> Path:
    path = downloads.named(SYSTEM, ".zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, "Veilkeeper" / file.relative_to(folder))
    return path


def installer(folder: Path, icon: Path) -> Path:
    path = downloads.named(SYSTEM, "-setup.exe")
    removal = icon.with_name("removal.nsh")
    removal.write_text(removing(folder), encoding="utf-8")
    facts = {
        "VERSION": downloads.version(),
        "FILES": folder / "*",
        "REMOVAL": removal,
        "ICON": icon,
        "OUTPUT": path,
        "WINDOWED": WINDOWED,
        "CONSOLE": CONSOLE,
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) // 1024,
        # NSIS for Windows makes 32-bit installers only, and those do not run in a Wine that is 64-bit only.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    command = [makensis(), "-V2", "-INPUTCHARSET", "UTF8", *(f"-D{name}={fact}" for name, fact in facts.items())]
    if subprocess.call([*command, str(Path(__file__).with_name("installer.nsi"))]):
        raise Trouble("NSIS could not make the installer; the lines above say why.")
    return path


def removing(folder: Path) -> str:
    """Names each file, and removes folders only once empty: a campaign that was saved among them must stay."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(folder).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def makensis() -> str:
    # NSIS does not put itself on the PATH.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    found = shutil.which("makensis") or shutil.which(str(usual))
    if not found:
        how = "winget install NSIS.NSIS" if sys.platform == "win32" else "apt-get install nsis"
        raise Trouble(f"The installer is made by NSIS, which is missing. Install it ({how}), and try again.")
    return found
