"""The shared screen's controls: whose moment it is, what is on offer, and the keys and touches that choose."""

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from veilkeeper.core.tableau import Stakes
from veilkeeper_qt.table.feed import Feed


class Console(QObject):
    """Lengths are those of a 1920×1080 screen. The view scales and turns them."""

    changed = Signal()

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self.actor_id = ""
        """Whose moment it is, if anyone's."""
        self.stakes: Stakes | None = None
        self.wants_tray = False
        """Whether dice are falling or being answered, so that the tray stands where the latest events would."""

    def choose(self, character_id: str) -> None:
        """A character's card was touched."""

    def height(self, width: float, most: float) -> float:
        return 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        pass

    def press(self, point: QPointF) -> bool:
        return False

    def key(self, event: QKeyEvent) -> bool:
        return False

    def spoken(self) -> str:
        """What is on offer, for a screen reader."""
        return ""
