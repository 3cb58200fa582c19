"""The library: every campaign, a search, and what can be done with the chosen one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QApplication, QCheckBox, QFrame, QMenu

from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange import copying
from veilkeeper.exchange.library import library, matches
from veilkeeper.store.home import campaigns_folder
from veilkeeper.store.library import Summary
from veilkeeper_qt.shell.campaign.current import CurrentCampaign
from veilkeeper_qt.shell.library.dialogs import CopyDialog, RenameDialog
from veilkeeper_qt.shell.library.rows import LibraryList
from veilkeeper_qt.widgets.announcer import announce_choice
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import caption, remark
from veilkeeper_qt.widgets.layout import Flow, column, row
from veilkeeper_qt.widgets.menus import add

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_PAUSE_MS = 150


class Library(QFrame):
    def __init__(self, current: CurrentCampaign, summaries: list[Summary]) -> None:
        super().__init__()
        self._current, self._settings, self._summaries = current, current.settings, summaries
        self._unread = any(each.unread for each in summaries)
        self.search = LineBox("Search by campaign, character or game", name="Search the library")
        self.list, self._show_archive, self._empty = LibraryList(), QCheckBox(), remark()
        self._open = self._button("Open", self._open_campaign, "main")
        self._rename = self._button("Rename…", lambda summary: self._ask(RenameDialog(self, summary)))
        self._duplicate = self._button("Duplicate", self._make_duplicate)
        self._copy = self._button("Copy a character…", self._copy_character)
        self._archive = self._button("Archive", self._toggle_archived)
        self._forget = self._button("Forget", self._forget_campaign)
        self._buttons = self._open, self._rename, self._duplicate, self._copy, self._archive, self._forget
        heading = row(caption("Your campaigns"), None, self._show_archive)
        self.setLayout(column(heading, self.search, self._empty, (self.list, 1000), Flow(*self._buttons), None))
        self.setFocusProxy(self.search)

        self.search.installEventFilter(self)
        self.search.textChanged.connect(lambda: self._show())
        self.search.returnPressed.connect(self._open.click)
        self._show_archive.toggled.connect(lambda: self._show())
        self.list.activated.connect(self._open.click)
        self.list.selectionModel().currentChanged.connect(self._offer)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._pop_up)
        QShortcut(QKeySequence("F2"), self).activated.connect(self._rename.click)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self._show()

    def reload(self, chosen: str = "") -> None:
        self._settings.catch_up()
        self._summaries = library(self._settings.now.recent)
        self._show(chosen or (self.list.chosen.path if self.list.chosen else ""))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._unread:
            self._unread = False
            QTimer.singleShot(_PAUSE_MS, self, self.reload)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            QApplication.sendEvent(self.list, event)
            announce_choice(self.list)
            return True
        return super().eventFilter(watched, event)

    def _button(self, text: str, act: Callable[[Summary], object], look: str = "") -> Button:
        return Button(text, partial(self._act, act), look)

    def _act(self, act: Callable[[Summary], object]) -> None:
        try:
            if self.list.chosen:
                act(self.list.chosen)
        except Refusal as refusal:
            self._current.complain(refusal)
            self.reload()

    def _show(self, chosen: str = "") -> None:
        search, archived = self.search.text().strip(), set(self._settings.now.archived)
        in_archive = sum(each.path in archived for each in self._summaries)
        self._show_archive.setText(f"Archived ({in_archive:,})")
        self._show_archive.setVisible(bool(in_archive))
        if not in_archive:
            self._show_archive.setChecked(False)
        wanted = self._show_archive.isChecked()
        shown = [each for each in self._summaries if (each.path in archived) == wanted]
        if search:
            # A search looks in the archive too, since nobody remembers what they put there.
            shown += (each for each in self._summaries if each.path in archived and not wanted)
            shown = [each for each in shown if matches(each, search)]
        self.list.show_campaigns(shown, archived, chosen)
        nothing = (
            "No campaign, character or game has that name." if search else "There is no campaign here yet. Begin one."
        )
        self._empty.say("" if shown else nothing)
        self._offer()

    def _offer(self) -> None:
        if (summary := self.list.chosen) is None:
            for button in self._buttons:
                button.close_for("Choose a campaign first.")
            return
        # Opening stays possible: the drive may be back, or the other program done.
        for button in (self._open, self._archive):
            button.close_for("")
        for button in (self._rename, self._duplicate):
            button.close_for(summary.problem)
        self._copy.close_for(summary.problem or ("" if summary.faces else "This campaign has no characters."))
        self._archive.set_label("Bring back" if summary.path in self._settings.now.archived else "Archive")
        own = not summary.missing and Path(summary.path).parent == campaigns_folder().resolve()
        self._forget.close_for("The library lists every file in its own folder. Archive it instead." if own else "")

    def _pop_up(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for button in self._buttons:
            add(menu, button.text(), button.click).setEnabled(button.isEnabled())
        menu.popup(self.list.viewport().mapToGlobal(at))

    def _ask(self, dialog: Dialog) -> None:
        dialog.accepted.connect(self.reload)
        dialog.open()

    def _open_campaign(self, summary: Summary) -> None:
        if not self._current.open(Path(summary.path)):
            self.reload()

    def _make_duplicate(self, summary: Summary) -> None:
        copy = copying.duplicate(Path(summary.path), {each.name for each in self._summaries})
        self._show_archive.setChecked(False)
        self.reload(os.path.realpath(copy))

    def _copy_character(self, summary: Summary) -> None:
        self._ask(CopyDialog(self, summary, self._summaries, self._current.notice.tell))

    def _toggle_archived(self, summary: Summary) -> None:
        archived = summary.path not in self._settings.now.archived
        self._settings.archive(summary.path, archived=archived)
        self._current.notice.tell(f"{summary.name} is {'in' if archived else 'out of'} the archive.")
        self._show(summary.path)

    def _forget_campaign(self, summary: Summary) -> None:
        self._settings.forget(summary.path)
        self._current.notice.tell(f"{summary.name} is off the list. No file was deleted.")
        self.reload()
