"""A menu that drops from a button."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from veilkeeper_qt.widgets.labels import literal

Entries = Iterable[tuple[str, Callable[[], object]]]


def pop_menu(under: QWidget, *groups: Entries) -> None:
    menu = QMenu(under.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for group in groups:
        for label, take in group:
            menu.addAction(literal(label), take)
        menu.addSeparator()
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))
