"""Who may join, and who has: one campaign's codes and its phones' tokens. They are kept in the home folder."""

import hashlib
import os
import secrets
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from veilkeeper.core.model.values import Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.files import write_whole
from veilkeeper.store.home import home

MOST_PHONES, MOST_GUESSES = 32, 20
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None can be taken for another."""


class Phone(Value):
    number: int
    token: str
    """Its digest, so that the file lets nobody in."""
    character: str = ""
    watching: bool = False


class _Kept(Value):
    code: str = ""
    phones: tuple[Phone, ...] = ()
    joined: int = 0
    """How many ever have, which numbers the next."""
    locked: bool = False
    address: str = ""
    port: int = 0


class Access:
    """The server's thread reads it too. Each change is on disk before it counts."""

    def __init__(self, campaign: Path) -> None:
        self.mark = hashlib.sha256(os.fsencode(campaign.resolve())).hexdigest()[:16]
        self._path, self._lock = home() / "phones" / f"{self.mark}.json", threading.RLock()
        self.kept = _Kept()
        self.short_code = ""
        """Empty while it is not shown, or after too many wrong guesses."""
        self._guesses = 0
        with suppress(OSError, msgspec.MsgspecError):
            self.kept = msgspec.json.decode(self._path.read_bytes(), type=_Kept)
        if not self.kept.code:
            self.renew()

    def change(self, **fields: object) -> None:
        with self._lock:
            changed = self.kept.but(**fields)
            with suppress(OSError):  # Writing then says why.
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(self._path, msgspec.json.encode(changed))
            self.kept = changed

    def renew(self) -> None:
        """Phones that have joined stay."""
        self.change(code=secrets.token_urlsafe(18))
        self._guesses = 0
        self.show_short_code(bool(self.short_code))

    def show_short_code(self, shown: bool) -> None:
        alive = shown and self._guesses < MOST_GUESSES
        self.short_code = "".join(secrets.choice(_LETTERS) for _ in range(8)) if alive else ""

    def admit(self, code: str, *, typed: bool) -> str:
        """Gives a new phone's token."""
        with self._lock:
            right = self.short_code if typed else self.kept.code
            given = "".join(filter(str.isalnum, code.upper())) if typed else code
            if not (right and secrets.compare_digest(_digest(given), _digest(right))):
                self._guesses += bool(typed and right)
                if self._guesses >= MOST_GUESSES:
                    self.short_code = ""
                raise Refusal("That code does not work. Ask the GM to show it again.")
            if self.kept.locked:
                raise Refusal("The GM has locked the table, so no more phones can join.")
            if len(self.kept.phones) >= MOST_PHONES:
                raise Refusal(f"{MOST_PHONES} phones have joined, which is the limit. The GM can remove one.")
            token, number = secrets.token_urlsafe(32), self.kept.joined + 1
            self.change(phones=(*self.kept.phones, Phone(number=number, token=_digest(token))), joined=number)
            return token

    def with_token(self, token: str) -> Phone | None:
        digest = _digest(token)
        return next((each for each in self.kept.phones if secrets.compare_digest(each.token, digest)), None)

    def phone(self, number: int) -> Phone | None:
        return next((each for each in self.kept.phones if each.number == number), None)

    def give(self, number: int, character: str, *, watching: bool = False) -> None:
        """Any other phone that had the character is left with none."""

        def changed(phone: Phone) -> Phone:
            if phone.number == number:
                return phone.but(character=character, watching=watching)
            return phone.but(character="") if phone.character == character else phone

        with self._lock:
            self.change(phones=tuple(map(changed, self.kept.phones)))

    def remove(self, number: int) -> None:
        """The code is renewed too, or it could join again at once."""
        with self._lock:
            self.change(phones=tuple(each for each in self.kept.phones if each.number != number))
        self.renew()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
