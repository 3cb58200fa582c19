"""The party on the GM's screen: a few lines for each character, all of them editable."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from veilkeeper.core.model.records import Character
from veilkeeper.core.play.short_sheet import Glance, at_a_glance
from veilkeeper.core.sheet.blocks import fields_in
from veilkeeper.core.sheet.fields import Text
from veilkeeper.core.words import shortened
from veilkeeper.story.world.cast import colours
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import SHEET, Live, Session
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.sheet.model import FieldModel, TextBinding
from veilkeeper_qt.sheet.short_sheet import pool_widget, shape_of
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import Elided, Label, remark, restyle, tip
from veilkeeper_qt.widgets.layout import Flow, clear, column, discard, frame, row, scrolled

_ON_A_PAGE = 8
_AT_FIRST = 3
"""How many cards a page opens with. The rest follow one at a time, so that a large party never holds the window."""
_MOST_LOOPS = 12
"""On a card. The sheet has any others."""


class PartyView(Live):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cards: dict[str, _Card] = {}
        self._first, self._followed = 0, ""
        self._column, self._nobody = column(gap=4), remark("Nobody is here yet. Each character gets a card here.")
        self._span = Label(size=13, tone="quiet")
        turns = (
            Button(word, partial(self._turn, by), "chip", repeats=True) for word, by in (("Previous", -1), ("Next", 1))
        )
        self._pager = frame(row(self._span, None, *turns))
        self.setLayout(
            column(self._nobody, self._pager, (scrolled(frame(column(self._column, None, gap=0))), 1), gap=4)
        )

    def refresh(self) -> None:
        state, chosen = self.session.state, self.session.character(Character)
        party = [each for each in state.all(Character) if not each.retired]
        if chosen and chosen.id != self._followed and not chosen.retired:
            self._followed, self._first = chosen.id, party.index(chosen)
        self._first = max(0, min(self._first, len(party) - 1)) // _ON_A_PAGE * _ON_A_PAGE
        shown = {each.id: each for each in party[self._first : self._first + _ON_A_PAGE]}
        self._nobody.setVisible(not party)
        self._pager.setVisible(len(party) > _ON_A_PAGE)
        most = 1 if self.cards.keys() & shown.keys() else _AT_FIRST
        if unmade := [key for key in shown if key not in self.cards][most:]:
            QTimer.singleShot(0, self, self.refresh)
        self._span.setText(f"{self._first + 1:,}–{self._first + len(shown):,} of {len(party):,}")
        shown = {key: each for key, each in shown.items() if key not in unmade}
        if list(shown) != list(self.cards):
            for gone in self.cards.keys() - shown.keys():
                discard(self.cards[gone])
            self.cards = {key: self.cards.get(key) or _Card(self.session) for key in shown}
            for at, card in enumerate(self.cards.values()):
                self._column.insertWidget(at, card)
        for key, character in shown.items():
            self.cards[key].follow(character, colours(state)[key])

    def _turn(self, by: int) -> None:
        self.bridge.settle()
        self._first += by * _ON_A_PAGE
        self.refresh()


class _Card(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._model = session, FieldModel(session.bridge, self)
        self._shown: object = None
        self._outline: object = None
        self._column = column(gap=0, margins=(6, 2, 8, 3))
        self.setProperty("look", "card")
        self.setLayout(self._column)

    def follow(self, character: Character, colour: str) -> None:
        state = self._session.state
        restyle(self, "lit", character.id == self._session.character_id)
        card = self._session.seat.card(character)
        if (character, card, colour) == self._shown:
            return
        self._shown = character, card, colour
        glance = at_a_glance(state.game.whole_sheet(state, character, "screen"), _MOST_LOOPS)
        fields = list(fields_in(glance))
        self._model.show_fields(fields)
        ratings = " · ".join(f"{line.name} {line.lead}" for line in card.lines if line.lead and not glance.loops)
        words = "Away" if character.away else card.status, ratings
        outline = (
            character.name,
            colour,
            words,
            [each.path if isinstance(each, Text) else shape_of(each) for each in fields],
        )
        if outline != self._outline:
            self._outline = outline
            self._build(character, colour, glance, *words)

    def _build(self, character: Character, colour: str, glance: Glance, status: str, ratings: str) -> None:
        clear(self._column)
        self.setAccessibleName(character.name)
        name = Button(shortened(character.name, 24), partial(self._choose, character.id), "quiet")
        name.setFont(theme.font("display", 16))
        name.setStyleSheet(f"color: {theme.colour(colour).name()}; padding: 0 {theme.px(3)}px;")
        tip(name, "Click to roll for them, and again to open their sheet")
        counters = (
            frame(row(Label(each.label, size=12, tone="quiet"), editors.stepper(self._model, each, size=15), gap=0))
            for each in glance.counters
        )
        self._column.addLayout(row(name, (Elided(status, size=12, tone="accent"), 1), *counters, gap=4))
        for hook, dice, pool in glance.loops:
            edge = Label(f"{shortened(dice.label, 14)} {dice.shown}", size=12, tone="quiet")
            self._column.addLayout(row((self._hook(hook), 1), edge, pool_widget(self._model, pool, 10, 13), gap=8))
        pools = [pool_widget(self._model, each, 14, 13) for each in glance.pools]
        self._column.addLayout(row(4, (frame(Flow(*pools, gap=12, line_gap=0)), 1), gap=0))
        if ratings:
            self._column.addLayout(row(4, (Elided(ratings, size=12, tone="quiet"), 1), gap=0))

    def _choose(self, character_id: str) -> None:
        if character_id == self._session.character_id:
            self._session.go(SHEET)
        self._session.select(character_id)

    def _hook(self, field: Text) -> QWidget:
        box = LineBox(field.hint, "fiction", 15, field.label)
        box.setProperty("look", "inline")
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        box.setFixedHeight(theme.px(22))
        box.textChanged.connect(partial(tip, box))
        TextBinding(box, self._model, field)
        return box
