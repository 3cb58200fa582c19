"""One line of the fight board: a fighter's state, and what they can do."""

from PySide6.QtWidgets import QFrame

from veilkeeper.core.blocks import Action
from veilkeeper.core.by_hand import Set
from veilkeeper.core.records import Waiting
from veilkeeper.games.opposed_d6.character import Npc, actor_of
from veilkeeper.games.opposed_d6.fight import JoinFight, LeaveFight, helper_of
from veilkeeper.games.opposed_d6.morale import BrokenMorale, MoraleCheck
from veilkeeper.games.opposed_d6.npc_sheet import troubles
from veilkeeper.games.opposed_d6.scenes import Fight
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.games.opposed_d6.fight_dialogs import MoraleDialog
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import Elided, Label
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.stepper import Stepper


class FighterRow(QFrame):
    def __init__(self, desk: Desk, actor_id: str) -> None:
        super().__init__()
        self._desk, self._id, self._present = desk, actor_id, False
        self._name, self._state = Elided("", "fiction", 17), Elided(size=13, tone="quiet")
        self._hit_points = Stepper("Hit points", 0, 9999, tone="danger", size=19, inline=True)
        self._most = Label(size=13, tone="quiet")
        self._most.setMinimumWidth(theme.px(52))
        self._hit_points.valueChanged.connect(self._set_hit_points)
        self._attack, self._morale = Button("Attack", self._ready_attack), Button("Morale…", self._check_morale)
        self._place = Button("Leave", self._join_or_leave, "quiet")
        self._place.setMinimumWidth(theme.px(56))
        words = column(self._name, self._state, gap=0)
        self.setLayout(row((words, 1), self._morale, self._hit_points, self._most, self._attack, self._place, gap=4))

    def refresh(self) -> None:
        state = self._desk.state
        actor, fight, helper = actor_of(state, self._id), state.get(Fight), helper_of(state, self._id)
        self._present = bool(fight and actor.id in fight.members and actor.id not in fight.fled)
        facts = [*["Defeated"] * actor.defeated, f"Level {actor.level}", *[f"armor {actor.armor}"] * bool(actor.armor)]
        if state.one(BrokenMorale).npc == actor.id:
            facts.insert(0, "Morale broke" + ", but luck is left" * bool(actor.luck_points.current))
        self.setAccessibleName(f"{actor.name} on the board")
        self._name.setText(actor.name)
        self._name.set_tone("accent" if fight and fight.turns.acting == actor.id else "plain")
        self._state.setText(" · ".join([*facts, *troubles(actor), *[f"helper: {helper}"] * bool(helper)]))
        self._state.set_tone("danger" if actor.defeated else "quiet")
        self._hit_points.show_number(actor.hit_points.current, 0, actor.hit_points.max)
        self._most.setText(f"of {actor.hit_points.max} HP")
        self._attack.set_label("Answer" if state.get(Waiting, actor.id) else "Attack")
        self._morale.setVisible(isinstance(actor, Npc))
        if isinstance(actor, Npc):
            self._morale.close_for(self._desk.bridge.why_not(MoraleCheck(npc=actor.id)))
        self._place.setVisible(fight is not None)
        self._place.set_label("Leave" if self._present else "Join")

    def _set_hit_points(self, points: int) -> None:
        self._desk.bridge.perform(
            Set(path=(*self._desk.state.actor(self._id).key, "hit_points", "current"), value=points)
        )

    def _ready_attack(self) -> None:
        if self._desk.state.get(Waiting, self._id):
            self._desk.attend(self._id)
        else:
            self._desk.act(Action(label="", name="attack", subject=self._desk.state.actor(self._id).key))

    def _check_morale(self) -> None:
        MoraleDialog(self._desk, self._desk.state.need(Npc, self._id)).open()

    def _join_or_leave(self) -> None:
        self._desk.bridge.perform((LeaveFight if self._present else JoinFight)(actor=self._id))
