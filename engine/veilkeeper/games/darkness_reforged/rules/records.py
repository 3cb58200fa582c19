"""What the table shares: the phase of play, Cover, Debts, waiting wagers, house rules and the stand-in GM's memory."""

from typing import Annotated, Literal

from veilkeeper.core.model.records import Record, Single, Waiting
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import FULL, Called, Id, Name, Part, Range, fill_if_missing

Risk = Annotated[int, Range(0, 30)]
DEFAULT_RISK, DEFAULT_COST = 1, 2
Cost = Annotated[int, Range(1, 30)]
Severity = Annotated[int, Range(1, 99)]
Actions = Annotated[int, Range(0, 30)]
Ending = Literal["achieved", "abandoned"]
DebtState = Literal["open", "due", "settled"]

LAST_NUMBER = 9999
Serial = Annotated[int, Range(0, LAST_NUMBER)]
Tally = Annotated[int, Range(0, 1_000_000_000)]


class Phase(Single):
    KIND, NOUN, INLINE, FLEETING = "play", "campaign", True, True
    SHOWN = ("phase", "sheet_only")
    phase: Literal["prelude", "act", "downtime"] = "prelude"
    sheet_only: Annotated[bool, Called("keep sheets only")] = False

    @property
    def in_act(self) -> bool:
        return self.phase == "act" and not self.sheet_only

    @property
    def in_downtime(self) -> bool:
        return self.phase == "downtime" and not self.sheet_only


class Act(Single):
    """The Act in play or, outside one, the last. Its notes stay from one Act to the next, so the GM can plan ahead."""

    KIND, NOUN, FLEETING, NOTED = "act", "Act", True, True
    SHOWN = ("number", "objective", "reactive", "outcome")
    number: Serial = 0
    objective: Annotated[str, Called("Objective")] = ""
    reactive: bool = False
    outcome: Ending | None = None


class PastAct(Record):
    KIND, NOUN, NOTED = "past_acts", "past Act", True
    SHOWN = ("number", "objective", "reactive", "outcome")
    number: Serial = 0
    objective: Annotated[str, Called("Objective")] = ""
    reactive: bool = False
    outcome: Ending = "achieved"


def act_name(act: Act | PastAct) -> str:
    return f"{'Reactive ' * act.reactive}Act {act.number}"


class Downtime(Single):
    KIND, NOUN, FLEETING = "downtime", "Downtime", True
    SHOWN = ("round", "actions_left", "changes_rolled", "change", "debt_due", "reactive")
    BOOKKEEPING = dict.fromkeys(("change", "secret_change", "debt_due"), "changes_rolled")
    round: Serial = 0
    actions_left: dict[str, Actions] = {}  # noqa: RUF012 (msgspec copies an empty default)
    changes_rolled: Annotated[bool, Called("Table of Changes rolled")] = False
    change: Id = ""
    """The entry of the Table of Changes that ended this round. Empty if the roll was waived, or secret."""
    secret_change: Id = ""
    """The same, after a secret roll."""
    debt_due: Id = ""
    reactive: Annotated[bool, Called("Reactive Act next")] = False

    @property
    def entry(self) -> str:
        return self.change or self.secret_change

    def left_to(self, character_id: str) -> int:
        return self.actions_left.get(character_id, 0)


class Group(Single):
    KIND, NOUN = "group", "the group"
    SHOWN = ("name", "cover", "cover_max")
    name: Name = ""
    cover: Annotated[int, Range(0, "cover_max"), Called("Cover")] = FULL
    cover_max: Annotated[int, Range(1, 30), Called("maximum Cover")] = 6

    def __post_init__(self) -> None:
        fill_if_missing(self, "cover", self.cover_max)

    @property
    def exposure(self) -> int:
        return -(-6 * (self.cover_max - self.cover) // self.cover_max)


class Debt(Record):
    KIND, NOUN = "debts", "Debt"
    SHOWN = ("character", "who", "roll", "severity", "note", "state")
    character: Id = ""
    who: Name = ""
    """A name too, since a Debt outlasts whoever ran it up."""
    roll: str = ""
    severity: Severity = 1
    note: str = ""
    state: DebtState = "open"
    secret_notes: str = ""
    """A private field and not a record of its own, so that mending brings a removed Debt back whole."""
    note_hidden: Annotated[bool, Called("note kept from the players")] = False
    """True of a Debt from a secret roll, since its note would tell what that roll was for."""

    @property
    def withheld(self) -> tuple[str, ...]:
        return ("note",) if self.note_hidden else ()

    @property
    def public_note(self) -> str:
        return "" if self.note_hidden else self.note

    @property
    def title(self) -> str:
        return f"{self.who}’s Debt" if self.who else "the group’s Debt"


def owed_debts(state: State) -> list[Debt]:
    """Those that are not settled, with the due ones first."""
    return sorted((debt for debt in state.all(Debt) if debt.state != "settled"), key=lambda debt: debt.state != "due")


class Wager(Waiting):
    SHOWN = ("loop", "edge", "effect", "consequences", "pool", "risk", "cost", "total", "bargain", "pushed")
    loop: Id = ""
    """Empty for an action that fits no Loop."""
    edge: Name = ""
    effect: str = ""
    consequences: str = ""
    pool: int = 0
    risk: Risk = 0
    cost: Cost = 2
    total: int = 0
    bargain: bool = False
    pushed: bool = False

    @property
    def failed(self) -> bool:
        return self.total < 1 and not self.bargain

    @property
    def cuts_needed(self) -> int:
        return 1 - self.total

    @property
    def owed(self) -> int:
        return self.cost - self.total


class HouseRules(Single):
    KIND, NOUN, HOUSE_RULE = "house_rules", "house rules", True
    SHOWN = (
        "risk",
        "cost",
        "first_actions",
        "later_actions",
        "refill",
        "cover_restored",
        "starting_scars",
        "count_cover",
        "stand_in",
    )
    risk: Annotated[int, Range(0, 20), Called("usual Risk")] = DEFAULT_RISK
    cost: Annotated[int, Range(1, 20), Called("usual Cost")] = DEFAULT_COST
    """With `risk`, it only fills in a wager's form: a move that leaves it out has the game's."""
    first_actions: Annotated[Actions, Called("actions in the first round")] = 2
    later_actions: Annotated[Actions, Called("actions in later rounds")] = 2
    refill: Annotated[int, Range(0, 30), Called("points from a Reset or a recovery")] = 0
    """Zero refills the pool."""
    cover_restored: Annotated[int, Range(1, 30), Called("Cover restored by an action")] = 2
    starting_scars: Annotated[int, Range(0, 99), Called("starting Scars")] = 0
    count_cover: Annotated[bool, Called("count Cover when keeping a sheet only")] = True
    stand_in: Annotated[bool, Called("stand-in GM")] = False
    """Whether the app proposes what a GM would decide. It is the app’s own, and no rule of the game."""

    def actions_in(self, round_number: int) -> int:
        return self.later_actions if round_number > 1 else self.first_actions


class ChangeEntry(Part):
    SHOWN = ("lowest", "cover_lost", "reactive")
    lowest: Annotated[int, Range(2, 18), Called("lowest total")] = 2
    """It holds every total from this up to the next entry's, so an edited table has no gaps."""
    cover_lost: Annotated[int, Range(0, 30), Called("Cover lost")] = 0
    reactive: bool = False

    @property
    def title(self) -> str:
        return self.name or "An unnamed Change"

    @property
    def effect(self) -> str:
        return ", ".join([f"Cover −{self.cover_lost}"] * bool(self.cover_lost) + ["Reactive Act"] * self.reactive)


class TableOfChanges(Single):
    KIND, NOUN, HOUSE_RULE = "table_of_changes", "Table of Changes", True
    SHOWN = ("entries",)
    entries: tuple[ChangeEntry, ...] = (
        ChangeEntry(id="opportunity", name="New Opportunities, with Strings Attached", lowest=2),
        ChangeEntry(id="omens", name="Omens and Disturbances", lowest=5),
        ChangeEntry(id="pressure", name="Pressure Escalates", lowest=7),
        ChangeEntry(id="adversaries", name="Adversaries Act", lowest=9),
        ChangeEntry(id="cover_compromised", name="Cover Is Compromised", lowest=11, cover_lost=1),
        ChangeEntry(id="move_against_group", name="A Move against the Group", lowest=12, reactive=True),
        ChangeEntry(id="city_pushes_back", name="The City Pushes Back", lowest=14, reactive=True),
    )

    @property
    def rising(self) -> list[ChangeEntry]:
        return sorted(self.entries, key=lambda entry: entry.lowest)

    def entry(self, entry_id: str | None) -> ChangeEntry | None:
        return next((each for each in self.entries if each.id == entry_id), None)

    def entry_for(self, total: int) -> ChangeEntry:
        rising = self.rising
        return next((entry for entry in reversed(rising) if entry.lowest <= total), rising[0])

    def totals_of(self, entry: ChangeEntry) -> str:
        """Such as "5–6". Empty for an entry that a later one with the same lowest total hides."""
        if self.entry_for(entry.lowest) != entry:
            return ""
        first = entry.lowest == min(each.lowest for each in self.entries)
        last = min((each.lowest - 1 for each in self.entries if each.lowest > entry.lowest), default=None)
        if last is None:
            return "any" if first else f"{entry.lowest} and up"
        return f"up to {last}" if first else f"{entry.lowest}–{last}" if entry.lowest < last else str(last)


def counts_cover(state: State) -> bool:
    return not state.one(Phase).sheet_only or state.one(HouseRules).count_cover


class Prompt(Record):
    """Something that the stand-in GM has said, which is not part of the story until it is kept."""

    KIND, NOUN, BY_HAND = "prompts", "prompt", False
    # Were all of it hidden, every step that draws one would count as secret.
    SHOWN = ("occasion",)
    occasion: Literal["failure", "debt", "change", "extra", "bargain"] = "failure"
    pile: Name = "soft"
    """The table that it is drawn from."""
    tag: str = ""
    """The tag of the rows that suit it."""
    heading: str = ""
    text: str = ""
    hint: str = ""
    """A Hook, a thread, a clock or a Debt's terms, to bear in mind. It is no part of what is kept."""
    character: Id = ""
    debt: Id = ""
    context: str = ""
    """What led to it. Whoever is named there is likely to come back."""
    clock: Id = ""
    """The clock that keeping it ticks, if the hint or the text names it."""
    secret: bool = False


class Deck(Single):
    """Lines are dealt like cards, so that none comes twice before its whole pile has been seen.

    What a proposal is made from is public, so that every seat is proposed the same. Nothing secret may move it.
    """

    KIND, NOUN, BY_HAND = "stand_in", "stand-in GM", False
    SHOWN = ("seed", "dealt", "wagers", "in_the_news")
    seed: Id = ""
    dealt: dict[str, Tally] = {}  # noqa: RUF012 (msgspec copies an empty default)
    dealt_in_secret: dict[str, Tally] = {}  # noqa: RUF012 (as above)
    wagers: Tally = 0
    """How many were staked openly since an Act last began or ended."""
    lately: str = ""
    """The last move or Change that was kept openly."""
    in_the_news: str = ""
    """The public people named there, or in an open prompt that waits. The next Objective is likely to be about them."""

    def past(self, *piles: str) -> "Deck":
        return self.but(dealt=self.dealt | {pile: self.dealt.get(pile, 0) + 1 for pile in piles})


def stands_in(state: State) -> bool:
    return state.one(HouseRules).stand_in
