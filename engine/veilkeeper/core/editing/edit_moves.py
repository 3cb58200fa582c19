"""The table has the last word: general moves that correct any field, and add to or take from any list."""

from bisect import bisect_left
from typing import Annotated, Any

from veilkeeper.core import limits
from veilkeeper.core.editing import secrecy
from veilkeeper.core.editing.documents import put_document
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.paths import Spot, kind_at
from veilkeeper.core.model.pictures import Handout
from veilkeeper.core.model.public import is_adrift
from veilkeeper.core.model.reading import check_bounds, quoted, read_shape, with_ids
from veilkeeper.core.model.records import NOTES, Character, Figure, Record, Single
from veilkeeper.core.model.values import Json, Length, Part, Path, Range, Value, shape_of
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, figure

Steps = Annotated[Path, Length(limits.NESTING)]
_PASSAGE = 20
"""Characters. Fewer are a slip put right."""


class Set(Move):
    """Puts a value in a field. Typing is not journalled; anything else is, as a correction."""

    path: Steps
    value: Any = None

    def apply(self, draft: Draft) -> None:
        spot = _editable(draft, self.path)
        portrait = isinstance(spot.record, Figure) and self.path[2:] == ("portrait",)
        picture = isinstance(spot.record, Handout) and self.path[-1] in Handout.OF_THE_PICTURE
        if spot.parent is None or isinstance(spot.value, Part) or portrait or picture:
            raise Refusal(f"{spot.title} cannot be set directly: change one of its fields, or choose a picture.")
        value = read_shape(spot.shape, self.value, spot.title)
        if value == spot.value:
            return
        draft.label = f"Change {spot.title}"
        write_field(draft, spot, value)
        if not spot.is_notes:
            drop_adrift(draft)
        if spot.shape.base is str:
            draft.typing, draft.wipes = self.path, wipes(spot.value or "", value or "")
        else:
            news = f"set to {spoken(value)} (was {spoken(spot.value)})"
            _report(
                draft, spot, f"{_field_name(spot)} {'replaced' if isinstance(value, Value | tuple | dict) else news}"
            )
        if _is_put_straight_back(draft, spot):
            raise Refusal(f"{spot.title} is worked out from play, so it would change straight back.")


class Add(Move):
    """Adds a record of the kind that the path names, or a row to the list that it leads to."""

    path: Steps
    value: Json | None = None

    def apply(self, draft: Draft) -> None:
        kind = kind_at(draft, self.path)
        if len(self.path) == 1 and not issubclass(kind, Single):
            _require_plain(kind)
            if kind is Handout:
                raise Refusal("A handout is added with the move add_handout.")
            record = put_document(draft, kind, self.value or {}, new=True)
            draft.label = f"Add {kind.NOUN}"
            draft.say(f"{capital(_noun_and_name(record))} was added.", "correction")
            return
        spot = _editable(draft, self.path)
        part = add_row(draft, spot, self.value or {})
        draft.label = f"Add to {spot.title}"
        if part.name:
            _report(draft, spot, f"{part.name} added to {spot.title}")


class Remove(Move):
    path: Steps

    def apply(self, draft: Draft) -> None:
        spot = _editable(draft, self.path)
        draft.label = f"Remove {spot.title}"
        if spot.parent is None:
            record = spot.record
            _require_plain(type(record))
            draft.remove(record)
            drop_adrift(draft)
            # Mending could not bring its notes back, so a record that has them returns by undo alone.
            told = f"{capital(_noun_and_name(record))} was removed."
            draft.say(told, "correction", mend=not record.NOTED)
        else:
            rows = _list_around(spot)
            draft.put(rows.replaced(tuple(part for part in rows.value if part is not spot.value)))
            _report(draft, spot, f"{spot.value.name or 'a row'} removed from {rows.title}")


class Reorder(Move):
    """Moves a record among its kind, or a row within its list, to a position counted from 0."""

    path: Steps
    position: Annotated[int, Range(0, 1_000_000)]

    def apply(self, draft: Draft) -> None:
        spot = _editable(draft, self.path)
        draft.label = f"Move {spot.title}"
        peers = draft.all(type(spot.record)) if spot.parent is None else _list_around(spot).value
        moved = [peer for peer in peers if peer is not spot.value]
        moved.insert(self.position, spot.value)
        if spot.parent is not None:
            draft.put(spot.parent.replaced(tuple(moved)))
            return
        for record, place in zip(moved, peers, strict=False):
            draft.put(record.but(order=place.order))


def write_field(draft: Draft, spot: Spot, value: Any) -> None:
    if spot.is_notes:
        draft.write_notes(spot.record, value, NOTES[spot.path[-1]])
        return
    if spot.parent and isinstance(owner := spot.parent.value, Value):
        check_bounds(owner.but(**{spot.path[-1]: value}), spot.path[-1], spot.title)
    draft.put(spot.replaced(value))


def add_row(draft: Draft, rows: Spot, fields: Json, where: str = "") -> Part:
    if not rows.takes_rows:
        raise Refusal(f"{rows.title} is not a list that takes rows.")
    most = rows.shape.length.most if rows.shape.length else limits.ROWS
    if len(rows.value) >= most:
        raise Refusal(f"{rows.title} has {most} rows already, which is the limit.")
    parts = with_ids([*rows.value, read_shape(shape_of(rows.shape.arguments[0]), fields, where)], rows.title)
    draft.put(rows.replaced(parts))
    return parts[-1]


def drop_adrift(draft: Draft) -> None:
    """Removes what points at a record that is secret or gone, so that it does not return when that record does."""
    for kind in draft.game.kinds.values():
        if issubclass(kind, Single) and (record := draft.get(kind)) and is_adrift(draft, record):
            draft.remove(record)


def spoken(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return figure(value)
    if isinstance(value, str):
        return value.replace("_", " ") if value.isidentifier() else quoted(value)
    return "none" if value is None else "a new value"


def wipes(old: str, new: str) -> bool:
    """Whether a passage of the old text lies between the start and the end that both share."""
    start = _shared_start(old, new)
    return len(old) - start - _shared_start(old[start:][::-1], new[start:][::-1]) >= _PASSAGE


def _shared_start(one: str, other: str) -> int:
    # By halves, since this runs at each pause in typing, on texts of any length.
    return bisect_left(range(1, len(one) + 1), True, key=lambda size: not other.startswith(one[:size]))


def _editable(draft: Draft, path: Path) -> Spot:
    spot = Spot.find(draft, path)
    if not spot.record.BY_HAND:
        raise Refusal(f"The {spot.record.NOUN} cannot be changed by hand.")
    draft.secret = draft.secret or not spot.is_public
    return spot


def _is_put_straight_back(draft: Draft, was: Spot) -> bool:
    """Whether the game's tidying undoes a correction, which the journal must then not claim."""
    draft.game.tidy(draft)
    secrecy.meet(draft)
    now = Spot.get(draft, was.path)
    return now is not None and now.value == was.value


def _require_plain(kind: type[Record]) -> None:
    if not kind.BY_HAND or issubclass(kind, Character | Single):
        raise Refusal(f"The {kind.NOUN} cannot be added or removed with this move.")


def _list_around(spot: Spot) -> Spot:
    if spot.parent is None or not isinstance(spot.value, Part):
        raise Refusal(f"{spot.title} is not a row of a list.")
    return spot.parent


def _noun_and_name(record: Record) -> str:
    if name := getattr(record, "name", ""):
        return f"the {record.NOUN} “{name}”"
    return f"a {record.NOUN}" if record.title == record.NOUN else record.title


def _field_name(spot: Spot) -> str:
    """An unnamed row takes its list's title, which would make "Injuries level"."""
    row = spot.parent
    if not (row and isinstance(row.value, Part)) or row.value.name:
        return spot.title
    field = spot.title.removeprefix(row.title).strip()
    return capital(f"{field and f'{field} of '}an unnamed row in {row.title}")


def _report(draft: Draft, spot: Spot, what: str) -> None:
    character = spot.record.id if isinstance(spot.record, Character) else ""
    draft.say(f"{capital(spot.record.title)}: {what}.", "correction", character)
