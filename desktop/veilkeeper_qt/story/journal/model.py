"""The story as a list of lines, oldest first. It holds only the stretch around what is being read."""

from itertools import groupby
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal

from veilkeeper.core.model.journal import Entry, EntryFilter
from veilkeeper.core.refusal import Refusal
from veilkeeper.story.journal.lines import Line, lines
from veilkeeper_qt.session.bridge import Bridge, News
from veilkeeper_qt.story.journal.wording import spans_of
from veilkeeper_qt.widgets.lists import ROOT, Index

BATCH = 30
MOST = 5 * BATCH
"""Past this many entries, reading on at one end lets go of the other."""


class StoryModel(QAbstractListModel):
    """Its owner passes each piece of news to `follow`."""

    changing = Signal()
    changed = Signal()
    """These two go round each change to the rows, however many steps it takes."""

    def __init__(self, bridge: Bridge, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._bridge, self._kinds = bridge, bridge.game.entry_kinds
        self.entry_filter = EntryFilter()
        self.in_full = False
        """Whether each entry has a line to itself, with all its words."""
        self.entries: list[Entry] = []
        self.lines: list[Line] = []
        self.has_earlier = self.has_later = False
        self.kept = 0
        """An entry that stays whatever the filter says, since it is being edited."""
        self._rows: dict[int, int] = {}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return "".join(span.text for span in spans_of(line, in_full=self.in_full))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            kind = [line.entry.kind] if line.style in ("prose", "scene") else []
            pictures = ["with a picture"] if line.entry.handouts else []
            return ": ".join([*kind, *pictures, *self.marks(index.row()), self.told(index.row()) or self.data(index)])
        return line.entry.chapter if role == Qt.ItemDataRole.AccessibleDescriptionRole else None

    @property
    def filtered(self) -> bool:
        return self.entry_filter != EntryFilter()

    def row_of(self, entry_id: int) -> int:
        return self._rows.get(entry_id, -1)

    def entry(self, entry_id: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    def told(self, row: int) -> str:
        """All the words of a line that shows only a few of them."""
        line = self.lines[row]
        return "\n".join(entry.text for entry in line.entries) if line.style == "quiet" and line.word else ""

    def marks(self, row: int) -> list[str]:
        """What sets an entry apart, in words, since colour and a line through it do not reach everyone."""
        line = self.lines[row]
        called = self._kinds[line.entry.kind].call_out if line.style == "prompt" else None
        marks = (
            called and called[0],
            line.entry.secret and "secret",
            {"mended": "corrected"}.get(line.entry.struck or "", line.entry.struck),
            any(entry.left_out for entry in line.entries) and "not in the chronicle",
        )
        return [mark for mark in marks if mark]

    def opens_chapter(self, row: int) -> str:
        """The chapter's name, if this is the first row of it and no title says so."""
        line = self.lines[row]
        chapter = line.entry.chapter
        if line.style == "act" or (line.style == "scene" and line.text == chapter):
            return ""
        if row == 0:
            return chapter if self.filtered or not self.has_earlier else ""
        return "" if self.lines[row - 1].entries[-1].chapter == chapter else chapter

    def set_filter(self, entry_filter: EntryFilter, *, in_full: bool = False) -> bool:
        """Starts again from the end, if anything is different. What is sought out is always shown in full."""
        wanted = entry_filter, in_full or entry_filter != EntryFilter()
        if different := wanted != (self.entry_filter, self.in_full):
            self.entry_filter, self.in_full = wanted
            self.read_end()
        return different

    def read_start(self) -> None:
        found = self._after(0)
        self._show(found, earlier=False, later=len(found) == BATCH)

    def read_end(self, most: int = BATCH) -> None:
        found = self._before(None, most)
        self._show(found, earlier=len(found) == most, later=False)

    def read_around(self, entry_id: int) -> None:
        if self._stored(entry_id):
            before, after = self._before(entry_id), self._after(entry_id, inclusive=True)
            self._show(before + after, earlier=len(before) == BATCH, later=len(after) == BATCH)

    def read_earlier(self) -> None:
        found = self._before(self.entries[0].id if self.entries else None)
        held = found + self.entries
        most = len(held) if self.kept else MOST
        self._show(held[:most], earlier=len(found) == BATCH, later=self.has_later or len(held) > most)

    def read_later(self) -> None:
        found = self._after(self.entries[-1].id if self.entries else 0)
        self._add(found, later=len(found) == BATCH)

    def read_again(self) -> None:
        """The same stretch as the file now has it."""
        unmoved = (each for each in self.entries if (now := self._stored(each.id)) and now.place == each.place)
        first, most = next(unmoved, None), len(self.entries) + (0 if self.has_later else BATCH)
        found = self._after(first.id if self.has_earlier else 0, most, inclusive=True) if first else []
        if not found or (len(found) == most and not self.has_later):
            self.read_end()
            return
        if self.kept and all(entry.id != self.kept for entry in found) and (kept := self._stored(self.kept)):
            found = sorted([*found, kept], key=lambda entry: entry.place)
        self._show(found, earlier=self.has_earlier, later=len(found) >= most)

    def follow(self, news: News) -> None:
        outcome = news.outcome
        fresh = list(outcome.entries) if outcome else []
        placed = any(entry.position is not None or entry.id in self._rows for entry in fresh)
        if news.foreign or (outcome and outcome.amended) or placed or (fresh and (news.retraced or self.filtered)):
            self.read_again()
        elif fresh and not self.has_later:
            self._add(fresh, later=False)

    def _stored(self, entry_id: int) -> Entry | None:
        try:
            return self._bridge.campaign.entry(entry_id)
        except Refusal:
            return None  # The next reading meets the same error, and reports it.

    def _before(self, entry_id: int | None, most: int = BATCH) -> list[Entry]:
        return self._bridge.entries(self.entry_filter.but(in_story_order=True), entry_id, most)[::-1]

    def _after(self, entry_id: int, most: int = BATCH, *, inclusive: bool = False) -> list[Entry]:
        reading = self.entry_filter.but(in_story_order=True, after=entry_id, inclusive=inclusive)
        return self._bridge.entries(reading, None, most)

    def _add(self, found: list[Entry], *, later: bool) -> None:
        held = self.entries + found
        surplus = 0 if self.kept else max(len(held) - MOST, 0)
        self._show(held[surplus:], earlier=self.has_earlier or surplus > 0, later=later)

    def _show(self, entries: list[Entry], *, earlier: bool, later: bool) -> None:
        """Changes only the rows that differ, so that the keyboard keeps its row and nothing else is set again."""
        groups = [[entry] for entry in entries] if self.in_full else [entries]
        fresh = [line for group in groups for line in lines(group, self._bridge.shown)]
        self.changing.emit()
        self.entries, self.has_earlier, self.has_later = entries, earlier, later
        for start, end in reversed(_lacking(self.lines, fresh)):
            self.beginRemoveRows(ROOT, start, end - 1)
            del self.lines[start:end]
            self.endRemoveRows()
        for start, end in _lacking(fresh, self.lines):
            self.beginInsertRows(ROOT, start, end - 1)
            self.lines[start:start] = fresh[start:end]
            self.endInsertRows()
        self._rows = {entry.id: row for row, line in enumerate(fresh) for entry in line.entries}
        for row, line in enumerate(fresh):
            if self.lines[row] != line:
                self.lines[row] = line
                self.dataChanged.emit(self.index(row), self.index(row))
        self.changed.emit()


def _lacking(these: list[Line], others: list[Line]) -> list[tuple[int, int]]:
    """The runs of these rows that the others do not have in the same place."""
    known = {(line.entry.id, line.entry.place) for line in others}
    runs = groupby(range(len(these)), lambda row: (these[row].entry.id, these[row].entry.place) in known)
    return [(rows[0], rows[-1] + 1) for rows in (list(run) for shared, run in runs if not shared)]
