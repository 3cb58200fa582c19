"""The menu bar. Commands that must work while typing are on Ctrl or function keys."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from veilkeeper.core.editing.moves import Redo, Undo
from veilkeeper.core.words import shortened
from veilkeeper_qt import theme
from veilkeeper_qt.session.settings import TEXT_SIZES, Settings
from veilkeeper_qt.shell.campaign.backing_up import BACKUPS
from veilkeeper_qt.shell.campaign.current import CurrentCampaign
from veilkeeper_qt.shell.library.commands import Commands
from veilkeeper_qt.shell.menus.character import CharacterMenu
from veilkeeper_qt.shell.sharing import displays
from veilkeeper_qt.shell.sharing.controller import Sharing
from veilkeeper_qt.shell.workspace.workspace import Workspace
from veilkeeper_qt.story.random_tables.keeping import KEEP_KEY, keep_draw
from veilkeeper_qt.widgets.labels import literal
from veilkeeper_qt.widgets.menus import add, add_ticked

_TURNS = ("&Upright", "A quarter turn &right", "Upside &down", "A quarter turn &left")


class Menus:
    def __init__(
        self,
        bar: QMenuBar,
        current: CurrentCampaign,
        commands: Commands,
        sharing: Sharing,
        set_look: Callable[..., None],
        show_manual: Callable[..., None],
    ) -> None:
        self._bar, self._current, self._commands, self._sharing = bar, current, commands, sharing
        self._set_look, self._show_manual = set_look, show_manual

    def fill(self, workspace: Workspace | None) -> None:
        bar, settings = self._bar, self._current.settings
        for old in bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.clear()
            old.deleteLater()
        bar.clear()
        self._fill_file_menu(bar.addMenu("&File"), workspace)
        if workspace:
            EditMenu(bar.addMenu("&Edit"), workspace)
            CharacterMenu(bar.addMenu("&Character"), workspace, self._commands)
            self._fill_play_menu(bar.addMenu("&Play"), workspace)
            fill_go_menu(bar.addMenu("&Go"), workspace)
            fill_table_menu(table := bar.addMenu("&Table"), self._sharing, settings)
            table.addSeparator()
            phones = add_ticked(table, "Let &phones join", workspace.toggle_phones, False)
            table.aboutToShow.connect(lambda: phones.setChecked(bool(workspace.phones.server)))
        _fill_view_menu(bar.addMenu("&View"), settings, self._set_look)
        self._fill_help_menu(bar.addMenu("&Help"))

    def _fill_file_menu(self, menu: QMenu, workspace: Workspace | None) -> None:
        add(menu, "&New campaign…", self._commands.new_campaign, "Ctrl+Shift+N")
        add(menu, "&Open a campaign or a sheet…", self._commands.choose_campaign, "Ctrl+O")
        add(menu, "Import a campaign from &JSON…", self._commands.restore_campaign)
        if workspace:
            add(menu, "&Save a copy elsewhere…", self._current.rescue.save_copy)
            add(menu, "Bac&kups", partial(workspace.show_page, BACKUPS))
            add(menu, "&Close the campaign", self._current.leave, "Ctrl+W")
            menu.addSeparator()
            add(menu, "&Import characters…", workspace.transfers.choose_imports, "Ctrl+I")
            add(menu, "Import random &tables…", workspace.transfers.choose_imports)
            add(menu, "&Export the campaign…", workspace.transfers.export_campaign)
            add(menu, "Export the party as CS&V…", workspace.transfers.export_party)
            add(menu, "Export the c&hronicle…", workspace.export_chronicle)
            add(menu, "&Print…", workspace.print_sheets, "Ctrl+P")
        add(menu, "Print a &blank sheet…", self._commands.print_blank)
        menu.addSeparator()
        add(menu, "&Quit", self._bar.window().close, "Ctrl+Q")

    def _fill_play_menu(self, menu: QMenu, workspace: Workspace) -> None:
        add(menu, "&Roll", workspace.panels.stakes.roll, "F5")
        for index in range(9):
            shortcut = QShortcut(QKeySequence(f"Ctrl+{index + 1}"), workspace)
            shortcut.activated.connect(partial(workspace.panels.ready_at, index))
        add(menu, "&Free dice…", workspace.play.throw_free_dice, "F6")
        add(menu, "&Keep the last draw in the World", partial(keep_draw, workspace.session), KEEP_KEY)
        add(menu, "&Write in the story", workspace.write, "F2")
        menu.addSeparator()

        def set_animated() -> None:
            workspace.bridge.animated = animated.isChecked()
            self._current.settings.change(animated=animated.isChecked())

        animated = add_ticked(menu, "&Animate the dice", set_animated, workspace.bridge.animated)

    def _fill_help_menu(self, menu: QMenu) -> None:
        add(menu, "&Help on this screen", self._show_manual, "F1")
        add(menu, "Find &anything…", self._find, "Ctrl+K")
        add(menu, "&Five-minute start", partial(self._show_manual, "start"))
        add(menu, "&Keys", partial(self._show_manual, "keys"))

    def _find(self) -> None:
        from veilkeeper_qt.shell.menus.quick_find import QuickFind

        window = self._bar.window()
        assert isinstance(window, QMainWindow)
        if not any(each.isVisible() for each in window.findChildren(QuickFind)):
            QuickFind(window, self._current.notice, self._current.session)


def _fill_view_menu(menu: QMenu, settings: Settings, set_look: Callable[..., None]) -> None:
    now = settings.now
    themes = QActionGroup(menu)
    for name, title in theme.THEMES.items():
        themes.addAction(add_ticked(menu, f"&{title}", partial(set_look, theme=name), name == now.theme))
    menu.addSeparator()
    larger = next((size for size in TEXT_SIZES if size > now.text_size), TEXT_SIZES[-1])
    smaller = next((size for size in reversed(TEXT_SIZES) if size < now.text_size), TEXT_SIZES[0])
    add(menu, "Lar&ger text", partial(set_look, text_size=larger), "Ctrl++", "Ctrl+=")
    add(menu, "&Smaller text", partial(set_look, text_size=smaller), "Ctrl+-")
    add(menu, "&Usual text", partial(set_look, text_size=100), "Ctrl+0")
    sizes = menu.addMenu("&Text size")
    group = QActionGroup(sizes)
    for size in TEXT_SIZES:
        group.addAction(add_ticked(sizes, f"{size} %", partial(set_look, text_size=size), size == now.text_size))


class EditMenu(QObject):
    def __init__(self, menu: QMenu, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._session, self._bridge, standard = workspace.session, workspace.bridge, QKeySequence.StandardKey
        # Both stay enabled, since there may be typing to take back that is not saved yet.
        self._undo = add(menu, "", partial(self._retrace, Undo()), standard.Undo)
        self._redo = add(menu, "", partial(self._retrace, Redo()), standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.aboutToShow.connect(self._name_steps)
        self._name_steps()

    def _retrace(self, move: Undo | Redo) -> None:
        if outcome := self._bridge.perform(move):
            self._session.told.emit(
                f"{'Undone' if isinstance(move, Undo) else 'Done again'}: {shortened(outcome.label, 80)}"
            )

    def _name_steps(self) -> None:
        steps = ((self._undo, "&Undo", self._bridge.undo_step), (self._redo, "&Redo", self._bridge.redo_step))
        for action, verb, step in steps:
            action.setText(f"{verb}: {literal(shortened(step.label))}" if step else verb)


def fill_go_menu(menu: QMenu, workspace: Workspace) -> None:
    pages = list(workspace.pages.values())
    titles = _with_letters(page.title for page in pages)
    entries = [add(menu, title, partial(_go, workspace, page.key)) for page, title in zip(pages, titles, strict=True)]
    menu.addSeparator()
    add(menu, "Next page", partial(_turn, workspace, 1), "Ctrl+Tab")
    add(menu, "Previous page", partial(_turn, workspace, -1), "Ctrl+Shift+Tab")
    add(menu, "Next pane", partial(workspace.body.step_part, 1), "F4")
    add(menu, "Previous pane", partial(workspace.body.step_part, -1), "Shift+F4")

    def offer() -> None:
        for page, entry in zip(pages, entries, strict=True):
            entry.setVisible(page.offered(workspace.session.state))

    menu.aboutToShow.connect(offer)


def _go(workspace: Workspace, key: str) -> None:
    workspace.show_page(key)
    workspace.enter_page()


def _turn(workspace: Workspace, by: int) -> None:
    keys = [key for key, page in workspace.pages.items() if page.offered(workspace.session.state)]
    _go(workspace, keys[(keys.index(workspace.page_key) + by) % len(keys)])


def _with_letters(titles: Iterable[str]) -> list[str]:
    """Marks a letter of its own in each title. Initials are given out first."""
    marked = list(titles)
    taken: set[str] = set()
    for reach in (1, None):
        for index, title in enumerate(marked):
            free = (at for at, letter in enumerate(title[:reach].lower()) if letter.isalpha() and letter not in taken)
            if "&" not in title and (at := next(free, None)) is not None:
                taken.add(title[at].lower())
                marked[index] = f"{title[:at]}&{title[at:]}"
    return marked


def fill_table_menu(menu: QMenu, sharing: Sharing, settings: Settings) -> None:
    shown = add_ticked(menu, "&Table view", sharing.toggle, False, "F7")
    places, turns = menu.addMenu("Show it &on"), menu.addMenu("&Rotate it")
    _fill_table_look(menu, sharing, settings)
    blank = add_ticked(menu, "&Blank it", sharing.toggle_blank, False, "F8")
    menu.addSeparator()
    boundaries = add_ticked(menu, "Show warnings, &Lines and Veils", sharing.toggle_boundaries, False)
    add(menu, "&X-Card", sharing.toggle_x_card, "F9").setAutoRepeat(False)
    group = QActionGroup(turns)
    for quarters, title in enumerate(_TURNS):
        chosen = quarters == settings.now.table_turns % 4
        group.addAction(add_ticked(turns, title, partial(sharing.turn_to, quarters), chosen))

    def tick() -> None:
        shown.setChecked(bool(sharing.table))
        blank.setChecked(sharing.blank)
        boundaries.setChecked(sharing.boundaries_up)

    menu.aboutToShow.connect(tick)
    places.aboutToShow.connect(partial(_list_displays, places, sharing, settings))


def _fill_table_look(menu: QMenu, sharing: Sharing, settings: Settings) -> None:
    same = "As this window"
    for title, field, options in (
        ("Its t&heme", "table_theme", {"": same, **theme.THEMES}),
        ("Its text &size", "table_text_size", {0: same, **{size: f"{size} %" for size in TEXT_SIZES}}),
    ):
        group = QActionGroup(inner := menu.addMenu(title))
        for value, label in options.items():
            chosen = value == getattr(settings.now, field)
            group.addAction(add_ticked(inner, label, partial(sharing.restyle, **{field: value}), chosen))

    def keep_controls() -> None:
        sharing.restyle(table_controls=always.isChecked())

    always = add_ticked(menu, "Always show its &controls", keep_controls, settings.now.table_controls)


def _list_displays(menu: QMenu, sharing: Sharing, settings: Settings) -> None:
    menu.clear()
    now, place, areas = settings.now, sharing.place, displays.plugged_in()
    for name, area in areas.items():
        chosen = not now.table_windowed and (name == now.table_display or len(areas) == 1)
        # The only display is the GM's too, and must not be remembered as the players'.
        choose = partial(place, table_windowed=False, table_display=name if len(areas) > 1 else now.table_display)
        ours = len(areas) > 1 and name == sharing.arranger.gm_display(areas)
        swap = " · swaps with this window" if ours else ""
        add_ticked(menu, f"{literal(name)} ({area.width()}×{area.height()}){swap}", choose, chosen)
    add_ticked(menu, "An ordinary &window", partial(place, table_windowed=True), now.table_windowed)
