"""Portraits: checked, turned upright, scaled down and named by their hash."""

import hashlib
import io
import warnings

from veilkeeper.core import limits
from veilkeeper.core.refusal import Refusal

SIDE = 640
_FORMATS = ("PNG", "JPEG", "WEBP")
_TOO_MANY_PIXELS = f"That picture is past the limit of {limits.PICTURE_PIXELS // 1_000_000} megapixels."


def picture_hash(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:32]


def prepared(picture: bytes) -> bytes:
    """The picture as it is stored. One that is fit already stays byte for byte, so an export comes back equal."""
    from PIL import Image, ImageOps  # Few sessions need it, and it would slow every start.

    if len(picture) > limits.PICTURE_BYTES:
        raise Refusal(f"That picture is past the limit of {limits.PICTURE_BYTES // 1_000_000} MB.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(picture), formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Refusal(_TOO_MANY_PIXELS)
            small = max(image.size) <= SIDE
            image.thumbnail((SIDE, SIDE))
            image.load()
            if small and image.format != "WEBP" and image.mode in ("RGB", "RGBA") and not image.getexif():
                return picture
            upright = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
            upright.info.clear()
            stored = io.BytesIO()
            upright.save(stored, "PNG" if upright.mode == "RGBA" else "JPEG", quality=88)
            return stored.getvalue()
    except Image.DecompressionBombError:
        raise Refusal(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That is not a whole PNG, JPEG or WebP picture.") from None
