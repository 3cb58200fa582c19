"""PyInstaller's recipe for the folder build. `tasks.py build` runs it."""

from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller defines it)
SOURCES = [ROOT / "engine", ROOT / "desktop", ROOT / "resources"]
# The app is in English, draws without OpenGL, runs on desktops and never uses the network.
UNUSED = (
    "Qt/translations/",
    "PySide6/translations/",
    *(f"/plugins/{kind}/" for kind in ("egldeviceintegrations", "generic", "networkinformation", "tls")),
    *(f"/platforms/libq{name}." for name in ("eglfs", "linuxfb", "minimalegl", "vkkhrdisplay", "vnc")),
    "libQt6EglFS",
    "libQt6EglFs",
)

# Games and pages are imported by name when first needed, where PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
    for source in SOURCES
    for path in source.rglob("*.py")
]
# `--version` reads this one file. The others beside it name the folder that the build was made in.
metadata = next(file for file in distribution("veilkeeper").files if file.name == "METADATA")

analysis = Analysis(
    [str(ROOT / "packaging" / "frozen_main.py")],
    pathex=[str(source) for source in SOURCES],
    hiddenimports=modules,
    datas=[*collect_data_files("veilkeeper_data"), (str(metadata.locate()), str(metadata.parent))],
    # What libraries import only if it is there: the build must not depend on which tasks ran before it.
    excludes=["PySide6.QtNetwork", "_pytest", "hypothesis", "mypy", "pytest", "rich", "setuptools", "tkinter"],
)


def used(entries):
    """An entry's second part is its source, or a link's target."""
    return [entry for entry in entries if not any(part in Path(entry[1]).as_posix() for part in UNUSED)]


executable = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="veilkeeper", upx=False)
COLLECT(executable, used(analysis.binaries), used(analysis.datas), name="veilkeeper", upx=False)
