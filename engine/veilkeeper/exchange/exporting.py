"""A campaign, or some of its characters, written to a file."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from veilkeeper.campaign import Campaign
from veilkeeper.core import limits
from veilkeeper.core.editing.documents import character_json, state_json
from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.pictures import Handout
from veilkeeper.core.model.records import Character, Figure, GmNotes, SecretNotes
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Json
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import listed
from veilkeeper.exchange.files import write_beside, write_folder, write_whole
from veilkeeper.exchange.json_text import check_limits
from veilkeeper.exchange.party_csv import party_csv
from veilkeeper.paper.options import PrintOptions, usual_options
from veilkeeper.story.world.cast import Binned

if TYPE_CHECKING:
    from veilkeeper.story.journal.chronicle import ChronicleScope


def export(
    campaign: Campaign, out: Path, character_ids: Sequence[str] | None = None, options: PrintOptions | None = None
) -> list[str]:
    """Writes by `out`'s suffix, and returns any warnings.

    Without ids, JSON holds the whole campaign, a CSV everyone, and a PDF everyone not retired.
    Markdown is the chronicle.
    """
    spare_campaign(campaign, out)
    suffix = out.suffix.lower()
    if suffix == ".md":
        if character_ids is not None:
            raise Refusal("A chronicle tells of the whole campaign, so it takes no choice of characters.")
        return export_chronicle(campaign, out)
    if suffix not in (".json", ".pdf", ".csv"):
        raise Refusal(f"The name of an export must end in .csv, .md, .json or .pdf, and {out.name or out} does not.")
    campaign.refresh()
    chosen = None if character_ids is None else [campaign.state.need(Character, each) for each in character_ids]
    warnings: list[str] = []
    if suffix == ".pdf":
        data = _pdf(campaign, chosen, options or usual_options(), warnings.append)
    elif suffix == ".csv":
        data = party_csv(campaign.state, campaign.state.all(Character) if chosen is None else chosen)
    else:
        data = _json(campaign, chosen)
        warnings += _beyond_import(out.name, data)
    write_whole(out, data)
    return warnings


def export_chronicle(
    campaign: Campaign, out: Path, scope: "ChronicleScope | None" = None, options: PrintOptions | None = None
) -> list[str]:
    """Writes Markdown or a booklet by `out`'s suffix, and returns any warnings."""
    from veilkeeper.exchange.chronicle_markdown import chronicle_markdown
    from veilkeeper.story.journal.chronicle import ChronicleScope, chronicle_of

    spare_campaign(campaign, out)
    if out.suffix.lower() not in (".md", ".pdf"):
        raise Refusal(f"The name of a chronicle must end in .md or .pdf, and {out.name or out} does not.")
    entries = whole_journal(campaign)
    chronicle = chronicle_of(campaign.state, entries, scope or ChronicleScope())
    warnings: list[str] = []
    if out.suffix.lower() == ".md":
        markdown, pictures = chronicle_markdown(chronicle, campaign.picture)
        write_beside(out, pictures)
        write_whole(out, markdown.encode())
    else:
        from veilkeeper.paper.documents.chronicle import chronicle_pdf

        write_whole(out, chronicle_pdf(chronicle, options or usual_options(), campaign.picture, warn=warnings.append))
    return warnings


def export_vault(campaign: Campaign, folder: Path, scope: "ChronicleScope") -> None:
    from veilkeeper.exchange.vault import vault_files

    entries = whole_journal(campaign)
    write_folder(folder, vault_files(campaign.state, entries, scope, campaign.picture))


def secrets_in_json(state: State, character_ids: Sequence[str] | None) -> list[str]:
    """What to tell whoever exports JSON, and may mean to hand it to a player."""
    if character_ids is None:
        held = (
            state.number_of(SecretNotes)
            or state.one(GmNotes).text
            or any(each.CONCEALABLE and each.hidden for each in state)
        )
        return ["The file holds all of the campaign’s secrets, so it is not for the players."] if held else []
    return [
        f"{character.name}’s secret notes are in the file. For a player, print a PDF, which leaves them out."
        for character in (state.need(Character, each) for each in character_ids)
        if state.notes(character, SecretNotes)
    ]


def spare_campaign(campaign: Campaign, out: Path) -> None:
    with suppress(OSError):
        if out.samefile(campaign.path):
            raise Refusal(f"{out} is the campaign’s own file, which an export never replaces.")


def whole_journal(campaign: Campaign) -> list[Entry]:
    """Oldest first."""
    entries = campaign.entries()
    # Another writer may have moved since the state was read, and the journal must tell of that very state.
    while campaign.refresh():
        entries = campaign.entries()
    return entries[::-1]


def _pdf(
    campaign: Campaign, chosen: list[Character] | None, options: PrintOptions, warn: Callable[[str], None]
) -> bytes:
    # ReportLab is slow to import, and JSON has no use for it.
    from veilkeeper.paper.contents import contents_of, parts_of
    from veilkeeper.paper.documents.sheets import sheets_pdf

    if chosen is None:
        everyone = campaign.state.all(Character)
        chosen = [character for character in everyone if not character.retired] or everyone
    ids = [character.id for character in chosen]
    if options.left_out:
        parts = parts_of(contents_of(campaign.state, ids, options))
        if unknown := [each for each in options.left_out if each not in parts]:
            raise Refusal(f"There is no part “{unknown[0]}” to leave out. The parts are {listed(parts)}.")
    return sheets_pdf(campaign.state, ids, options, campaign.picture, warn=warn)


def _json(campaign: Campaign, chosen: list[Character] | None) -> bytes:
    if chosen is None:
        document = _whole(campaign)
    elif len(chosen) == 1:
        document = character_json(campaign.state, chosen[0]) | _pictures(campaign, [chosen[0].portrait])
    else:
        raise Refusal("A JSON file holds either one character or the whole campaign.")
    compact = msgspec.json.encode(document)
    indented = msgspec.json.format(compact) + b"\n"
    # Indenting must not be what makes a file too large to import.
    return indented if len(indented) <= limits.FILE_BYTES else compact


def _beyond_import(name: str, data: bytes) -> list[str]:
    """Such a file is still written, since scripts can read it, but nobody must take it for a backup."""
    try:
        check_limits(data, name)
    except Refusal as refusal:
        return [f"{refusal.reason} It cannot be imported again: for a backup, copy the campaign’s .veil file."]
    return []


def _whole(campaign: Campaign) -> Json:
    entries = whole_journal(campaign)
    portraits = [record.portrait for record in campaign.state if isinstance(record, Figure)]
    portraits += [str(binned.character.get("portrait", "")) for binned in campaign.state.all(Binned)]
    handouts = [each.picture for each in campaign.state.all(Handout)]
    return state_json(campaign.state) | {"journal": entries} | _pictures(campaign, portraits + handouts)


def _pictures(campaign: Campaign, names: Iterable[str]) -> Json:
    found = {name: picture for name in names if name and (picture := campaign.picture(name))}
    return {"pictures": found} if found else {}
