"""The dialogs that show tables from files or pasted text, with the reader's guesses, before they are added."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer

from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, shortened
from veilkeeper.exchange.random_tables import Found, read_tables
from veilkeeper.story.random_tables.moves import AddTables, NewTable
from veilkeeper.story.random_tables.references import name_key, renamed
from veilkeeper.story.random_tables.rows import Table, summary
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.random_tables.views import RowsModel, RowsView
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import DraftDialog
from veilkeeper_qt.widgets.editors import LineBox, Picker, TextBox
from veilkeeper_qt.widgets.labels import Label, remark
from veilkeeper_qt.widgets.layout import clear, column, row

_PAUSE_MS = 250
_MOST_GUESSES = 40


class PreviewDialog(DraftDialog):
    """Shows what was read, and adds it as one step."""

    def __init__(self, session: Session, title: str = "Import tables", intro: str = "") -> None:
        super().__init__(session.window, title, intro, main="Add the table", width=720)
        self._session = session
        self._files: Sequence[tuple[str, bytes]] = ()
        self._changed: set[str] = set()
        self._tables: list[Table] = []
        self._names: dict[str, str] = {}
        """Those that the player gave, by the `name_key` of the file's own."""
        self._which, self._name = Picker("Table to look at"), LineBox("Name", "fiction", 16, "Name of the table")
        self._about, self._rows, self._guesses = remark(), RowsView(RowsModel(self)), column(gap=4)
        self._warnings = TextBox(role="control", size=13, name="Warnings", most_lines=4)
        self._warnings.setReadOnly(True)
        self._rows.setMinimumHeight(theme.px(230))
        self.body.addLayout(column(row((self._which, 1), (self._name, 1)), self._about, self._guesses, self._warnings))
        self.body.addWidget(self._rows, 1)
        self._which.picked.connect(self._show_chosen)
        self._name.textEdited.connect(self._rename)

    def read(self, files: Sequence[tuple[str, bytes]]) -> None:
        self._files = files
        try:
            self._show(read_tables(files, self._changed))
        except Refusal:
            self._show(Found())
            raise

    def open(self) -> None:
        super().open()  # It puts back whatever was left here when the program last ended.
        name = self._name.text() if self._name.isModified() else ""
        self._catch_up()
        if name and len(self._tables) == 1:
            self._rename(name)
        self._show_chosen()
        self.make_room()

    def unsaved(self) -> object:
        return None  # The files are still there.

    def confirm(self) -> None:
        named = (NewTable.like(each).but(name=self._title(each)) for each in self._tables)
        tables = tuple(each.with_texts(partial(renamed, names=self._names)) for each in named)
        self._session.bridge.attempt(AddTables(tables=tables))
        self._session.told.emit(f"Added {count(len(self._tables), 'table')}.")

    def _catch_up(self) -> None:
        """Reads what could not be read before it opened."""

    def _show(self, found: Found) -> None:
        self._tables = list(found.tables)
        self._offer()
        self._which.setVisible(len(self._tables) > 1)
        clear(self._guesses)
        for guess in found.guesses[:_MOST_GUESSES]:
            change = Button(guess.change, partial(self._change_guess, guess.key))
            self._guesses.addLayout(row((Label(guess.sentence, size=13, tone="accent", wrap=True), 1), change))
        warnings = (*(guess.sentence for guess in found.guesses[_MOST_GUESSES:]), *found.warnings)
        self._warnings.set_text("\n".join(warnings))
        self._warnings.setVisible(bool(warnings))
        self.main_button.set_label(f"Add {count(len(self._tables), 'table')}" if self._tables[1:] else "Add the table")
        self._show_chosen()

    def _change_guess(self, key: str) -> None:
        self._rows.setFocus()
        self._changed ^= {key}
        if not self.attempt(partial(self.read, self._files)):
            self._changed ^= {key}
            self.read(self._files)

    def _title(self, table: Table) -> str:
        return self._names.get(name_key(table.name), table.name)

    def _offer(self) -> None:
        self._which.offer(enumerate(shortened(self._title(each), 60) for each in self._tables))

    def _show_chosen(self) -> None:
        table = self._tables[self._which.value()] if self._tables else Table()
        self._name.set_text(self._title(table))
        self._name.setEnabled(bool(self._tables))
        about = " · ".join(filter(None, (summary(table), shortened(table.credit, 300))))
        self._about.setText(about if self._tables else "The rows and their odds show here, as you paste or type.")
        self._rows.horizontalHeader().setVisible(bool(self._tables))
        self._rows.rows.set_table(table)

    def _rename(self, name: str) -> None:
        own = self._tables[self._which.value()].name
        self._names[name_key(own)] = name.strip() or own
        self._offer()


class PasteDialog(PreviewDialog):
    """Reads the text again as it is corrected."""

    def __init__(self, session: Session, text: str) -> None:
        intro = "One entry to a line, with or without ranges. Markdown, cells of a spreadsheet and JSON work too."
        super().__init__(session, "Paste a table", intro)
        self._pasted = text
        self._text = TextBox("1-3 Fog\n4-5 Rain\n6 A red sky", "control", 0, "Text of the table", lines=6, most_lines=6)
        self.body.insertWidget(0, self._text)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._follow)
        self._text.textChanged.connect(self._pause.start)
        self._text.setFocus()

    def unsaved(self) -> object:
        return self._text.text() if self._text.document().isModified() else None

    def _catch_up(self) -> None:
        """The text goes in only now, since a dialog keeps only what differs from how it opened."""
        if self._text.text():
            self.intro.say("This text was left here last time. Paste over it if you no longer want it.")
            self._text.selectAll()
        else:
            self._text.setPlainText(self._pasted)
            self._text.document().setModified(False)
        self._follow()

    def confirm(self) -> None:
        self._read_text()
        if not self._tables:
            raise Refusal("Paste or type the table’s rows first.")
        super().confirm()

    def _follow(self) -> None:
        self._pause.stop()
        self.attempt(self._read_text)

    def _read_text(self) -> None:
        text = self._text.text()
        self.read([("Pasted table", text.encode(errors="replace"))] if text.strip() else [])
