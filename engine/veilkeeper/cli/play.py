"""`play`: a JSON move a line in, and an answer a line out."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import TYPE_CHECKING, BinaryIO

import veilkeeper
from veilkeeper.cli.commands import back_up_first, campaign_argument
from veilkeeper.cli.console import reason_for
from veilkeeper.core import limits
from veilkeeper.core.editing.documents import plain, state_json
from veilkeeper.core.editing.moves import read_move
from veilkeeper.core.model.values import Json
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.exchange.json_text import check_limits, parse

if TYPE_CHECKING:
    from veilkeeper.campaign import Campaign

_BETWEEN_BACKUPS = timedelta(minutes=10)
"""A script may call `play` once for each move, and should not wait for a backup each time."""


def arguments(parser: ArgumentParser) -> None:
    campaign_argument(parser)
    parser.add_argument("--state", action="store_true", help="add the campaign's state, secrets included, to answers")


def play(call: Namespace) -> str:
    if not (sys.stdin and sys.stdout):
        raise Refusal("Standard input and output must be open to play.")
    refused = 0
    with veilkeeper.open(call.campaign) as campaign:
        back_up_first(campaign.path, _BETWEEN_BACKUPS)
        for line in _lines(sys.stdin.buffer):
            answer = _answer(campaign, line, with_state=call.state)
            refused += not answer["ok"]
            # Bytes, so that neither the locale's encoding nor its line ending has a say.
            sys.stdout.buffer.write(json.dumps(answer, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
            sys.stdout.buffer.flush()
    with suppress(Refusal):  # A file error has been given as an answer already.
        back_up_first(call.campaign, _BETWEEN_BACKUPS)
    if refused:
        raise Refusal(f"{count(refused, 'move was', 'moves were')} refused.")
    return ""


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. Of one past the limit, no more is kept than shows that it is."""
    while line := stream.readline(limits.FILE_BYTES + 1):
        rest = line
        while rest and len(line) > limits.FILE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(1 << 20)
        if line.strip():
            yield line


def _answer(campaign: "Campaign", line: bytes, *, with_state: bool) -> Json:
    answer: Json
    try:
        campaign.refresh()
        outcome = campaign.perform(read_move(campaign.game, parse(_text(line), "This line")))
        answer = {"ok": True, "journal": plain(outcome.entries)}
        if outcome.warnings:
            answer["warnings"] = outcome.warnings
    except Exception as error:
        answer = {"ok": False, "reason": reason_for(error)}
    return answer | {"state": state_json(campaign.state)} if with_state else answer


def _text(line: bytes) -> str:
    check_limits(line, "This line")
    with suppress(UnicodeDecodeError):
        if b"\0" not in line:
            return line.decode("utf-8-sig").rstrip()
    raise Refusal("This line is not UTF-8 text.")
