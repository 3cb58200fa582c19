"""Opening a campaign file to play in it."""

from pathlib import Path

from veilkeeper.store import schema
from veilkeeper.store.file import CampaignFile
from veilkeeper.store.trouble import explained

_QUICKLY_CHECKED = 4 << 20
"""Bytes. A larger file would slow the start, and is left to the check that its backup gets."""


def ready_to_play(path: Path) -> CampaignFile:
    """In today's format. An older file is backed up and then upgraded, in one transaction or not at all."""
    file = CampaignFile.open(path)
    try:
        with explained(path):
            if path.stat().st_size <= _QUICKLY_CHECKED:
                file.require_sound_pages()
        if file.version < schema.FORMAT_VERSION:
            from veilkeeper.store.backups import back_up
            from veilkeeper.store.upgrading import upgrade

            # The write lock lets no move in between the backup and the upgrade.
            with file.writing() as connection:
                back_up(path)
                upgrade(connection)
            file.version = schema.FORMAT_VERSION
    except BaseException:
        file.close()
        raise
    return file
