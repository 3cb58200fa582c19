"""Pictures that are dropped or pasted, as the bytes that a move takes."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage

from veilkeeper.core import limits
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.files import read_bytes


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def holds_picture(data: QMimeData) -> bool:
    """A word processor copies a picture of its words too, and a browser the address of its picture."""
    words = data.text().strip()
    return data.hasImage() and (not words or words.startswith(("http:", "https:", "data:", "file:")))


def picture_bytes(source: Path | QImage) -> bytes:
    if isinstance(source, Path):
        return read_bytes(source, limits.PICTURE_BYTES)
    if source.width() * source.height() > limits.PICTURE_PIXELS:
        raise Refusal(f"That picture is past the limit of {limits.PICTURE_PIXELS // 1_000_000} megapixels.")
    # A photograph is too large without loss, and slow.
    for kind, quality in (("PNG", 80), ("JPEG", 92)):
        buffer = QBuffer()
        source.save(buffer, kind, quality)  # type: ignore[call-overload]
        if buffer.size() <= limits.PICTURE_BYTES // 4:
            break
    return bytes(buffer.data().data())
