"""A guided new character: who they are, their dots, and what they bring."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.values import Json
from veilkeeper.core.words import count, listed
from veilkeeper.games.keepers_in_the_dark.rules.character import ACTIONS, MOST_DOTS, HouseRules, Score
from veilkeeper.games.keepers_in_the_dark.rules.creation import ACTION_DOTS, ATTRIBUTE_DOTS, made_up, spread
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.creation import CreationDialog, captioned, step
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import remark
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.pips import Pips
from veilkeeper_qt.widgets.stepper import SignedStepper

_INTRO = "Only a name is needed. The Actions and the numbers are Veilkeeper’s advice, and can change on the sheet."


class _Scores(QFrame):
    def __init__(self, scores: Sequence[Score], suggested: Sequence[int]) -> None:
        super().__init__()
        self._suggested = suggested
        self._dots = {score.id: score.dots for score in scores}
        self._own: dict[str, int] = {}
        self._names = {score.id: LineBox("Name", "fiction", name=f"Name of {score.name}") for score in scores}
        self._pips = {score.id: Pips(f"{score.name} dots", "circle", "plain") for score in scores}
        self._advice = remark()
        for score in scores:
            self._names[score.id].set_text(score.name)
            self._names[score.id].setProperty("look", "inline")
            self._pips[score.id].valueChanged.connect(partial(self._rate, score.id))
        lines = (row((self._names[each], 1), pips) for each, pips in self._pips.items())
        self.setLayout(column(*lines, self._advice, gap=5))
        self._show()

    def chosen(self) -> list[Json]:
        names = {each: name for each, box in self._names.items() if (name := box.text().strip())}
        return [{"id": each, "name": name, "dots": self._dots[each]} for each, name in names.items()]

    def fill(self, best: str = "") -> None:
        self._dots = spread(Dice(), list(self._dots), self._suggested, self._own, best)
        self._show()

    def _rate(self, score_id: str, dots: int) -> None:
        self._own[score_id] = self._dots[score_id] = dots
        self._show()

    def _show(self) -> None:
        for each, pips in self._pips.items():
            pips.show_number(self._dots[each], 0, MOST_DOTS, MOST_DOTS)
        placed = sum(self._dots.values())
        met = sorted(filter(None, self._dots.values())) == sorted(self._suggested)
        advice = ", as advised" if met else f". Try {listed(map(str, self._suggested))}"
        self._advice.setText(f"{count(placed, 'dot')} placed{advice}.")
        self._advice.set_tone("good" if met else "quiet")


class NewCharacterDialog(CreationDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, _INTRO, width=1040)
        self._actions = _Scores(ACTIONS, ACTION_DOTS)
        self._attributes = _Scores(session.state.one(HouseRules).attributes, ATTRIBUTE_DOTS)
        self._boxes = {
            "ability": LineBox("Optional", "fiction", name="Ability"),
            "text": LineBox("When does it apply?", "fiction", name="What it does"),
            "gear": LineBox("Separate things with commas", "fiction", name="Gear"),
        }
        self._made_up: Json = {}
        self._modifier = SignedStepper("Dice modifier", -6, 6, 1, label="Dice")
        ability, text, gear = (captioned(box.accessibleName(), box) for box in self._boxes.values())
        who = column(step(1, "Who they are"), self.identity, 8, step(2, "How they resist"), self._attributes, None)
        does = column(step(3, "What they can do"), remark("Type over an Action to rename it."), self._actions, None)
        brings = column(step(4, "What they bring"), ability, text, row(self._modifier, None), gear, None)
        self.body.addLayout(row((who, 5), (does, 4), (brings, 5), gap=28))

    def character(self) -> Json:
        name, text, gear = (box.text().strip() for box in self._boxes.values())
        return self.identity.fields() | {
            "actions": self._actions.chosen(),
            "attributes": self._attributes.chosen(),
            "abilities": [{"name": name, "text": text, "modifier": self._modifier.value()}] if name or text else [],
            "gear": [{"name": item.strip()} for item in gear.split(",") if item.strip()],
        }

    def fill_in(self) -> None:
        made = made_up(Dice())
        self.identity.fill(made)
        self._actions.fill(made["best"])
        self._attributes.fill()
        own = {field for field, box in self._boxes.items() if box.text() not in ("", self._made_up.get(field))}
        if own & {"ability", "text"}:
            own |= {"ability", "text"}
        self._made_up = {field: made[field] for field in self._boxes if field not in own}
        for field, text in self._made_up.items():
            self._boxes[field].set_text(text)
            self._boxes[field].setCursorPosition(0)
