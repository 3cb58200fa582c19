"""What a tray's picture depends on, besides its size and its dice."""

from typing import NamedTuple


class Style(NamedTuple):
    ratio: float = 1.0
    """Device pixels to a point."""
    smallest_label: int = 0
    text_scale: float = 1.0
    stark: bool = False
    """For high contrast: plain black felt, and an outline round each dark die."""
    ground: str = "#000000"
    """The colour round the felt's corners."""
