"""The licence of everything in a build, gathered from where each part came from. Runs in the build's environment."""

from __future__ import annotations

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from commands import ROOT, Trouble

_LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_DATA = ROOT / "resources" / "veilkeeper_data"
_HEADING = "Veilkeeper holds the work of others. Each has a folder here with its licence.\n\n"
# How each kind of Linux names a file's package, and where it keeps that package's licence.
_OWNERS = (
    (["dpkg-query", "--search"], "/usr/share/doc/{}/copyright"),
    (["rpm", "--query", "--queryformat", "%{NAME}", "--file"], "/usr/share/licenses/{}"),
    (["pacman", "--query", "--quiet", "--owns"], "/usr/share/licenses/{}"),
)


class Part(NamedTuple):
    name: str
    version: str
    texts: list[Path]


def write(sources: Iterable[str], folder: Path) -> None:
    """Fills `folder` for a build made of the files at `sources`."""
    files = {Path(source) for source in sources}
    fonts = Part("Fonts", "", sorted((_DATA / "fonts").glob("*.txt")))
    found = [_python(), fonts, *_wheels(files), *_conda(files), *_system(files)]
    parts = {part.name: part for part in sorted(found, key=lambda part: part.name.lower())}
    shutil.rmtree(folder, ignore_errors=True)
    lines = []
    for part in parts.values():
        (folder / part.name).mkdir(parents=True)
        for text in part.texts:
            target = folder / part.name / text.name
            shutil.copyfile(text, target.with_name(f"{text.parent.name}-{text.name}") if target.exists() else target)
        lines.append(f"{part.name} {part.version}".strip() + ("" if part.texts else " (its package holds no text)"))
        if not part.texts:
            print(f"No licence text was found for {part.name}.", file=sys.stderr)
    # Debian's notices point to these texts and do not repeat them.
    for text in list(folder.glob("*/copyright")):
        for name in re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text.read_text(errors="replace")):
            if Path(name).is_file():
                shutil.copyfile(name, text.with_name(Path(name).name))
    (folder / "README.txt").write_text(_HEADING + "\n".join(lines) + "\n", encoding="utf-8")


def _python() -> Part:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [text for place in places for text in place.glob("LICENSE*.txt")]
    return Part("Python", platform.python_version(), texts)


def _wheels(files: set[Path]) -> Iterator[Part]:
    for wheel in distributions():
        site = Path(str(wheel.locate_file("")))
        own = [site / file for file in wheel.files or ()]
        # PyInstaller's own program starts every build.
        bundled = wheel.name == "pyinstaller" or not files.isdisjoint(own)
        if wheel.name == "veilkeeper" or not bundled:
            continue
        if wheel.name.lower().startswith(("pyside6", "shiboken6")):
            # Qt's wheels hold no text of the licence that they are used under.
            yield Part("Qt", wheel.version, sorted((ROOT / "packaging" / "licences").iterdir()))
            continue
        texts = [file for file in own if _LICENCE.search(file.as_posix().partition("-info/")[2])]
        if not texts:
            raise Trouble(f"{wheel.name} is in the build, but comes with no licence text.")
        yield Part(wheel.name, wheel.version, texts)


def _conda(files: set[Path]) -> Iterator[Part]:
    """A Python from conda has its libraries in packages of their own."""
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        libraries = (Path(sys.base_prefix, name) for name in package["files"] if re.search(r"\.(dll|so|dylib)", name))
        if package["name"] != "python" and not files.isdisjoint(libraries):
            unpacked = package.get("extracted_package_dir") or package.get("link", {}).get("source", record)
            version = f"{package['version']}, {package.get('license', '')}"
            yield Part(package["name"], version, _within(Path(unpacked, "info", "licenses")))


def _system(files: set[Path]) -> Iterator[Part]:
    libraries = [file.resolve() for file in files if re.match(r"(/usr)?/lib.*/lib[^/]*\.so", file.as_posix())]
    for command, place in _OWNERS:
        for library in libraries if shutil.which(command[0]) else ():
            # Where /lib is a link to /usr/lib, a package may know its file by either name.
            names = dict.fromkeys([str(library), str(library).removeprefix("/usr")])
            said = subprocess.run([*command, *names], capture_output=True, text=True).stdout
            package = re.split(r"[:\s]", said)[0]
            if package:
                yield Part(package, "", _within(Path(place.format(package))))


def _within(place: Path) -> list[Path]:
    return [path for path in (place, *sorted(place.rglob("*"))) if path.is_file()]
