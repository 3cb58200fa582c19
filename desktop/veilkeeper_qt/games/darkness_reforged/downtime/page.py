"""Downtime for the whole group: actions first, then the Table of Changes."""

from PySide6.QtCore import QTimer

from veilkeeper.core.play.offers import GROUP
from veilkeeper.core.words import count
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.records import Act, Downtime, HouseRules, Phase
from veilkeeper.games.darkness_reforged.rules.status_text import actions_left
from veilkeeper_qt.games.darkness_reforged.downtime.actions import DowntimeActions
from veilkeeper_qt.games.darkness_reforged.downtime.grid import DowntimeGrid
from veilkeeper_qt.games.darkness_reforged.downtime.round_end import ChangeResult, ChangesRoll, ChangesTable
from veilkeeper_qt.play.offers import OfferButton
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.widgets.keyboard.focus import scroll_to
from veilkeeper_qt.widgets.labels import Label, remark
from veilkeeper_qt.widgets.layout import card, column, page, row


class DowntimePage(Live):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stage: object = None
        self._status, self._when = remark(), Label(role="fiction", wrap=True)
        self._step = OfferButton(session)
        self._not_yet = card(row((self._when, 1), self._step, gap=16))
        self.grid, self._actions = DowntimeGrid(session), DowntimeActions(session)
        self._result, self._roll = ChangeResult(session), ChangesRoll(session)
        self._table = card(Label("Table of Changes", "display"), ChangesTable(session), self._roll, gap=6)
        parts = (self._status, self._not_yet, self._result, self.grid, self._actions, self._table)
        self._actions.focus_dropped.connect(self.grid.take_focus)
        self.grid.chosen.connect(self._actions.take)
        self._page = page("Downtime", "", *parts)
        self.setLayout(column(self._page))

    def refresh(self) -> None:
        state = self.session.state
        phase, downtime = state.one(Phase), state.one(Downtime)
        in_downtime = phase.in_downtime
        anyone = self.session.character(Character) is not None
        acting = anyone and (in_downtime or phase.sheet_only)
        over = in_downtime and downtime.changes_rolled
        all_used = in_downtime and anyone and not actions_left(state)
        spent = (all_used or over) and not downtime.left_to(self.session.character_id)
        in_hand = self.isAncestorOf(self.window().focusWidget() or self.window())
        fresh = (stage := (phase.phase, over, all_used)) != self._stage
        if fresh:
            # The roll is at the foot of the page, and its result at the head.
            self._stage = stage
            self._page.verticalScrollBar().setValue(0)
        self._result.setVisible(over)
        if over and self._roll.isAncestorOf(self.window().focusWidget() or self):
            self._result.take_focus()
        self._status.say(self._standing() if in_downtime or phase.sheet_only else "")
        self._not_yet.setVisible(not (in_downtime or phase.sheet_only))
        self.grid.setVisible(acting)
        if acting:
            self.grid.follow()
        self._actions.setVisible(acting and not spent)
        self._table.setVisible(not phase.sheet_only)
        self._roll.setVisible(in_downtime and not over)
        if fresh and all_used and in_hand and not over:
            self._roll.take_focus()
        ends = f"Act {state.one(Act).number}" if phase.phase == "act" else "the first Act"
        actions = count(state.one(HouseRules).first_actions, "action")
        self._when.setText(
            f"Downtime comes when {ends} ends. Unspent Cuts become Scars, and each character has {actions} to reset,"
            " recover, advance or restore the group’s Cover."
        )
        if not (in_downtime or phase.sheet_only):
            self._step.follow(GROUP, "end_act" if phase.in_act else "begin_act")

    def turn_to_changes(self) -> None:
        self._roll.take_focus()
        # A page that was just made has no heights yet.
        QTimer.singleShot(0, self, lambda: scroll_to(self._roll))

    def _standing(self) -> str:
        state = self.session.state
        downtime = state.one(Downtime)
        if not state.all(Character):
            return "Nobody is here to take Downtime Actions yet. Add a character from the sidebar."
        if state.one(Phase).sheet_only:
            return "This campaign keeps sheets only, so these actions are always open and are not counted."
        round_name = f"Round {downtime.round} after Act {state.one(Act).number}"
        if downtime.changes_rolled:
            return f"{round_name} is over."
        if not actions_left(state):
            return f"{round_name}. What remains is the roll on the Table of Changes."
        if state.number_of(Character) == 1:
            return f"{round_name}. Take your actions, then roll on the Table of Changes below."
        return f"{round_name}. Each character takes their actions. Then roll on the Table of Changes below."
