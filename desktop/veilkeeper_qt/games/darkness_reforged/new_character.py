"""A guided new character: who they are, their Loops and their Resources, on one page."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy, QStackedLayout

from veilkeeper.core.editing.documents import plain
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.reading import read
from veilkeeper.core.model.values import Json
from veilkeeper.core.words import capital, count, shortened
from veilkeeper.games.darkness_reforged.rules.character import (
    NATURES,
    TOP_LEVEL,
    Character,
    Loop,
    LoopKind,
    Nature,
    Resource,
    with_levels,
)
from veilkeeper.games.darkness_reforged.rules.creation import (
    KINDS,
    NATURE_NOTES,
    SUGGESTED_RESOURCES,
    USUAL_RESOURCES,
    advice,
    blank_loop,
    fill_in,
)
from veilkeeper_qt import theme
from veilkeeper_qt.games.darkness_reforged.loops.dialog import LoopDialog
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.sheet.cycle_mark import CycleMark
from veilkeeper_qt.story.creation import CreationDialog, step
from veilkeeper_qt.widgets.buttons import Button, ChoiceButton
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import Elided, Label, caption, remark, restyle
from veilkeeper_qt.widgets.layout import column, frame, row
from veilkeeper_qt.widgets.stepper import Stepper

_INTRO = "Only a name is needed. The rest is Veilkeeper’s advice, not the game’s rules, and can change on the sheet."


class _TwoLines(Label):
    """Prose that ends in … where a third line would begin."""

    def __init__(self, tone: str) -> None:
        super().__init__("", "fiction", 15, tone, wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)

    def paintEvent(self, _event: QPaintEvent) -> None:
        flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        text = shortened(self.text(), 200)
        while len(text) > 3 and self.fontMetrics().boundingRect(self.rect(), flags, text).height() > self.height():
            text = shortened(text, len(text) - 2)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), flags, text)


class LoopSlot(QFrame):
    """A place for one kind of Loop. Empty, it says what goes there."""

    changed = Signal()
    editing_wanted = Signal()

    def __init__(self, kind: LoopKind) -> None:
        super().__init__()
        self.kind = kind
        self.loop: Loop | None = None
        self.made_up = False
        """Whether "Fill it in for me" wrote it, and so may write over it."""
        self._write = Button("Write or pick one…", self.editing_wanted.emit)
        self._change = Button("Change…", self.editing_wanted.emit, "quiet")
        clear = Button("Clear", partial(self.hold, None), "quiet")
        self._name, self._kind = Elided("", "display", 17), caption("")
        self._hook, self._reset = _TwoLines("plain"), _TwoLines("quiet")
        self._edge, self._source = (Elided("", "fiction", 16) for _ in range(2))
        self._dice = Stepper(f"Edge level of the {kind} Loop", 1, TOP_LEVEL)
        self._points = Stepper(f"Source level of the {kind} Loop", 1, TOP_LEVEL, tone="resource")
        for button, verb in ((self._write, "Write"), (self._change, "Change"), (clear, "Clear")):
            button.setAccessibleName(f"{verb} the {kind} Loop")
        for stepper in (self._dice, self._points):
            stepper.valueChanged.connect(self._set_levels)

        words = column(
            None, Label(kind, "display", 17), Label(KINDS[kind], "fiction", 16, "quiet", wrap=True), None, gap=2
        )
        empty = frame(row(CycleMark(44), (words, 1), self._write, gap=16, margins=(16, 8)), "inset")
        edge = row((column(caption("Edge"), self._edge, gap=0), 1), self._dice)
        source = row((column(caption("Source"), self._source, gap=0), 1), self._points)
        levels = frame(column(edge, source, gap=2))
        levels.setFixedWidth(theme.px(232))
        cycle = row((column(self._hook, self._reset, gap=2), 1), CycleMark(44), levels, gap=12)
        top = row(self._name, self._kind, None, self._change, clear, gap=6)
        self._sides = QStackedLayout(self)
        self._sides.addWidget(empty)
        self._sides.addWidget(frame(column(top, cycle, gap=2, margins=(16, 8, 12, 10)), "card"))

    def hold(self, loop: Loop | None, *, made_up: bool = False) -> None:
        focused = self.isAncestorOf(self.window().focusWidget() or self.window())
        turned = (loop is None) != (self.loop is None)
        self.loop, self.made_up = loop, made_up
        self._sides.setCurrentIndex(loop is not None)
        if focused and turned:
            (self._change if loop else self._write).setFocus()
        if loop:
            self._name.setText(loop.title)
            self._kind.setText(loop.kind)
            self._hook.setText(f"Hook: {loop.hook}" if loop.hook else "No Hook yet")
            self._reset.setText(f"Reset: {loop.reset}" if loop.reset else "No Reset yet")
            self._edge.setText(loop.edge_name)
            self._source.setText(loop.source_name)
            self._dice.show_number(loop.edge.level)
            self._points.show_number(loop.source.level)
        self.changed.emit()

    def _set_levels(self) -> None:
        if self.loop:
            self.hold(with_levels(self.loop, self._dice.value(), self._points.value()))


class StartingResources(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[tuple[Resource, QCheckBox | LineBox, Stepper]] = []
        self._column = column(gap=4)
        self.setLayout(self._column)
        for blank in (Resource(kind="internal", level=2), Resource(kind="external", level=2)):
            self._column.addWidget(caption(blank.kind))
            for resource in (each for each in SUGGESTED_RESOURCES if each.kind == blank.kind):
                tick = QCheckBox(resource.name)
                tick.setChecked(resource in USUAL_RESOURCES)
                tick.toggled.connect(self._follow)
                self._add_line(resource, tick, resource.name)
            own = LineBox("Your own", name=f"Your own {blank.kind} Resource")
            own.textChanged.connect(self._follow)
            self._add_line(blank, own, own.accessibleName())
        self._follow()

    def chosen(self) -> list[Resource]:
        return [
            resource.but(name=name, level=level.value(), current=level.value())
            for resource, chooser, level in self._lines
            if (name := _chosen_name(chooser))
        ]

    def _add_line(self, resource: Resource, chooser: QCheckBox | LineBox, name: str) -> None:
        level = Stepper(f"{name} level", 1, TOP_LEVEL, resource.level, tone="resource")
        self._column.addLayout(row((chooser, 1), level))
        self._lines.append((resource, chooser, level))

    def _follow(self) -> None:
        for _, chooser, level in self._lines:
            level.setEnabled(bool(_chosen_name(chooser)))
            restyle(level, "tone", "resource" if level.isEnabled() else "quiet")


def _chosen_name(chooser: QCheckBox | LineBox) -> str:
    return "" if isinstance(chooser, QCheckBox) and not chooser.isChecked() else chooser.text().strip()


class NewCharacterDialog(CreationDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, _INTRO, width=1200)
        self._nature: Nature | None = None
        self._nature_made_up = False
        self._natures = {
            nature: ChoiceButton(capital(title), partial(self._toggle_nature, nature), NATURE_NOTES[nature])
            for nature, title in NATURES.items()
        }
        self._slots = [LoopSlot(kind) for kind in KINDS]
        self._advice = remark()
        self._advice.setMinimumHeight(2 * self._advice.fontMetrics().lineSpacing() + 2)
        self._advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._resources = StartingResources()
        for button in self._natures.values():
            button.setCheckable(True)
        for slot in self._slots:
            slot.changed.connect(self._advise)
            slot.editing_wanted.connect(partial(self._edit, slot))

        natures = column(caption("Nature"), *self._natures.values(), gap=5)
        who = frame(column(step(1, "Who they are"), self.identity, natures, None))
        loops = frame(column(step(2, "Their Loops"), *self._slots, self._advice, None))
        purpose = remark("Spend these when a Success falls short of its Cost.")
        resources = frame(column(step(3, "Their Resources"), purpose, self._resources, None))
        who.setFixedWidth(theme.px(300))
        resources.setFixedWidth(theme.px(200))
        self.body.addLayout(row(who, (loops, 1), resources, gap=24))
        self._advise()

    def character(self) -> Json:
        parts = {"loops": plain(self._loops()), "resources": plain(self._resources.chosen())}
        return self.identity.fields() | {"nature": self._nature} | parts

    def fill_in(self) -> None:
        own = [slot.loop for slot in self._slots if slot.loop and not slot.made_up]
        nature = None if self._nature_made_up else self._nature
        given = self.identity.own_fields() | {"nature": nature, "loops": plain(own)}
        made = fill_in(Dice(), given, self.session.state.all(Character))
        self.identity.fill(made)
        self._show_nature(made["nature"], made_up=nature is None)
        fresh = [read(Loop, loop).but(id="") for loop in made["loops"][len(own) :]]
        free = [slot for slot in self._slots if slot.made_up or not slot.loop]
        for slot, loop in zip(free, fresh, strict=True):
            slot.hold(loop, made_up=True)

    def made_up(self) -> str:
        loops = sum(slot.made_up for slot in self._slots)
        return count(loops, "Loop") if loops else super().made_up()

    def _loops(self) -> list[Loop]:
        return [slot.loop for slot in self._slots if slot.loop]

    def _toggle_nature(self, nature: Nature) -> None:
        self._show_nature(None if nature == self._nature else nature, made_up=False)

    def _show_nature(self, nature: Nature | None, *, made_up: bool) -> None:
        self._nature, self._nature_made_up = nature, made_up
        for each, button in self._natures.items():
            button.setChecked(each == nature)
            button.title.set_tone("accent" if each == nature else "plain")

    def _edit(self, slot: LoopSlot) -> None:
        loop = slot.loop or blank_loop(self._loops(), slot.kind)
        LoopDialog(self, loop, self._nature, slot.hold, self._loops(), examples_of=loop.kind).open()

    def _advise(self) -> None:
        departures = advice(self._loops())
        closing = "That is only advice." if departures else "One Loop of each kind, at the suggested levels."
        self._advice.setText(" ".join([*departures, closing]))
        self._advice.set_tone("quiet" if departures else "good")
