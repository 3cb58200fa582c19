"""How the last roll ended. An answered wager leaves no record, so this reads it back from the journal's words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from veilkeeper.core.fields import Tone
from veilkeeper.core.journal import Entry

_IN_PASSING = ("note", "prompt", "correction", "thread", "cast", "clock")
"""Kinds of entry that can follow a roll without the story having moved on."""
CLEAN = re.compile(r"\. A clean Success(?:, with (\d+ extra success\w*))?\.\Z")
_OWING = re.compile(r"(?:with (\d+) to pay|success at Cost (\d+))\.\Z")


class Ending(NamedTuple):
    word: str
    remark: str
    tone: Tone
    in_debt: bool = False


def last_ending(latest: Iterable[Entry], character_id: str) -> Ending | None:
    """`latest` runs from the newest. None once anything else has happened, or if the roll was another's."""
    told = [entry for entry in latest if not entry.struck and entry.kind not in _IN_PASSING]
    if not told or told[0].character != character_id:
        return None
    last = told[0]
    if last.kind == "failure":
        return Ending("Failure", "accepted", "danger")
    if last.kind == "roll":
        if clean := CLEAN.search(last.text):
            return Ending("Clean success", clean[1] or "nothing to pay", "good")
        return Ending("Set aside", "nothing gained or paid", "quiet") if last.text.endswith(" roll aside.") else None
    before = next((entry for entry in told[1:] if entry.character == character_id), None)
    owing = _OWING.search(before.text) if before and before.kind == "roll" else None
    owed = (owing[1] or owing[2]) if owing else ""
    if last.kind == "payment":
        return Ending("Success", f"{owed} paid".strip(), "accent")
    if last.kind == "debt" and owed:  # With no roll before it, it was added by hand.
        return Ending("Success", f"for a Debt of severity {owed}", "accent", in_debt=True)
    return None
