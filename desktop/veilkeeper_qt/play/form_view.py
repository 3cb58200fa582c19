"""The one view of a form, in the play column or in a dialog."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper.core.play.forms import BESIDE_HEADING, BESIDE_OFFER, BESIDE_VERB, FormState, Input
from veilkeeper.core.refusal import Refusal
from veilkeeper_qt.play.lines import Lines, stretched
from veilkeeper_qt.play.parts import Part, PartView, style_of
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.announcer import announce
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import FacesBox, LineBox, TextBox
from veilkeeper_qt.widgets.labels import Label, caption, tip
from veilkeeper_qt.widgets.layout import column, frame
from veilkeeper_qt.widgets.stepper import Stepper

Extras = Mapping[str, Sequence[QWidget]]
"""The owner's own widgets, by the line that they stand on."""
_FOOTER = "(footer)"


class FormView(QFrame):
    """It fills the forms in through the seat, and holds no values. Its owner shows them again after each change."""

    entered = Signal(str)
    """Enter was pressed in the box of this key."""
    pressed = Signal(str, str)
    """A button, by its offer's key and its own."""

    def __init__(self, session: Session, *, roomy: bool = False) -> None:
        """A `roomy` one, for a dialog, has captions and cards, and sets the verb's flags and buttons in `footer`."""
        super().__init__()
        self._session, self._roomy = session, roomy
        self._actor = ""
        self._forms: Mapping[str, FormState] = {}
        self._instant: Collection[str] = ()
        self._extras: tuple[Extras, Extras] = {}, {}
        self._views: dict[tuple[str, str], PartView] = {}
        self._captions: dict[tuple[str, str], Label] = {}
        self._cards: dict[str, QFrame] = {}
        self._lines = {"": Lines(10, 8) if roomy else Lines()}
        self._switches: dict[str, Button] = {}
        self.unfit: dict[str, Any] = {}
        """What is typed but was refused, such as too long a text. Pass it to `take`, which then says why."""
        self.setLayout(self._lines[""])
        if roomy:
            self._lines[_FOOTER] = Lines(10)
            self.footer = frame(self._lines[_FOOTER])

    def show_forms(
        self,
        actor: str,
        forms: Mapping[str, FormState],
        before: Extras | None = None,
        after: Extras | None = None,
        instant: Collection[str] = (),
    ) -> None:
        """`forms` is by offer, and an input that several have is drawn once. Setting one of `instant` takes it."""
        if (actor, list(forms)) != (self._actor, list(self._forms)):
            self.unfit = {}
        self._actor, self._forms, self._instant = actor, forms, instant
        self._extras = before or {}, after or {}
        self._draw()

    def control(self, key: str) -> QWidget | None:
        return next((view.control for (_, each), view in self._views.items() if each == key), None)

    def boxes(self) -> list[LineBox | TextBox]:
        """The boxes for words, in order."""
        controls = (view.control for view in self._views.values())
        return [each for each in controls if isinstance(each, LineBox | TextBox) and not isinstance(each, FacesBox)]

    def faces(self) -> list[FacesBox]:
        return [view.control for view in self._views.values() if isinstance(view.control, FacesBox)]

    def commit(self) -> None:
        """A number that is being typed counts from now."""
        if isinstance(held := self.window().focusWidget(), Stepper) and self.isAncestorOf(held):
            held.interpretText()

    def _draw(self) -> None:
        parts = list({part.key: part for form in self._forms.values() for part in form.parts}.values())
        before, after = self._extras
        switches = self._folds(parts)
        parts = [part for part in parts if not part.advanced or self._switches[part.fold].isChecked()]
        lines = _in_lines(parts, [*before, *after, *switches])
        old, self._views = self._views, {}
        placed: dict[str, list[list[QWidget]]] = {host: [] for host in self._lines}
        group, cards = "", {}
        for name, line in lines.items():
            last, group = group, line[0].group if line and name != BESIDE_VERB else ""
            host = group if self._roomy else ""
            if host and host not in cards:
                cards[host] = self._card(host)
                beside = last and _only_ticks(parts, last) and _only_ticks(parts, host)
                placed[""][-1:] = [[*placed[""][-1], cards[host]]] if beside else [*placed[""][-1:], [cards[host]]]
            rows = placed.setdefault(host, [])
            if title := group if group and group != last else self._title(line):
                rows.append([self._caption(host, title)])
            rows.append([*before.get(name, ())])
            for part in line:
                at = _FOOTER if self._roomy and name == BESIDE_VERB and not _is(part, "faces") else host
                view = self._view(at, part, old, alone=len(line) == 1 and name not in (*before, *after))
                if at == _FOOTER:
                    placed[at] = [[*(placed[at] or [[]])[0], *view.widgets]]
                else:
                    rows[-1] += view.widgets
            rows[-1] += switches.get(name, ())
            rows[-1] += after.get(name, ())
        for host, layout in self._lines.items():
            layout.set_lines(placed.get(host, []))
        for view in old.values():
            view.discard()

    def _view(self, host: str, part: Part, old: dict[tuple[str, str], PartView], *, alone: bool) -> PartView:
        style, at = style_of(part, roomy=self._roomy, alone=alone), (host, part.key)
        if at in old and old[at].style == style:
            view = old.pop(at)
        else:
            view = PartView(style, partial(self._change, part.key), partial(self.entered.emit, part.key))
            if any(part.key in self._forms[each].inputs for each in self._instant):
                view.control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, a digit is meant for a choice.
            elif _is(part, "button") and (host, part.key.removesuffix(".drop")) in self._views:
                view.control.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes on to the next line of text.
        if part.key not in self.unfit:
            view.show(part)
        self._views[at] = view
        return view

    def _title(self, line: list[Part]) -> str:
        """Outside a card, a dialog names a line after its first box."""
        named = self._roomy and line and not line[0].group and _is(line[0], "text", "choice")
        return line[0].label if named and isinstance(line[0], Input) else ""

    def _caption(self, host: str, title: str) -> Label:
        if (host, title) not in self._captions:
            self._captions[host, title] = caption(title)
        return self._captions[host, title]

    def _card(self, group: str) -> QFrame:
        if group not in self._cards:
            self._lines[group] = Lines(10, 4)
            self._cards[group] = frame(column(frame(self._lines[group]), None, gap=0, margins=(16, 10)), "card")
            stretched(self._cards[group], least=200)
        return self._cards[group]

    def _folds(self, parts: list[Part]) -> dict[str, list[Button]]:
        """The switches for the advanced parts, by line. Nothing that is out of sight may change the move."""
        placed: dict[str, list[Button]] = {}
        for fold in dict.fromkeys(part.fold for part in parts if part.advanced):
            if fold not in self._switches:
                self._switches[fold] = Button("", partial(self._turn_switch, fold), "quiet")
                self._switches[fold].setCheckable(True)
            switch, folded = self._switches[fold], [each for each in parts if each.advanced and each.fold == fold]
            inputs = [each for each in folded if isinstance(each, Input)]
            switch.set_label(fold or ("Real dice" if any(each.kind == "faces" for each in inputs) else "Options"))
            tip(switch, f"Show or hide: {', '.join(each.label for each in inputs)}")
            if any(each.value != each.default for each in inputs):
                switch.setChecked(True)
            line = _line_of(parts[parts.index(folded[0]) - 1]) if fold else BESIDE_VERB
            placed.setdefault(line, []).append(switch)
        return placed

    def _turn_switch(self, fold: str) -> None:
        if self._switches[fold].isChecked():
            self._draw()
            if not fold and (boxes := self.faces()):
                boxes[0].setFocus()
            return
        for offer, form in self._forms.items():
            folded = (each for each in form.inputs.values() if each.advanced and each.fold == fold)
            if changed := [each.key for each in folded if each.value != each.default]:
                self._session.seat.reset(self._actor, offer, changed)
        self._switches[fold].setChecked(False)
        self._draw()

    def _change(self, key: str, value: object) -> None:
        """A button or a choice may propose other words for a box."""
        before = {box: box.text() for box in self.boxes()}
        typed = self.control(key) in before
        self._set(key, value)
        for box in self.boxes():
            if not typed and box.text() not in ("", before.get(box)):
                announce(box, f"{box.accessibleName()}: {box.text()}")

    def _set(self, key: str, value: object) -> None:
        self.unfit.pop(key, None)
        for offer, form in self._forms.items():
            if (asked := form.inputs.get(key)) is None:
                continue
            if asked.kind == "button":
                self.pressed.emit(offer, key)
                return
            if offer in self._instant:
                if not self._session.take_offer(self._actor, offer, {key: value}):
                    self._draw()
                return
            try:
                self._session.seat.fill(self._actor, offer, {key: value})
            except Refusal:
                if isinstance(value, str) and asked.kind != "choice":
                    self.unfit[key] = value
                self._draw()


def _in_lines(parts: list[Part], owners: list[str]) -> dict[str, list[Part]]:
    """The heading's line is first, the verb's last unless a part names it, and the offer's second unless one does."""
    named = {part.line for part in parts}
    lines: dict[str, list[Part]] = {BESIDE_HEADING: []} | ({} if BESIDE_OFFER in named else {BESIDE_OFFER: []})
    for part in parts:
        lines.setdefault(_line_of(part), []).append(part)
    return lines | {name: [] for name in owners if name not in lines}


def _line_of(part: Part) -> str:
    return part.line or f"({part.key})"


def _is(part: Part, *kinds: str) -> bool:
    return isinstance(part, Input) and part.kind in kinds


def _only_ticks(parts: list[Part], group: str) -> bool:
    inputs = (part for part in parts if part.group == group and part.line != BESIDE_VERB and isinstance(part, Input))
    return all(each.kind == "flag" for each in inputs)
