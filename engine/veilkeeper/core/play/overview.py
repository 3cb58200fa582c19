"""What the shared screen shows, with no pixels. A game builds it from the public view alone."""

from collections.abc import Iterator
from typing import Literal

from veilkeeper.core.model.dice import Chance
from veilkeeper.core.model.records import Character, Key, SheetField
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Value
from veilkeeper.core.sheet.fields import Pip, Tone
from veilkeeper.core.words import shortened


class Gauge(Value):
    """A figure or, if it has a `size`, that many pips or a clock's segments."""

    label: str
    value: int
    size: int = 0
    tone: Tone = "plain"
    form: Pip | Literal["clock"] = "circle"
    figure_first: bool = False
    """"2 Cuts", as against "Level 2"."""


def tally(number: int, one: str, tone: Tone) -> Gauge:
    return Gauge(label=one if number == 1 else f"{one}s", value=number, tone=tone, figure_first=True)


class CardLine(Value):
    """A short figure, a name, and pips at the end: "4  Triage  Adrenaline ●●○"."""

    lead: str = ""
    name: str = ""
    gauge: Gauge | None = None


def house_lines(state: State, character: Character) -> Iterator[CardLine]:
    for field in state.all(SheetField):
        value = field.value_of(character)
        if field.kind != "text":
            yield CardLine(
                name=field.name, gauge=Gauge(label="", value=value, size=field.size * (field.kind == "track"))
            )
        elif value.strip():
            yield CardLine(name=f"{field.name}: {shortened(' '.join(value.split()), 80)}")


class PartyCard(Value):
    """A character's parts, the most important first: a crowded screen drops them from the end."""

    gauges: tuple[Gauge, ...] = ()
    """Beside the name. At most two."""
    status: str = ""
    """Where they stand in the round: "has acted", "2 actions left"."""
    lines: tuple[CardLine, ...] = ()
    reserves: tuple[CardLine, ...] = ()
    """For the character who acts, and for the others only if there is room to spare."""


class Notice(Value):
    """Something that the group must keep in view: who has yet to act, a chase, the Change rolled."""

    title: str
    text: str = ""
    gauge: Gauge | None = None
    clock: str = ""
    """The id of the clock that a touch on it ticks."""


class Foe(Value):
    id: str
    card: PartyCard
    """How it is doing, in numbers only if those have been shown."""


class Race(Value):
    """A chase: the pursuer stands at the start of a track, and the evader `lead` steps along it."""

    pursuer: str
    evader: str
    lead: int
    length: int
    standing: str


class Overview(Value):
    heading: str
    """"Act 3", "Downtime", "The GM Round"."""
    aim: str = ""
    shared: tuple[Gauge, ...] = ()
    """Beside the heading. At most three."""
    notices: tuple[Notice, ...] = ()
    debts: tuple[tuple[Key, Notice], ...] = ()
    """The first few that are open."""
    announced: Notice | None = None
    """What has just changed the story, to stand large."""
    foes: tuple[Foe, ...] = ()
    chase: Race | None = None
    turn: str = ""
    """The id of the character or NPC whose turn the rules say it is."""


class Stakes(Value):
    """A roll as the table sees it, before the dice fall and after."""

    actor: str
    aim: str = ""
    terms: tuple[tuple[str, Tone], ...] = ()
    """"Triage 4", "Risk 2", "Cost 2"."""
    hook: str = ""
    """What draws the character into this kind of action."""
    consequences: str = ""
    remark: str = ""
    """What the rules have to say of it. It stands where Consequences would."""
    odds: tuple[Chance, ...] = ()
