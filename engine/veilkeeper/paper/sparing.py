"""What the options take out of a sheet before it is laid out."""

import io
from typing import Any, TypeVar

from PIL import Image

from veilkeeper.core.blocks import Action
from veilkeeper.core.fields import Field, Track
from veilkeeper.core.values import Value

V = TypeVar("V", bound=Value)


def with_empty_tracks(value: V) -> V:
    """Pools and clocks keep their size and lose their marks. Levels and counters stay."""
    return value.but(**{name: _emptied(getattr(value, name)) for name in value.__struct_fields__})


def in_grey(picture: bytes) -> bytes | None:
    """Nothing if it cannot be read."""
    file = io.BytesIO()
    try:
        with Image.open(io.BytesIO(picture)) as image:
            image.convert("RGBA").convert("LA").save(file, "PNG", compress_level=0)
    except (OSError, ValueError, SyntaxError):
        return None
    return file.getvalue()


def _emptied(part: Any) -> Any:
    if isinstance(part, Track):
        return part.but(blank=True)
    if isinstance(part, tuple):
        return tuple(map(_emptied, part))
    return with_empty_tracks(part) if isinstance(part, Value) and not isinstance(part, Field | Action) else part
