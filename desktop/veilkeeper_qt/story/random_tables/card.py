"""One table: drawing from it, and changing it in place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame

from veilkeeper.core import limits
from veilkeeper.core.editing.edit_moves import Remove
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.sheet.blocks import keeping
from veilkeeper.story.random_tables.drawing import DrawFromTable, drawn_in
from veilkeeper.story.random_tables.moves import (
    AddTableRow,
    AddTables,
    EditTable,
    EvenOutTable,
    NewTable,
    RemoveTableRows,
)
from veilkeeper.story.random_tables.rows import BUNDLED, Table, dice_of, flaws, is_list
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.random_tables.keeping import keep_draw
from veilkeeper_qt.story.random_tables.views import ENTRY, RowsModel, RowsView
from veilkeeper_qt.story.unsent import keep_unsent
from veilkeeper_qt.widgets.autosave import SaveTimer
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import Label, restyle, tip
from veilkeeper_qt.widgets.layout import Flow, column, row


class TableCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._table = session, Table()
        self.name = LineBox("Name", "fiction", 22, "Name of the table")
        self._dice = LineBox("Dice", "strong", name="Dice of the table")
        self._credit = LineBox("Who wrote it?", size=12, name="Credit")
        self._dice.setFixedWidth(theme.px(76))
        self._dice.setProperty("look", "boxed")  # Only a box with a look can be marked as unsaved.
        tip(self._dice, "Dice such as d20, d66, d100 or 2d6+1")
        self._timer = SaveTimer(self)
        self._timer.due.connect(self._save_so_far)
        self._boxes = {"name": self.name, "dice": self._dice, "credit": self._credit}
        for box in self._boxes.values():
            box.textEdited.connect(self._note_typing)
            box.editingFinished.connect(self._save)
        for box in (self.name, self._credit):
            box.setProperty("look", "inline")
        restyle(self._credit, "tone", "quiet")
        self._secret, self._drawn = QCheckBox("In secret"), Label(role="fiction", tone="accent", wrap=True)
        self._keep = Button("Add to the World", partial(keep_draw, session), "quiet")
        self._flaws = Label(size=13, tone="danger", wrap=True)
        self._drawn.setAccessibleName("Last draw")
        self._flaws.setAccessibleName("Gaps and overlaps")
        self._rows = RowsView(RowsModel(self, self._edit))
        self._rows.typed.connect(self._note_typing_in_row)
        self._rows.removal_wanted.connect(self._remove_rows)
        self._new = LineBox("A new row, which may hold {Another table} or {2d6}", "fiction", 16, "New row")
        keep_unsent(session, "New row", self._new)
        self._new.returnPressed.connect(self._add_row)
        self._draw = Button("Draw", self.draw, "main")
        self._faces = LineBox("Or real dice", name="Faces of the table’s dice")
        tip(self._faces, "Leave this empty to throw here, or type the face of each die, such as 4 2")
        self._faces.returnPressed.connect(self._draw.click)
        self._remove = Button("Remove rows", self._remove_rows)
        self._even = Button("Even the odds", lambda: self._perform(EvenOutTable(table=self._table.id)))
        self._delete = Button("", lambda: self._perform(Remove(path=self._table.key)))
        collect = Button("Keep in my collection", lambda: session.act(keeping(self._table.key)))
        self.setProperty("look", "card")
        self.setLayout(
            column(
                column(row((self.name, 1), self._dice), self._credit, gap=0),
                row(self._draw, (self._faces, 1), self._secret),
                row((self._drawn, 1), self._keep),
                self._flaws,
                (self._rows, 1),
                self._new,
                Flow(self._remove, self._even, Button("Duplicate", self._duplicate), collect, self._delete, gap=6),
                margins=(14, 10),
            )
        )
        self._rows.selectionModel().selectionChanged.connect(self._offer_removal)
        session.bridge.changed.connect(self._hear)

    def set_table(self, table: Table) -> None:
        if table is self._table:
            return
        if table.id != self._table.id:
            self._show_drawn("")
            self._faces.clear()
        for field, box in self._boxes.items():
            if table.id != self._table.id or not box.isModified():
                box.setModified(False)
                box.set_text(getattr(table, field))
                restyle(box, "unsaved", False)
        self._table = table
        self._rows.rows.set_table(table)
        tip(self._credit, table.credit[:2000])
        self._flaws.say(" ".join(flaws(table)))
        self._draw.close_for("" if table.rows else "Write a row first.")
        self._even.close_for("Every row has the same chance already." if is_list(table) else "")
        bundled, kept = table.id.startswith(BUNDLED), self._session.state.at(table.key)
        self._delete.set_label("Restore the original" if bundled and kept else "Delete the table")
        self._delete.close_for("" if kept else "A built-in table cannot be deleted.")
        self._offer_removal()

    def draw(self) -> None:
        self._drawn.setText("…")
        if self._edit(self._drawing):
            self._faces.clear()
        else:
            self._show_drawn("")

    def _drawing(self) -> Move:
        faces = dice_of(self._table).read_faces(self._faces.text())
        return DrawFromTable(table=self._table.id, secret=self._secret.isChecked(), faces=faces)

    def _hear(self, news: News) -> None:
        """A draw is told only once its dice are at rest."""
        entries = news.outcome.entries if news.outcome and not news.retraced else ()
        if told := next((each for each in entries if drawn_in(each) and each.text.startswith(self._table.title)), None):
            self._show_drawn(drawn_in(told)[:400])
        elif news.retraced:
            self._show_drawn("")

    def _show_drawn(self, words: str) -> None:
        self._drawn.say(words)
        self._keep.setVisible(bool(words))

    def _perform(self, move: Move) -> bool:
        return self._session.bridge.perform(move) is not None

    def _edit(self, move: Callable[[], Move]) -> bool:
        return self._session.attempt(lambda: self._session.bridge.attempt(move()))

    def _note_typing(self) -> None:
        self._session.bridge.note_typing(self._save)
        self._timer.note_typing()

    def _note_typing_in_row(self) -> None:
        self._session.bridge.note_typing(self._rows.save_typing)
        self._timer.note_typing()

    def _save_so_far(self) -> None:
        """Leaves the box as it is, and says nothing of what is half typed, such as the "2d" of "2d6"."""
        bridge = self._session.bridge
        for field, box in self._boxes.items():
            if box.isModified() and not bridge.why_not(move := self._change(field)):
                bridge.note_typing(None)
                self._perform(move)
                bridge.note_typing(self._save)
        if (edit := self._rows.typed_so_far()) and not bridge.why_not(edit):
            bridge.note_typing(None)
            self._perform(edit)
            bridge.note_typing(self._rows.save_typing)

    def _change(self, field: str) -> EditTable:
        return EditTable(table=self._table.id).but(**{field: self._boxes[field].text().strip()})

    def _save(self) -> None:
        """Text that the file did not take stays, marked as unsaved."""
        for field, box in self._boxes.items():
            if box.isModified():
                self._session.bridge.note_typing(None)
                box.setModified(False)
                typed = box.text()
                saved = self._perform(self._change(field))
                box.setText(getattr(self._table, field) if saved else typed)
                box.setCursorPosition(0)
                box.setModified(not saved)
                restyle(box, "unsaved", not saved)

    def _add_row(self) -> None:
        text = self._new.text().strip()
        if text and self._perform(AddTableRow(table=self._table.id, text=text)):
            self._new.setText("")
            self._rows.scrollToBottom()

    def _offer_removal(self) -> None:
        self._remove.close_for("" if self._rows.selectionModel().hasSelection() else "Select rows first.")

    def _remove_rows(self) -> None:
        ranges = self._rows.selectionModel().selection().toList()
        chosen = tuple(sorted({at for each in ranges for at in range(each.top(), each.bottom() + 1)}))
        if self._perform(RemoveTableRows(table=self._table.id, rows=chosen)):
            self._rows.setCurrentIndex(self._rows.rows.index(min(chosen[0], len(self._table.rows) - 1), ENTRY))

    def _duplicate(self) -> None:
        name = f"{self._table.title[: limits.NAME - 7]} (copy)"
        self._perform(AddTables(tables=(NewTable.like(self._table).but(id="", name=name),)))
