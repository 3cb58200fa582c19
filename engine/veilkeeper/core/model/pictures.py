"""Portraits and handouts: checked, turned upright, scaled down, cleared of metadata and named by their hash."""

import io
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from veilkeeper.core import limits
from veilkeeper.core.model.records import Framing, Record
from veilkeeper.core.model.values import Id, Length, Range, RequiredName
from veilkeeper.core.refusal import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

SIDE = 640
HANDOUT_SIDE = 3840
_AWKWARD = ("1", "P", "I;16")
"""Modes that Pillow scales coarsely or not at all, so they are converted first."""
_TURNS = dict(
    enumerate(
        ("FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", "TRANSPOSE", "ROTATE_270", "TRANSVERSE", "ROTATE_90"), 2
    )
)
_FORMATS = ("PNG", "JPEG", "WEBP")
TOO_MANY_BYTES = f"That picture is past the limit of {limits.PICTURE_BYTES // 1_000_000} MB."
_TOO_MANY_PIXELS = f"That picture is past the limit of {limits.PICTURE_PIXELS // 1_000_000} megapixels."


class Handout(Record):
    """A picture or some words to show the players. A picture in the story's prose is one too."""

    KIND, NOUN, CONCEALABLE = "handouts", "handout", True
    SHOWN = ("name", "text", "secret", "picture", "width", "height")
    """Without `secret`, one in the public view would fall back to being secret."""
    OF_THE_PICTURE = ("picture", "width", "height", "stored_bytes")
    name: RequiredName
    text: Annotated[str, Length(limits.TEXT)] = ""
    secret: bool = True
    picture: Id = ""
    """A stored picture's hash."""
    width: Annotated[int, Range(0, HANDOUT_SIDE)] = 0
    height: Annotated[int, Range(0, HANDOUT_SIDE)] = 0
    stored_bytes: Annotated[int, Range(0, limits.PICTURE_BYTES)] = 0


def dimensions(stored: bytes) -> tuple[int, int]:
    from PIL import Image

    with Image.open(io.BytesIO(stored)) as image:
        return image.size


def cropped(stored: bytes, framing: Framing) -> bytes:
    """The square that a portrait's frame shows."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(stored)) as image:
            left, top, side, _ = map(int, framing.part(*image.size, 1))
            part = image.crop((left, top, left + max(side, 1), top + max(side, 1)))
            part.save(file := io.BytesIO(), image.format, quality=92)
            return file.getvalue()
    except OSError:
        return stored


def picture_hash(picture: bytes) -> str:
    import hashlib  # It loads OpenSSL, which the window's start has no time for.

    return hashlib.sha256(picture).hexdigest()[:32]


def prepared(picture: bytes, side: int = SIDE) -> bytes:
    """The picture as it is stored. One that is fit already stays byte for byte, so an export comes back equal."""
    from PIL import Image  # Few sessions need it, and it would slow every start.

    if len(picture) > limits.PICTURE_BYTES:
        raise Refusal(TOO_MANY_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(picture), formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Refusal(_TOO_MANY_PIXELS)
            small = max(image.size) <= side
            if image.mode not in _AWKWARD:
                image.thumbnail((side, side))
            image.load()
            if small and image.mode in ("RGB", "RGBA") and _is_bare(picture, image):
                return picture
            upright = _upright(image, side)
            upright.info.clear()
            stored = io.BytesIO()
            lossless = upright.mode == "RGBA" or (small and image.format == "PNG" and image.mode == "RGB")
            upright.save(stored, "PNG" if lossless else "JPEG", quality=88)
            if stored.tell() > limits.PICTURE_BYTES:
                raise Refusal(TOO_MANY_BYTES)  # Or its export could not be imported again.
            return stored.getvalue()
    except Image.DecompressionBombError:
        raise Refusal(_TOO_MANY_PIXELS) from None
    except Refusal:
        raise
    except Exception:  # On a damaged file, Pillow raises errors of nearly every type.
        raise Refusal("That is not a PNG, JPEG or WebP picture, or part of it is missing.") from None


def _is_bare(picture: bytes, image: "Picture") -> bool:
    """Whether the file holds only its pixels. A caption, an author or a place would travel on in every shared sheet."""
    from PIL import JpegImagePlugin, PngImagePlugin

    # Some editors crop by writing over the old file, and leave the rest of it behind the new one's end.
    if isinstance(image, PngImagePlugin.PngImageFile):
        return not (image.text or image.private_chunks or "exif" in image.info or picture.partition(b"IEND")[2][4:])
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        return all(part.startswith(b"JFIF") for _, part in image.applist) and not picture.partition(b"\xff\xd9")[2]
    return False


def _upright(image: "Picture", side: int) -> "Picture":
    from PIL import ExifTags, Image

    turn = None
    # Damaged EXIF data is no reason to refuse a whole picture.
    with suppress(Exception):
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    if image.mode == "I;16":
        # Converting would clip sixteen bits of grey to white.
        image = image.point(lambda grey: grey / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((side, side))
    return image.transpose(Image.Transpose[turn]) if turn else image
