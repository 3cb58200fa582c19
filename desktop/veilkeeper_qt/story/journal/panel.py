"""The latest of the journal, under the tray."""

from PySide6.QtWidgets import QFrame

from veilkeeper.core.journal import Sieve
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.story.journal.model import JournalModel
from veilkeeper_qt.story.journal.view import JournalView
from veilkeeper_qt.story.note_box.box import NoteBox
from veilkeeper_qt.widgets.focus import scroll_to
from veilkeeper_qt.widgets.labels import caption
from veilkeeper_qt.widgets.layout import column

LATEST = 30


class JournalPanel(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.model = JournalModel(desk.bridge, self, latest=LATEST)
        self.view = JournalView(desk, self.model, "Latest entries")
        self.notes = NoteBox(desk, "Write a note")
        self.setLayout(column(caption("Journal"), (self.view, 1), self.notes, gap=5))
        self.view.setMinimumHeight(theme.px(56))
        self.model.sift(Sieve())
        self.model.rowsInserted.connect(self.view.scrollToTop)
        desk.bridge.changed.connect(self.model.follow)

    def write(self) -> None:
        self.notes.box.setFocus()
        scroll_to(self.notes)
