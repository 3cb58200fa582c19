"""The page of random tables."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QKeySequence

from veilkeeper.core.search import folded
from veilkeeper.core.sheet.blocks import from_collection
from veilkeeper.exchange.document import read_file
from veilkeeper.story.random_tables.moves import AddTables, NewTable
from veilkeeper.story.random_tables.rows import Table, tables_of
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.story.random_tables.card import TableCard
from veilkeeper_qt.story.random_tables.preview import PasteDialog, PreviewDialog
from veilkeeper_qt.story.random_tables.views import TableList
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox, files_in
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.labels import Label, remark
from veilkeeper_qt.widgets.layout import Flow, column, frame, row

_INTRO = "Random tables give ideas, and are not the game’s rules. Double-click a row to change it, or drop a file here."
_KINDS = "Tables (*.txt *.md *.csv *.tsv *.html *.json *.db);;All files (*)"


class TablesPage(Live):
    def __init__(self, session: Session, pickers: Pickers) -> None:
        super().__init__(session)
        self._pickers, self._current = pickers, ""
        self._known = {table.id for table in tables_of(session.state)}
        self._search, self._list = LineBox("Search", name="Search the tables"), TableList()
        self._card, self._nothing = TableCard(session), remark("No table has that in its name or its rows.")
        self._list.setMinimumHeight(theme.px(100))
        ways_in = Button("New table", self._new), Button("Import…", self._choose), Button("Paste…", self._paste)
        side = frame(column(self._search, self._nothing, (self._list, 1)))
        side.setMinimumWidth(theme.px(170))
        columns = row((side, 1), (self._card, 3), gap=12)
        mine = Button("From my collection…", lambda: session.act(from_collection((Table.KIND,))))
        heading = column(Label("Tables", "display", 28), remark(_INTRO), 8, Flow(*ways_in, mine, gap=6), gap=0)
        self.setLayout(column(heading, (columns, 1), gap=10, margins=(20, 14)))
        self.setAcceptDrops(True)
        self._search.textChanged.connect(self.refresh)
        self._search.returnPressed.connect(self._list.setFocus)
        self._list.selectionModel().currentChanged.connect(self._pick)
        self._list.chosen.connect(self._card.draw)

    def refresh(self) -> None:
        tables = tables_of(self.session.state)
        fresh = [table.id for table in tables if table.id not in self._known]
        self._known = {table.id for table in tables}
        if fresh:
            self._current = fresh[0]
            self._search.setText("")
        wanted = folded(self._search.text().strip())
        found = [table for table in tables if _mentions(table, wanted)]
        self._list.rows.show_items({table.id: table for table in found})
        self._nothing.setVisible(not found)
        self._card.setEnabled(bool(found))
        if found:
            index = self._list.rows.index_of(self._current, otherwise=0)
            self._current = found[index.row()].id
            self._list.setCurrentIndex(index)
            self._card.set_table(found[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if files_in(event) or (data.hasText() and not data.hasUrls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        if paths := files_in(event):
            self._preview(paths)
        else:
            PasteDialog(self.session, event.mimeData().text()).open()

    def _pick(self) -> None:
        if (table := self._list.rows.at(self._list.currentIndex())) is not None and table.id != self._current:
            self._current = table.id
            self._card.set_table(table)

    def _new(self) -> None:
        if self.bridge.perform(AddTables(tables=(NewTable(name="New table"),))):
            self._card.name.setFocus()
            self._card.name.selectAll()

    def _choose(self) -> None:
        self._pickers.open_files("Import tables", _KINDS, self._preview, several=True)

    def _preview(self, paths: Sequence[Path]) -> None:
        dialog = PreviewDialog(self.session)
        if self.session.attempt(lambda: dialog.read([read_file(path) for path in paths])):
            dialog.open()
        else:
            dialog.deleteLater()

    def _paste(self) -> None:
        PasteDialog(self.session, QGuiApplication.clipboard().text()).open()


def _mentions(table: Table, wanted: str) -> bool:
    return wanted in folded(table.name) or any(wanted in folded(row.text) for row in table.rows)
