"""Each game's dialogs and panels, imported only for the game that is open."""

from importlib import import_module

from veilkeeper_qt.desk import Desk
from veilkeeper_qt.games.panels import Panels


def panels_for(desk: Desk) -> Panels:
    panels: type[Panels] = import_module(f"{__name__}.{desk.bridge.game.id.replace('-', '_')}").PANELS
    return panels(desk)
