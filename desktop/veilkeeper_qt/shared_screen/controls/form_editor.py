"""A form as things to read and touch. Only the focus is kept: the values are the draft that every seat shares."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from veilkeeper.core.model.dice import FACES
from veilkeeper.core.model.values import Tone
from veilkeeper.core.play.forms import BESIDE_OFFER, BESIDE_VERB, FormState, Input, Note, OddsPart
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, count, figure, signed
from veilkeeper.seats.seat import Seat
from veilkeeper_qt.shared_screen.controls.contents import Button, InputView
from veilkeeper_qt.shared_screen.stakes import odds_in_words

_LETTERS = ("qwertyuiop", "asdfghjkl’", "zxcvbnm,.?")
_FIGURES = ("1234567890", "-+/:;()!&%", "“”…#*=@,.?")
_SOME_WORDS = "n" * 18
_LONGEST_REMARK = 16
_HINTS = {
    "text": "Type the words",
    "faces": "Type each die, 1 to 6",
    "number": "← → or type a number",
    "flag": "Space ticks it",
    "button": "Space presses it",
}


class FormEditor:
    """What the seat refuses is raised."""

    def __init__(self, seat: Seat, actor: str, key: str, press: Callable[[str], object]) -> None:
        """`press` takes the key of one of the form's buttons."""
        self._seat, self.actor, self.key, self._press = seat, actor, key, press
        self.focus = 0
        self.spelling = False
        """Whether the letters are up, for a table with no keyboard."""
        self.figures = False
        """Whether digits and marks stand in the letters' place."""
        self.edited = self._shifted = False
        self.inputs: list[Input] = []
        self._digits = ""
        self.form = self.read()
        self.focus = next((at for at, each in enumerate(self.inputs) if not each.closed), 0)

    @property
    def focused(self) -> Input | None:
        return self.inputs[self.focus] if self.inputs else None

    @property
    def kind(self) -> str:
        return self.focused.kind if self.focused else ""

    @property
    def capital(self) -> bool:
        """Whether the next letter touched is one. The first is, unless Shift says otherwise."""
        return self._shifted == bool(self.focused and self.focused.value)

    def read(self) -> FormState:
        """The focus stays with its input, though others come and go."""
        held, self.form = self.focused, self._seat.form(self.actor, self.key)
        self.inputs = _in_order(self.form)
        keys = [each.key for each in self.inputs]
        if held and held.key in keys:
            self.focus = keys.index(held.key)
        else:
            self.go_to(min(self.focus, len(keys) - 1))
        return self.form

    def go_to(self, index: int) -> None:
        self.focus, self._digits, self.spelling = index % max(len(self.inputs), 1), "", False
        self.figures = self._shifted = False

    def touch(self, index: int) -> None:
        self.go_to(index)
        if (asked := self.inputs[index]).closed:
            raise Refusal(asked.closed)
        self.spelling = asked.kind == "text"
        if asked.kind == "button":
            self.edited = True
            self._press(asked.key)
        elif asked.kind in ("flag", "choice"):
            self.turn(index, 1)

    def turn(self, index: int, by: int) -> None:
        self.go_to(index)
        if (asked := self.focused) is None:
            return
        if asked.kind == "number":
            self._set(max(asked.low, min(asked.high, asked.value + by * asked.step)))
        elif asked.kind == "flag":
            self._set(not asked.value)
        elif asked.kind == "choice":
            values = [value for value, _ in asked.options]
            self._set(values[((values.index(asked.value) if asked.value in values else -1) + by) % len(values)])

    def write(self, text: str) -> None:
        """Takes what a key typed, as the input with the focus understands it."""
        if (asked := self.focused) is None:
            return
        if asked.kind == "text":
            self._set((asked.value + text)[: asked.high])
        elif asked.kind == "button" and text == " ":
            self.touch(self.focus)
        elif text in ("+", "=", "-", " "):
            self.turn(self.focus, -1 if text == "-" else 1)
        elif asked.kind == "number" and text.isdecimal():
            # A second digit extends the first if the number goes that high, and otherwise starts again.
            self._digits = self._digits + text if int(self._digits + text) <= asked.high else text
            self._set(max(asked.low, min(asked.high, int(self._digits))))
        elif asked.kind == "faces" and text.isdecimal() and 1 <= int(text) <= 6:
            self.add_face(int(text))
        elif text.isalpha() and not (text == "f" and self._seek_faces()):
            self._begin_words(text)

    def spell(self, letter: str) -> None:
        self.write(letter.upper() if self.capital else letter)
        self._shifted = False

    def toggle_shift(self) -> None:
        self._shifted = not self._shifted

    def toggle_figures(self) -> None:
        self.figures = not self.figures

    def add_face(self, face: int) -> None:
        if self._seek_faces():
            self._set(" ".join((*faces_in(self.inputs[self.focus]), str(face))))
            self._seek_faces()

    def erase(self) -> None:
        if self.kind == "text":
            self._set(self.inputs[self.focus].value[:-1])
        elif filled := [at for at, each in enumerate(self.inputs) if each.kind == "faces" and each.value]:
            self.go_to(self.focus if self.focus in filled else filled[-1])
            self._set(" ".join(faces_in(self.inputs[self.focus])[:-1]))

    def _seek_faces(self) -> bool:
        """Moves to an input that still wants faces, if there is one."""
        return self._seek(lambda each: each.kind == "faces" and len(faces_in(each)) < each.high)

    def _begin_words(self, letter: str) -> None:
        """Someone who starts typing means the first place for words that is still empty."""
        if self._seek(lambda each: each.kind == "text" and not each.value):
            self._set(letter)

    def _seek(self, wanted: Callable[[Input], bool]) -> bool:
        found = [at for at, each in enumerate(self.inputs) if wanted(each) and not each.closed]
        if found and self.focus not in found:
            self.go_to(found[0])
        return bool(found)

    def _set(self, value: object) -> None:
        self._seat.fill(self.actor, self.key, {self.inputs[self.focus].key: value})
        self.edited = True
        self.read()


def _in_order(form: FormState) -> list[Input]:
    """A roll's terms come first, since typed letters find their own way to its words. Advanced inputs come last."""
    inputs = [each for each in form.inputs.values() if each.kind != "faces" or each.high]
    if form.stakes:
        end = next((at for at, each in enumerate(inputs) if each.kind == "faces"), len(inputs))
        worded = {each.line for each in inputs if each.kind == "text"} - {""}

        def place(each: Input) -> int:
            """A line's button, such as Drop, follows all the words, so that one key leads from line to line."""
            return 1 if each.kind == "text" else 2 if each.kind == "button" and each.line in worded else 0

        inputs[:end] = sorted(inputs[:end], key=place)
    return sorted(inputs, key=lambda each: each.advanced)


def faces_in(asked: Input) -> list[str]:
    """They may have been typed on another screen, with anything between them."""
    return [sign for sign in asked.value if sign.isalnum()]


def views(editor: FormEditor) -> tuple[InputView, ...]:
    remarks = _remarks(editor.form)
    return tuple(_view(editor, index, asked, remarks.get(asked.key)) for index, asked in enumerate(editor.inputs))


def notes(form: FormState, intro: str) -> Iterator[tuple[str, Tone]]:
    """All but what the stakes above them say already, and what stands in an input."""
    if intro:
        yield intro, "quiet"
    stakes, remarks = form.stakes, _remarks(form).values()
    for part in sorted(form.parts, key=lambda each: each.advanced):
        if isinstance(part, Note) and part not in remarks and not (stakes and part.text in stakes.remark):
            yield part.text, part.tone
        elif isinstance(part, OddsPart) and not (stakes and part.chances == stakes.odds):
            yield f"{part.label or 'Odds'}: {odds_in_words(part.chances)}", "quiet"


def keypad(editor: FormEditor) -> tuple[tuple[Button, ...], ...]:
    erase = Button("Erase", editor.erase)
    if editor.spelling:
        rows = _FIGURES if editor.figures else _LETTERS
        keys = (tuple(Button(each.upper(), partial(editor.spell, each)) for each in row) for row in rows)
        shift = Button("Shift", editor.toggle_shift, main=editor.capital)
        other = Button("ABC" if editor.figures else "123", editor.toggle_figures)
        done = Button("Done", partial(editor.go_to, editor.focus))
        return (*keys, (shift, other, Button("Space", partial(editor.write, " ")), erase, done))
    if _takes_faces(editor):
        return ((*(Button(str(face), partial(editor.add_face, face), face=face) for face in FACES), erase),)
    return ()


def hint(editor: FormEditor) -> str:
    hints = ["↑ ↓ move"] if editor.inputs[1:] else []
    hints += [_HINTS.get(editor.kind, "← → change it")] if editor.inputs else []
    if editor.kind not in ("text", "faces") and _takes_faces(editor):
        hints.append("F for real dice")
    return "  ·  ".join(hints)


def _takes_faces(editor: FormEditor) -> bool:
    return any(each.kind == "faces" and not each.closed for each in editor.inputs)


def _remarks(form: FormState) -> dict[str, Note]:
    """A short note on a line of inputs, such as one target's odds, goes with the first of them, by its key."""
    firsts = {each.line: key for key, each in reversed(form.inputs.items())}
    short = (part for part in form.parts if isinstance(part, Note) and len(part.text) <= _LONGEST_REMARK)
    return {firsts[note.line]: note for note in short if note.line in firsts.keys() - {"", BESIDE_OFFER, BESIDE_VERB}}


def _view(editor: FormEditor, index: int, asked: Input, remark: Note | None) -> InputView:
    label, after, parts = asked.label, remark.text if remark else "", editor.form.parts
    if remark and parts.index(remark) < parts.index(asked):
        label, after = f"{after} {label}", ""
    detail = " · ".join(filter(None, (asked.remark, after)))
    view = InputView(asked.kind, label, "", partial(editor.touch, index), detail, asked.tone)
    view = replace(view, closed=asked.closed, group=asked.group)
    down, up = partial(editor.turn, index, -1), partial(editor.turn, index, 1)
    if asked.kind == "number":
        less = Button("−", down, closed=asked.closed or f"{asked.label} can go no lower." * (asked.value <= asked.low))
        more = Button("+", up, closed=asked.closed or f"{asked.label} can go no higher." * (asked.value >= asked.high))
        written = signed if asked.signed else figure
        longest = "8" * max(len(written(asked.low)), len(written(asked.high)))
        return replace(view, value=written(asked.value), steps=(less, more), longest=longest)
    if asked.kind == "choice":
        value = next((title for option, title in asked.options if option == asked.value), "")
        steps = Button("‹", down, closed=asked.closed), Button("›", up, closed=asked.closed)
        longest = max((title for _, title in asked.options), key=len)
        return replace(view, value=value, steps=steps if asked.options[1:] else (), longest=longest)
    if asked.kind == "flag":
        return replace(view, value="Yes" if asked.value else "No")
    if asked.kind == "faces":
        faces = faces_in(asked)
        value = " ".join([*faces, *"–" * (asked.high - len(faces))]) if faces else ""
        return replace(
            view, value=value, hint=f"The app rolls {count(asked.high, 'die', 'dice')}", longest=_SOME_WORDS[:14]
        )
    if asked.kind == "text":
        example = capital(asked.hint.removeprefix(f"{asked.label}: "))
        return replace(view, value=asked.value, hint=example, longest=_SOME_WORDS)
    return view
