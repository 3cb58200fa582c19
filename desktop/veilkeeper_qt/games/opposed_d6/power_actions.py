"""The sheet's buttons for powers and recovery. Their dialogs are imported when they are first opened."""

from PySide6.QtWidgets import QWidget

from veilkeeper.core.blocks import Action
from veilkeeper_qt.desk import Desk, Page

POWER_ACTIONS = ("use_power", "rest", "ease", "give_luck", "catalogue")


def act_on_powers(desk: Desk, action: Action) -> None:
    from veilkeeper_qt.games.opposed_d6.power_dialog import PowerDialog
    from veilkeeper_qt.games.opposed_d6.recovery_dialogs import EaseDialog, GiveLuckDialog, RestDialog

    desk.bridge.settle()
    if action.name == "catalogue":
        desk.go(CATALOGUE.key)
    elif action.name == "ease":
        EaseDialog(desk, action.subject[1], action.subject[-1]).open()
    else:
        dialog = PowerDialog if action.name == "use_power" else RestDialog if action.name == "rest" else GiveLuckDialog
        dialog(desk, action.subject[1]).open()


def _catalogue_page(desk: Desk) -> QWidget:
    from veilkeeper_qt.games.opposed_d6.catalogue_page import CataloguePage

    return CataloguePage(desk)


CATALOGUE = Page("catalogue", "Catalogue", _catalogue_page)
