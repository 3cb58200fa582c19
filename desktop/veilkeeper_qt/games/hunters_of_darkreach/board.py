"""The fight board: the clock, who goes next, and what their AP can buy."""

from collections.abc import Callable
from functools import partial

from veilkeeper.games.hunters_of_darkreach.acting import Act, acting, why_closed
from veilkeeper.games.hunters_of_darkreach.character import TURN_AP
from veilkeeper.games.hunters_of_darkreach.deeds import ACTIONS, ActionId
from veilkeeper.games.hunters_of_darkreach.fight import Fight, clock_remark
from veilkeeper.games.hunters_of_darkreach.standing import decided
from veilkeeper.games.hunters_of_darkreach.trials import Trial
from veilkeeper.games.hunters_of_darkreach.turns import BeginTurn, EndFight, EndTurn
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.hunters_of_darkreach.banner import MomentumClock
from veilkeeper_qt.games.hunters_of_darkreach.fighters import Fighters
from veilkeeper_qt.games.hunters_of_darkreach.npc_page import AddNpcDialog
from veilkeeper_qt.games.hunters_of_darkreach.stakes import Stakes
from veilkeeper_qt.story.turn_tracker import TurnTracker
from veilkeeper_qt.widgets.buttons import Button, ChoiceButton
from veilkeeper_qt.widgets.columns import Columns
from veilkeeper_qt.widgets.labels import Elided, Label, caption, remark, tip
from veilkeeper_qt.widgets.layout import card, column, frame, row, scrolled
from veilkeeper_qt.widgets.pips import Pips

_AT_ONCE = ("move", "interact", "fortify", "hide")
"""These need no particulars. To roll for one, choose it above the tray."""


class Board(Live):
    def __init__(self, desk: Desk, stakes: Stakes, start_fight: Callable[[], None]) -> None:
        super().__init__(desk)
        self._stakes = stakes
        self.clock, self.heading, self.rule = MomentumClock(desk, 84), Label("", "display", 28), remark()
        self.standing, self.who = Label("", "strong"), Elided("", "display", 20)
        self.tracker, self.fighters = TurnTracker(desk, lambda actor: BeginTurn(actor=actor)), Fighters(desk)
        self.ap = Pips("AP left", "diamond", "accent", 18)
        self.ap.setEnabled(False)
        self.deeds = {name: ChoiceButton(terms.title, partial(self._choose, name)) for name, terms in ACTIONS.items()}
        self.end_turn = Button("End turn", lambda: self.bridge.perform(EndTurn()), "main")
        whose = row((self.who, 1), caption("AP"), self.ap, self.end_turn)
        self.turn = card(whose, Columns(108, list(self.deeds.values())))
        self.end_fight = Button("End the fight", lambda: self.bridge.perform(EndFight()), "quiet")
        tools = column(self.end_fight, Button("Add an NPC…", self._add_npc, "quiet"), None, gap=0)
        top = row(self.clock, (column(self.heading, self.standing, self.rule, gap=0), 1), tools, gap=14)
        self.fight = frame(column(top, self.tracker, self.turn, self.fighters, gap=10))
        start = Button("Start a fight…", start_fight, "main")
        self.calm = card(
            Label("No fight is under way", "display", 24),
            remark("Choose the sides, the Momentum Clock and the opening. Foes can be added on the way."),
            row(start, Button("Add an NPC…", self._add_npc), None),
        )
        self.setLayout(column(scrolled(frame(column(self.fight, self.calm, None, margins=(20, 14))))))

    def refresh(self) -> None:
        fight = self.desk.state.get(Fight)
        self.calm.setVisible(fight is None)
        self.fight.setVisible(fight is not None)
        if fight is None:
            return
        self.clock.show_fight(fight)
        self.heading.say(fight.heading)
        number = f"Pass {fight.pass_number} · " if fight.round == "hunters" else ""
        self.standing.say("" if fight.duel else f"{number}Momentum {fight.ticks} of {fight.clock}")
        self.rule.say(decided(fight) or clock_remark(fight))
        self.tracker.show_turns(fight.turns, fight.side, fight.out)
        self.fighters.show_fight(fight)
        self.turn.setVisible(bool(fight.turns.acting))
        if fight.turns.acting:
            actor = acting(self.desk.state)
            self.who.setText(actor.name)
            self.ap.show_number(fight.ap, 0, TURN_AP)
            self.end_turn.close_for(self.bridge.why_not(EndTurn()))
            waits = "A roll waits" if self.desk.state.get(Trial, actor.id) else ""
            for name, button in self.deeds.items():
                cost = "Its own AP" if name == "sentence" else f"{ACTIONS[name].ap} AP"
                button.offer(cost, why_closed(fight, actor, name) or waits)
                tip(button, ACTIONS[name].hint)

    def _choose(self, action: ActionId) -> None:
        if action in _AT_ONCE:
            self.bridge.perform(Act(action=action))
        else:
            self.desk.attend(acting(self.desk.state).id)
            self._stakes.ready("act", action)

    def _add_npc(self) -> None:
        AddNpcDialog(self.desk, joining=True).open()
