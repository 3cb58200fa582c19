"""Words left in a box, kept until the campaign next opens. They are no move, so they are not in its file."""

import contextlib
import hashlib
import os
from pathlib import Path

import msgspec
from PySide6.QtWidgets import QCheckBox

from veilkeeper.store.home import home
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.widgets.editors import LineBox, TextBox


class Unsent:
    """A disk that refuses them never keeps anyone from typing."""

    def __init__(self, campaign: Path, box: str) -> None:
        name = hashlib.sha256(os.fsencode(campaign.absolute()) + box.encode()).hexdigest()[:32]
        self._path = home() / "unsent" / f"{name}.json"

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
    unsent = Unsent(desk.bridge.campaign.path, name)
    text, hidden = unsent.read()
    box.set_text(text)

    def keep() -> None:
        unsent.keep(box.text(), bool(secret and secret.isChecked()))

    box.textChanged.connect(keep)
    if secret:
        secret.setChecked(hidden)
        secret.toggled.connect(keep)
