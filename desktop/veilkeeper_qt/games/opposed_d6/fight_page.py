"""The fight board: who acts, what is left of their turn, and how everyone stands."""

from functools import partial

from PySide6.QtCore import Signal

from veilkeeper.core.moves import Move
from veilkeeper.core.words import shortened
from veilkeeper.games.opposed_d6 import fight as rules
from veilkeeper.games.opposed_d6.scenes import ACTIONS, Fight
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.opposed_d6.fight_dialogs import AddNpcDialog, StartFightDialog
from veilkeeper_qt.games.opposed_d6.fighter_row import FighterRow
from veilkeeper_qt.story.turn_tracker import TurnTracker
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import Elided, Label, caption, remark, tip
from veilkeeper_qt.widgets.layout import Flow, card, clear, column, row
from veilkeeper_qt.widgets.page import page
from veilkeeper_qt.widgets.stepper import Stepper

_INTRO = "The GM starts a round with whoever is in most danger. Whoever has acted picks who is next."
_STEPS: dict[str, Move] = {
    "Move 10 m": rules.SpendAction(on="move"),
    "Other action": rules.SpendAction(),
    "Order the helper": rules.SpendAction(on="helper"),
    "Free order": rules.SpendAction(on="free_helper"),
    "End turn": rules.EndTurn(),
}


class FightPage(Live):
    turn_begun = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._acting_id = ""
        self._tracker = TurnTracker(desk, lambda actor: rules.BeginTurn(actor=actor))
        self._round, self._standing = Label("", "display", tone="accent"), Elided("", "fiction", 17)
        end = Button("End the fight", lambda: self.bridge.perform(rules.EndFight()), "quiet")
        self._order = card(row(self._round, (self._standing, 1), end, gap=12), self._tracker)
        self._acting, self._moved = Elided("", "display"), Label(tone="quiet")
        self._left = Stepper("Actions left", 0, ACTIONS, label="Actions left", tone="accent")
        self._left.valueChanged.connect(self._correct)
        self._steps = {label: Button(label, partial(self.bridge.perform, move)) for label, move in _STEPS.items()}
        rule = remark("Two actions, or one and a 10 m move, or a 20 m move. Attacks and powers count by themselves.")
        self._turn = card(row((self._acting, 1), self._moved, self._left), Flow(*self._steps.values()), rule)
        self._start = Button("Start a fight…", lambda: StartFightDialog(desk).open(), "main")
        self._rows: dict[str, FighterRow] = {}
        self._list = column(gap=6)
        add = Button("+ NPC…", lambda: AddNpcDialog(desk).open(), "quiet")
        board = card(row(caption("Fighters"), None, add, self._start), self._list)
        self.setLayout(column(page("Fight", _INTRO, self._order, self._turn, board)))

    def refresh(self) -> None:
        fight = self.desk.state.get(Fight)
        self._start.setVisible(fight is None)
        self._order.setVisible(fight is not None)
        self._turn.setVisible(bool(fight and fight.turns.acting))
        was, self._acting_id = self._acting_id, fight.turns.acting if fight else ""
        if self._acting_id not in ("", was):
            self.turn_begun.emit(self._acting_id)
        if fight:
            self._show_fight(fight)
        if (ids := [each.id for each in rules.fighters(self.desk.state)]) != list(self._rows):
            clear(self._list)
            self._rows = {each: FighterRow(self.desk, each) for each in ids}
            for line in self._rows.values():
                self._list.addWidget(line)
        for line in self._rows.values():
            line.refresh()

    def _correct(self, actions: int) -> None:
        self.bridge.perform(rules.CorrectActions(actions=actions))

    def _show_fight(self, fight: Fight) -> None:
        state, acting = self.desk.state, fight.turns.acting
        self._round.setText(f"Round {fight.round}")
        self._tracker.show_turns(fight.turns, fight.members, rules.out_of(state, fight))
        if not acting:
            self._standing.setText(rules.standing(state, fight))
            return
        self._standing.setText(
            "Pick who is next to pass the turn" if rules.yet_to_act(state, fight) else "The round’s last turn"
        )
        self._acting.setText(f"{shortened(state.actor(acting).name)}’s turn")
        self._left.show_number(fight.actions)
        self._moved.say(f"moved {fight.moved} m" * bool(fight.moved))
        for label, button in self._steps.items():
            button.close_for(self.bridge.why_not(_STEPS[label]))
        for label in ("Order the helper", "Free order"):
            self._steps[label].setVisible(bool(rules.helper_of(state, acting)))
        if self._steps["Free order"].isEnabled():
            tip(self._steps["Free order"], "For a task without risk, or where an ability spares the action.")
