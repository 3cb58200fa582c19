"""The player's preferences and where they left off, kept outside any campaign."""

import contextlib
from typing import Any

import msgspec

from veilkeeper.core.refusal import Refusal
from veilkeeper.core.values import Value
from veilkeeper.exchange.files import write_whole
from veilkeeper.paper.options import PrintOptions
from veilkeeper.store.home import home

TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


class Preferences(Value):
    animated: bool = True
    paper: str = ""
    """Empty until chosen, so that the locale decides."""
    printing: PrintOptions = msgspec.field(default_factory=PrintOptions)
    """The Print dialog's other choices."""
    print_party: bool = False
    folder: str = ""
    """Where files were last saved or opened."""
    geometry: bytes = b""
    recent: tuple[str, ...] = ()
    """Campaign files, the last opened first. The library knows those in other folders only from here."""
    archived: tuple[str, ...] = ()
    character: str = ""
    page: str = ""
    word: str = ""
    """Something to tell the player at the next chance, which may be the next start."""
    theme: str = "dark"
    text_size: int = 100
    """In per cent."""
    table_display: str = ""
    """The name of the display that the players see."""
    table_windowed: bool = False
    table_turns: int = 0


class Settings:
    """A settings file that is damaged or cannot be written never keeps anyone from playing."""

    def __init__(self) -> None:
        self._path = home() / "settings.json"
        try:
            self.now = msgspec.json.decode(self._path.read_bytes(), type=Preferences)
        except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
            self.now = Preferences()

    def change(self, **fields: Any) -> None:
        if (changed := self.now.but(**fields)) != self.now:
            self.now = changed
            with contextlib.suppress(OSError, Refusal, UnicodeError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self._path, msgspec.json.format(msgspec.json.encode(changed)))
