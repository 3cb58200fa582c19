"""Which of a PDF's form fields hold which field of a sheet. Importing this does not load ReportLab."""

from typing import Any, Literal

from veilkeeper.core.values import Path, Value


class Slot(Value):
    path: Path
    """The sheet's field. A step that starts with "+" is a spare row, or a blank sheet's character."""
    label: str
    kind: Literal["text", "number", "choice", "flag", "pips"]
    names: tuple[str, ...]
    """Its form fields, in order: the parts of a text that runs over pages, or a tick box for each pip."""
    printed: tuple[str, ...]
    """What each of them held when it was exported. A tick box holds "Yes" or "Off"."""
    options: tuple[tuple[Any, str], ...] = ()
    """A choice's values, each with the label that its form field holds."""
