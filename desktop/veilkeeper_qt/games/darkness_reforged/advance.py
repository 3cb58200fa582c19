"""The Scar advancement dialog: spending Scars in Downtime, and planning for it at any other time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from veilkeeper.core.editing.moves import Undo
from veilkeeper.core.play.offers import Offer, walk
from veilkeeper.core.words import count
from veilkeeper.games.darkness_reforged.rules.character import TOP_LEVEL, Character, Loop, Raised
from veilkeeper.games.darkness_reforged.rules.odds import odds
from veilkeeper.games.darkness_reforged.rules.records import Downtime, HouseRules, Phase
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.labels import Elided, Label, caption, restyle
from veilkeeper_qt.widgets.layout import clear, column, frame, row
from veilkeeper_qt.widgets.odds_bar import OddsBar
from veilkeeper_qt.widgets.pips import Pips
from veilkeeper_qt.widgets.stepper import Stepper


class AdvanceCard(QFrame):
    def __init__(self, loop_id: str, part: Raised, buy: Callable[[str], object]) -> None:
        super().__init__()
        self._loop_id, self._part, self.key = loop_id, part, f"advance/{loop_id}/{part}"
        self._name = Elided("", "fiction", 18)
        self._levels = Label("", "display", 17, "plain" if part == "edge" else "resource")
        self._verdict = Label(size=13)
        self.button = Button("", partial(buy, self.key))
        self._after_caption = caption("After")
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(theme.px(10))
        self._grid.setVerticalSpacing(theme.px(4))
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(0, theme.px(44))
        self._grid.addWidget(caption("Now"), 0, 0)
        self._grid.addWidget(self._after_caption, 1, 0)
        self._lines: list[_EdgeLine | _SourceLine] = []
        for line in (0, 1):
            self._lines.append(_EdgeLine() if part == "edge" else _SourceLine())
            self._grid.addWidget(self._lines[line], line, 1)
        title = row(caption(part), self._name, self._levels, None, self._verdict, self.button)
        self.setLayout(column(title, self._grid, None, gap=6, margins=(14, 8, 12, 6)))
        self.setProperty("look", "card")
        # Both offers of a Loop get half the width, whatever their names.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def refresh(self, character: Character, offer: Offer, risk: int, cost: int) -> None:
        loop = character.loop(self._loop_id)
        part, name = loop.named(self._part)
        raised, closed = loop.raised(self._part) if part.level < TOP_LEVEL else None, offer.closed
        affordable = raised is not None and part.price <= character.scars
        self._name.setText(name)
        self._levels.setText(f"{part.level} › {part.level + 1}" if raised else str(part.level))
        verdict = "Affordable" if affordable else f"{count(part.price - character.scars, 'Scar')} short"
        self._verdict.setText(verdict if raised else "")
        self._verdict.set_tone("good" if affordable else "quiet")
        self.button.set_label(f"Spend {count(part.price, 'Scar')}" if raised else "Highest level")
        self.button.setAccessibleName(f"Raise {name}")
        self.button.close_for(closed)
        self.button.setAccessibleDescription(closed or self.button.text())
        restyle(self.button, "look", "" if closed else "main")
        restyle(self, "look", "card" if affordable else "inset")
        restyle(self, "lit", not closed)
        self._after_caption.setVisible(raised is not None)
        for line, shown in enumerate((loop, raised)):
            self._lines[line].setVisible(shown is not None)
            if shown:
                self._lines[line].show_loop(shown, risk, cost)


class _EdgeLine(OddsBar):
    def __init__(self) -> None:
        super().__init__(12)

    def show_loop(self, loop: Loop, risk: int, cost: int) -> None:
        self.show_odds(odds(loop.edge.level, risk, cost).chances)


class _SourceLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._pips, self._pays = Pips("Points", size=14), Label(size=13, tone="quiet")
        self._pips.setEnabled(False)
        line = row(self._pips, None, self._pays)
        line.addStrut(theme.px(28))
        self.setLayout(line)

    def show_loop(self, loop: Loop, _risk: int, _cost: int) -> None:
        current, level = loop.source.current, loop.source.level
        self._pips.show_number(current, 0, level)
        today = f"Pays up to {current} of a Cost" if current else "Pays nothing"
        self._pays.setText(today if current == level else f"{today}, or {level} when full")


class _Tally(QFrame):
    def __init__(self, tone: str) -> None:
        super().__init__()
        self._number, self._noun = Label("", "display", 34, tone), caption("")
        self.setLayout(row(self._number, self._noun))

    def show_number(self, number: int, one: str, many: str) -> None:
        self._number.setText(str(number))
        self._noun.setText(one if number == 1 else many)
        self.setAccessibleName(count(number, one, many))


class AdvanceDialog(Dialog):
    help_topic = "Downtime"

    def __init__(self, session: Session, character_id: str) -> None:
        super().__init__(session.window, "Advance", cancel="Done", width=1060)
        session.bridge.settle()
        self.session, self._character_id = session, character_id
        self._loop_ids: list[str] | None = None
        self._titles: list[tuple[Elided, Label]] = []
        self._cards: list[AdvanceCard] = []
        self._steps: list[object] = []
        """The advances made here, which are all that this dialog's Undo takes back."""
        self._scars, self._actions = _Tally("accent"), _Tally("plain")
        usual = session.state.one(HouseRules)
        self._risk = Stepper("Risk", 0, TOP_LEVEL, usual.risk, label="Risk", tone="danger")
        self._cost = Stepper("Cost", 1, TOP_LEVEL, usual.cost, label="Cost", tone="accent")
        self._standing = Label(wrap=True)
        self._news = Elided("", "fiction", 16)
        self._undo = Button("Undo", self._take_back)
        odds = row(caption("Odds at"), self._risk, self._cost)
        roomy = self._room().width() >= self._width
        bar = row(
            self._scars, self._actions, (self._standing, 1) if roomy else None, odds, gap=24, margins=(16, 0, 12, 0)
        )
        if not roomy:
            self._top.addWidget(self._standing)
        self._top.addSpacing(theme.px(6))
        self._top.addWidget(frame(bar, "inset"))
        self.footer.insertWidget(0, self._undo)
        self.footer.insertWidget(1, self._news, 100)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo.click)
        for signal in (session.changed, self._risk.valueChanged, self._cost.valueChanged):
            signal.connect(self._refresh)
        self._refresh()
        next((each.button for each in self._cards if each.button.isEnabled()), self.cancel_button).setFocus()

    def _refresh(self) -> None:
        state = self.session.state
        if (character := state.get(Character, self._character_id)) is None:
            self.reject()
            return
        if [loop.id for loop in character.loops] != self._loop_ids:
            self._build(character)
        phase = state.one(Phase)
        counted = phase.in_downtime
        self.heading.setText(f"Advance {character.name}")
        self._scars.show_number(character.scars, "Scar", "Scars")
        left = state.one(Downtime).left_to(character.id)
        self._actions.show_number(left, "Downtime\nAction left", "Downtime\nActions left")
        self._actions.setVisible(counted)
        offers = {each.key: each for each in walk(self.session.seat.offers(character.id))}
        # The plainest Downtime Action is closed only for reasons that close every advance too.
        closed = offers["other"].closed
        terms = "Each step costs Scars and one Downtime Action." if counted else "Each step costs Scars."
        standing = [(closed or terms) if counted or phase.sheet_only else "Plan now, and spend Scars in Downtime."]
        if character.cuts and (phase.phase == "act" or phase.sheet_only):
            standing.append(f"When the Act ends, each unspent Cut becomes a Scar: {character.cuts} so far.")
        elif not character.scars:
            standing.append("Scars come from the Cuts left unspent when an Act ends.")
        self._standing.setText(" ".join(standing))
        self._standing.set_tone("accent" if closed else "quiet")
        for (name, kind), loop in zip(self._titles, character.loops, strict=True):
            name.setText(loop.title)
            kind.setText(loop.kind)
        for card in self._cards:
            card.refresh(character, offers[card.key], self._risk.value(), self._cost.value())
        self._undo.setVisible(self._can_take_back())

    def _build(self, character: Character) -> None:
        clear(self.body)
        self._loop_ids, self._titles, self._cards = [loop.id for loop in character.loops], [], []
        for loop in character.loops:
            name, kind = Elided("", "display", 15), caption("")
            edge, source = AdvanceCard(loop.id, "edge", self._buy), AdvanceCard(loop.id, "source", self._buy)
            self.body.addWidget(frame(column(row(name, kind, None), row((edge, 1), (source, 1), gap=10), gap=3)))
            self._titles.append((name, kind))
            self._cards += (edge, source)
        if not character.loops:
            empty = "There is no Edge or Source to raise yet. Add a Loop on the sheet first: it is free."
            self.body.addWidget(Label(empty, "fiction", tone="quiet", wrap=True))
        self.body.addStretch()

    def _buy(self, key: str) -> None:
        def advance() -> None:
            self.session.take(self._character_id, key)
            self._steps.append(self.session.bridge.undo_step)
            self._news.setText(self.session.seat.entries(1)[0].text)

        # Qt would pass the focus from a button that closes to the next offer, for a second Enter to buy.
        held = self.focusWidget()
        self.cancel_button.setFocus()
        self.attempt(advance)
        self._undo.setVisible(self._can_take_back())
        if held and held.isEnabled():
            held.setFocus()

    def _can_take_back(self) -> bool:
        return bool(self._steps) and self._steps[-1] == self.session.bridge.undo_step

    def _take_back(self) -> None:
        self.session.bridge.look_for_news()
        if self._can_take_back() and self.attempt(partial(self.session.bridge.attempt, Undo())):
            self._steps.pop()
            self._news.setText("That advance was taken back.")
            self.cancel_button.setFocus()
            self._undo.setVisible(self._can_take_back())
