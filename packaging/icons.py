"""The app's icon in each system's format, drawn from its one SVG. Runs inside the build's environment."""

from __future__ import annotations

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from commands import ROOT

SVG = ROOT / "resources" / "veilkeeper_data" / "icons" / "veilkeeper.svg"
_SIDES = {".ico": (256, 64, 48, 32, 24, 16), ".icns": (1024, 512, 256, 128, 64, 32), ".png": (256,)}


def write(path: Path) -> str:
    """Each size is drawn anew, since a shrunken picture blurs."""
    largest, *others = (_drawn(side) for side in _SIDES[path.suffix])
    path.parent.mkdir(parents=True, exist_ok=True)
    largest.save(path, append_images=others, sizes=[each.size for each in (largest, *others)])
    return str(path)


def _drawn(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
