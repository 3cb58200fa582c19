"""The menu bar. Commands that must work while typing are on Ctrl or function keys."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from veilkeeper.core.by_hand import Reorder
from veilkeeper.core.moves import Move, Redo, Undo
from veilkeeper.core.records import Character
from veilkeeper.core.words import shortened
from veilkeeper.story.cast import DeleteCharacter, DuplicateCharacter, SetPortrait, SetPresence
from veilkeeper_qt.desk import SHEET
from veilkeeper_qt.shell.menus.entries import add
from veilkeeper_qt.shell.menus.go import fill_go_menu
from veilkeeper_qt.shell.menus.view import add_table_menu, add_view_menu
from veilkeeper_qt.shell.workspace.pages import BACKUPS
from veilkeeper_qt.shell.workspace.workspace import Workspace
from veilkeeper_qt.widgets.labels import literal

if TYPE_CHECKING:
    from veilkeeper_qt.shell.window import MainWindow


def fill_menu_bar(window: "MainWindow", workspace: Workspace | None) -> None:
    bar = window.menuBar()
    for old in bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        old.clear()
        old.deleteLater()
    bar.clear()
    file = bar.addMenu("&File")
    add(file, "&New campaign…", window.commands.new_campaign, "Ctrl+Shift+N")
    add(file, "&Open a campaign…", window.commands.choose_campaign, "Ctrl+O")
    add(file, "Import a campaign from &JSON…", window.commands.restore_campaign)
    if workspace:
        add(file, "&Save a copy elsewhere…", window.rescue.save_copy)
        add(file, "Bac&kups", partial(workspace.show_page, BACKUPS))
        add(file, "&Close the campaign", window.show_welcome, "Ctrl+W")
        file.addSeparator()
        add(file, "&Import characters…", workspace.transfers.choose_imports, "Ctrl+I")
        add(file, "Import random &tables…", workspace.transfers.choose_imports)
        add(file, "&Export the campaign…", workspace.transfers.export_campaign)
        add(file, "Export the party as CS&V…", workspace.transfers.export_party)
        add(file, "Export the c&hronicle…", workspace.export_chronicle)
        add(file, "&Print…", workspace.print_sheets, "Ctrl+P")
        _CampaignMenus(window, workspace)
        fill_go_menu(bar.addMenu("&Go"), workspace)
        add_table_menu(window)
    add_view_menu(window)
    add(file, "Print a &blank sheet…", window.commands.print_blank)
    file.addSeparator()
    add(file, "&Quit", window.close, "Ctrl+Q")
    manual = bar.addMenu("&Help")
    add(manual, "&Help on this screen", window.commands.show_manual, "F1")
    add(manual, "Find &anything…", partial(_find, window), "Ctrl+K")
    add(manual, "&Five-minute start", partial(window.commands.show_manual, "start"))
    add(manual, "&Keys", partial(window.commands.show_manual, "keys"))


def _find(window: "MainWindow") -> None:
    from veilkeeper_qt.shell.menus.quick_find import QuickFind

    if not any(each.isVisible() for each in window.findChildren(QuickFind)):
        QuickFind(window)


class _CampaignMenus(QObject):
    def __init__(self, window: "MainWindow", workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._desk, self._bridge = workspace, workspace.desk, workspace.bridge
        self._commands = window.commands
        bar, standard = window.menuBar(), QKeySequence.StandardKey
        edit = bar.addMenu("&Edit")
        # Both stay enabled, since there may be typing to take back that is not saved yet.
        self._undo = add(edit, "", partial(self._retrace, Undo()), standard.Undo)
        self._redo = add(edit, "", partial(self._retrace, Redo()), standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        edit.aboutToShow.connect(self._name_steps)
        self._name_steps()

        self._character = bar.addMenu("&Character")
        add(self._character, "&New character…", workspace.panels.new_character, "Ctrl+N")
        add(self._character, "Next character", partial(self._step, 1), "Ctrl+PgDown")
        add(self._character, "Previous character", partial(self._step, -1), "Ctrl+PgUp")
        self._character.addSeparator()
        self._fixed = len(self._character.actions())
        self._character.aboutToShow.connect(self._fill_character_menu)
        roster, more = workspace.sidebar.roster, workspace.sidebar.more
        roster.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        roster.customContextMenuRequested.connect(lambda at: self._character.popup(roster.mapToGlobal(at)))
        more.clicked.connect(lambda: self._character.popup(more.mapToGlobal(QPoint(0, more.height()))))

        play = bar.addMenu("&Play")
        add(play, "&Roll", workspace.panels.stakes.roll, "F5")
        for index in range(9):
            shortcut = QShortcut(QKeySequence(f"Ctrl+{index + 1}"), workspace)
            shortcut.activated.connect(partial(workspace.panels.ready_at, index))
        add(play, "Throw &free d6s…", workspace.play.throw_free_dice, "F6")
        add(play, "&Write in the journal", workspace.write, "F2")
        play.addSeparator()
        animated = add(play, "&Animate the dice", lambda: window.set_animated(animated.isChecked()))
        animated.setCheckable(True)
        animated.setChecked(self._bridge.animated)

    def _retrace(self, move: Undo | Redo) -> None:
        if outcome := self._bridge.perform(move):
            self._desk.told.emit(
                f"{'Undone' if isinstance(move, Undo) else 'Done again'}: {shortened(outcome.label, 80)}"
            )

    def _name_steps(self) -> None:
        steps = ((self._undo, "&Undo", self._bridge.undo_step), (self._redo, "&Redo", self._bridge.redo_step))
        for action, verb, step in steps:
            action.setText(f"{verb}: {literal(shortened(step.label))}" if step else verb)

    def _step(self, by: int) -> None:
        if ids := [character.id for character in self._desk.state.all(Character)]:
            self._desk.select(ids[(ids.index(self._desk.character_id) + by) % len(ids)])
            self._desk.go(SHEET)

    def _fill_character_menu(self) -> None:
        menu, transfers = self._character, self._workspace.transfers
        for action in menu.actions()[self._fixed :]:
            menu.removeAction(action)
            action.deleteLater()
        if (character := self._desk.character(Character)) is None:
            return
        who, everyone = character.id, self._desk.state.all(Character)
        place = everyone.index(character)
        add(menu, "Choose a &portrait…", transfers.choose_portrait)
        self._offer("Remove the portrait", SetPortrait(character=who), bool(character.portrait))
        add(menu, "&Export as JSON…", transfers.export_character)
        self._offer("&Duplicate", DuplicateCharacter(character=who))
        add(menu, "&Copy into another campaign…", self._commands.copy_character)
        self._offer("Move &up", Reorder(path=character.key, position=max(place - 1, 0)), place > 0)
        self._offer("Move do&wn", Reorder(path=character.key, position=place + 1), place + 1 < len(everyone))
        menu.addSeparator()
        self._offer("Mark as &here", SetPresence(character=who, presence="here"), not character.here)
        self._offer("Mark as &away", SetPresence(character=who, presence="away"), not character.away)
        self._offer("&Retire", SetPresence(character=who, presence="retired"), not character.retired)
        add(menu, "De&lete", partial(self._delete, character))

    def _offer(self, text: str, move: Move, enabled: bool = True) -> None:
        add(self._character, text, partial(self._bridge.perform, move)).setEnabled(enabled)

    def _delete(self, character: Character) -> None:
        if self._bridge.perform(DeleteCharacter(character=character.id)):
            self._desk.told.emit(f"{character.name} is in the bin. Undo, or the Bin page, brings them back.")
