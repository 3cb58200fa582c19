"""Words left in a box, kept until the campaign next opens. They are no move, so they are not in its file."""

import contextlib
import os
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox

from veilkeeper.store.home import home
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.dialog import Dialog, DialogWatcher
from veilkeeper_qt.widgets.editors import FacesBox, LineBox, TextBox

_NONE = "", False


def _folder() -> Path:
    return home() / "unsent"


def _read(path: Path) -> tuple[str, bool]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=tuple[str, bool])
    except (OSError, ValueError, msgspec.MsgspecError):
        return _NONE


class _KeptWords(QObject):
    """One box's words, and whether they are secret. A disk that refuses them never keeps anyone from typing.

    Two windows on one campaign have the same box. Neither writes over the other's newer words.
    """

    def __init__(self, session: Session, box: str, owner: QObject) -> None:
        super().__init__(owner)
        self._bridge, self._box, self._campaign = session.bridge, box, session.bridge.campaign.path
        self._path: Path | None = None
        self._kept = self._latest = _NONE
        """What is on the disk, and what should be."""
        session.changed.connect(self._follow_campaign)

    @property
    def _name(self) -> str:
        import hashlib

        key = os.fsencode(self._campaign.absolute()) + self._box.encode(errors="replace")
        return hashlib.sha256(key).hexdigest()[:32]

    def recover(self, between: str) -> tuple[str, bool]:
        """All that was left, by any window, as one text in one file."""
        # Mostly nothing was left, and the start is then spared loading OpenSSL for the file's name.
        paths = sorted(path for path in _folder().glob("*.json") if path.name.startswith(self._name))
        if not paths:
            return _NONE
        found = [_read(path) for path in paths]
        words = between.join(dict.fromkeys(text for text, _ in found if text)), any(secret for _, secret in found)
        self._path, self._kept, self._latest = paths[0], found[0], words
        if paths[1:]:
            self.keep(*words)
            with contextlib.suppress(OSError):
                for path in paths[1:] if self._kept == words else ():
                    path.unlink()
        return words

    def keep(self, text: str, secret: bool) -> bool:
        """Says whether these words are on the disk now."""
        self._latest = text, secret
        if self._path and _read(self._path) != self._kept:
            self._path = None
        with contextlib.suppress(OSError, UnicodeError):
            if text:
                self._path = self._path or _folder() / f"{self._name}-{os.urandom(4).hex()}.json"
                # This runs at every key, so it does not wait for the disk as `write_whole` does.
                self._path.parent.mkdir(parents=True, exist_ok=True)
                fresh = self._path.with_suffix(f".{os.getpid()}.new")
                fresh.write_bytes(msgspec.json.encode((text, secret)))
                fresh.replace(self._path)
                self._kept = text, secret
            elif self._path:
                self._path.unlink(missing_ok=True)
                self._path = None
        return self._kept == (text, secret)

    def _follow_campaign(self) -> None:
        """Play may go on in a copy."""
        if (campaign := self._bridge.campaign.path) != self._campaign:
            words = self._latest
            self.keep(*_NONE)
            self._campaign, self._path = campaign, None
            self.keep(*words)


class Unsent(NamedTuple):
    text: str
    secret: bool
    pictures: tuple[str, ...]
    """The ids of handouts, which are in the campaign's file already."""


class BoxDraft(QObject):
    """What is in the story's box, wherever that shows. A session has one."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._words, self._pictures = (
            _KeptWords(session, "Write a note", self),
            _KeptWords(session, "Pictures for a note", self),
        )
        # The last release had a second box, with words of its own.
        second = _KeptWords(session, "Write in the journal", self)
        found = self._words.recover("\n"), second.recover("\n")
        pictures, secret = self._pictures.recover(" ")
        text = "\n".join(dict.fromkeys(words for words, _ in found if words))
        self.now = Unsent(text, secret or any(hidden for _, hidden in found), tuple(dict.fromkeys(pictures.split())))
        if found[1][0] and self._words.keep(*self.now[:2]):
            second.keep(*_NONE)

    @staticmethod
    def of(session: Session) -> "BoxDraft":
        return session.findChild(BoxDraft) or BoxDraft(session)

    def keep(self, now: Unsent) -> None:
        if now != self.now:
            was, self.now = self.now, now
            self._words.keep(now.text, now.secret)
            if now[1:] != was[1:]:
                self._pictures.keep(" ".join(now.pictures), now.secret)
            self.changed.emit()


def keep_unsent(session: Session, name: str, box: LineBox | TextBox, secret: QCheckBox | None = None) -> None:
    """Gives the box the words that were left in it, and keeps what it holds from now on."""
    _Keeper(session, name, box, secret)


class UnsentInDialogs(DialogWatcher):
    """Keeps what is typed in any dialog until it closes. If the program ends first, it is there at the next opening."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session

    def watch(self, dialog: Dialog) -> None:
        boxes: list[LineBox | TextBox] = [*dialog.findChildren(LineBox), *dialog.findChildren(TextBox)]
        secret = next((each for each in dialog.findChildren(QCheckBox) if "secret" in each.text().lower()), None)
        # What it opens with tells one note, or one Loop, from another.
        name = repr((type(dialog).__name__, dialog.windowTitle(), [box.text() for box in boxes]))
        for place, box in enumerate(boxes):
            if not (box.isReadOnly() or isinstance(box, FacesBox)):
                dialog.finished.connect(_Keeper(self._session, f"{name} {place}", box, secret).drop)


class _Keeper(_KeptWords):
    """The box's child, so that it stops listening to the session when the box goes."""

    def __init__(self, session: Session, name: str, box: LineBox | TextBox, secret: QCheckBox | None) -> None:
        super().__init__(session, name, box)
        self._editor, self._secret, self._given = box, secret, box.text()
        text, hidden = self.recover("\n" if isinstance(box, TextBox) else " ")
        if text:
            if secret and hidden:
                secret.setChecked(True)
            box.set_text(text)
            (box.document() if isinstance(box, TextBox) else box).setModified(True)
        box.textChanged.connect(self._follow_box)
        if secret:
            secret.toggled.connect(self._follow_box)

    def drop(self) -> None:
        self.keep(*_NONE)
        self.deleteLater()

    def _follow_box(self) -> None:
        text = self._editor.text()
        self.keep("" if text == self._given else text, bool(self._secret and self._secret.isChecked()))
