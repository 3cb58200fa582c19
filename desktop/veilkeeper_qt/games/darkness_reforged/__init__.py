"""The window's parts for Darkness Reforged. Pages and dialogs are imported when they are first opened."""

from functools import cached_property
from typing import TYPE_CHECKING

from veilkeeper.core.sheet.blocks import Action
from veilkeeper.games.darkness_reforged.rules.records import Debt
from veilkeeper_qt.games.darkness_reforged.banner import DarknessBanner
from veilkeeper_qt.games.darkness_reforged.tray import DarknessChoices, DarknessStakes
from veilkeeper_qt.games.panels import Panels
from veilkeeper_qt.session.session import GM_SCREEN, Page, Session

if TYPE_CHECKING:
    from veilkeeper_qt.games.darkness_reforged.downtime.page import DowntimePage
    from veilkeeper_qt.games.darkness_reforged.group_page import GroupPage


class DarknessPanels(Panels):
    def __init__(self, session: Session) -> None:
        super().__init__(
            session, banner=DarknessBanner(session), stakes=DarknessStakes(session), choices=DarknessChoices(session)
        )
        session.record_pages["debts"] = "group"

    def pages(self) -> list[Page]:
        return [
            Page("downtime", "Downtime", lambda _: self._downtime_page),
            Page("group", "Debts and Acts", lambda _: self._group_page, group=GM_SCREEN),
        ]

    def act(self, action: Action) -> None:
        if action.name == "end_round":
            self.session.go("downtime")
            self._downtime_page.turn_to_changes()
        elif action.name == "debts":
            self.session.go("group")
            self._group_page.turn_to_debts()
        elif action.name == "debt_scene":
            self.session.attempt(lambda: self._show_scene(action.subject[1]))
        elif action.name == "advance":
            from veilkeeper_qt.games.darkness_reforged.advance import AdvanceDialog

            AdvanceDialog(self.session, action.subject[1]).open()
        else:
            from veilkeeper_qt.games.darkness_reforged.loops.dialog import edit_loop

            edit_loop(self.session, action.subject[1], action.subject[-1] if action.name == "rework_loop" else None)

    def _show_scene(self, debt_id: str) -> None:
        session = self.session
        if origin := session.seat.origin(session.state.need(Debt, debt_id)):
            session.show_entry(origin.entry.id)
        else:
            session.told.emit("The story does not tell how this Debt came about.")

    @cached_property
    def _downtime_page(self) -> "DowntimePage":
        from veilkeeper_qt.games.darkness_reforged.downtime.page import DowntimePage

        return DowntimePage(self.session)

    @cached_property
    def _group_page(self) -> "GroupPage":
        from veilkeeper_qt.games.darkness_reforged.group_page import GroupPage

        return GroupPage(self.session)


PANELS = DarknessPanels
