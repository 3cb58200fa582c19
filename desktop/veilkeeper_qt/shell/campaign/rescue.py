"""What the window does when the open campaign's file cannot be written, or is no longer the same file."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from veilkeeper.campaign import Campaign
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.files import file_name
from veilkeeper.store.file.errors import Damaged, FileError
from veilkeeper.store.home import unused_campaign_path
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.shell.campaign.backing_up import BACKUPS
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.files import Pickers, announce_saved
from veilkeeper_qt.widgets.notice import Notice

SAVE_A_COPY = "Save a copy elsewhere…"
_SHOW_BACKUPS = "Show the backups"
_LARGE = 4_000_000
"""Bytes. A larger campaign that is in good health is copied in another thread."""
_LACKS = " It has every sheet and the latest journal entries, but no undo."


class Rescue(QObject):
    file_changed = Signal()
    """Play goes on in another file."""
    open_wanted = Signal(Path)
    """The file is now another game's, so it must be opened afresh."""

    def __init__(self, parent: QWidget, settings: Settings, notice: Notice, pickers: Pickers) -> None:
        super().__init__(parent)
        self._parent, self._settings, self._notice, self._pickers = parent, settings, notice, pickers
        self.session: Session | None = None
        self._given_up = False

    @property
    def _session(self) -> Session:
        assert self.session is not None
        return self.session

    def offer(self, error: FileError) -> None:
        """A notice and not a dialog, which would swallow the next words of whoever is typing."""
        session = self._session
        actions: dict[str, Callable[[], object]] = {SAVE_A_COPY: self.save_copy}
        if isinstance(error, Damaged):
            actions[_SHOW_BACKUPS] = partial(session.go, BACKUPS)
        elif os.path.isfile(session.bridge.campaign.path):  # noqa: PTH113 (`is_file` raises for a share that has gone)
            actions["Open the new file" if session.bridge.file_is_gone else "Try again"] = self._reopen
        kept = (
            "What you typed is kept here, but not saved."
            if session.bridge.unsaved
            else "Nothing can be saved until this is put right."
        )
        self._notice.tell(f"{error.reason} {kept}", alarm=True, actions=actions)
        # A dialog bars the way to the notice, and closing it would lose what was typed there.
        for dialog in self._dialogs()[-1:]:
            dialog.offer_actions({label: action for label, action in actions.items() if label != _SHOW_BACKUPS})

    def withdraw(self) -> None:
        self._notice.tell(f"{self._session.bridge.campaign.path.name} is being saved again.")
        self._clear_dialogs()

    def save_copy(self, then: Callable[[], object] | None = None) -> None:
        """If the file is failing, play goes on in the copy."""
        name = f"{file_name(self._session.state.name)} (copy).veil"
        self._pickers.save_file("Save a copy", "Campaigns (*.veil)", name, partial(self._copy_to, then))

    def may_leave(self, then: Callable[[], object]) -> bool:
        """Saves what only this window holds. If no disk takes it, the player is asked, and `then` runs after that."""
        given_up, self._given_up = self._given_up, False
        if self.session is None or given_up:
            return True
        bridge = self._session.bridge
        bridge.settle()
        try:
            if not self._file_is_ours() or not bridge.save_unsaved() or isinstance(bridge.file_error, Damaged):
                with Campaign(self._keep_ours()) as copy:
                    bridge.unsaved.save_in(copy)
                self._settings.change(word=f"What could not be saved in its own file was kept in {copy.path}.")
        except Refusal as refusal:
            self._ask(refusal, then)
            return False
        return True

    def _file_is_ours(self) -> bool:
        """Looks afresh, since it may have been written over a moment ago, even by something that is no campaign."""
        bridge = self._session.bridge
        try:
            bridge.campaign.refresh()
        except FileError:
            return False
        return not bridge.file_is_gone

    def _copy_to(self, then: Callable[[], object] | None, path: Path) -> None:
        bridge = self._session.bridge
        bridge.settle()
        source = bridge.campaign.path
        if bridge.file_error or bridge.unsaved or not self._file_is_ours() or source.stat().st_size < _LARGE:
            self._copy_now(then, path)
            return
        from veilkeeper.store.backups.salvage import copy_file
        from veilkeeper_qt.printing.background import BackgroundJob

        def finish(whole: bool) -> None:
            if whole:
                announce_saved(self._parent, path)
            elif self.session and self._session.bridge.campaign.path == source:
                self._copy_now(then, path)
            else:
                self._notice.tell(f"{source.name} is damaged, so no copy was made.", alarm=True)

        job = BackgroundJob(self._parent)
        job.refused.connect(partial(self._notice.tell, alarm=True))
        self._notice.tell("Saving a copy…")
        job.start(lambda _progress: copy_file(source, path), finish)

    def _copy_now(self, then: Callable[[], object] | None, path: Path) -> None:
        bridge = self._session.bridge
        try:
            lacks = "" if bridge.campaign.save_copy(path) else _LACKS
            if not (bridge.file_error or bridge.file_is_gone or bridge.unsaved):
                if lacks:
                    self._notice.tell(f"A copy is in {path}.{lacks}", alarm=True)
                else:
                    announce_saved(self._parent, path)
                return
            self._go_on_in(Campaign(path))
        except Refusal as refusal:
            self._notice.tell(refusal.reason, alarm=True, actions={SAVE_A_COPY: partial(self.save_copy, then)})
            return
        self._notice.tell(f"Saved. Play goes on in {path}.{lacks}", alarm=bool(lacks))
        if then:
            then()

    def _reopen(self) -> None:
        bridge = self._session.bridge
        bridge.settle()
        path = bridge.campaign.path
        try:
            Campaign(path).close()
            # The file that took its place may lack moves that were made here.
            kept = f" What this window held is kept in {self._keep_ours()}." if not self._file_is_ours() else ""
            campaign = Campaign(path)
            if campaign.game.id == bridge.game.id:
                self._go_on_in(campaign)
            else:
                campaign.close()
                self._given_up = not bridge.unsaved
                self.open_wanted.emit(path)
        except Refusal as refusal:
            self.offer(FileError(refusal.reason))
        else:
            self._notice.tell(f"{path.name} is open again.{kept}", alarm=bool(kept))

    def _go_on_in(self, campaign: Campaign) -> None:
        self._session.bridge.go_on_in(campaign)
        self.file_changed.emit()
        self._clear_dialogs()

    def _clear_dialogs(self) -> None:
        for dialog in self._dialogs():
            if dialog.problem.isVisible() and dialog.main_button.isVisible():
                dialog.main_button.setFocus()  # Qt would pass it from the button that goes to Cancel.
            dialog.offer_actions({})
            dialog.problem.say("")

    def _dialogs(self) -> list[Dialog]:
        return [dialog for dialog in self._parent.findChildren(Dialog) if dialog.isVisible()]

    def _keep_ours(self) -> Path:
        campaign = self._session.bridge.campaign
        path = unused_campaign_path(f"{file_name(campaign.path.stem)} (rescued)")
        campaign.save_copy(path)
        return path

    def _ask(self, refusal: Refusal, then: Callable[[], object]) -> None:
        def give_up() -> None:
            self._given_up = True
            then()

        intro = f"Some changes in this window are not in any file, and no copy could be made. {refusal.reason}"
        dialog = Dialog(self._parent, "Not everything is saved", intro, main=SAVE_A_COPY, cancel="Stay", width=600)
        leave = Button("Leave without saving", dialog.reject)
        leave.clicked.connect(give_up)
        dialog.footer.insertWidget(0, leave)
        dialog.accepted.connect(partial(self.save_copy, then))
        dialog.open()
