"""The whole journal, by chapter."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from veilkeeper.core.journal import Sieve
from veilkeeper.core.words import shortened
from veilkeeper_qt import theme
from veilkeeper_qt.bridge import News
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.story.journal_model import JournalModel
from veilkeeper_qt.story.journal_view import NOTHING_YET, JournalView
from veilkeeper_qt.story.note_box import NoteBox
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import Label, remark
from veilkeeper_qt.widgets.layout import column, row


class JournalPage(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._stale = True
        self.model = JournalModel(desk.bridge, self)
        self.view = JournalView(desk, self.model, "Journal entries", roomy=True)
        self.search = LineBox("Search the journal")
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(theme.px(240))
        heading = column(
            row(Label("Journal", "display", 28), None, self.search),
            remark("Newest first. Mend an entry to reverse a mistake without undoing what came after it."),
            gap=0,
        )
        notes = NoteBox(desk, "Write in the journal")
        self.setLayout(column(heading, notes, (self.view, 1), gap=10, margins=(20, 14)))
        self.search.textChanged.connect(self._sift)
        desk.bridge.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._sift()
        super().showEvent(event)

    def _sift(self) -> None:
        words, self._stale = self.search.text().strip(), False
        self.view.empty_text = f"No entry holds “{shortened(words)}”." if words else NOTHING_YET
        self.model.sift(Sieve(search=words))
        self.view.viewport().update()

    def _follow(self, news: News) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.model.follow(news)
