"""Drawing from a table, through every table that its row draws from, and keeping the result as a person."""

import re
from bisect import bisect_left
from itertools import accumulate
from typing import Annotated

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Length
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, figure, listed, sentence, shortened
from veilkeeper.story.dice import MOST_DICE, dice_in
from veilkeeper.story.random_tables.references import filled, name_key
from veilkeeper.story.random_tables.rows import LINES, Row, Table, dice_of, drawable, shares, span, table_named, tagged
from veilkeeper.story.world.casting import Casting, mention_named
from veilkeeper.story.world.people import AddPerson, Person, PersonKind

MOST_DRAWS, DEEPEST = 200, 10
_THROWS = 50
_RESULT = "Result"
_END_OF_NAME = re.compile(r"[,:;(]|[.!?](?:\s|$)| [—–-] ")
_TITLES = re.compile(r"\b(?:Dr|Mrs?|Ms|St|[A-Z])\.")
_OF_PLACES = re.compile(r"\b(?:place|location|settlement|town|village|ground|site|region)s?\b", re.IGNORECASE)


def draw_row(dice: Dice, table: Table) -> Row:
    """A row, at the odds that the table's dice give it."""
    running = list(accumulate(shares(table)))
    if not running:
        raise Refusal(f"“{table.title}” has no rows to draw yet.")
    if not running[-1]:
        raise Refusal(f"No row of “{table.title}” can come up on {dice_of(table).name}.")
    return table.rows[bisect_left(running, dice.roll(running[-1]))]


class Result:
    """Fills in the braces of one result."""

    def __init__(self, state: State, dice: Dice) -> None:
        self._tables, self._dice, self._draws, self._length = drawable(state), dice, 0, 0

    def of(self, text: str, *way: Table) -> str:
        """`way` is the tables that led to the text, its own last."""
        self._length += len(text)
        if self._length > 5 * limits.TEXT:
            raise Refusal(f"“{way[0].title}” gave more than {5 * limits.TEXT:,} characters, so nothing was drawn.")
        return filled(text, lambda name: self._inner(name, way)) if way[-1].nested else text

    def _inner(self, name: str, way: tuple[Table, ...]) -> str | None:
        if (table := self._tables.get(name_key(name))) is None:
            return figure(dice.total(dice.roll(self._dice))) if (dice := dice_in(name)) else None
        self._draws += 1
        if len(way) <= DEEPEST and self._draws <= MOST_DRAWS:
            return self.of(_throw_for_row(self._dice, table)[0].text, *way, table)
        names = [f"“{each.title}”" for each in (*way, table)]
        if circle := [each for each in dict.fromkeys(names) if names.count(each) > 1]:
            whom = "each other" if circle[1:] else "itself"
            raise Refusal(f"{listed(circle)} went on drawing from {whom} in a circle, so nothing was drawn.")
        limit = f"more than {DEEPEST} tables deep" if len(way) > DEEPEST else f"more than {MOST_DRAWS} times"
        raise Refusal(f"{names[0]} draws from other tables {limit}, so nothing was drawn.")


class DrawFromTable(Move):
    """`table` is an id or a name. A throw that gives no row is rolled again, unseen, unless its `faces` are given."""

    table: Id
    secret: bool = False
    faces: Annotated[tuple[int, ...], Length(MOST_DICE)] | None = None

    def apply(self, draft: Draft) -> None:
        table = table_named(draft, self.table)
        dice = dice_of(table)
        row, faces = _throw_for_row(draft.dice, table) if self.faces is None else _read_row(self.faces, table)
        if faces and dice.throws > 1:
            draft.throw = dice.shown(faces, typed=bool(self.faces))
        thrown = span(dice.total(faces), dice.total(faces)) if faces else span(row.low, row.high)
        draft.label, draft.secret = "Draw from a table", self.secret
        drawn = sentence(Result(draft, draft.dice).of(row.text, table))
        if table.id.startswith(LINES):
            drawn = Casting(draft, draft.dice.new_id()).fill(tagged(drawn)[1])
            mention_named(draft, drawn)
        text = f"{table.title}{f' ({dice.name}: {thrown})' * (dice.throws > 1)}: {drawn}"
        draft.say(text, "draw", story=f"{table.title}: {drawn}", quotes={_RESULT: drawn})


def drawn_in(entry: Entry) -> str:
    """What a table gave, if the entry tells of a draw that still stands."""
    if entry.kind != "draw" or entry.struck:
        return ""
    quoted = (quote.words(entry) for quote in entry.quotes if quote.label == _RESULT)
    return next(quoted, entry.text.partition("): ")[2])


class KeepDraw(Move):
    """Makes a person of what a table gave: its first words are the name, and the rest the notes."""

    entry: int
    kind: PersonKind | None = None
    """Left out, it is a place if the table's name speaks of places."""

    def apply(self, draft: Draft) -> None:
        entry = draft.entry(self.entry)
        if not (drawn := drawn_in(entry)):
            raise Refusal("Only a draw from a table can be kept as a person or a place.")
        end = _END_OF_NAME.search(_TITLES.sub(lambda title: "x" * len(title[0]), drawn), 1)
        name, rest = (drawn[: end.start()], drawn[end.start() :].lstrip(",:;.!?—–- ")) if end else (drawn, "")
        short = shortened(name, 60)
        if any(each.name == short for each in draft.all(Person)):
            raise Refusal(f"{short} is on the World page already.")
        kind = self.kind or ("place" if _OF_PLACES.search(entry.text.partition(drawn)[0]) else "npc")
        notes = capital(rest) if short == name else drawn
        AddPerson(name=short, kind=kind, notes=notes, secret=entry.secret).apply(draft)
        draft.label = f"Keep {short}"


def _throw_for_row(chance: Dice, table: Table) -> tuple[Row, tuple[int, ...]]:
    dice = dice_of(table)
    for _ in range(_THROWS):
        if row := _row_at(table, dice.total(faces := dice.roll(chance))):
            return row, faces
    # Nearly all gaps: the odds are the same without the dice.
    return draw_row(chance, table), ()


def _read_row(faces: tuple[int, ...], table: Table) -> tuple[Row, tuple[int, ...]]:
    dice = dice_of(table)
    dice.check(faces)
    if (row := _row_at(table, dice.total(faces))) is None:
        raise Refusal(f"“{table.title}” has no row for {dice.total(faces)}. Throw again.")
    return row, faces


def _row_at(table: Table, total: int) -> Row | None:
    return next((row for row in table.rows if row.low <= total <= row.high and row.text.strip()), None)
