"""Typing in the faces of real dice."""

from veilkeeper.core.refusal import Refusal
from veilkeeper_qt.widgets.editors import LineBox


class FacesBox(LineBox):
    """Takes "6 4 1", "6,4,1" or "641"."""

    def __init__(self, hint: str = "Faces, such as 6 4 1", name: str = "Faces of real dice") -> None:
        super().__init__(hint, name=name)

    def faces(self) -> tuple[int, ...] | None:
        """The faces typed, or None to let the app roll. Refuses anything that is not a face."""
        marks = [mark for mark in self.text() if not mark.isspace() and mark not in ",;+/"]
        for mark in marks:
            if mark not in "123456":
                raise Refusal(f"“{mark}” is not a face of a d6: type 1 to 6 for each die.")
        return tuple(map(int, marks)) or None
