"""The latest of the journal, in the order of the story: the newest entry stands next to the note box."""

from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.journal.model import StoryModel
from veilkeeper_qt.story.journal.view import StoryView
from veilkeeper_qt.story.note_box.box import NoteBox
from veilkeeper_qt.widgets.labels import caption
from veilkeeper_qt.widgets.layout import column, row, rule

_FIRST_READ = 12
"""Enough entries to fill the panel. It reads more as it is scrolled."""


class JournalPanel(QFrame):
    def __init__(self, session: Session, *tools: QWidget) -> None:
        """`tools` share the line of its heading. Its owner finds a place for `notes`."""
        super().__init__()
        self.model = StoryModel(session.bridge, self)
        self.view = StoryView(session, self.model, "Latest entries")
        self.notes = NoteBox(session, "Write a note")
        title, line = caption("Story"), rule()
        self._story = title, line, self.view, self.notes
        parts = column(row(title, None, *tools, gap=0, margins=(0, 2, 0, 0)), line, (self.view, 1), gap=0)
        parts.addStretch(0)
        self.setLayout(parts)
        self.model.read_end(_FIRST_READ)
        self._stale = False
        self.view.writing_begun.connect(self.notes.begin_with)
        session.bridge.changed.connect(self._follow)

    def show_story(self, shown: bool) -> None:
        for part in self._story:
            part.setHidden(not shown)
        if shown and self._stale:
            self._stale = False
            self.model.read_end(_FIRST_READ)
            self.view.go_to_end()

    def _follow(self, news: News) -> None:
        if self.view.isHidden():
            self._stale = True
            return
        self.model.follow(news)
        if news.outcome and news.outcome.entries and not self.view.delegate.opening:
            self.view.go_to_end()
