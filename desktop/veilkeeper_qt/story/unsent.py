"""Words left in a box, kept until the campaign next opens. They are no move, so they are not in its file."""

import contextlib
import os
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox

from veilkeeper.store.home import home
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.widgets.editors import LineBox, TextBox


def _folder() -> Path:
    return home() / "unsent"


class _Words:
    """A disk that refuses them never keeps anyone from typing."""

    def __init__(self, campaign: Path, box: str) -> None:
        import hashlib

        name = hashlib.sha256(os.fsencode(campaign.absolute()) + box.encode()).hexdigest()[:32]
        self._path = _folder() / f"{name}.json"

    def read(self) -> tuple[str, bool]:
        """The words, and whether they are secret."""
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=tuple[str, bool])
        except (OSError, ValueError, msgspec.MsgspecError):
            return "", False

    def keep(self, text: str, secret: bool) -> None:
        with contextlib.suppress(OSError, UnicodeError):
            if not text:
                self._path.unlink(missing_ok=True)
                return
            # This runs at every key, so it does not wait for the disk as `write_whole` does.
            self._path.parent.mkdir(parents=True, exist_ok=True)
            fresh = self._path.with_suffix(".new")
            fresh.write_bytes(msgspec.json.encode((text, secret)))
            fresh.replace(self._path)


def keep_unsent(desk: Desk, name: str, box: LineBox | TextBox, secret: QCheckBox | None = None) -> None:
    """Gives the box the words that were left in it, and keeps what it holds from now on."""
    _Keeper(desk, name, box, secret)


class _Keeper(QObject):
    """The box's child, so that it stops listening to the desk when the box goes."""

    def __init__(self, desk: Desk, name: str, box: LineBox | TextBox, secret: QCheckBox | None) -> None:
        super().__init__(box)
        self._bridge, self._name, self._box, self._secret = desk.bridge, name, box, secret
        self._file = desk.bridge.campaign.path
        # Mostly nothing was left, and the start is then spared loading OpenSSL for the file's name.
        text, hidden = _Words(self._file, name).read() if any(_folder().glob("*.json")) else ("", False)
        box.set_text(text)
        box.textChanged.connect(self._keep)
        if secret:
            secret.setChecked(hidden)
            secret.toggled.connect(self._keep)
        desk.changed.connect(self._follow_file)

    def _keep(self) -> None:
        _Words(self._file, self._name).keep(self._box.text(), bool(self._secret and self._secret.isChecked()))

    def _follow_file(self) -> None:
        """Play may go on in a copy."""
        if (file := self._bridge.campaign.path) != self._file:
            _Words(self._file, self._name).keep("", secret=False)
            self._file = file
            self._keep()
