"""Asking for files."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QToolButton, QWidget

from veilkeeper_qt.shell.settings import Settings

_ARROWS = {"backButton": "‹", "forwardButton": "›", "toParentButton": "Up"}


class Pickers:
    """File dialogs that start where the last one ended, and answer through a callback."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        self._window, self._settings = window, settings

    def open_files(
        self, title: str, kinds: str, then: Callable[[list[Path]], object], *, several: bool = False
    ) -> None:
        dialog = self._dialog(title, kinds, then)
        dialog.setFileMode(
            QtWidgets.QFileDialog.FileMode.ExistingFiles if several else QtWidgets.QFileDialog.FileMode.ExistingFile
        )
        dialog.open()

    def save_file(self, title: str, kinds: str, name: str, then: Callable[[Path], object]) -> None:
        dialog = self._dialog(title, kinds, lambda paths: then(paths[0]))
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
        dialog.open()

    def _dialog(self, title: str, kinds: str, then: Callable[[list[Path]], object]) -> "QtWidgets.QFileDialog":
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        folders = [Path(self._settings.now.folder)] if self._settings.now.folder else []
        start = next((folder for folder in (*folders, documents) if folder.is_dir()), Path.home())
        dialog = QtWidgets.QFileDialog(self._window, title, str(start), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Where the system has no dialog of its own, Qt's has black arrows, which a dark theme swallows.
        for name, word in _ARROWS.items():
            if button := dialog.findChild(QToolButton, name):
                button.setText(word)
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)

        def chosen() -> None:
            if paths := [Path(name) for name in dialog.selectedFiles()]:
                self._settings.change(folder=str(paths[0].parent))
                then(paths)

        dialog.accepted.connect(chosen)
        return dialog
