import sys

from PySide6.QtGui import QFileOpenEvent

from veilkeeper_qt import launch, windowed
from veilkeeper_qt.shell.files.finder import Finder


def test_without_a_console_what_would_be_printed_goes_into_a_box(monkeypatch):
    boxes = []
    monkeypatch.setattr(windowed, "show_box", boxes.append)
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert launch.main(["--version"]) == 0
    # A script waits for a command, and nobody would close its box.
    assert launch.main(["check", "missing.veil"]) == 1
    assert [box.split()[0] for box in boxes] == ["Veilkeeper"]


def test_a_file_that_macos_names_in_an_event_is_opened(open_window, tmp_path):
    window = open_window(None)
    assert Finder(window).eventFilter(window, QFileOpenEvent(str(tmp_path / "gone.veil")))
    assert "gone.veil" in window.notice.words.text()
