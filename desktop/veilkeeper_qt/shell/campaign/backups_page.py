"""A campaign's backups: as a page while it is open, and as an offer when it will not open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper.core.refusal import Refusal
from veilkeeper.store.backups.making import Backup, backups_folder, backups_of, newest_good_backup, restore_backup
from veilkeeper.store.file.errors import Damaged
from veilkeeper.store.file.os_errors import is_missing
from veilkeeper_qt.shell.campaign.current import CurrentCampaign
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.labels import Label, caption, remark
from veilkeeper_qt.widgets.layout import card, clear, column, page, row

_INTRO = (
    "One is made when the campaign opens, every ten minutes, and when it closes, if anything has changed. "
    "Restoring one keeps the file that it replaces."
)
_NONE_YET = "Each backup will be listed here with its date and what it holds, ready to restore."
_ELSEWHERE = "In case this disk fails, save a copy elsewhere."


def backups_page(current: CurrentCampaign) -> QWidget:
    return page("Backups", _INTRO, _BackupList(current))


def offer_backups(parent: QWidget, current: CurrentCampaign, path: Path, refusal: Refusal) -> None:
    if not (_is_lost(path, refusal) and (newest := newest_good_backup(path))):
        return
    intro = refusal.reason + (" Restoring a backup keeps that file beside it." if path.exists() else "")
    dialog = Dialog(parent, "There is a backup", intro, main="Restore the newest", cancel="Not now", width=640)
    dialog.accepted.connect(partial(_restore, current, path, newest))

    def take(backup: Backup) -> None:
        dialog.reject()
        _restore(current, path, backup)

    dialog.body.addWidget(caption("The newest good backup"))
    dialog.body.addWidget(_card(newest))
    if older := [backup for backup in backups_of(path) if backup.time < newest.time]:
        dialog.body.addWidget(caption("Older"))
        for backup in older:
            dialog.body.addWidget(_card(backup, take))
    dialog.body.addStretch(1)
    dialog.open()
    dialog.main_button.setFocus()


class _BackupList(QFrame):
    def __init__(self, current: CurrentCampaign) -> None:
        super().__init__()
        self._current = current
        self._listed: Sequence[Backup] | None = None
        self._cards, self._news = column(), remark()
        buttons = (
            Button("Back up now", self._back_up, "main"),
            Button("Save a copy elsewhere…", current.rescue.save_copy),
        )
        self.setLayout(column(row(*buttons, (self._news, 1)), self._cards, gap=10))
        current.backups.finished.connect(self._finished)
        current.backups.failed.connect(self._news.clear)

    def showEvent(self, event: QShowEvent) -> None:
        self._news.clear()
        self._list()
        super().showEvent(event)

    def _back_up(self) -> None:
        if self._current.session:
            self._current.session.bridge.settle()
        self._news.setText("Backing up…")
        self._current.backups.now()

    def _finished(self, made: bool) -> None:
        if self.isVisible():
            self._news.setText("Backed up and checked." if made else "The newest backup has everything.")
            self._list()

    def _list(self) -> None:
        if self._current.session is None:
            return
        path = self._current.session.bridge.campaign.path
        if (backups := backups_of(path)) != self._listed:
            self._listed = backups
            clear(self._cards)
            for backup in backups:
                self._cards.addWidget(_card(backup, partial(_restore, self._current, path)))
            if not backups:
                self._cards.addWidget(card(Label("No backup yet", "display", 18), remark(_NONE_YET), gap=0))
            self._cards.addWidget(remark(f"Backups go in {backups_folder()}, on this computer. {_ELSEWHERE}"))


def _card(backup: Backup, take: Callable[[Backup], object] | None = None) -> QFrame:
    when = _when(backup)
    line = row((column(Label(when, "display", 18), Label(backup.summary, tone="quiet", wrap=True), gap=0), 1))
    if take:
        line.addWidget(button := Button("Restore", partial(take, backup)))
        button.setAccessibleName(f"Restore the backup of {when}")
    return card(line)


def _when(backup: Backup) -> str:
    return f"{backup.time.day} {backup.time:%B %Y, %H:%M}"


def _is_lost(path: Path, refusal: Refusal) -> bool:
    """A file that is only busy, or from a newer Veilkeeper, must not be traded for an older one."""
    try:
        with path.open("rb") as stream:
            return isinstance(refusal, Damaged) or stream.read(15) != b"SQLite format 3"
    except OSError as error:
        # Without its folder, it is more likely on a drive that is not plugged in.
        return is_missing(error) and path.parent.is_dir()


def _restore(current: CurrentCampaign, path: Path, backup: Backup) -> None:
    is_open = current.session is not None and current.session.bridge.campaign.path == path
    if is_open:
        if not current.rescue.may_leave(partial(_restore, current, path, backup)):
            return
        # A parting backup could thin away the very one that was chosen.
        current.backups.follow(None)
        current.close()
    try:
        kept = restore_backup(backup, path)
    except Refusal as refusal:
        if is_open and not current.open(path):
            current.leave()
        current.complain(refusal)
        return
    word = f"Restored the backup of {_when(backup)}." + (
        f" The file that it replaced is kept as {kept}." if kept else ""
    )
    warning = current.settings.now.word
    current.settings.change(word=f"{word} {warning}".strip())
    if not current.open(path):
        if is_open:
            current.leave()
    elif not warning:
        current.notice.tell(word)  # By itself it is good news, and no alarm.
