"""Words left in the box, kept until the campaign next opens. They are no move, so they are not in its file."""

import contextlib
import hashlib
import os
from pathlib import Path

import msgspec

from veilkeeper.store.home import home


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
