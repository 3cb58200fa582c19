"""Starting a fight."""

from veilkeeper.core.records import Figure
from veilkeeper.games.opposed_d6.character import actor_of
from veilkeeper.games.opposed_d6.fight import StartFight
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.games.fights.start_dialog import SidesDialog
from veilkeeper_qt.games.opposed_d6.npcs import AddNpcDialog


class StartFightDialog(SidesDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Characters")
        self.body.addSpacing(12)
        self.admit()

    def opening(self) -> StartFight:
        return StartFight(members=self.party.ticked() + self.foes.ticked(), ends_chase=True)

    def npc_dialog(self) -> AddNpcDialog:
        return AddNpcDialog(self.desk, self)

    def wear(self, npc: Figure) -> str:
        return "defeated" if actor_of(self.desk.state, npc.id).defeated else ""
