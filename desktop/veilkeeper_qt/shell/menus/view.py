"""The View and Table menus."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from veilkeeper_qt import theme
from veilkeeper_qt.shell.menus.entries import add
from veilkeeper_qt.shell.settings import TEXT_SIZES
from veilkeeper_qt.shell.sharing import displays
from veilkeeper_qt.widgets.labels import literal

if TYPE_CHECKING:
    from veilkeeper_qt.shell.window import MainWindow

_TURNS = ("&Upright", "A quarter turn &right", "Upside &down", "A quarter turn &left")


def add_view_menu(window: "MainWindow") -> None:
    menu, now = window.menuBar().addMenu("&View"), window.settings.now
    themes = QActionGroup(menu)
    for name, title in theme.THEMES.items():
        themes.addAction(_ticked(menu, f"&{title}", partial(window.set_look, theme=name), name == now.theme))
    menu.addSeparator()
    larger = next((size for size in TEXT_SIZES if size > now.text_size), TEXT_SIZES[-1])
    smaller = next((size for size in reversed(TEXT_SIZES) if size < now.text_size), TEXT_SIZES[0])
    add(menu, "Lar&ger text", partial(window.set_look, text_size=larger), "Ctrl++", "Ctrl+=")
    add(menu, "&Smaller text", partial(window.set_look, text_size=smaller), "Ctrl+-")
    add(menu, "&Usual text", partial(window.set_look, text_size=100), "Ctrl+0")
    sizes = menu.addMenu("&Text size")
    group = QActionGroup(sizes)
    for size in TEXT_SIZES:
        group.addAction(_ticked(sizes, f"{size} %", partial(window.set_look, text_size=size), size == now.text_size))


def add_table_menu(window: "MainWindow") -> None:
    menu, sharing = window.menuBar().addMenu("&Table"), window.sharing
    shown = _ticked(menu, "&Table view", sharing.toggle, False, "F7")
    places, turns = menu.addMenu("Show it &on"), menu.addMenu("&Rotate it")
    blank = _ticked(menu, "&Blank it", sharing.toggle_blank, False, "F8")
    menu.addSeparator()
    boundaries = _ticked(menu, "Show warnings, &Lines and Veils", sharing.toggle_boundaries, False)
    add(menu, "&X-Card", sharing.toggle_x_card, "F9").setAutoRepeat(False)
    group = QActionGroup(turns)
    for quarters, title in enumerate(_TURNS):
        chosen = quarters == window.settings.now.table_turns % 4
        group.addAction(_ticked(turns, title, partial(sharing.turn_to, quarters), chosen))

    def tick() -> None:
        shown.setChecked(bool(sharing.table))
        blank.setChecked(sharing.blank)
        boundaries.setChecked(sharing.boundaries_up)

    menu.aboutToShow.connect(tick)
    places.aboutToShow.connect(partial(_list_displays, window, places))


def _list_displays(window: "MainWindow", menu: QMenu) -> None:
    menu.clear()
    now, place, areas = window.settings.now, window.sharing.place, displays.plugged_in()
    for name, area in areas.items():
        chosen = not now.table_windowed and (name == now.table_display or len(areas) == 1)
        # The only display is the GM's too, and must not be remembered as the players'.
        choose = partial(place, table_windowed=False, table_display=name if len(areas) > 1 else now.table_display)
        _ticked(menu, f"{literal(name)} ({area.width()}×{area.height()})", choose, chosen)
    _ticked(menu, "An ordinary &window", partial(place, table_windowed=True), now.table_windowed)


def _ticked(menu: QMenu, text: str, run: Callable[[], object], ticked: bool, *keys: str) -> QAction:
    action = add(menu, text, run, *keys)
    action.setCheckable(True)
    action.setChecked(ticked)
    action.setAutoRepeat(False)
    return action
