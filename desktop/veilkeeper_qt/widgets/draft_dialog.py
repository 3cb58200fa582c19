"""A dialog for a long piece of work."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from veilkeeper_qt.widgets.dialog import Dialog


class DraftDialog(Dialog):
    """It may fill a small screen, so a problem stands beside the buttons instead of taking a line."""

    def __init__(self, parent: QWidget, title: str, intro: str, *, main: str, width: int) -> None:
        super().__init__(parent, title, intro, main=main, width=width)
        self._bottom.removeWidget(self.problem)
        self.footer.insertWidget(1, self.problem, 100)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
