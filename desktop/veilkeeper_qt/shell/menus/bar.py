"""The menu bar. Commands that must work while typing are on Ctrl or function keys."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from veilkeeper_qt.shell.menus.character import CharacterMenu
from veilkeeper_qt.shell.menus.edit import EditMenu
from veilkeeper_qt.shell.menus.entries import add, add_ticked
from veilkeeper_qt.shell.menus.go import fill_go_menu
from veilkeeper_qt.shell.menus.table import fill_table_menu
from veilkeeper_qt.shell.menus.view import fill_view_menu
from veilkeeper_qt.shell.workspace.pages import BACKUPS
from veilkeeper_qt.shell.workspace.workspace import Workspace

if TYPE_CHECKING:
    from veilkeeper_qt.shell.window import MainWindow


def fill_menu_bar(window: "MainWindow", workspace: Workspace | None) -> None:
    bar = window.menuBar()
    for old in bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        old.clear()
        old.deleteLater()
    bar.clear()
    _fill_file_menu(bar.addMenu("&File"), window, workspace)
    if workspace:
        EditMenu(bar.addMenu("&Edit"), workspace)
        CharacterMenu(bar.addMenu("&Character"), workspace, window.commands)
        _fill_play_menu(bar.addMenu("&Play"), window, workspace)
        fill_go_menu(bar.addMenu("&Go"), workspace)
        fill_table_menu(bar.addMenu("&Table"), window)
    fill_view_menu(bar.addMenu("&View"), window)
    _fill_help_menu(bar.addMenu("&Help"), window)


def _fill_file_menu(menu: QMenu, window: "MainWindow", workspace: Workspace | None) -> None:
    add(menu, "&New campaign…", window.commands.new_campaign, "Ctrl+Shift+N")
    add(menu, "&Open a campaign or a sheet…", window.commands.choose_campaign, "Ctrl+O")
    add(menu, "Import a campaign from &JSON…", window.commands.restore_campaign)
    if workspace:
        add(menu, "&Save a copy elsewhere…", window.rescue.save_copy)
        add(menu, "Bac&kups", partial(workspace.show_page, BACKUPS))
        add(menu, "&Close the campaign", window.show_welcome, "Ctrl+W")
        menu.addSeparator()
        add(menu, "&Import characters…", workspace.transfers.choose_imports, "Ctrl+I")
        add(menu, "Import random &tables…", workspace.transfers.choose_imports)
        add(menu, "&Export the campaign…", workspace.transfers.export_campaign)
        add(menu, "Export the party as CS&V…", workspace.transfers.export_party)
        add(menu, "Export the c&hronicle…", workspace.export_chronicle)
        add(menu, "&Print…", workspace.print_sheets, "Ctrl+P")
    add(menu, "Print a &blank sheet…", window.commands.print_blank)
    menu.addSeparator()
    add(menu, "&Quit", window.close, "Ctrl+Q")


def _fill_play_menu(menu: QMenu, window: "MainWindow", workspace: Workspace) -> None:
    add(menu, "&Roll", workspace.panels.stakes.roll, "F5")
    for index in range(9):
        shortcut = QShortcut(QKeySequence(f"Ctrl+{index + 1}"), workspace)
        shortcut.activated.connect(partial(workspace.panels.ready_at, index))
    add(menu, "Throw &free d6s…", workspace.play.throw_free_dice, "F6")
    add(menu, "&Write in the journal", workspace.write, "F2")
    menu.addSeparator()
    animated = add_ticked(
        menu, "&Animate the dice", lambda: window.set_animated(animated.isChecked()), workspace.bridge.animated
    )


def _fill_help_menu(menu: QMenu, window: "MainWindow") -> None:
    add(menu, "&Help on this screen", window.commands.show_manual, "F1")
    add(menu, "Find &anything…", partial(_find, window), "Ctrl+K")
    add(menu, "&Five-minute start", partial(window.commands.show_manual, "start"))
    add(menu, "&Keys", partial(window.commands.show_manual, "keys"))


def _find(window: "MainWindow") -> None:
    from veilkeeper_qt.shell.menus.quick_find import QuickFind

    if not any(each.isVisible() for each in window.findChildren(QuickFind)):
        QuickFind(window)
