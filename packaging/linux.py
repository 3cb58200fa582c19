"""The Linux download: the frozen folder with its desktop files, as an archive."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import downloads
import elf
import system_packages
import trial
from commands import ROOT, Trouble

_FILES = ROOT / "packaging" / "freedesktop"


def prepare() -> None:
    # PyInstaller bundles the libraries that it finds, so a display's must be here even where no display is.
    libraries = [*system_packages.X11, *system_packages.WAYLAND, system_packages.PRINTING]
    system_packages.require_qt(libraries, programs=["objdump", "xz", *([] if os.environ.get("DISPLAY") else ["Xvfb"])])


def package(folder: Path) -> Path:
    # Stripping can break a library whose search path was patched for a wheel, and the program has its code appended.
    libraries = [path for path in elf.binaries(folder / "_internal") if path.parent.suffix != ".libs"]
    _run(
        "strip",
        "--strip-unneeded",
        *(path for path in libraries if not path.is_relative_to(folder / "_internal/PySide6")),
    )
    furnish(folder, elf.oldest_glibc(elf.binaries(folder)))
    archive = downloads.named(f"linux-{platform.machine()}", ".tar.xz")
    anonymous = ("--owner=0", "--group=0", "--numeric-owner", "--sort=name")
    packer = "--use-compress-program=xz -3 --threads=0"
    _run("tar", "--create", *anonymous, packer, "--file", archive, "--directory", folder.parent, folder.name)
    downloads.checksum(archive)
    return archive


def furnish(folder: Path, glibc: str) -> None:
    (folder / "share").mkdir(exist_ok=True)
    for name in ("veilkeeper.desktop", "veilkeeper.xml"):
        shutil.copyfile(_FILES / name, folder / "share" / name)
    shutil.copyfile(_FILES / "install.sh", folder / "install.sh")
    (folder / "install.sh").chmod(0o755)
    (folder / "README.txt").write_text((_FILES / "README.txt").read_text().format(glibc=glibc))


def try_out(archive: Path) -> None:
    """Tries what a user gets: the archive, unpacked somewhere else."""
    with tempfile.TemporaryDirectory(prefix="Veilkeeper's trial ") as scratch, _display() as display:
        _run("tar", "--extract", "--file", archive, "--directory", scratch)
        app = Path(scratch, "veilkeeper", "veilkeeper")
        trial.try_out([str(app)], variables={"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"})


@contextmanager
def _display() -> Iterator[str]:
    if os.environ.get("DISPLAY"):
        yield os.environ["DISPLAY"]
        return
    # Xvfb picks a free number, and prints it once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise Trouble(f"There is no display to try the build on, and `{' '.join(command)}` did not start.")
            yield f":{number}"
        finally:
            server.terminate()


def _run(*command: str | Path) -> None:
    if subprocess.call(command):
        raise Trouble(f"{command[0]} failed; the lines above say why.")
