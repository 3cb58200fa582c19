"""What every system's download shares: its folder, its name and its checksum."""

from __future__ import annotations

import hashlib
from pathlib import Path

from commands import ROOT

DIST = ROOT / "dist"


def version() -> str:
    import tomllib  # Too new for the Pythons that must get far enough to say that they are too old.

    return str(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"])


def named(system: str, ending: str) -> Path:
    """For example, `named("linux-x86_64", ".tar.xz")`."""
    return DIST / f"veilkeeper-{version()}-{system}{ending}"


def checksum(download: Path) -> Path:
    """Writes the file beside it that `sha256sum --check` reads."""
    path = download.with_name(f"{download.name}.sha256")
    path.write_bytes(f"{hashlib.sha256(download.read_bytes()).hexdigest()}  {download.name}\n".encode())
    return path
