"""Starting a fight, adding NPCs, and rolling their morale."""

from typing import get_args

from veilkeeper.core.words import capital, shortened
from veilkeeper.games.opposed_d6.character import POINTS_PER_LEVEL, TOP_LEVEL, Ability, AddNpc, Morale, Npc
from veilkeeper.games.opposed_d6.fight import StartFight, fighters
from veilkeeper.games.opposed_d6.morale import BREAKS, FLEES_ON, BrokenMorale, MoraleCheck, RerollMorale, morale_odds
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.games.opposed_d6.table_dice import Roster, TableDice
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox, Picker
from veilkeeper_qt.widgets.labels import caption
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.odds_bar import OddsBar
from veilkeeper_qt.widgets.stepper import Stepper


class StartFightDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Start a fight", "Who is in it? Others can join later.", main="Start the fight")
        self._desk, self._roster = desk, Roster()
        self.body.addLayout(column(self._roster, 24))
        self.footer.insertWidget(0, Button("+ NPC…", self._add_npc))
        self._offer()
        self.main_button.setFocus()

    def confirm(self) -> None:
        self._desk.bridge.attempt(StartFight(members=self._roster.ticked()))
        self._desk.go("fight")

    def _offer(self) -> None:
        self._roster.offer(fighters(self._desk.state))

    def _add_npc(self) -> None:
        dialog = AddNpcDialog(self._desk)
        dialog.setParent(self, dialog.windowFlags())
        dialog.accepted.connect(self._offer)
        dialog.open()


class AddNpcDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "New NPC", "A group that acts as one can be one NPC.", main="Add the NPC")
        self._desk = desk
        self._name = LineBox("Name", "fiction", name="NPC’s name")
        self._abilities = LineBox("Abilities, with commas between", name="Abilities")
        self._level, self._armor = (
            Stepper("Level", 1, TOP_LEVEL, 1, label="Level"),
            Stepper("Armor", 0, 999, label="Armor"),
        )
        self._hit_points = Stepper("Hit points", 1, 9999, POINTS_PER_LEVEL, label="Hit points")
        self._morale = Picker("Morale", ((each, capital(each)) for each in get_args(Morale)))
        self._morale.set_value("normal")
        self._level.valueChanged.connect(self._suggest_hit_points)
        self._suggested = POINTS_PER_LEVEL
        numbers = row(self._level, self._hit_points, self._armor, None)
        self.body.addLayout(column(self._name, numbers, self._abilities, row(caption("Morale"), self._morale, None)))
        self._name.setFocus()

    def confirm(self) -> None:
        names = filter(None, map(str.strip, self._abilities.text().split(",")))
        self._desk.bridge.attempt(
            AddNpc(
                name=self._name.text().strip(),
                level=self._level.value(),
                armor=self._armor.value(),
                hit_points=self._hit_points.value(),
                morale=self._morale.value(),
                abilities=tuple(Ability(name=name) for name in names),
            )
        )

    def _suggest_hit_points(self, level: int) -> None:
        if self._hit_points.value() == self._suggested:
            self._suggested = level * POINTS_PER_LEVEL
            self._hit_points.setValue(self._suggested)


class MoraleDialog(Dialog):
    def __init__(self, desk: Desk, npc: Npc) -> None:
        intro = (
            "Roll when NPCs lose their leader, half their number or their cause. "
            f"{capital(npc.morale)} morale breaks on {FLEES_ON[npc.morale]} or less."
            + " The −1 for conditions is counted."
            * bool(npc.penalty)
        )
        super().__init__(desk.window, f"Morale: {shortened(npc.name)}", intro, main="Roll morale")
        self._desk, self._npc = desk, npc
        self._breaking = Picker("If it breaks", ((way, capital(words)) for way, words in BREAKS.items()))
        self._dice, odds = TableDice(desk, "Morale face", "A real die’s face"), OddsBar()
        odds.show_odds(morale_odds(npc))
        self.body.addLayout(column(odds, row(caption("If it breaks"), self._breaking, None), self._dice))
        self._dice.box.setFocus()
        if (failed := desk.state.get(BrokenMorale)) and failed.npc == npc.id and npc.luck_points.max:
            luck = Button(f"Luck: re-roll the {failed.face}", lambda: self.attempt(self._spend_luck))
            luck.close_for(desk.bridge.why_not(RerollMorale(npc=npc.id)))
            self.footer.insertWidget(0, luck)

    def confirm(self) -> None:
        face, secret = self._dice.face(), self._dice.secret.isChecked()
        self._desk.bridge.attempt(
            MoraleCheck(npc=self._npc.id, breaking=self._breaking.value(), face=face, secret=secret)
        )

    def _spend_luck(self) -> None:
        self._desk.bridge.attempt(RerollMorale(npc=self._npc.id, face=self._dice.face()))
        self.accept()
