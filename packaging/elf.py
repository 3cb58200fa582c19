"""What Linux's programs and libraries need, as binutils reads it."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path


def binaries(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink() and _is_elf(path)]


def needed(path: Path) -> list[str]:
    return re.findall(r"NEEDED\s+(\S+)", _headers([path]))


def oldest_glibc(paths: Iterable[Path]) -> str:
    """The newest version of any symbol that they ask for."""
    versions = re.findall(r"\bGLIBC_(\d[\d.]*)", _headers(paths))
    return str(max(versions, key=lambda version: [int(number) for number in version.split(".")]))


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _headers(paths: Iterable[Path]) -> str:
    return subprocess.run(["objdump", "--private-headers", *paths], capture_output=True, text=True).stdout
