"""Writes what was filled in on a sheet into its character, field by field."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import add_row, write_field
from veilkeeper.core.model.paths import Spot, is_pool
from veilkeeper.core.model.reading import quoted, read_shape
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import FULL, Part, Path, Value, shapes
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import figure, listed
from veilkeeper.story.filled_sheet.writings import Amendment, FromPaper, Writing, as_printed


def write_in(draft: Draft, character: Character, paper: FromPaper, printed: State) -> tuple[Amendment, ...]:
    """`printed` holds the character as the sheet showed them."""
    before = draft.with_records(())
    writings = [writing.but(path=(*character.key, *writing.path)) for writing in paper.writings]
    try:
        writings, added = _take_spare_rows(draft, writings, printed)
        writer = _FieldWriter(draft, printed, {writing.path for writing in writings}, paper.blank)
        # A pool's maximum goes in before the points that must fit in it.
        for writing in sorted(writings, key=lambda each: is_pool(draft, each.path)):
            writer.write(writing)
    except Refusal as refusal:
        raise Refusal(f"On {character.name}’s sheet, {refusal.reason}") from None
    if writer.gone:
        names = listed(dict.fromkeys(writer.gone))
        draft.warnings.append(f"{character.name} no longer has {names}, so what the sheet says there was left out.")
    removed = _drop_rubbed_out(draft, writings)
    return (*_amendments(before, draft, printed, writer.touched), *removed, *added)


class _FieldWriter:
    def __init__(self, draft: Draft, printed: State, written: set[Path], blank: bool) -> None:
        self._draft, self._printed, self._written, self._blank = draft, printed, written, blank
        self.touched: dict[Path, None] = {}
        self.gone: list[str] = []

    def write(self, writing: Writing) -> None:
        spot, was = Spot.get(self._draft, writing.path), Spot.get(self._printed, writing.path)
        if spot is None and was is not None:
            if writing.value != "":
                self.gone.append(_lost_row(self._draft, was).title)
            return
        if spot is None and writing.path[2:3] == ("extras",):
            self.gone.append(f"the house field {quoted(writing.path[-1])}")
            return
        if spot is None or not _is_for_writing(spot):
            raise Refusal(f"{quoted('.'.join(writing.path[2:]))} is not a field of the sheet.")
        value = read_shape(spot.shape, writing.value, spot.title)
        fresh = self._blank or was is None
        if maximum := spot.maximum:
            value = self._fit(spot, maximum, value, writing, None if fresh else was and was.maximum)
        if not writing.same_count:
            self._put(spot.path, value)
        for pool in _pools_under(spot):
            self.touched[pool.path] = None
            if fresh and pool.path not in self._written and _starts_full(pool):
                self._put(pool.path, value)

    def _fit(self, pool: Spot, maximum: Spot, value: int, writing: Writing, printed: Spot | None) -> int:
        """Grows a pool whose maximum the player left alone, where it is new or a pip still to buy was ticked."""
        if maximum.path in self._written:
            return value
        bought = writing.reach if printed is None or writing.reach > printed.value else 0
        wanted = max(bought, value if printed is None else 0)
        if wanted > maximum.value or (wanted and self._blank and _starts_full(pool)):
            self._put(maximum.path, read_shape(maximum.shape, wanted, maximum.title))
        elif printed is not None and maximum.value < value <= printed.value:
            self._draft.warnings.append(
                f"{pool.title} now holds at most {figure(maximum.value)}, so it was set to that."
            )
            return int(maximum.value)
        return value

    def _put(self, path: Path, value: Any) -> None:
        self.touched[path] = None
        write_field(self._draft, Spot.find(self._draft, path), value)


def _amendments(before: State, after: State, printed: State, paths: dict[Path, None]) -> Iterator[Amendment]:
    for path in paths:
        old, new, was = (Spot.get(state, path) for state in (before, after, printed))
        if old and new and old.value != new.value:
            contested = was is None or was.value != old.value
            now, will_be = (as_printed(at, at.value) for at in (old, new))
            yield Amendment(label=old.title, now=now, will_be=will_be, path=path[2:], contested=contested)


def _is_for_writing(spot: Spot) -> bool:
    """Paths come from the file, which anyone may have made."""
    return spot.is_public and spot.shape.base in (str, int, bool, Literal) and spot.path[2:] != ("portrait",)


def _lost_row(state: State, was: Spot) -> Spot:
    while was.parent and Spot.get(state, was.parent.path) is None:
        was = was.parent
    return was


def _pools_under(maximum: Spot) -> Iterator[Spot]:
    if maximum.parent and isinstance(maximum.parent.value, Value):
        for field, shape in shapes(type(maximum.parent.value)).items():
            if shape.range and shape.range.high == maximum.path[-1]:
                yield maximum.parent.at(field)


def _starts_full(pool: Spot) -> bool:
    assert pool.parent
    return any(
        each.name == pool.path[-1] and each.default == FULL for each in msgspec.structs.fields(pool.parent.value)
    )


def _take_spare_rows(draft: Draft, writings: list[Writing], printed: State) -> tuple[list[Writing], list[Amendment]]:
    """Makes a row for each spare one in use, and points its writings there."""
    placed: list[Writing] = []
    spares: dict[Path, list[Writing]] = {}
    for writing in writings:
        depth = next((place for place, step in enumerate(writing.path[2:], 3) if step.startswith("+")), 0)
        # A real row's id may start with "+" too.
        if depth and Spot.get(printed, writing.path[:depth]) is None:
            spares.setdefault(writing.path[:depth], []).append(writing.but(path=writing.path[depth:]))
        else:
            placed.append(writing)
    added: list[Amendment] = []
    claimed: set[Path] = set()
    for spare, inside in spares.items():
        rows = Spot.find(draft, spare[:-1])
        if not (rows.is_public and rows.takes_rows):
            raise Refusal(f"{quoted(rows.title)} is not a list that takes rows.")
        later = [row for row in rows.rows() if row.path not in claimed and Spot.get(printed, row.path) is None]
        path = next((row.path for row in later if _is_the_same(draft, row, inside)), None)
        if path is None:
            name = next((writing.value for writing in inside if writing.path == ("name",)), "")
            part = add_row(draft, rows, {"name": name}, rows.title)
            path = (*rows.path, part.id)
            added.append(Amendment(label=rows.title, now=None, will_be=part.name or "a row", row=True))
        claimed.add(path)
        placed += [writing.but(path=(*path, *writing.path)) for writing in inside]
    return placed, added


def _drop_rubbed_out(draft: Draft, writings: list[Writing]) -> list[Amendment]:
    """Removes each row whose name was emptied, unless it still has words."""
    removed = []
    for writing in writings:
        row = Spot.get(draft, writing.path[:-1]) if writing.path[-1] == "name" and not writing.value else None
        if row and row.parent and isinstance(row.value, Part) and not _has_words(row.value):
            draft.put(row.parent.replaced(tuple(part for part in row.parent.value if part is not row.value)))
            was = Spot.get(draft.before, row.path) or row
            removed.append(Amendment(label=row.parent.title, now=was.title, will_be=None, row=True))
    return removed


def _is_the_same(state: State, row: Spot, inside: list[Writing]) -> bool:
    """Whether a row added since printing is this spare one, as it is when a sheet is imported a second time."""
    identifying = [writing for writing in inside if writing.path == ("name",)] or inside
    spots = ((Spot.get(state, (*row.path, *writing.path)), writing.value) for writing in identifying)
    return all(spot and spot.value == value for spot, value in spots)


def _has_words(value: Value) -> bool:
    held = ((getattr(value, field), shape) for field, shape in shapes(type(value)).items() if field != "id")
    return any(_has_words(each) if isinstance(each, Value) else shape.base is str and each for each, shape in held)
