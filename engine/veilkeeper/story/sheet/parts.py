"""Pieces that every game's sheet and table pack have."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar

from veilkeeper.core.editing.edit_moves import Add, Remove, Reorder
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Block, Card, Header, Line, Prose, Rows, Sheet, from_collection, keeping
from veilkeeper.core.sheet.fields import Fact, Field, Number, Text, Track
from veilkeeper.core.sheet.pack import Clocks, CutCard, Deck, Ledger
from veilkeeper.core.words import capital
from veilkeeper.story.safety import names_by_kind
from veilkeeper.story.world.clocks import Clock

C = TypeVar("C", bound=Character)

_SEATS = 4


def header_details(character: Spot, *own: Field) -> tuple[Field, ...]:
    concept, pronouns, player = (detail(character, key) for key in ("concept", "pronouns", "player"))
    return concept, pronouns, *own, player


def detail(character: Spot, key: str) -> Field:
    return fields.text(character.at(key), capital(key), f"+ {key}")


def sheet_header(character: Spot, own: Sequence[Field], counters: tuple[Number, ...], *actions: Action) -> Header:
    """`own` are the game's details, which stand among those that every character has."""
    name, details = fields.text(character.at("name"), "Name", "Name"), header_details(character, *own)
    return Header(name=name, details=details, counters=counters, portrait=character.value.framed, actions=actions)


def name_line(label: str, hint: str, row: Spot) -> Line:
    """A row that is only a name."""
    return Line(key=row.value.id, name=fields.text(row.at("name"), label, hint), actions=row_actions(row))


def notes_block(character: Spot) -> Prose:
    text = fields.text(character.at("notes"), "Notes", "Anything worth keeping.")
    return Prose(key="notes", title="Notes", text=text)


def secret_notes_row(character: Spot) -> Rows:
    text = fields.text(character.at("secret_notes"), "Secret notes", "Never printed, and never shown to the table.")
    return ((Prose(key="secret_notes", title="Secret notes", text=text, only="screen"),),)


def adding(rows: Spot, what: str) -> tuple[Action, ...]:
    add = Action(label=f"+ Add {what}", move=Add(path=rows.path))
    return (add, from_collection(rows.path)) if _is_collectable(rows) else (add,)


def _is_collectable(rows: Spot) -> bool:
    return isinstance(rows.record, Character) and rows.path[-1] in rows.state.game.collectable


def numbered(rows: Spot, noun: str) -> tuple[Field, ...]:
    """The names in a list, labelled "Ability 1" and so on, so that they line up in a spreadsheet of the party."""
    return tuple(fields.text(row.at("name"), f"{noun} {number}") for number, row in enumerate(rows.rows(), 1))


def row_actions(row: Spot) -> tuple[Action, ...]:
    """The menu of a row in a list: move it, or take it out."""
    assert row.parent is not None
    if row.value not in row.parent.value:
        return ()  # A spare row on paper.
    position, last = row.parent.value.index(row.value), len(row.parent.value) - 1
    steps = ((label, to) for label, to in (("Move up", position - 1), ("Move down", position + 1)) if 0 <= to <= last)
    moves = (Action(label=label, move=Reorder(path=row.path, position=to), place="menu") for label, to in steps)
    return *moves, *[keeping(row.path)] * _is_collectable(row.parent), removing(row)


def removing(at: Spot, label: str = "Remove") -> Action:
    return Action(label=label, move=Remove(path=at.path), place="menu")


def page(title: str, subtitle: str, rows: Rows) -> Sheet:
    details = (Fact(path=("=subtitle",), label="", value=subtitle),) if subtitle else ()
    name = Text(path=("=title",), label="Title", value=title)
    return Sheet(header=Header(name=name, details=details), rows=rows)


def group_page(state: State, *blocks: Block) -> Sheet:
    """The game's own blocks, one below another, and then what every table keeps."""
    return page("The group", "", tuple((block,) for block in (*blocks, lines_and_veils(state), table_notes())))


def rules_page(rows: Rows, *, rulings: bool = True) -> Sheet:
    key = "* marks a ruling or house rule, which is not in the game’s own text" if rulings else ""
    return page("Rules card", key, (*rows, (table_notes("At our table"),)))


def party_ledger(party: Sequence[C], columns: dict[str, int], cells: Callable[[C], tuple[str, ...]]) -> Ledger:
    """`columns` are the game's own, each with its share of the width."""
    return Ledger(
        key="party",
        title="The party",
        head=("Name", "Player", *columns),
        shares=(5, 3, *columns.values()),
        rows=tuple((each.name, each.player, *cells(each)) for each in party),
        spare=max(1, _SEATS - len(party)),
    )


def foes(columns: dict[str, int], met: tuple[tuple[str, ...], ...]) -> Ledger:
    title, head, shares = "Foes that the players have met", ("Name", *columns), (8, *columns.values())
    return Ledger(key="foes", title=title, head=head, shares=shares, rows=met, spare=max(2, 6 - len(met)))


def lines_and_veils(state: State) -> Ledger:
    names = names_by_kind(state)
    rows = tuple(zip_longest(names.get("line", []), names.get("veil", []), fillvalue=""))
    head = "Lines: never in play", "Veils: only off screen"
    return Ledger(
        key="limits", title="Lines and Veils", head=head, shares=(1, 1), rows=rows, spare=max(1, 3 - len(rows))
    )


def dial(label: str, size: int, filled: int = 0, note: str = "") -> Track:
    return Track(path=("=clock",), label=label, value=filled, low=0, high=size, note=note)


def clocks(state: State) -> Clocks:
    # The note keeps a clock's place in the story when tracks are printed empty.
    dials = (
        dial(each.name + " (secret)" * each.hidden, each.size, each.filled, f"{each.filled} of {each.size}")
        for each in state.all(Clock)
    )
    return Clocks(key="clocks", title="Clocks", clocks=tuple(dials), spare=(4, 6, 8))


def table_notes(title: str = "Notes") -> Prose:
    return Prose(key="notes", title=title, text=words_of(title, ""), if_room=True)


def words_of(label: str, words: str) -> Text:
    """Words that no record holds, for paper."""
    return Text(path=("=words",), label=label, value=words, long=True)


def text_card(name: str, words: str, *more: tuple[str, str]) -> Card:
    """`more` are further paragraphs, each with its label."""
    return Card(key=name, title=name, body=(words_of("", words), *(words_of(*each) for each in more)))


def deck(title: str, party: Sequence[C], cards: Callable[[C], Iterable[Card]]) -> Deck:
    faces = tuple(CutCard(owner=each.name, face=card) for each in party for card in cards(each))
    return Deck(title=title, cards=faces, spare=CutCard(owner="", face=text_card("", "")))
