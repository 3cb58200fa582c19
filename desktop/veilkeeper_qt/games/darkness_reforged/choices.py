"""Under the tray: how the roll came out, and what the player can do about it."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt

from veilkeeper.core.dice import Throw
from veilkeeper.core.moves import Move
from veilkeeper.core.waiting import SetAside
from veilkeeper.core.words import count, shortened
from veilkeeper.games.darkness_reforged import prices
from veilkeeper.games.darkness_reforged.character import Character
from veilkeeper.games.darkness_reforged.group import Group, HouseRules, Phase, Wager
from veilkeeper.games.darkness_reforged.odds import total_of
from veilkeeper.games.darkness_reforged.payment import Pay, TakeDebt, proposal, utmost
from veilkeeper.games.darkness_reforged.rolls import (
    AcceptFailure,
    Bargain,
    ChangeCost,
    PushThrough,
    Roll,
)
from veilkeeper.games.darkness_reforged.stand_in.records import Prompt
from veilkeeper_qt.bridge import News
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.games.darkness_reforged.payment_dialog import PaymentDialog
from veilkeeper_qt.games.darkness_reforged.prompt_card import PromptCard
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.choice_list import Choice, ChoiceList
from veilkeeper_qt.widgets.labels import Label, tip
from veilkeeper_qt.widgets.layout import column, frame, row
from veilkeeper_qt.widgets.stepper import Stepper
from veilkeeper_qt.widgets.verdict import Verdict

Words = tuple[str, str, str]
"""A verdict's word, remark and tone."""


@dataclass(frozen=True)
class _Ending:
    """How a roll ended. The campaign keeps no record of it, so it is shown only while its dice lie in the tray."""

    character: str
    throw: Throw | None
    words: Words


class Choices(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ending: _Ending | None = None
        self._shown: object = None
        self._asked: object = None
        self._dice: object = None
        self.verdict, self.options = Verdict(self.bridge.roller), ChoiceList(2)
        self.consequences = Label("", "fiction", 16, wrap=True)
        self.cost = Stepper("Cost of the waiting roll", 1, 30, label="Cost", tone="accent")
        self.split = Button("Split payment…", self._split, "quiet")
        self.set_aside = Button("Set aside", self._set_aside, "quiet")
        # After a click on − or +, the next digit is meant for a choice.
        self.cost.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tip(self.cost, "Change the Cost; the dice stand")
        tip(self.split, "Choose what pays: Sources, Resources or Cover")
        tip(self.set_aside, "Drop this roll, with nothing gained or paid")
        tools = row(self.cost, None, self.split, self.set_aside, gap=2)
        self.waiting = frame(column(self.consequences, self.options, tools, gap=6, margins=(0, 0, 0, 4)))
        self.prompt: PromptCard | None = None
        self._parts = column(self.verdict, self.waiting, gap=2)
        self.setLayout(self._parts)
        self.cost.valueChanged.connect(self._change_cost)
        self.bridge.roller.moved.connect(self._follow_dice)
        self.bridge.changed.connect(self._follow_news)

    def stake(self, move: Roll | Bargain) -> None:
        """Plays a wager, or raises its refusal."""
        throw = self.bridge.attempt(move).throw
        self._ending = None
        if throw and self.bridge.campaign.state.get(Wager, move.character) is None:
            self._ending = _Ending(move.character, throw, _clean(total_of(throw), move.cost))
        self.verdict.setFocus()
        self._asked = None
        self.refresh()

    def refresh(self) -> None:
        state, roller = self.desk.state, self.bridge.roller
        character = self.desk.character(Character)
        wager = None if roller.rolling else self.desk.character(Wager)
        ending = self._ending
        if ending and (ending.throw != roller.throw or ending.character != self.desk.character_id):
            ending = self._ending = None
        around = wager and (character, state.one(Group), state.one(Phase), state.one(HouseRules))
        shown = roller.rolling, wager, around, ending, character is None
        if shown != self._shown:
            self._shown = shown
            if wager and character:
                self._show_waiting(character, wager)
            elif roller.rolling:
                self.verdict.announce_tumble()
            elif ending:
                self.verdict.announce(*ending.words)
            else:
                self.verdict.announce(
                    "", "Ctrl+1 to 9 picks a Loop, and F5 rolls." if character and character.loops else ""
                )
            if wager is None and self.waiting.isAncestorOf(self.window().focusWidget() or self):
                self.verdict.setFocus()  # Where a stray digit does no harm.
            self.waiting.setVisible(wager is not None)
        asked, self._asked = self._asked, wager and (wager.id, wager.failed, wager.throw)
        if wager and asked != self._asked:
            self.options.take_focus()
        # A waiting roll comes first, and has the number keys to itself.
        self._show_prompts([] if wager or roller.rolling else state.all(Prompt))

    def _show_prompts(self, prompts: list[Prompt]) -> None:
        if prompts and self.prompt is None:
            self.prompt = PromptCard(self.desk)
            self._parts.addWidget(self.prompt)
        if self.prompt:
            if not prompts and self.prompt.isAncestorOf(self.window().focusWidget() or self):
                self.verdict.setFocus()
            self.prompt.show_prompts(prompts)

    def _show_waiting(self, character: Character, wager: Wager) -> None:
        self.verdict.announce(*prices.verdict(wager))
        self.consequences.say(shortened(wager.consequences, 110) if wager.failed else "")
        tip(self.consequences, wager.consequences[:1000])
        self.options.offer((self._after_failure if wager.failed else self._after_success)(character, wager))
        self.cost.show_number(wager.cost)
        self.split.setVisible(not wager.failed)

    def _after_failure(self, character: Character, wager: Wager) -> list[Choice]:
        push = PushThrough(character=character.id)
        accept = partial(self._answer, AcceptFailure(character=character.id), ("Failure", "accepted", "danger"))
        push_on = partial(self._answer, push, ("Success", "pushed through", "good"))
        return [
            Choice("Accept Failure", prices.of_accepting(self.desk.state), accept),
            Choice("Push Through", prices.of_pushing(character, wager), push_on, self.bridge.why_not(push)),
        ]

    def _after_success(self, character: Character, wager: Wager) -> list[Choice]:
        offer = proposal(self.desk.state, wager)
        price = prices.of_paying(character, wager, offer)
        if offer.amount == wager.owed:
            pay = Choice("Pay the Cost", price, partial(self._answer, Pay(character=character.id), _paid(wager)))
        else:
            closed = self.bridge.why_not(utmost(character, wager))
            pay = Choice("Pay the Cost…", price, self._split, closed and f"Not enough to pay {wager.owed}. {closed}")
        in_debt = "Success", f"for a Debt of severity {wager.owed}", "accent"
        borrow = partial(self._answer, TakeDebt(character=character.id), in_debt)
        return [pay, Choice("Go into Debt", prices.of_debt(wager), borrow)]

    def _answer(self, move: Move, words: Words) -> None:
        """`words` stand under the dice if the move leaves nothing waiting."""
        if (wager := self.desk.character(Wager)) and self.bridge.perform(move):
            self._end(wager, words)

    def _end(self, wager: Wager, words: Words) -> None:
        if self.desk.character(Wager) is None:
            self._ending = _Ending(wager.character, None if wager.bargain else wager.throw, words)
            if not self.desk.state.number_of(Prompt):
                self.verdict.setFocus()
            self.refresh()

    def _split(self) -> None:
        if wager := self.desk.character(Wager):
            dialog = PaymentDialog(self.desk, wager)
            dialog.accepted.connect(lambda: self._end(wager, _paid(wager)))
            dialog.open()

    def _set_aside(self) -> None:
        self._answer(SetAside(character=self.desk.character_id), ("Set aside", "nothing gained or paid", "quiet"))

    def _change_cost(self, cost: int) -> None:
        if wager := self.desk.character(Wager):
            self._answer(ChangeCost(character=wager.character, cost=cost), _clean(wager.total, cost))
        if wager := self.desk.character(Wager):
            self.cost.show_number(wager.cost)

    def _follow_dice(self) -> None:
        roller = self.bridge.roller
        dice, self._dice = self._dice, (roller.rolling, roller.throw)
        if dice != self._dice:
            self.refresh()

    def _follow_news(self, news: News) -> None:
        if self._ending and (news.retraced or news.foreign or news.touches(Phase)):
            self._ending = None
            self.refresh()


def _clean(total: int, cost: int) -> Words:
    extra = count(total - cost, "extra success", "extra successes") if total > cost else "nothing to pay"
    return "Clean success", extra, "good"


def _paid(wager: Wager) -> Words:
    return "Success", f"{wager.owed} paid", "accent"
