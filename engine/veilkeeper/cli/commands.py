"""`new`, `import`, `export` and `check`. Each returns what to print.

The store and paper are imported inside them, because `--help` and the games' commands have no use for either.
"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import veilkeeper
from veilkeeper.cli.console import tell
from veilkeeper.core.model.reading import spelling
from veilkeeper.core.model.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.games import GAMES

_SWITCHES = {
    "--fillable": ("fillable", True, "give the sheets fields to type in and boxes to tick"),
    "--blank": ("blank", True, "one sheet with nothing filled in, instead of characters"),
    "--pack": ("pack", True, "add the group page, the rules card and the game's cards"),
    "--gm-pack": ("gm_pack", True, "the GM's pages, secrets included, instead of sheets"),
    "--ink-saving": ("ink_saving", True, "no colour and no tints"),
    "--large-type": ("large_type", True, "everything larger, on more pages"),
    "--no-portrait": ("portrait", False, "leave portraits out"),
    "--empty-tracks": ("empty_tracks", True, "leave tracks and clocks empty for a pencil"),
}
"""Each with the print option that it sets, and to what."""
_FOR_SHEETS = ("--fillable", "--blank", "--pack", "--gm-pack", "--empty-tracks", "--leave-out")


def campaign_argument(parser: ArgumentParser) -> None:
    parser.add_argument("campaign", type=Path, metavar="CAMPAIGN", help="the campaign's .veil file")


def back_up_first(path: Path, unless_within: timedelta = timedelta()) -> None:
    """A backup that fails is a warning, since the work itself is still safe. Broken pages are refused."""
    from veilkeeper.store.backups.making import back_up, backups_of
    from veilkeeper.store.file.campaign_file import CampaignFile

    try:
        if not any(timedelta() <= datetime.now(UTC) - last.time < unless_within for last in backups_of(path)[:1]):
            back_up(path)
    except Refusal as refusal:
        with closing(CampaignFile.open(path)) as file:
            file.require_sound_pages()
        tell([f"No backup was made: {refusal.reason}"])


def new_arguments(parser: ArgumentParser) -> None:
    campaign_argument(parser)
    parser.add_argument("--game", required=True, metavar="ID", help=", ".join(GAMES))
    parser.add_argument("--name", default="", help="the campaign's name; the default is the file's name")
    parser.add_argument("--sample", action="store_true", help="start with the game's sample characters and story")


def new(call: Namespace) -> str:
    with veilkeeper.create(call.campaign, call.game, call.name, call.sample) as campaign:
        return f"Made {call.campaign}, a campaign of {campaign.game.title}."


def import_arguments(parser: ArgumentParser) -> None:
    campaign_argument(parser)
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="PDF sheets, characters' JSON, random tables (text, Markdown, CSV or JSON), or one campaign's JSON",
    )
    clash = parser.add_mutually_exclusive_group()
    clash.add_argument("--replace", action="store_true", help="replace a character whose id is there already")
    clash.add_argument("--copy", action="store_true", help="add such a character under a new id")


def import_file(call: Namespace) -> str:
    from veilkeeper.exchange.importing import import_move
    from veilkeeper.exchange.restoring import restore
    from veilkeeper.story.import_moves import AlreadyThere

    is_table = call.files[0].suffix.lower() in (".md", ".csv", ".tsv", ".db")
    if not call.campaign.exists() and len(call.files) == 1 and not is_table:
        tell(restore(call.files[0], call.campaign))
        return f"Restored {call.campaign} from {call.files[0]}."
    with veilkeeper.open(call.campaign) as campaign:
        move = import_move(campaign.game, call.files, "replace" if call.replace else "copy" if call.copy else "refuse")
        back_up_first(campaign.path)
        try:
            outcome = campaign.perform(move)
        except AlreadyThere as clash:
            raise Refusal(f"{clash.reason} Add --replace to replace them, or --copy to keep both.") from None
    tell(outcome.warnings)
    news = [entry.text for entry in outcome.entries]
    news += [f"{table.name}: {table.dice}, {count(len(table.rows), 'row')}." for table in move.tables]
    return "\n".join(news) or "The sheets hold nothing new, so nothing changed."


def check(call: Namespace) -> str:
    from veilkeeper.store import checking

    found = checking.check(call.campaign)
    return (
        f"{call.campaign.name} is whole: {count(found.state.number_of(Character), 'character')}, "
        f"{count(found.entries, 'journal entry', 'journal entries')} and {count(found.steps, 'step')} of history."
    )


def export_arguments(parser: ArgumentParser) -> None:
    campaign_argument(parser)
    parser.add_argument(
        "out", type=Path, metavar="OUT", help="the .json, .pdf, .csv or .md file to write, or a vault's folder"
    )
    parser.add_argument(
        "--character", action="append", metavar="ID", help="only this one; repeat it for more sheets or rows"
    )
    pdf = parser.add_argument_group("for a PDF")
    pdf.add_argument(
        "--paper",
        type=str.lower,
        choices=("a4", "letter", "a5"),
        help="the paper's size; the default is the usual one where you live",
    )
    two = "half: two half pages on each sheet of paper; booklet: the same, in folding order"
    pdf.add_argument("--layout", type=str.lower, choices=("full", "half", "booklet"), help=two)
    parts = "a part, such as notes, spare_loop, rules_strip or cards; repeat it for more"
    pdf.add_argument("--leave-out", action="append", metavar="PART", help=parts)
    for flag, (_, _, summary) in _SWITCHES.items():
        pdf.add_argument(flag, dest=flag, action="store_true", help=summary)
    story = parser.add_argument_group("for the chronicle, which any .md file is")
    story.add_argument("--chronicle", action="store_true", help="make the PDF a booklet of the journal, not sheets")
    story.add_argument("--no-mechanics", action="store_true", help="tell the story without dice and prices")
    story.add_argument("--own-words", action="store_true", help="keep only the headings and what the players wrote")
    story.add_argument(
        "--acts", type=_range, metavar="RANGE", help="only these: 2, 2-4 or 3-. Without Acts, it counts scenes"
    )
    story.add_argument("--vault", action="store_true", help="write an Obsidian vault into a new or empty folder")
    story.add_argument("--secrets", action="store_true", help="include secret entries, people and threads")


def _range(text: str) -> tuple[int, int | None]:
    if found := re.fullmatch(r"([0-9]{1,9})(-([0-9]{1,9})?)?", text.replace(" ", "").replace("–", "-")):
        first = int(found[1])
        last = int(found[3]) if found[3] else None if found[2] else first
        if last is None or first <= last:
            return first, last
    raise ArgumentTypeError(f"{text!r} is not a range: give one such as 2, 2-4 or 3-, with the lower number first")


def export(call: Namespace) -> str:
    from veilkeeper.exchange import exporting
    from veilkeeper.paper.options import PrintOptions, usual_paper
    from veilkeeper.story.journal.chronicle import ChronicleScope

    given: dict[str, tuple[str, Any, str]] = {flag: each for flag, each in _SWITCHES.items() if getattr(call, flag)}
    given |= {"--layout": ("layout", call.layout, "")} if call.layout else {}
    given |= {"--leave-out": ("left_out", tuple(map(spelling, call.leave_out)), "")} if call.leave_out else {}
    if "--gm-pack" in given and (other := given.keys() & {"--blank", "--pack", "--fillable"}):
        raise Refusal(f"The GM pack is a document of its own, so --gm-pack and {min(other)} do not go together.")
    if call.vault and (given or call.paper or call.chronicle):
        raise Refusal(f"{next(iter(given), '--paper' if call.paper else '--chronicle')} is for a PDF, not for a vault.")
    if (given or call.paper) and call.out.suffix.lower() != ".pdf":
        raise Refusal(f"{next(iter(given), '--paper')} is for a PDF, and {call.out.name} does not end in .pdf.")
    if "--blank" in given and call.character:
        raise Refusal("A blank sheet has no character, so --blank and --character do not go together.")
    chronicle = call.chronicle or call.own_words or call.vault or call.out.suffix.lower() == ".md"
    if chronicle and (call.character or any(flag in given for flag in _FOR_SHEETS)):
        flag = next((flag for flag in _FOR_SHEETS if flag in given), "--character")
        raise Refusal(f"{flag} is not for the chronicle, which tells the whole campaign’s story.")
    telling = {"--secrets": call.secrets, "--no-mechanics": call.no_mechanics, "--acts": call.acts}
    if not chronicle and (stray := [flag for flag, value in telling.items() if value]):
        raise Refusal(f"{stray[0]} is for the chronicle: a .md file, a PDF with --chronicle, or a --vault.")
    first, last = call.acts or (None, None)
    scope = ChronicleScope(
        mechanics=not call.no_mechanics, secrets=call.secrets, own_words=call.own_words, first=first, last=last
    )
    options = PrintOptions(paper=call.paper or usual_paper(), **{name: value for name, value, _ in given.values()})
    with veilkeeper.open(call.campaign) as campaign:
        if call.vault:
            exporting.export_vault(campaign, call.out, scope)
        elif chronicle:
            tell(exporting.export_chronicle(campaign, call.out, scope, options))
        else:
            tell(exporting.export(campaign, call.out, call.character, options))
            if call.out.suffix.lower() == ".json":
                tell(exporting.secrets_in_json(campaign.state, call.character))
    return f"Wrote {call.out}."
