"""The Print dialog works in another thread, so a player's hands wait for it."""

import time

from PySide6.QtWidgets import QDialog

from tests.support.windows import choose_file, click, settle, top_dialog


def wait_for_pages(window):
    """Until no Print dialog has work under way."""
    deadline = time.monotonic() + 60
    settle()
    while any(getattr(dialog, "busy", False) for dialog in window.findChildren(QDialog)):
        assert time.monotonic() < deadline, "the Print dialog never finished"
        time.sleep(0.005)  # Qt's own wait would keep Python's lock from the other thread.
        settle()


def save_pdf(window, path):
    click(top_dialog(window), "Save PDF…")
    choose_file(window, path)
    wait_for_pages(window)
