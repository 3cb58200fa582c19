"""The data that a PDF carries, so that its sheets can come back in."""

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from veilkeeper.core.records import Character
from veilkeeper.core.state import State
from veilkeeper.paper.slots import Slot


class Cargo:
    def __init__(self, view: State, picture: Callable[[str], bytes | None]) -> None:
        self._view, self._picture = view, picture

    def add(self, character: Character, slots: list[Slot], *, blank: bool, portrait: bool) -> None:
        """Takes in one printed sheet."""

    def attach(self, canvas: Canvas) -> None:
        pass
