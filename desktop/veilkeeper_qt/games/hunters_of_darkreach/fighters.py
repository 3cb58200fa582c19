"""Everyone in the fight, with their harm and statuses."""

from PySide6.QtWidgets import QFrame

from veilkeeper.core.by_hand import Set
from veilkeeper.games.hunters_of_darkreach.character import Hunter, Npc
from veilkeeper.games.hunters_of_darkreach.fight import Fight, fighter
from veilkeeper.games.hunters_of_darkreach.turns import JoinFight, MarkOut
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.games.hunters_of_darkreach.statuses import open_status_menu
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.columns import Columns
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.labels import Elided, Label, caption
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.stepper import Stepper


class _Tile(QFrame):
    def __init__(self, desk: Desk, member: str) -> None:
        super().__init__()
        self._desk, self._member, self._out = desk, member, False
        self.setProperty("look", "card")
        actor = fighter(desk.state, member)
        self.name, self.detail = Elided("", "fiction", 17), Label(size=13, wrap=True)
        self.harm = Stepper(f"Harm of {actor.name}", 0, 999, label="Harm", tone="danger")
        self.out = Button("", lambda: desk.bridge.perform(MarkOut(actor=member, out=not self._out)), "quiet")
        self.status = Button("Status…", self._offer_statuses, "quiet")
        lines = row((self.name, 1), self.harm), row((self.detail, 1), self.status, self.out, gap=0)
        self.setLayout(column(*lines, gap=0, margins=(12, 8, 8, 4)))
        self.harm.valueChanged.connect(lambda harm: desk.bridge.perform(Set(path=(*actor.key, "harm"), value=harm)))

    def show_fight(self, fight: Fight) -> None:
        actor, self._out = fighter(self._desk.state, self._member), self._member in fight.out
        marks = {
            "Out": self._out,
            "At the harm limit": isinstance(actor, Hunter) and actor.at_limit,
            "Fortified": actor.id in fight.fortified,
        }
        words = *filter(marks.get, marks), *(each.title for each in actor.statuses)
        self.name.setText(actor.name)
        self.name.set_tone("quiet" if self._out else "plain")
        self.detail.say(" · ".join(words) or f"Tier {actor.tier}")
        self.detail.set_tone("accent" if words and not self._out else "quiet")
        self.harm.show_number(actor.harm)
        self.out.set_label("Bring back" if self._out else "Mark out")

    def _offer_statuses(self) -> None:
        open_status_menu(self._desk, fighter(self._desk.state, self._member), self.status)


class Fighters(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._tiles: dict[str, _Tile] = {}
        self._columns, self.join = Columns(260), Picker("Join the fight")
        self.setLayout(column(row(caption("In the fight"), None, self.join), self._columns, gap=6))
        self.join.picked.connect(self._admit)

    def show_fight(self, fight: Fight) -> None:
        state = self._desk.state
        if fight.members != tuple(self._tiles):
            self._tiles = {each: _Tile(self._desk, each) for each in fight.members}
            self._columns.hold(list(self._tiles.values()))
        for tile in self._tiles.values():
            tile.show_fight(fight)
        everyone = *(each for each in state.all(Hunter) if each.here), *state.all(Npc)
        others = [(each.id, each.name) for each in everyone if each.id not in fight.members]
        self.join.offer([("", "Someone joins…"), *others])
        self.join.setVisible(bool(others) and not fight.duel)

    def _admit(self, actor_id: str) -> None:
        if actor_id:
            self._desk.bridge.perform(JoinFight(actor=actor_id))
