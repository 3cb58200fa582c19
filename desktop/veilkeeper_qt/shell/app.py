"""Starting the application."""

import gc
import sys
from pathlib import Path
from threading import Thread

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

import veilkeeper_data
from veilkeeper.campaign import Campaign
from veilkeeper.core.refusal import Refusal
from veilkeeper_qt import system, theme
from veilkeeper_qt.session.session import Live
from veilkeeper_qt.shell.system_events.faults import Faults
from veilkeeper_qt.shell.system_events.shutdown import Shutdown
from veilkeeper_qt.shell.window import MainWindow


def run(campaign: Path | None, screenshot: Path | None, table: bool = False, phones: str | None = None) -> int:
    # Nobody is there to read a screenshot's window, so its refusal goes to the caller.
    if campaign and screenshot:
        Campaign(campaign).close()
    with theme.dressed_afterwards():
        app = application()
        window = MainWindow()
        if screenshot is None:
            _look_after(app, window)
        window.start(campaign)
        fill_in(window, in_haste=screenshot is None)
    if screenshot is None:
        if phones is not None:
            try:
                print(window.let_phones_join(phones), flush=True)
            except Refusal:
                window.close()
                raise
        window.show()
        if table:
            window.open_table()
        _settle_in_soon(window)
        return app.exec()
    if table:
        picture = _table_picture(window)
    else:
        window.show()
        window.painted.connect(app.exit, Qt.ConnectionType.QueuedConnection)
        app.exec()
        picture = window.grab()
    saved = picture.save(str(screenshot), "PNG")
    window.close()
    if not saved:
        raise Refusal(f"The screenshot could not be written to {screenshot}.")
    return 0


def application() -> QApplication:
    if system.WINDOWS:
        # The theme sets every font and colour itself, and under Wine the system's cannot be asked for.
        QApplication.setDesktopSettingsAware(False)
    # A desktop finds a window's menu entry and icon by these names. On X11 the first word goes into WM_CLASS.
    QApplication.setApplicationName("Veilkeeper")
    QApplication.setDesktopFileName("veilkeeper")
    # macOS takes each argument, and the script's own name, for a file to open. Qt drops those that it was given.
    app = QApplication(["veilkeeper", *sys.argv] if system.MAC else ["veilkeeper"])
    app.setWindowIcon(QIcon(str(veilkeeper_data.FOLDER / "icons" / "veilkeeper.svg")))
    theme.apply(app)
    return app


def _look_after(app: QApplication, window: MainWindow) -> None:
    Faults(window, window.sharing.arranger, window.current.complain).listen()
    Shutdown(window, window.current.rescue).listen(app)
    window.current.backups.automatic = True
    if system.MAC:
        from veilkeeper_qt.shell.system_events.finder import Finder

        app.installEventFilter(Finder(window.notice, window.sharing.arranger, window.commands.take_dropped))


def fill_in(window: MainWindow, *, in_haste: bool = False) -> None:
    """Fills the views before the window shows, so that it is laid out once. In haste, only what is in sight."""
    if window.workspace is None:
        return
    window.session.starting = in_haste
    for part in reversed(window.findChildren(Live)):
        if part.isVisibleTo(window):
            part.catch_up()
    window.session.starting = False


def _settle_in_soon(window: MainWindow) -> None:
    """Once the window is painted or, since the shared screen may stand in its place, a little later."""
    timer = QTimer(window, singleShot=True)
    # In a thread, since loading SQLAlchemy would hold the window for a fifth of a second.
    timer.timeout.connect(Thread(target=_settle_in, name="settling in").start)
    timer.timeout.connect(timer.deleteLater)
    timer.start(2500)
    # The pixels reach the display only when the event loop next rests.
    window.painted.connect(lambda: isValid(timer) and timer.start(20), Qt.ConnectionType.SingleShotConnection)


def _settle_in() -> None:
    try:
        Campaign.warm_up()
    finally:
        # What is there by now stays, and walking through it would make each full collection take 60 ms.
        gc.freeze()
        gc.enable()


def _table_picture(window: MainWindow) -> QPixmap:
    """At 1080p, whatever displays there are."""
    from veilkeeper_qt.shared_screen.feed import Feed
    from veilkeeper_qt.shared_screen.window import ScreenWindow

    if window.workspace is None:
        raise Refusal("The table view shows a campaign: name its .veil file.")
    table = ScreenWindow(Feed(window.session))
    table.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    table.set_display_only(True)
    table.resize(1920, 1080)
    table.show()
    table.view.arranged()
    table.view.feed.pictures.finish()
    return table.grab()
