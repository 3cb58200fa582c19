"""What needs no Windows. `packaging/wine_build.py` tries the real programs."""

import hashlib
import shutil
import sys
import zipfile
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]


@pytest.fixture
def windows(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "path", [str(ROOT / "packaging"), *sys.path])
    monkeypatch.setattr(import_module("downloads"), "DIST", tmp_path)
    return import_module("windows")


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "a built folder"
    (folder / "_internal" / "fonts").mkdir(parents=True)
    (folder / "Veilkeeper.exe").write_bytes(b"program")
    (folder / "_internal" / "fonts" / "ключ $1.ttf").write_bytes(b"font")
    return folder


def test_the_zip_unpacks_into_one_folder(windows, folder):
    with zipfile.ZipFile(windows.zipped(folder)) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    assert files == {"Veilkeeper/Veilkeeper.exe": b"program", "Veilkeeper/_internal/fonts/ключ $1.ttf": b"font"}


def test_the_uninstaller_names_each_file_before_its_folder_and_nothing_else(windows, folder):
    lines = windows.removing(folder).splitlines()
    lines.remove(r'Delete "$INSTDIR\Veilkeeper.exe"')
    assert lines == [
        r'Delete "$INSTDIR\_internal\fonts\ключ $$1.ttf"',
        r'RMDir "$INSTDIR\_internal\fonts"',
        r'RMDir "$INSTDIR\_internal"',
    ]


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_both_downloads_are_made_with_their_checksums(windows, folder, tmp_path):
    Image.new("RGBA", (16, 16)).save(tmp_path / "icon.ico")
    made = [(path, path.read_bytes()) for path in windows.package(folder, tmp_path / "icon.ico")]
    assert [data[:2] for _, data in made] == [b"PK", b"MZ"]
    for path, data in made:
        assert Path(f"{path}.sha256").read_text().split() == [hashlib.sha256(data).hexdigest(), path.name]


def test_a_missing_nsis_is_named_with_its_remedy(windows, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _name: None)
    with pytest.raises(windows.Trouble, match=r"NSIS, which is missing\. Install it \(\w"):
        windows.makensis()


def test_wine_changes_the_pinned_version_of_qt_and_no_other(windows):
    pinned = (ROOT / "packaging" / "constraints.txt").read_text()
    changed = set(import_module("wine").constraints(pinned).splitlines()) ^ set(pinned.splitlines())
    assert sorted(line.partition("==")[0] for line in changed) == ["PySide6_Essentials"] * 2 + ["shiboken6"] * 2
