"""Forms: what a move asks for before it is made.

A form is a function. It asks a `FormBuilder` for each input in turn, gets that input's present value, and returns the
move. It runs again after every change, so a later input may depend on an earlier one:

    def roll(form: FormBuilder) -> Roll:
        dice = form.number("dice", "Dice", 1, 6, default=2)
        return Roll(dice=dice, faces=form.faces("faces", dice), secret=form.secret())

The outcome is a `FormState`, which is plain data for any screen to draw.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypedDict, TypeVar, Unpack

from veilkeeper.core import limits
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import Chance
from veilkeeper.core.model.values import Tone, Value
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count

T = TypeVar("T")
Values = Mapping[str, Any]
"""What has been set, by the inputs' keys, the most recent last. An input that is absent has its default."""

Role = Literal["gm", "table", "player"]
ANYONE: tuple[Role, ...] = "gm", "table", "player"
GM_AND_TABLE: tuple[Role, ...] = "gm", "table"
GM_ONLY: tuple[Role, ...] = ("gm",)

SECRET = "secret"
"""The key of the flag that keeps a form, and its move, from the players."""
COMMON = "common/"
"""Begins the key of a value that is the same in every form, whoever's it is, such as whether an NPC defends."""
BESIDE_HEADING, BESIDE_OFFER, BESIDE_VERB = "heading", "offer", "verb"
"""Lines that every view knows: beside the form's heading, beside the list of rolls, and beside the main button."""


class Fill(Value):
    """Sets values in the form, and makes no move."""

    values: dict[str, Any]


class Link(Value):
    """Leads to another offer, with these values filled in."""

    actor: str
    key: str
    values: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies an empty default)


class FormPart(Value):
    key: str
    group: str = ""
    """The title of the section that it stands in."""
    line: str = ""
    """Parts with the same line stand side by side where there is room."""
    advanced: bool = False
    """Folded away until it is asked for, or has been set."""
    fold: str = ""
    """Advanced parts with a name here fold apart from the rest, under a switch of that name on the line before them."""


class Input(FormPart):
    kind: Literal["number", "choice", "flag", "text", "faces", "button"]
    label: str
    value: Any = None
    """For `faces`, the text as it was typed."""
    default: Any = None
    low: int = 0
    high: int = 0
    """A number's greatest, a text's greatest length, or how many faces are wanted."""
    options: tuple[tuple[Any, str], ...] = ()
    spread: bool = False
    """Whether a choice's options all stand in view, where there is room."""
    look: Literal["", "chips", "others"] = ""
    """A choice as `chips`, of which none is lit for its first option; or as the `others`, which are not chosen."""
    then: Move | Fill | Link | None = None
    """What a button does."""
    stays: bool = False
    """Whether the form stays as it is after a button's move."""
    help: str = ""
    hint: str = ""
    """Shown in an empty box."""
    remark: str = ""
    """A few words beside it: "4 left", "58%"."""
    tone: Tone = "plain"
    focused: bool = False
    """Whether a dialog opens with the cursor here, and not on its first input."""
    signed: bool = False
    step: int = 1
    closed: str = ""
    """Why it cannot be set or pressed."""
    seats: tuple[Role, ...] = ANYONE
    """Who may set it. Others see it closed, but only the GM sees one that is `GM_ONLY`."""
    keep: bool = False
    """Whether it is remembered for the next time."""
    resets: tuple[str, ...] = ()
    """The inputs that go back to their defaults when this one is set or pressed."""

    def fits(self, value: object) -> bool:
        if self.kind == "number":
            return type(value) is int and self.low <= value <= self.high
        if self.kind == "choice":
            return any(value == option for option, _ in self.options)
        if self.kind == "flag":
            return isinstance(value, bool)
        longest = self.high if self.kind == "text" else limits.NAME
        return self.kind != "button" and isinstance(value, str) and len(value) <= longest


class Note(FormPart):
    """Words that follow the inputs: advice, a warning, or what would change."""

    text: str
    tone: Tone = "quiet"


class OddsPart(FormPart):
    chances: tuple[Chance, ...]
    hatched: int = 0
    """How many ways of the first stretch can still be turned."""
    label: str = ""
    """Given only to odds that stand beside the roll's own, for comparison."""


class FormState(Value):
    verb: str
    parts: tuple[Input | Note | OddsPart, ...] = ()
    stakes: Stakes | None = None
    move: Move | None = None
    closed: str = ""
    """Why the move cannot be made as the form stands."""
    unfinished: bool = False
    """Whether it is closed only for something still to be typed, which a view need not complain of until asked."""
    version: str = ""
    """Names these very terms, so that a roll can be refused if they have changed since it was seen."""

    @property
    def inputs(self) -> dict[str, Input]:
        return {part.key: part for part in self.parts if isinstance(part, Input)}


class Placing(TypedDict, total=False):
    line: str
    advanced: bool
    fold: str


class Marks(Placing, total=False):
    """The fields of `Input` that any input may be given."""

    help: str
    hint: str
    remark: str
    tone: Tone
    focused: bool
    signed: bool
    spread: bool
    look: Literal["chips", "others"]
    step: int
    closed: str
    seats: tuple[Role, ...]
    keep: bool
    resets: tuple[str, ...]


class Amount(NamedTuple):
    """One share of a sum."""

    key: str
    label: str
    most: int
    default: int = 0
    group: str = ""
    remark: str = ""
    tone: Tone = "resource"


class FormBuilder:
    """A value that no longer fits its input gives way to the default, so a form only ever sees legal values."""

    def __init__(self, values: Values, verb: str) -> None:
        self.values, self.verb = values, verb
        self.group = ""
        """The section that the next parts go in."""
        self._state = FormState(verb=verb)
        self._parts: list[Input | Note | OddsPart] = []

    @property
    def closed(self) -> str:
        """Why the form is closed so far, for a button that makes a move of the same terms."""
        return self._state.closed

    def number(
        self, key: str, label: str, low: int, high: int, default: int | None = None, **marks: Unpack[Marks]
    ) -> int:
        usual = max(low, min(high, default or 0))
        return int(self._ask(Input(kind="number", key=key, label=label, default=usual, low=low, high=high, **marks)))

    def choice(
        self, key: str, label: str, options: Iterable[tuple[T, str]], default: object = ..., **marks: Unpack[Marks]
    ) -> T:
        """There must be an option. The first is the default, unless another is named."""
        held = tuple(options)
        usual = next((value for value, _ in held if value == default), held[0][0])
        chosen: T = self._ask(Input(kind="choice", key=key, label=label, default=usual, options=held, **marks))
        return chosen

    def flag(self, key: str, label: str, default: bool = False, **marks: Unpack[Marks]) -> bool:
        return bool(self._ask(Input(kind="flag", key=key, label=label, default=default, **marks)))

    def text(self, key: str, label: str, default: str = "", most: int = limits.TEXT, **marks: Unpack[Marks]) -> str:
        return str(self._ask(Input(kind="text", key=key, label=label, default=default, high=most, **marks))).strip()

    def secret(self, line: str = BESIDE_VERB) -> bool:
        about = "Keep this from the players and out of the table view. Tick it before you type."
        return self.flag(SECRET, "Secret", help=about, seats=GM_ONLY, line=line)

    def faces(
        self, key: str, number: int, label: str = "Real dice", *, or_first: bool = False, **marks: Unpack[Marks]
    ) -> tuple[int, ...] | None:
        """The faces of real dice once all are typed, as "6 4 1", "6,4,1" or "641". None lets the app roll.

        With `or_first`, the first face alone will do too: a player throws their own die, and the app the others.
        """
        typed = self._ask(Input(kind="faces", key=key, label=label, default="", high=number, **marks))
        signs = [sign for sign in typed if not sign.isspace() and sign not in ",;+/"]
        if wrong := [sign for sign in signs if sign not in "123456"]:
            self.require(f"“{wrong[0]}” is not a face of a d6: type 1 to 6 for each die.")
        elif signs and len(signs) not in (number, 1 if or_first else number):
            self.require(f"Type {count(number, 'face')}, not {len(signs)}, or erase them to let the app roll.")
        elif signs:
            return tuple(map(int, signs))
        return None

    def ticks(
        self, key: str, options: Iterable[tuple[str, str]], default: Iterable[str] = (), *, one: bool = False
    ) -> tuple[str, ...]:
        """A flag for each id. While only `one` may be on, it is the last to be ticked, or the first of `default`."""
        labels, usual = dict(options), list(default)
        asked = {each: self.values.get(f"{key}.{each}", each in usual) for each in labels}
        ticked = [each for each in labels if asked[each] is True]
        if one:
            by_hand = [each for name in reversed(list(self.values)) for each in ticked if name == f"{key}.{each}"]
            ticked = [*by_hand, *(each for each in usual if each in ticked)][:1]
        for each, label in labels.items():
            self._add(Input(kind="flag", key=f"{key}.{each}", label=label, value=each in ticked, default=each in usual))
        return tuple(ticked)

    def row_names(self, key: str, most: int, lapsed: Callable[[str], bool] = lambda _row: False) -> list[str]:
        """There is always one. A remembered row that has `lapsed`, such as a target who fell, is left out."""
        names = (f"{key}.{number}" for number in self.values.get(key, ()))
        return [row for row in names if not lapsed(row)][: max(most, 1)] or [f"{key}.0"]

    def rows(self, key: str, noun: str, most: int, lapsed: Callable[[str], bool] = lambda _row: False) -> Iterator[str]:
        """Gives each row's name, for its inputs' line and the start of their keys. Rows can be added and dropped.

        A row outlasts the move if one of its inputs is kept.
        """
        numbers = [int(row.rpartition(".")[2]) for row in self.row_names(key, most, lapsed)]
        for number in numbers:
            row, first = f"{key}.{number}", len(self._parts)
            yield row
            if number == numbers[0]:
                added = Fill(values={key: (*numbers, max(numbers) + 1)})
                starts = f"{key}.{max(numbers) + 1}.", *[f"{row}."] * lapsed(row)
                stale = tuple(each for each in self.values if each.startswith(starts))
                closed = "No more can be added." * (len(numbers) >= most)
                self.button(f"{key}.add", f"+ {noun}", added, line=row, closed=closed, resets=stale)
            else:
                left = Fill(values={key: tuple(each for each in numbers if each != number)})
                own = tuple(part.key for part in self._parts[first:])
                self.button(f"{row}.drop", "Remove", left, line=row, resets=own, help=f"Remove this {noun.lower()}")

    def texts(self, key: str, noun: str, most: int, hints: tuple[str, str]) -> tuple[str, ...]:
        """Lines of text, with an empty one after the last. `hints` are for the first, and for the others."""
        keys = [f"{key}.{index}" for index in range(most)]
        written = max((index + 1 for index, each in enumerate(keys) if self.values.get(each)), default=0)
        lines = []
        for index, each in enumerate(keys[: written + 1]):
            name = f"{noun} {index + 1}"
            lines.append(self.text(each, name, most=limits.NAME, hint=hints[index > 0], line=each))
            if index < written:
                later = [self.values.get(other, "") for other in keys[index + 1 : written]]
                closed_up = Fill(values=dict(zip(keys[index:written], [*later, ""], strict=True)))
                self.button(f"{each}.drop", f"Remove {index + 1}", closed_up, line=each, help=f"Remove {name.lower()}")
        return tuple(filter(None, lines))

    def amounts(self, total: int, shares: Sequence[Amount]) -> dict[str, int]:
        """Never more than `total`: a point too many comes off what was set longest ago, so moving one is one click."""
        by_key, left, given = {share.key: share for share in shares}, total, {}
        for key in dict.fromkeys([*(each for each in reversed(list(self.values)) if each in by_key), *by_key]):
            given[key] = min(self.values.get(key, by_key[key].default), by_key[key].most, left)
            left -= given[key]
        for key, label, most, default, group, remark, tone in shares:
            self.group = group or self.group
            share = Input(kind="number", key=key, label=label, high=min(most, total), remark=remark, tone=tone)
            self._add(share.but(value=given[key], default=default, closed="" if most else f"No {label} is left."))
        return given

    def button(
        self, key: str, label: str, then: Move | Fill | Link, *, stays: bool = False, **marks: Unpack[Marks]
    ) -> None:
        self._add(Input(kind="button", key=key, label=label, then=then, stays=stays, **marks))

    def note(self, key: str, text: str, tone: Tone = "quiet", **placing: Unpack[Placing]) -> None:
        if text:
            self._add(Note(key=key, text=text, tone=tone, **placing))

    def odds(self, key: str, chances: Iterable[Chance], label: str = "", hatched: int = 0) -> None:
        if held := tuple(chances):
            self._add(OddsPart(key=key, chances=held, label=label, hatched=hatched))

    def stake(self, stakes: Stakes, hatched: int = 0) -> None:
        """What the roll stakes, as the shared screen tells it. Its odds stand at this place in the form."""
        self._state = self._state.but(stakes=stakes)
        self.odds("odds", stakes.odds, hatched=hatched)

    def close(self, reason: str) -> None:
        """Closes the form for a move that the rules would take, but that would do nothing or is not meant."""
        if reason and (self._state.unfinished or not self._state.closed):
            self._state = self._state.but(closed=reason, unfinished=False)

    def require(self, reason: str) -> None:
        """Closes the form until something more is typed."""
        if reason and not self._state.closed:
            self._state = self._state.but(closed=reason, unfinished=True)

    def finished(self, move: Move | None) -> FormState:
        return self._state.but(verb=self.verb, parts=tuple(self._parts), move=move)

    def _ask(self, asked: Input) -> Any:
        held = self.values.get(asked.key, asked.default)
        value = held if asked.fits(held) else asked.default
        self._add(asked.but(value=value))
        return value

    def _add(self, part: Input | Note | OddsPart) -> None:
        self._parts.append(part.but(group=self.group))


@dataclass(frozen=True)
class Form:
    build: Callable[[FormBuilder], Move]
    verb: str = "Roll"
    """The main button's label, unless `build` gives another."""
    title: str = ""
    """For a dialog, where the offer's label will not do."""
    intro: str = ""
    style: Literal["dialog", "inline", "instant"] = "dialog"
    """Where there is room, the inputs of an `inline` form stand under its offer, and choosing the offer makes the
    move. An `instant` form's one input stands in place of its offer, and setting that makes the move."""

    def filled(self, values: Values) -> FormState:
        builder = FormBuilder(values, self.verb)
        try:
            return builder.finished(self.build(builder))
        except Refusal as refusal:
            builder.close(refusal.reason)
            return builder.finished(None)
