"""A guided new character: who they are, a role or none, and their Level, on one page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout

from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.values import Json
from veilkeeper.core.words import capital, signed
from veilkeeper.games.opposed_d6.rules import creation
from veilkeeper.games.opposed_d6.rules.character import HEAVY_ARMOR, POOL_TITLES, TOP_LEVEL, ability_bonus, armor_name
from veilkeeper.games.opposed_d6.rules.levels import balance, points_at, renown, split_words
from veilkeeper.games.opposed_d6.rules.power_lists import traditions
from veilkeeper.games.opposed_d6.rules.roles import SPECIALIST, Role, Specialization, Split, roles, specializations
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.creation import CreationDialog, captioned, step
from veilkeeper_qt.widgets.buttons import Button, ChoiceButton
from veilkeeper_qt.widgets.editors import Picker, TextBox
from veilkeeper_qt.widgets.labels import Label, caption, remark
from veilkeeper_qt.widgets.layout import clear, column, frame, row
from veilkeeper_qt.widgets.stepper import Stepper

_INTRO = "Only a name is needed. A role fills in the rest, and all of it can change here or on the sheet."
_WORDS = {
    "abilities": ("Abilities", "What they are good at, with commas between"),
    "gear": ("Gear", "What they carry, with commas between"),
    "tips": ("Role-playing tips", "What they want, and how they behave"),
}


class PointShare(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._points = 0
        self._steppers = {pool: Stepper(title, 0, 999) for pool, title in POOL_TITLES.items()}
        self._left = Label(role="strong")
        self._left.setAccessibleName("Points left")
        self._usual = row(gap=4)
        self._chips: dict[Split, Button] = {}
        cells = [
            (column(caption(title), row(self._steppers[pool], None), gap=3), 1) for pool, title in POOL_TITLES.items()
        ]
        self.setLayout(
            column(row(*cells), row(self._left, None, Label("Usual:", size=13, tone="quiet"), self._usual), gap=6)
        )
        for stepper in self._steppers.values():
            stepper.valueChanged.connect(self._count)

    def offer(self, points: int, usual: Sequence[Split]) -> None:
        """`usual` are the role's own shares."""
        self._points = points
        clear(self._usual)
        self._chips = {split: Button(split_words(split), partial(self.show_split, split), "chip") for split in usual}
        for chip in self._chips.values():
            chip.setCheckable(True)
            self._usual.addWidget(chip)
        self._count()

    def split(self) -> Split:
        return Split(**{pool: stepper.value() for pool, stepper in self._steppers.items()})

    def show_split(self, split: Split) -> None:
        for pool, stepper in self._steppers.items():
            stepper.show_number(getattr(split, pool))
        self._count()

    def _count(self) -> None:
        split = self.split()
        words, tone = balance(self._points, split.total)
        self._left.setText(words)
        self._left.set_tone(tone)
        for usual, chip in self._chips.items():
            chip.setChecked(usual == split)


class NewCharacterDialog(CreationDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, _INTRO, width=1200)
        self._role: Role | None = None
        self._role_chosen = False
        self._filled: dict[str, str] = {}
        self._roles = {
            role: ChoiceButton(role.name, partial(self._choose, role), role.description) for role in roles()
        } | {None: ChoiceButton("From scratch", partial(self._choose, None), "Anyone, from any kind of story.")}
        self._school, self._armor, self._tradition = Picker("Specialization"), Picker("Armor"), Picker("Powers")
        self._armor.offer((armor, capital(armor_name(armor))) for armor in range(HEAVY_ARMOR + 1))
        self._tradition.offer([("", "None"), *((each.name, each.name) for each in traditions())])
        self._level, self._standing, self._share = Stepper("Level", 1, TOP_LEVEL, 1), remark(), PointShare()
        self._words = {key: TextBox(hint, "fiction", 0, title, lines=3) for key, (title, hint) in _WORDS.items()}
        for box in self._words.values():
            box.setProperty("look", "boxed")
        self._school.picked.connect(self._write_role)
        self._level.valueChanged.connect(self._share_points)
        self._arrange()
        self._show_role(None)

    def character(self) -> Json:
        words = {key: box.text() for key, box in self._words.items()}
        school = self._school.value()
        role = {"role": self._role.name if self._role else "", "specialization": school.name if school else ""}
        numbers = (self._level.value(), self._share.split(), self._armor.value())
        built = creation.build(*numbers, self._tradition.value(), words, role["role"])
        return self.identity.fields() | role | built

    def fill_in(self) -> None:
        who, role, school = creation.made_up(Dice())
        self.identity.fill(who)
        if not self._role_chosen:
            self._show_role(role, school)

    def _arrange(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(theme.px(6))
        for index, button in enumerate(self._roles.values()):
            button.setCheckable(True)
            grid.addWidget(button, *divmod(index, 2))
            grid.setColumnStretch(index % 2, 1)
        level = row(captioned("Level", self._level), (self._standing, 1), gap=12)
        who = frame(column(step(1, "Who they are"), self.identity, 8, step(2, "Their Level"), level, None))
        role = frame(column(step(3, "Their role"), grid, captioned("Specialization", self._school), None))
        who.setFixedWidth(theme.px(280))
        role.setFixedWidth(theme.px(380))
        pickers = row((captioned("Armor", self._armor), 1), (captioned("Powers", self._tradition), 1))
        words = [captioned(box.accessibleName(), box) for box in self._words.values()]
        rest = frame(column(step(4, "What they bring"), self._share, pickers, *words, None, gap=6))
        self.body.addLayout(row(who, role, (rest, 1), gap=24))

    def _choose(self, role: Role | None) -> None:
        self._role_chosen = True
        self._show_role(role, self._school.value())

    def _show_role(self, role: Role | None, school: Specialization | None = None) -> None:
        self._role = role
        for each, button in self._roles.items():
            button.setChecked(each == role)
            button.title.set_tone("accent" if each == role else "plain")
        self._school.setEnabled(specialist := role is not None and role.name == SPECIALIST)
        schools = [(None, "None"), *((each, each.name) for each in specializations())]
        self._school.offer(schools if specialist else [(None, f"Only for a {SPECIALIST}")])
        self._school.set_value(school)
        self._armor.set_value(role.armor if role else 0)
        self._tradition.set_value(role.tradition if role else "")
        self._write_role()
        self._share_points()

    def _write_role(self) -> None:
        """Words that the player typed stay."""
        for key, text in creation.role_words(self._role, self._school.value()).items():
            if self._words[key].text() in ("", self._filled.get(key)):
                self._words[key].set_text(text)
                self._filled[key] = text

    def _share_points(self) -> None:
        level = self._level.value()
        usual = creation.starting_splits(self.session.state, self._role, level)
        self._standing.setText(f"Ability bonus {signed(ability_bonus(level))}. {renown(level)}")
        self._share.offer(points_at(self.session.state, level), usual)
        self._share.show_split(usual[0])
