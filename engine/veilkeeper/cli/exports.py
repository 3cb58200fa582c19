"""`export`. Paper is imported inside it, because `--help` has no use for it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import veilkeeper
from veilkeeper.cli.commands import campaign_argument
from veilkeeper.core.refusal import Refusal


def export_arguments(parser: ArgumentParser) -> None:
    campaign_argument(parser)
    parser.add_argument("out", type=Path, metavar="OUT", help="the .json or .pdf file to write")
    parser.add_argument("--character", action="append", metavar="ID", help="only this one; repeat it for more sheets")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="a PDF's size, if not your region's")


def export(call: Namespace) -> str:
    from veilkeeper.exchange import exporting

    options = None
    if call.paper:
        if call.out.suffix.lower() != ".pdf":
            raise Refusal(f"--paper is for a PDF, and {call.out.name} does not end in .pdf.")
        from veilkeeper.paper.options import PrintOptions

        options = PrintOptions(paper=call.paper)
    with veilkeeper.open(call.campaign) as campaign:
        exporting.export(campaign, call.out, call.character, options)
    return f"Wrote {call.out}."
