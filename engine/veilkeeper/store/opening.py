"""Opening a campaign file to play in it."""

from pathlib import Path

from veilkeeper.store import schema
from veilkeeper.store.file import CampaignFile
from veilkeeper.store.trouble import Damaged, FileTrouble, explained

_QUICKLY_CHECKED = 4 << 20
"""Bytes. A larger file would slow the start, and is left to the check that its backup gets."""


def ready_to_play(path: Path) -> CampaignFile:
    """In today's format, unless it cannot be backed up or written: it can then still be read, exported and rescued."""
    file = CampaignFile.open(path)
    try:
        with explained(path):
            if path.stat().st_size <= _QUICKLY_CHECKED:
                file.require_sound_pages()
        try:
            bring_up_to_date(file)
        except FileTrouble:
            file.pad_journal()
    except BaseException:
        file.close()
        raise
    return file


def bring_up_to_date(file: CampaignFile) -> None:
    """An older file is backed up and then upgraded, in one transaction or not at all."""
    if file.version < schema.FORMAT_VERSION:
        from veilkeeper.store.backups import back_up
        from veilkeeper.store.upgrading import upgrade

        # The write lock lets no move in between the backup and the upgrade.
        with file.writing() as connection:
            try:
                back_up(file.path)
            except Damaged:
                raise
            except FileTrouble as trouble:
                need = f"{file.path.name} is from an earlier Veilkeeper, and needs a backup before it is changed."
                raise FileTrouble(f"{need} {trouble.reason}") from trouble
            connection.exec_driver_sql("DROP VIEW IF EXISTS temp.journal")
            upgrade(connection)
        file.version = schema.FORMAT_VERSION
