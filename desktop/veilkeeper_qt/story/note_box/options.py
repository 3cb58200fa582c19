"""What a marked line means, and what opens above the box for it: tables, threads, or the oracle's odds."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget

from veilkeeper.core.model.state import State
from veilkeeper.core.search import folded
from veilkeeper.core.words import percent
from veilkeeper.story.dice import Formula, dice_in
from veilkeeper.story.journal.notes import BeginScene
from veilkeeper.story.journal.oracle import LIKELIHOODS, AskOracle, oracle_odds, yes_from
from veilkeeper.story.random_tables.rows import BUNDLED, LINES, tables_of
from veilkeeper.story.world.names import names_in
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.threads import open_threads
from veilkeeper_qt import theme
from veilkeeper_qt.widgets.announcer import announce, announce_choice
from veilkeeper_qt.widgets.editors import FacesBox, Picker
from veilkeeper_qt.widgets.labels import Label, tip
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.odds_bar import OddsBar

WORDS = NEW_THREAD = ""
"""The one option of each list that is no record."""
STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def name_and_faces(state: State, typed: str) -> tuple[str, str]:
    """Numbers after a table's name are the faces of real dice, unless they are part of that name."""
    name, names = typed, [folded(each.title) for each in tables_of(state)]
    while (wanted := folded(name)) and not any(wanted in each for each in names):
        if not (last := re.search(r"(?<=[^\s,])[\s,]+[0-9]+,?$", name[-40:])):
            break
        name = name[: -len(last[0])]
    return name, typed[len(name) :].strip(" ,")


def free_dice(typed: str) -> tuple[Formula, str] | None:
    """The dice that a line such as "2d6+1 4 2" begins with, and any faces of real ones after them."""
    found = re.fullmatch(r"(\S+(?:(?<![Ff]) ?[-+] ?\w+)*)(?:[\s,]+([-+−0-9\s,]*))?", typed[:200])
    return (dice, found[2] or "") if found and (dice := dice_in(found[1].rstrip(","))) else None


def scene_from(state: State, words: str) -> BeginScene:
    """The first place that is named is its place, and the people and factions are in it.

    Names after a semicolon stay out of the title.
    """
    found = [(name, state.at(name.key)) for name in names_in(state, words)]
    named = [(name, each) for name, each in found if isinstance(each, Person)]
    title, _, rest = words.rpartition(";")
    for name, _person in reversed(named):
        if name.start > len(title):
            rest = rest[: name.start - len(title) - 1] + rest[name.end - len(title) - 1 :]
    only_names = title.strip() and set(re.findall(r"\w+", rest)) <= {"and", "at", "with", "the"}
    return BeginScene(
        title=title.strip() if only_names else words,
        place=next((each.id for _, each in named if each.kind == "place"), ""),
        present=tuple(dict.fromkeys(each.id for _, each in named if each.kind != "place")),
    )


def draws(state: State, typed: str) -> list[tuple[str, str]]:
    """Those whose names hold every typed word: a whole name first, then the names that begin so."""
    typed = folded(typed)
    named = [
        (WORDS, "Words", "three at random, for ideas"),
        *(
            (each.id, each.title, each.dice)
            for each in sorted(tables_of(state), key=lambda each: each.id.startswith(LINES))
        ),
    ]
    # Each game has its own name for its omens and twists, but the same id.
    usual = (BUNDLED + typed, f"{BUNDLED}{typed}s")
    found = [each for each in named if each[0] in usual or all(word in folded(each[1]) for word in typed.split())]
    found.sort(key=lambda each: (folded(each[1]) != typed, each[0] not in usual, not folded(each[1]).startswith(typed)))
    return [(key, f"{name}  ·  {detail}" if detail else name) for key, name, detail in found]


def threads(state: State) -> list[tuple[str, str]]:
    held = [(each.id, f"{each.name}  ·  secret" if each.secret else each.name) for each in open_threads(state)]
    return [(NEW_THREAD, "A new thread"), *held]


class Options(QListWidget):
    """Chosen from with Up and Down, while the keyboard stays in the box."""

    def __init__(self, name: str = "Choices for the box", rows: int = 4) -> None:
        super().__init__()
        self._rows = rows
        self._options: list[tuple[str, str]] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFont(theme.font(size=13))
        self.setUniformItemSizes(True)
        self.setStyleSheet(f"QListView::item {{ padding: {theme.px(2)}px {theme.px(6)}px; }}")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def offer(self, options: list[tuple[str, str]]) -> None:
        """Takes ids with their labels. The choice stays where it is until the options change."""
        if options != self._options:
            was, self._options = self.chosen(), options
            self.clear()
            self.addItems([label for _, label in options])
            self.setCurrentRow(0)
            self.ensurePolished()
            self.setFixedHeight(max(self.sizeHintForRow(0), 0) * min(len(options), self._rows) + 2 * self.frameWidth())
            if self.chosen() != was:
                announce_choice(self)

    def step(self, by: int) -> None:
        if self._options:
            self.setCurrentRow((self.currentRow() + by) % len(self._options))
            announce_choice(self)

    def chosen(self) -> str | None:
        return self._options[self.currentRow()][0] if 0 <= self.currentRow() < len(self._options) else None


class Asking(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.likelihood = Picker("Likelihood", reversed(LIKELIHOODS.items()))
        self.faces = FacesBox("Real dice", "Faces of the oracle’s dice")
        self.faces.setFixedWidth(theme.px(84))
        tip(self.faces, "Leave this empty to throw in the tray, or type two faces: the light die, then the dark.")
        self.odds, self._rule = OddsBar(12), Label(size=13, tone="quiet")
        tip(self._rule, "The light die says yes or no. The dark die adds “but” on 1 or 2, and “and” on 6.")
        self.setLayout(column(row(self.likelihood, (self._rule, 1), self.faces), self.odds, gap=6))
        self.likelihood.currentIndexChanged.connect(self._show_odds)
        self.reset()

    def reset(self) -> None:
        """Each question starts from even odds, so that a hurried one never inherits another's."""
        self.likelihood.set_value("even")
        self.faces.clear()

    def step(self, by: int) -> None:
        self.likelihood.setCurrentIndex(max(0, min(self.likelihood.currentIndex() + by, len(LIKELIHOODS) - 1)))
        announce(self, f"{self.likelihood.currentText()}: {self._rule.text()}")

    def question(self, words: str, secret: bool) -> AskOracle:
        return AskOracle(question=words, likelihood=self.likelihood.value(), faces=self.faces.faces(), secret=secret)

    def _show_odds(self) -> None:
        lowest = yes_from(self.likelihood.value())
        self._rule.setText(f"{percent(7 - lowest, 6)} yes, on {lowest}{'+' if lowest < 6 else ''}")
        self.odds.show_odds(oracle_odds(self.likelihood.value()))
