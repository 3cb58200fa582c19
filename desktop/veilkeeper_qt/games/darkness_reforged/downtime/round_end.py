"""Ending a Downtime round: the Table of Changes with its odds, the roll on it, its result and what comes next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.core.play.forms import BESIDE_VERB
from veilkeeper.core.play.offers import GROUP
from veilkeeper.core.words import count, percent
from veilkeeper.games.darkness_reforged.rules import status_text
from veilkeeper.games.darkness_reforged.rules.downtime import change_odds, debt_faces, open_debts
from veilkeeper.games.darkness_reforged.rules.records import ChangeEntry, Debt, Downtime, Group, TableOfChanges
from veilkeeper_qt import theme
from veilkeeper_qt.games.share_bar import ShareBar
from veilkeeper_qt.play.form_view import FormView
from veilkeeper_qt.play.lines import stretched
from veilkeeper_qt.play.offers import OfferButton
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.widgets.buttons import Button, ChoiceButton
from veilkeeper_qt.widgets.labels import Label, caption, remark, restyle
from veilkeeper_qt.widgets.layout import clear, column, row, rule

_THROWS, _FACES = 36, 6
_ROLL = "roll_change"


class ChangesTable(Live):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._drawn: object = None
        self._formula = remark()
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(theme.px(12))
        self._grid.setVerticalSpacing(theme.px(2))
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(3, theme.px(90))
        self._reactive, self._due = (Label(role="display", size=26, tone=tone) for tone in ("danger", "accent"))
        self._reactive.setAccessibleName("Chance of a Reactive Act")
        self._due.setAccessibleName("Chance of a Debt coming due")
        self._debts = remark()
        chances = row(
            (row(self._reactive, (remark("that a Reactive Act ends Downtime"), 1)), 1),
            (row(self._due, (self._debts, 1)), 1),
            gap=16,
        )
        self.setLayout(column(self._formula, self._grid, rule(), chances))

    def refresh(self) -> None:
        state = self.session.state
        group, odds, debts = state.one(Group), change_odds(state), open_debts(state)
        self._formula.setText(
            f"2d6 + Exposure {group.exposure}, with Cover at {group.cover} of {group.cover_max}. The dice are the app’s"
            " own house rule."
            if odds
            else "This campaign’s table is empty. Entries are added in the house rules."
        )
        self._reactive.setText(percent(sum(ways for entry, ways in odds if entry.reactive), _THROWS))
        self._due.setText(percent(debt_faces(state), _FACES))
        owed = f"{count(len(debts), 'open Debt')}, severity {sum(debt.severity for debt in debts)} in all"
        self._debts.setText(f"that a Debt comes due\n({owed if debts else 'no Debt is open'})")
        for figure in (self._reactive, self._due):
            figure.setAccessibleDescription(figure.text())
        if (drawn := (odds, state.one(Downtime).entry)) != self._drawn:
            self._drawn = drawn
            self._draw(*drawn)

    def _draw(self, odds: list[tuple[ChangeEntry, int]], result: str) -> None:
        clear(self._grid)
        likeliest = max((ways for _, ways in odds), default=1)
        for line, (entry, ways) in enumerate(odds):
            tone = "accent" if entry.id == result else "plain" if ways else "quiet"
            share = Label(percent(ways, _THROWS), "strong", 13, tone)
            share.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            cells = (
                Label(self.session.state.one(TableOfChanges).totals_of(entry) or "none", size=13, tone="quiet"),
                Label(entry.title + " · this round" * (entry.id == result), "fiction", tone=tone, wrap=True),
                Label(entry.effect, size=12, tone="danger" if entry.reactive else "good"),
                ShareBar("danger" if entry.reactive else "accent", ways / likeliest),
                share,
            )
            for place, cell in enumerate(cells):
                self._grid.addWidget(cell, line, place)


class ChangesRoll(Live):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._roll, self._view, self._warning = Button("Roll the Change", self._throw), FormView(session), remark()
        self._pick, self._waive = OfferButton(session, label="Pick…"), OfferButton(session, label="Waive")
        stretched(self._warning)
        self._view.entered.connect(self._roll.click)
        session.drafted.connect(self._follow_session)
        self.setLayout(column(self._view))

    def take_focus(self) -> None:
        self.refresh()  # Its page hears of a change first.
        self._roll.setFocus()

    def refresh(self) -> None:
        seat, unused = self.session.seat, status_text.actions_left(self.session.state)
        if (offer := seat.offer(GROUP, _ROLL)) is None:
            return
        self._roll.close_for(offer.closed)
        restyle(self._roll, "look", "" if unused else "main")
        self._pick.follow(GROUP, "pick_change")
        self._waive.follow(GROUP, "waive_change")
        self._warning.setText(offer.closed or offer.price)
        self._warning.set_tone("accent" if offer.closed or unused else "quiet")
        after = {"dice": (self._pick, self._waive), BESIDE_VERB: (self._warning,)}
        self._view.show_forms(GROUP, {_ROLL: seat.form(GROUP, _ROLL)}, {"dice": (self._roll,)}, after)

    def _throw(self) -> None:
        if self.bridge.roller.rolling:
            self.bridge.settle()  # A second press skips the tumble.
        else:
            self.session.take_offer(GROUP, _ROLL, self._view.unfit)


class ChangeResult(Live):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._name = Label(role="display", size=24, wrap=True)
        self._told, self._debt = Label(role="fiction", wrap=True), Label(role="fiction", tone="danger", wrap=True)
        self._again = ChoiceButton("Another round", lambda: session.open_offer(GROUP, "next_round"))
        self._begin = ChoiceButton("Begin the next Act…", lambda: session.open_offer(GROUP, "begin_act"))
        words = column(caption("What changed"), self._name, self._told, self._debt, gap=2)
        self.setLayout(column(words, row((self._again, 1), (self._begin, 1)), gap=10, margins=(16, 12)))
        self.setProperty("look", "card")
        self.setProperty("lit", True)

    def take_focus(self) -> None:
        self.refresh()  # Its page hears of a change first, and a closed button takes no focus.
        self._begin.setFocus()

    def refresh(self) -> None:
        state = self.session.state
        downtime = state.one(Downtime)
        entry = state.one(TableOfChanges).entry(downtime.entry)
        debt = state.get(Debt, downtime.debt_due)
        self._name.setText(status_text.of_change(state))
        self._name.set_tone("danger" if downtime.reactive else "accent")
        told = self.bridge.entries(EntryFilter(kind="change"), most=1)
        today = [each.text for each in told if not each.struck and each.chapter == self.bridge.game.chapter(state)]
        self._told.say("".join(today) if entry else "")
        # This page is the GM's, so a note that is kept from the players shows here.
        due = status_text.debt_in_brief(debt.but(note_hidden=False), 300) if debt and debt.state == "due" else ""
        self._debt.say(due and f"Now due: {due}")
        for button, key in ((self._again, "next_round"), (self._begin, "begin_act")):
            if offer := self.session.seat.offer(GROUP, key):
                button.offer(offer.price, offer.closed)
