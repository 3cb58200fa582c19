"""One drawer for each shape of block."""

from collections.abc import Callable
from typing import Any

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QWidget

from veilkeeper.core.model.values import Value
from veilkeeper.core.sheet.blocks import Action, Block, Card, Cards, Cycle, Grid, Line, Lines, Prose
from veilkeeper.core.sheet.fields import Field, Flag, Number, Text, Track
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.sheet.actions import ActionBar
from veilkeeper_qt.sheet.cycle_mark import CycleMark
from veilkeeper_qt.sheet.model import FieldModel, TextBinding
from veilkeeper_qt.widgets.editors import TextBox
from veilkeeper_qt.widgets.labels import Label, breakable, caption, remark, restyle, tip
from veilkeeper_qt.widgets.layout import Flow, Item, column, frame, row

Pick = Callable[[Any], Any]
"""Finds one line or card in a later version of its block."""
ProseBox = Callable[[Session, Text], TextBox]
"""Makes the box for a block of notes, where a plain one will not do."""
_WHOLE_WORD, _CONTROL_HEIGHT, _SHORT_GAUGE = 12, 30, 6


def outline(value: Any) -> Any:
    """What a block's widgets are built from. While it stays the same, they are updated and not made again."""
    if isinstance(value, Field):
        return type(value), value.path, isinstance(value, Track) and value.size is None
    if isinstance(value, Line):
        value = value.but(note=bool(value.note))
    if isinstance(value, Value):
        return type(value), *map(outline, msgspec.structs.astuple(value))
    if isinstance(value, tuple) and value and isinstance(value[0], Action):
        return sum(action.place == "button" for action in value), any(action.place == "menu" for action in value)
    return tuple(map(outline, value)) if isinstance(value, tuple) else value


class BlockWidget(QFrame):
    def __init__(self, session: Session, model: FieldModel, block: Block, prose_box: ProseBox | None = None) -> None:
        super().__init__()
        self._prose_box = prose_box
        self.session, self.model, self.block = session, model, block
        self._outline = outline(block)
        self._followers: list[Callable[[Block], object]] = []
        self._own_actions: ActionBar | None = None
        drawers: dict[type, Callable[[Any], QLayout]] = {
            Cycle: self._cycle,
            Lines: self._lines,
            Grid: self._grid,
            Cards: self._cards,
            Prose: self._prose,
        }
        body = drawers[type(block)](block)
        framed = bool(block.title) and not isinstance(block, Cards)
        self.setProperty("look", "card" if framed else "")
        self.setLayout(column(body, None, gap=0, margins=(14, 10, 12, 10) if framed else 0))

    def fits(self, block: Block) -> bool:
        return block == self.block or outline(block) == self._outline

    def show_block(self, block: Block) -> None:
        """Fields follow the model by themselves; this is for the buttons and remarks round them."""
        self.block = block
        for follow in self._followers:
            follow(block)

    def light(self, lit: bool) -> None:
        restyle(self, "lit", lit)
        if self._own_actions and isinstance(self.block, Cycle):
            self._own_actions.light(lit)

    def _cycle(self, block: Cycle) -> QLayout:
        name = editors.word_box(self.model, block.name, "display")
        kind = editors.picker(self.model, block.kind, "caption")
        head = row(name, kind, None, *self._actions(lambda block: block), gap=4)
        ring = QGridLayout()
        ring.setHorizontalSpacing(theme.px(14))
        ring.setVerticalSpacing(theme.px(4))
        for index, (line, side) in enumerate(((0, 0), (0, 2), (1, 2), (1, 0))):
            corner = self._corner(block.corners[index], _picker("corners", index), side == 0)
            ring.addLayout(corner, line, side)
        ring.addWidget(CycleMark(), 0, 1, 2, 1, Qt.AlignmentFlag.AlignCenter)
        ring.setColumnStretch(0, 1)
        ring.setColumnStretch(2, 1)
        return column(head, ring, gap=2)

    def _corner(self, line: Line, pick: Pick, left: bool) -> QLayout:
        assert line.name is not None
        heading, words = caption(line.label), editors.text_box(self.model, line.name)
        heading.setIndent(2)
        if left:
            heading.setAlignment(Qt.AlignmentFlag.AlignRight)
            words.align_right()
        self._follow(lambda block: tip(heading, pick(block).note))
        parts = row((words, 1), gap=4)
        if line.gauge:
            parts.addWidget(editors.gauge(self.model, line.gauge))
            self._follow(lambda block: parts.setDirection(_beside_or_under(pick(block).gauge)))
        return column(heading, parts, None, gap=0)

    def _lines(self, block: Lines) -> QLayout:
        depth = -(-len(block.lines) // block.columns)
        stacks = [QGridLayout() for _ in range(block.columns if block.lines else 0)]
        for stack in stacks:
            stack.setSpacing(theme.px(2))
            stack.setColumnStretch(0, 1)
            stack.setRowStretch(2 * depth, 1)
        for index, line in enumerate(block.lines):
            self._line(stacks[index // depth], 2 * (index % depth), line, _picker("lines", index))
        return self._titled(block, _columns([*stacks], block.columns, (24, 2)), empty=not stacks)

    def _line(self, stack: QGridLayout, at: int, line: Line, pick: Pick) -> None:
        """Lines share a grid, so that their details and pips stand under each other."""
        words = (
            editors.text_box(self.model, line.name) if line.name else Label(breakable(line.label), "fiction", wrap=True)
        )
        if line.name:
            # Or pips would squeeze a name until it broke inside a word.
            longest = max(line.name.value.split(), key=len, default="")[:_WHOLE_WORD]
            words.setMinimumWidth(max(theme.px(48), words.fontMetrics().horizontalAdvance(longest) + theme.px(12)))
        stack.addWidget(words, at, 0)
        details = [editors.editor(self.model, field, inline=True) for field in line.details]
        gauge = [editors.gauge(self.model, line.gauge)] if line.gauge else []
        actions = self._actions(pick)
        for place, widgets in enumerate((details, gauge, actions), start=1):
            if widgets:
                stack.addLayout(row(None, *widgets, gap=6), at, place)
        if line.note:
            note = remark()
            self._follow(lambda block: note.setText(breakable(pick(block).note)))
            stack.addWidget(note, at + 1, 0, 1, 4)

    def _grid(self, block: Grid) -> QLayout:
        cells = [self._labelled(field) for field in block.fields]
        for at, field in enumerate(block.fields):
            first = at - at % block.columns
            if isinstance(field, Flag) and not all(
                isinstance(each, Flag) for each in block.fields[first:][: block.columns]
            ):
                cells[at].insertWidget(0, caption(" "))  # To stand level with its neighbours.
        grid = _columns([*cells], block.columns, (18, 10))
        grid.setContentsMargins(0, theme.px(5), 0, 0)
        return self._titled(block, grid, empty=True)

    def _cards(self, block: Cards) -> QLayout:
        cards = [self._card(card, _picker("cards", index)) for index, card in enumerate(block.cards)]
        return self._titled(block, _columns(cards, block.columns, (10, 10)), empty=not cards)

    def _card(self, card: Card, pick: Pick) -> QLayout:
        name: QWidget = (
            editors.text_box(self.model, card.name, "display", 17)
            if card.name
            else Label(breakable(card.title), "display", 17, wrap=True)
        )
        head = row((name, 1), *self._actions(pick))
        cells = Flow(*(frame(self._labelled(field, snug=True)) for field in card.fields), gap=18)
        cells.setAlignment(Qt.AlignmentFlag.AlignTop)
        body: list[Item] = []
        for text in card.body:
            body += [*([caption(text.label)] if card.body[1:] else []), editors.text_box(self.model, text)]
        return column(frame(column(head, cells, *body, None, gap=4, margins=(14, 10, 12, 10)), "card"))

    def _prose(self, block: Prose) -> QLayout:
        if self._prose_box:
            box = self._prose_box(self.session, block.text)
            box.setProperty("look", "inline")
            TextBinding(box, self.model, block.text)
        else:
            box = editors.text_box(self.model, block.text, lines=3)
        return self._titled(block, column(box), empty=False)

    def _labelled(self, field: Field, *, snug: bool = False) -> QBoxLayout:
        widget = editors.editor(self.model, field)
        line = row(widget, None, gap=0) if isinstance(field, Number) else row(widget)
        line.addStrut(theme.px(_CONTROL_HEIGHT))  # Pips, figures and words side by side then share a middle.
        if isinstance(field, Flag):
            return column(line, None, gap=3)
        label = caption(field.label)
        label.setWordWrap(not snug and len(field.label) > 16)
        if snug and isinstance(widget, Label):
            widget.setWordWrap(len(widget.text()) > 60)
        note = [editors.note(self.model, field)] if isinstance(field, Number) and field.note else []
        return column(label, line, *note, None, gap=3)

    def _titled(self, block: Block, body: QLayout, *, empty: bool) -> QBoxLayout:
        parts: list[Item] = [caption(block.title)] if block.title else []
        parts += [remark(block.hint)] if block.hint and empty else []
        parts += [body] if body.count() else []
        return column(*parts, *self._actions(lambda block: block, "quiet"), gap=5)

    def _actions(self, pick: Pick, look: str = "") -> list[QWidget]:
        if not (actions := pick(self.block).actions):
            return []
        bar = ActionBar(self.session, actions, _subject(pick(self.block)), look, wraps=bool(look))
        self._followers.append(lambda block: bar.show_actions(pick(block).actions, _subject(pick(block))))
        if pick(self.block) is self.block:
            self._own_actions = bar
        return [bar]

    def _follow(self, follower: Callable[[Block], object]) -> None:
        self._followers.append(follower)
        follower(self.block)


def _beside_or_under(gauge: Number) -> QBoxLayout.Direction:
    """A long gauge goes under its name, which it would squeeze."""
    length = gauge.high if isinstance(gauge, Track) else gauge.value
    return QBoxLayout.Direction.TopToBottom if length > _SHORT_GAUGE else QBoxLayout.Direction.LeftToRight


def _subject(part: Block | Line | Card) -> str:
    if name := getattr(part, "name", None):
        return str(name.value[:60])
    return part.label if isinstance(part, Line) else part.title


def _picker(parts: str, index: int) -> Pick:
    return lambda block: getattr(block, parts)[index]


def _columns(cells: list[QLayout], columns: int, gaps: tuple[int, int]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.px(gaps[0]))
    grid.setVerticalSpacing(theme.px(gaps[1]))
    for index, cell in enumerate(cells):
        grid.addLayout(cell, *divmod(index, columns))
    for index in range(columns):
        grid.setColumnStretch(index, 1)
    return grid
