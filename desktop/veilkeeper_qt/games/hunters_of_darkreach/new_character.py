"""A guided new hunter: who they are, how they fight, and their Bloodline and Path, on one page."""

from typing import get_args

from PySide6.QtWidgets import QFrame

from veilkeeper.core.editing.documents import plain
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.values import Json
from veilkeeper.core.words import capital, listed, signed
from veilkeeper.games.hunters_of_darkreach.rules.character import (
    CORE_TRAITS,
    TOP_MODIFIER,
    TOP_TIER,
    TURN_AP,
    Sentence,
    WeaponKind,
)
from veilkeeper.games.hunters_of_darkreach.rules.creation import ADVISED_HARM, ADVISED_MODIFIERS, TRAIT_USES, fill_in
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.creation import CreationDialog, captioned, step
from veilkeeper_qt.widgets.editors import LineBox, Picker
from veilkeeper_qt.widgets.labels import Label, caption, remark
from veilkeeper_qt.widgets.layout import column, frame, row
from veilkeeper_qt.widgets.stepper import SignedStepper, Stepper

_INTRO = "Only a name is needed. The game’s text covers combat alone, so the advice and examples are Veilkeeper’s."


class WeaponRow(QFrame):
    def __init__(self, title: str, kind: WeaponKind) -> None:
        super().__init__()
        self._name = LineBox(title, "fiction")
        self._kind = Picker(f"{title}: kind", [(each, capital(each)) for each in get_args(WeaponKind)])
        self._kind.set_value(kind)
        self._harm = Stepper(f"{title}: harm", 0, 999, ADVISED_HARM, label="Harm")
        self.setLayout(column(self._name, row((self._kind, 1), self._harm), gap=4))

    def part(self) -> Json | None:
        name = self._name.text().strip()
        return {"name": name, "kind": self._kind.value(), "harm": self._harm.value()} if name else None

    def show_part(self, weapon: Json) -> None:
        self._name.set_text(weapon["name"])
        self._kind.set_value(weapon["kind"])
        self._harm.setValue(weapon["harm"])


class SentenceRow(QFrame):
    def __init__(self, source: str) -> None:
        super().__init__()
        self._source, title = source, f"{capital(source)} Sentence"
        self._name = LineBox(title, "fiction")
        self._ap = Stepper(f"{title}: AP", 0, TURN_AP, Sentence().ap, label="AP")
        self._text = LineBox("What does it do?", name=f"{title}: effect")
        self.setLayout(column(row((self._name, 1), self._ap), self._text, gap=4))

    def part(self) -> Json | None:
        name, text = self._name.text().strip(), self._text.text().strip()
        return {"name": name, "source": self._source, "ap": self._ap.value(), "text": text} if name or text else None

    def show_part(self, sentence: Json) -> None:
        self._name.set_text(sentence["name"])
        self._ap.setValue(sentence["ap"])
        self._text.set_text(sentence["text"])


class NewCharacterDialog(CreationDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, _INTRO, width=1160)
        self._tier = Stepper("Tier", 0, TOP_TIER, 1)
        self._traits = {trait: SignedStepper(trait.name, -TOP_MODIFIER, TOP_MODIFIER) for trait in CORE_TRAITS}
        self._weapons = [WeaponRow("First weapon", "melee"), WeaponRow("Second weapon", "ranged")]
        self._callings = {
            "bloodline": LineBox("What were they born to?", "fiction", name="Bloodline"),
            "path": LineBox("What did they train for?", "fiction", name="Path"),
        }
        self._sentences = [SentenceRow(source) for source in self._callings]
        self._untouched = self._shown()
        """What each part held when it was last filled in. One that differs now is the player's own."""

        tier = row(self._tier, (remark("A Glancing Blow deals 2 + Tier harm."), 1))
        who = column(step(1, "Who they are"), self.identity, caption("Tier"), tier, None)
        traits = [
            row(box, Label(trait.name, "strong"), (remark(TRAIT_USES[trait.id]), 1))
            for trait, box in self._traits.items()
        ]
        advice = remark(f"Try {listed(map(signed, ADVISED_MODIFIERS))}, in any order.")
        fighting = column(step(2, "How they fight"), *traits, advice, caption("Weapons"), *self._weapons, None)
        callings = [
            column(captioned(capital(source), box), sentence, 6, gap=4)
            for (source, box), sentence in zip(self._callings.items(), self._sentences, strict=True)
        ]
        more = remark("More traits, weapons and Sentences can be added on the sheet.")
        gifts = column(step(3, "Bloodline and Path"), *callings, more, None)
        self.body.addLayout(row((frame(who), 3), (frame(fighting), 3), (frame(gifts), 4), gap=24))

    def character(self) -> Json:
        parts = {
            "tier": self._tier.value(),
            "weapons": [part for each in self._weapons if (part := each.part())],
            "sentences": [part for each in self._sentences if (part := each.part())],
        }
        return self.identity.fields() | self._fields() | parts

    def fill_in(self) -> None:
        own = {key: value for key, value in self._shown().items() if value and value != self._untouched[key]}
        made = fill_in(Dice(), self.identity.own_fields() | {key: own[key] for key in self._fields() if key in own})
        self.identity.fill(made)
        for source, line in self._callings.items():
            line.set_text(made[source])
        for box, trait in zip(self._traits.values(), made["traits"], strict=True):
            box.setValue(trait["modifier"])
        for (key, each), part in zip(self._rows().items(), [*made["weapons"], *made["sentences"]], strict=True):
            if key not in own:
                each.show_part(part)
        self._untouched |= {key: value for key, value in self._shown().items() if key not in own}

    def _fields(self) -> Json:
        traits = plain([trait.but(modifier=box.value()) for trait, box in self._traits.items()])
        return {"traits": traits} | {source: box.text().strip() for source, box in self._callings.items()}

    def _rows(self) -> dict[str, WeaponRow | SentenceRow]:
        rows: list[WeaponRow | SentenceRow] = [*self._weapons, *self._sentences]
        return {f"row {number}": each for number, each in enumerate(rows)}

    def _shown(self) -> Json:
        return self._fields() | {key: each.part() for key, each in self._rows().items()}
