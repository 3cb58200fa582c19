"""Starting the application."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import veilkeeper_data
from veilkeeper.campaign import Campaign
from veilkeeper.core.refusal import Refusal
from veilkeeper_qt import theme
from veilkeeper_qt.shell.window import MainWindow


def run(campaign: Path | None, screenshot: Path | None) -> int:
    # Nobody is there to read a screenshot's window, so its refusal goes to the caller.
    if campaign and screenshot:
        Campaign(campaign).close()
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Veilkeeper")
    app.setWindowIcon(QIcon(str(veilkeeper_data.FOLDER / "icons" / "veilkeeper.svg")))
    theme.apply(app)
    window = MainWindow()
    window.start(campaign)
    window.show()
    if screenshot is None:
        return app.exec()
    window.painted.connect(app.exit, Qt.ConnectionType.QueuedConnection)
    app.exec()
    saved = window.grab().save(str(screenshot), "PNG")
    window.close()
    if not saved:
        raise Refusal(f"The screenshot could not be written to {screenshot}.")
    return 0
