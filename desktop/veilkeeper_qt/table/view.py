"""The shared screen's one widget."""

from PySide6.QtWidgets import QWidget

from veilkeeper_qt.table.console import Console
from veilkeeper_qt.table.feed import Feed


class TableView(QWidget):
    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed, self.console = feed, Console(feed)

    def set_turns(self, quarters: int) -> None:
        """Turns the picture clockwise, for a screen that lies flat."""

    def set_curtain(self, title: str | None, text: str = "") -> None:
        """Covers everything, with these words or none, and takes no input. `None` lifts it."""
