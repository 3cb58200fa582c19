"""What PyInstaller finds and the app does not need."""

from __future__ import annotations

from pathlib import Path

# PyInstaller's entry for a file: its place in the build, its source (or a link's target), and its kind.
Entry = tuple[str, str, str]

MODULES = (
    # What libraries import only if it is there: the build must not depend on which tasks ran before it.
    *("_pytest", "hypothesis", "icepool", "mypy", "numpy", "pygments", "pytest", "rich", "setuptools", "tkinter"),
    # The app never uses the network or a prompt. Leaving out readline also keeps its GPL out of the build.
    *("PySide6.QtNetwork", "ssl", "_ssl", "readline", "curses"),
    # Portraits are PNG, JPEG or WebP.
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingtk", "PIL.ImageTk"),
)
# The app is in English, draws without OpenGL, runs on desktops and never uses the network.
_FILES = (
    "Qt/translations/",
    "PySide6/translations/",
    *(f"/plugins/{kind}/" for kind in ("egldeviceintegrations", "generic", "networkinformation", "tls")),
    *(f"/platforms/libq{name}." for name in ("eglfs", "linuxfb", "minimalegl", "vkkhrdisplay", "vnc")),
    "libQt6EglFS",
    "libQt6EglFs",
    "opengl32sw.dll",
)


def used(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not any(part in Path(entry[1]).as_posix() for part in _FILES)]
