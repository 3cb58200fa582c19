"""Under the tray: how the roll came out, the attacker's choices, and luck."""

from functools import partial

from veilkeeper.core.moves import Move
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.waiting import SetAside
from veilkeeper.core.words import count, shortened
from veilkeeper.games.opposed_d6.answers import COSTS, Resolve, SpendLuck, blow, blow_choices, pick_for, targets_of
from veilkeeper.games.opposed_d6.character import actor_of
from veilkeeper.games.opposed_d6.outcomes import PART, Result
from veilkeeper.games.opposed_d6.waiting import Hand, Roll
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.choice_list import Choice, ChoiceList
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.faces import FacesBox
from veilkeeper_qt.widgets.labels import Elided, tip
from veilkeeper_qt.widgets.layout import clear, column, frame, row
from veilkeeper_qt.widgets.verdict import Verdict

_MOST_KEYS = 9
_COSTS = [(cost, f"The cost is {words}") for cost, words in COSTS.items()]


class Choices(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._shown: object = None
        self._asked: object = None
        self._dice: object = None
        self._ending: tuple[object, Result] | None = None
        self._picks: dict[str, Picker] = {}
        self.verdict, self.options = Verdict(self.bridge.roller), ChoiceList(_MOST_KEYS)
        self.cost = Picker("Cost of the part success", _COSTS)
        self.face = FacesBox("The new face of a real die", "Face of the re-roll")
        self.set_aside = Button("Set aside", self._set_aside, "quiet")
        tip(self.set_aside, "Drop this roll with no result")
        tip(self.face, "Type the new face of a real die, then spend the luck")
        self._targets = column(gap=4)
        tools = row((self.face, 1), self.set_aside)
        self.waiting = frame(column(self._targets, self.cost, self.options, tools, gap=6, margins=(0, 0, 0, 4)))
        self.setLayout(column(self.verdict, self.waiting, gap=2))
        self.bridge.roller.moved.connect(self._follow_dice)

    def play(self, move: Move) -> None:
        """Plays a move that throws dice, or raises its refusal."""
        self.bridge.attempt(move)
        self.verdict.setFocus()
        self._asked = None
        self.refresh()

    def refresh(self) -> None:
        roller = self.bridge.roller
        roll = None if roller.rolling else self.desk.waiting(Roll)
        if self._ending and (roll or self._ending[0] != (roller.throw, self.desk.character_id)):
            self._ending = None
        shown = roller.rolling, roll, roll and self.desk.state, self._ending
        if shown != self._shown:
            self._shown = shown
            if roll:
                self._show_waiting(roll)
            elif roller.rolling:
                self.verdict.announce_tumble()
            elif self._ending:
                self.verdict.announce(*self._ending[1])
            else:
                self.verdict.announce("", "Ctrl+1 to 4 picks a roll, and F5 throws it.")
            if roll is None and self.waiting.isAncestorOf(self.window().focusWidget() or self):
                self.verdict.setFocus()  # Where a stray digit does no harm.
            self.waiting.setVisible(roll is not None)
        asked, self._asked = self._asked, roll
        if roll and roll != asked:
            self.options.take_focus()

    def _show_waiting(self, roll: Roll) -> None:
        state = self.desk.state
        self.verdict.announce(*roll.verdict)
        self.cost.setVisible(roll.result == PART)
        kept = {each: picker.value() for each, picker in self._picks.items()} if roll == self._asked else {}
        if roll != self._asked:
            self.cost.set_value("time")
        self._picks = {}
        clear(self._targets)
        for target in targets_of(state, roll):
            self._show_target(roll, target, kept.get(target.id))
        take = Choice("Take the result", "", partial(self._resolve, roll))
        lucky = [hand for hand in roll.hands if state.find_actor(hand.id) and actor_of(state, hand.id).luck_points.max]
        luck = [self._luck(roll, hand) for hand in lucky]
        self.options.offer([take, *luck][:_MOST_KEYS])
        self.face.setEnabled(any(not each.closed for each in luck))

    def _show_target(self, roll: Roll, target: Hand, kept: str | None) -> None:
        state = self.desk.state
        usual = blow(state, roll, target)
        name = Elided(shortened(target.name, 16), "strong", tone=usual.result.tone)
        if not (options := blow_choices(state, roll, target)):
            self._targets.addLayout(row(name, (Elided(f"{usual.result.word}: {usual.words}"), 1)))
            return
        kind = usual.result.word.split()[0]
        picker = Picker(
            f"{usual.result.word} on {target.name}", ((each, f"{kind}: {words}") for each, words in options)
        )
        picker.set_value(kept)
        self._picks[target.id] = picker
        self._targets.addLayout(row(name, (picker, 1)))

    def _luck(self, roll: Roll, hand: Hand) -> Choice:
        move = SpendLuck(character=hand.id, roll=roll.id)
        left = count(actor_of(self.desk.state, hand.id).luck_points.current, "luck point")
        spend = partial(self.desk.attempt, partial(self._spend, move))
        title = f"Re-roll {shortened(hand.name, 24)}’s {hand.face}"
        return Choice(title, f"1 of {left}. The new face stands.", spend, self.bridge.why_not(move))

    def _spend(self, move: SpendLuck) -> None:
        typed = self.face.faces()
        if typed and typed[1:]:
            raise Refusal("Luck re-rolls one die: type one face.")
        self.play(move.but(face=typed[0] if typed else None))
        self.face.clear()

    def _resolve(self, roll: Roll) -> None:
        picks = tuple(pick_for(roll, each, picker.value()) for each, picker in self._picks.items())
        move, result = Resolve(character=roll.id, targets=picks, cost=self.cost.value()), roll.result
        if blows := move.blows(self.desk.state, roll):
            result = result._replace(detail="; ".join(each.words for each in blows.values()))
        self._answer(move, result)

    def _set_aside(self) -> None:
        if roll := self.desk.waiting(Roll):
            self._answer(SetAside(character=roll.id), Result("Set aside", "with no result", "quiet"))

    def _answer(self, move: Move, result: Result) -> None:
        if self.bridge.perform(move):
            self.face.clear()
            self._ending = (self.bridge.roller.throw, self.desk.character_id), result
            self.refresh()

    def _follow_dice(self) -> None:
        roller = self.bridge.roller
        dice, self._dice = self._dice, (roller.rolling, roller.throw)
        if dice != self._dice:
            self.refresh()
