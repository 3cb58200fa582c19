"""The page for the group, its Cover and its Debts."""

from PySide6.QtWidgets import QScrollArea

from veilkeeper.games.darkness_reforged.group_sheet import group_rows
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.sheet.view import BlocksView
from veilkeeper_qt.widgets.page import page

_INTRO = "Cover keeps the City from noticing you, and anyone may burn it to pay a Cost. What goes unpaid is owed."


def group_page(desk: Desk) -> QScrollArea:
    return page("Group and Debts", _INTRO, BlocksView(desk, group_rows))
