"""A random table, what its rows' numbers come to, and which tables a campaign has at hand."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from heapq import heappop, heappush
from itertools import pairwise
from typing import Annotated, Self

import veilkeeper_data
from veilkeeper.core import limits
from veilkeeper.core.model.reading import guess, quoted
from veilkeeper.core.model.records import Record
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Length, Name, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, some_of
from veilkeeper.story.dice import Formula, die_for, read_dice, table_dice
from veilkeeper.story.random_tables.references import name_key, named_in, renamed

_MOST_NAMED = 4
BUNDLED = "app:"
LINES = f"{BUNDLED}lines:"
"""Begins the id of a table whose rows the app deals out itself, with the campaign's names in their blanks."""
CREDIT = "Veilkeeper’s own table, not the game author’s."


class Row(Value):
    SHOWN = ("low", "high", "text")
    low: int
    high: int
    text: str


class Table(Record):
    KIND, NOUN = "tables", "random table"
    SHOWN = ("dice", "rows")
    name: Name = ""
    dice: Name = ""
    rows: Annotated[tuple[Row, ...], Length(limits.TABLE_ROWS)] = ()
    credit: str = ""
    """Who wrote it, and under what licence."""
    nested: bool = False
    """Whether braces in its rows draw and roll. In tables from formats 1 and 2 they are plain text."""

    @property
    def hidden(self) -> bool:
        """Only the app's lines are public, since every seat must be proposed the same from them."""
        return not self.id.startswith(LINES)

    def draws_from(self) -> set[str]:
        """The `name_key` of all that its rows have in braces."""
        return {name for row in self.rows if "{" in row.text for name in named_in(row.text)} if self.nested else set()

    def with_texts(self, change: Callable[[str], str]) -> Self:
        return self.but(rows=tuple(row.but(text=change(row.text)) if "{" in row.text else row for row in self.rows))

    def original(self, state: State) -> "Table | None":
        return bundled(state.game.id).get(self.id)

    def after_renaming(self, old_name: str, state: State) -> Iterator[Record]:
        tables, old, new = tables_of(state), name_key(old_name), name_key(self.name)
        was = by_name([each.but(name=old_name) if each.id == self.id else each for each in tables])
        holders = [each for each in tables if old in each.draws_from()] if was[old].id == self.id else []
        if old == new:
            return
        if new in was and (holders or any(new in each.draws_from() for each in state.all(Table))):
            raise Refusal(f"Another table is called “{was[new].name}”, so rows could not tell which to draw from.")
        if holders and (not new or {"{", "}"} & set(new)):
            raise Refusal("Rows draw from this table by its name, so it needs a name, with no braces in it.")
        yield from (each.with_texts(partial(renamed, names={old: self.name})) for each in holders)


def by_name(tables: Sequence[Table]) -> dict[str, Table]:
    """By `name_key`. Of namesakes, the first."""
    return {name_key(each.title): each for each in reversed(tables)}


def dice_of(table: Table) -> Formula:
    """A table that names no dice is rolled with one die that reaches its last row."""
    return table_dice(table.dice or die_for(max((row.high for row in table.rows), default=1)))


def span(low: int, high: int) -> str:
    return (str(low) if low == high else f"{low}{' to ' if low < 0 else '–'}{high}").replace("-", "−")


def evenly(table: Table, texts: Sequence[str]) -> Table:
    """The table with these rows, each as likely as the next. 36 rows take a d66, which the tray can throw."""
    dice = read_dice("d66" if len(texts) == 36 else die_for(len(texts)))
    rows = (Row(low=number, high=number, text=text) for number, text in zip(dice.results, texts, strict=False))
    return table.but(dice=dice.name, rows=tuple(rows))


def is_list(table: Table) -> bool:
    """Whether its numbers say no more than the order of its rows, so that they may follow when rows come and go."""
    try:
        dice = dice_of(table)
    except Refusal:
        return False
    if not table.rows:
        return dice.throws == 1
    plain = dice.throws == len(table.rows) == len(dice.results)
    return plain and all(row.low == row.high == number for row, number in zip(table.rows, dice.results, strict=True))


def stretches(table: Table) -> list[tuple[int, int, int | None]]:
    """The dice's whole range as (low, high, the row that it gives or None). Where rows overlap, the first counts."""
    dice = dice_of(table)
    first, past = dice.low, dice.high + 1
    waiting = sorted(((row.low, at) for at, row in enumerate(table.rows) if row.text.strip()), reverse=True)
    edges = {edge for row in table.rows for edge in (row.low, row.high + 1) if first < edge < past}
    begun: list[int] = []
    found = []
    for low, end in pairwise([first, *sorted(edges), past]):
        while waiting and waiting[-1][0] <= low:
            heappush(begun, waiting.pop()[1])
        while begun and table.rows[begun[0]].high < low:
            heappop(begun)
        found.append((low, end - 1, begun[0] if begun else None))
    return found


def shares(table: Table) -> list[int]:
    """How many throws give each row. Throws that give none are rolled again, so the odds are out of the sum."""
    if is_list(table):
        return [1 if row.text.strip() else 0 for row in table.rows]
    dice, ways = dice_of(table), [0] * len(table.rows)
    for low, high, at in stretches(table):
        if at is not None:
            ways[at] += dice.ways(low, high)
    return ways


def gaps(table: Table) -> list[tuple[int, int]]:
    """The totals that can be thrown and give no row."""
    dice, found = dice_of(table), []
    for low, high, at in stretches(table):
        if at is None and dice.ways(low, high):
            possible = range(low, high + 1)
            first = next(total for total in possible if dice.ways(total, total))
            found.append((first, next(total for total in reversed(possible) if dice.ways(total, total))))
    return found


def flaws(table: Table) -> list[str]:
    """What its owner should know about a table's numbers, in sentences."""
    try:
        dice = dice_of(table)
    except Refusal as refusal:
        return [refusal.reason]
    if not table.rows or (is_list(table) and all(row.text.strip() for row in table.rows)):
        return []
    given = shares(table)
    rows = [(row, ways) for row, ways in zip(table.rows, given, strict=True) if row.text.strip()]
    open_ = [span(*gap) for gap in gaps(table)] if sum(given) < dice.throws else []
    beyond = [span(row.low, row.high) for row, ways in rows if not ways and not dice.ways(row.low, row.high)]
    shared = [span(row.low, row.high) for row, ways in rows if ways < dice.ways(row.low, row.high)]
    told = (
        (open_, "No row has {}: such a throw is rolled again."),
        (shared, "An earlier row overlaps {}, and counts first."),
        (beyond, f"A throw of {dice.name} never gives {{}}."),
    )
    return [words.format(some_of(spans, _MOST_NAMED)) for spans, words in told if spans]


def summary(table: Table) -> str:
    return " · ".join(filter(None, (table.dice, count(len(table.rows), "row"))))


@cache
def bundled(game_id: str) -> dict[str, Table]:
    files = (BUNDLED, f"games/{game_id}/tables.json"), (LINES, "events.json"), (LINES, f"games/{game_id}/lines.json")
    return {
        prefix + key: evenly(Table(id=prefix + key, name=each["name"], credit=CREDIT, nested=True), each["rows"])
        for prefix, name in files
        if (veilkeeper_data.FOLDER / name).is_file()
        for key, each in veilkeeper_data.load(name).items()
    }


def lines_of(state: State, key: str, prefix: str = LINES) -> list[str]:
    """The rows of one of the app's tables, as the player has edited it. An emptied table gives the app's own."""
    for table in (state.get(Table, prefix + key), bundled(state.game.id).get(prefix + key)):
        if lines := [row.text.strip() for row in table.rows if row.text.strip()] if table else []:
            return lines
    return []


def tagged(line: str) -> tuple[str, str]:
    """A line's tag and its words: "#hurt It bleeds." is about "hurt". The tag is empty if it has none."""
    tag, _, words = line.partition(" ")
    return (tag[1:].casefold(), words.strip()) if tag.startswith("#") and words else ("", line)


def tables_of(state: State) -> list[Table]:
    """The campaign's own, then the bundled. An edited bundled table keeps its id, and stands in for the original."""
    return [*state.all(Table), *(each for each in bundled(state.game.id).values() if not state.at(each.key))]


def drawable(state: State) -> dict[str, Table]:
    """By the names that braces may hold. A bundled table keeps its first name too, which the app's own rows use."""
    first_names = {name_key(each.name): state.get(Table, each.id) or each for each in bundled(state.game.id).values()}
    return first_names | by_name(tables_of(state))


def table_named(state: State, wanted: str) -> Table:
    """The table with that id or, failing that, that name."""
    if table := state.get(Table, wanted) or bundled(state.game.id).get(wanted):
        return table
    named = by_name(tables_of(state))
    if table := named.get(name_key(wanted)):
        return table
    raise Refusal(f"This campaign has no random table {quoted(wanted)}.{guess(wanted, named)}")
