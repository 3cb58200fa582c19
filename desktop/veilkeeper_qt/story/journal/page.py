"""The Story page: all that has happened, oldest first, with the box to write in at its foot."""

import re

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from veilkeeper.core.words import shortened
from veilkeeper_qt import theme
from veilkeeper_qt.session.bridge import News
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.story.journal.filter_button import FilterButton
from veilkeeper_qt.story.journal.model import StoryModel
from veilkeeper_qt.story.journal.previously import PreviouslyCard
from veilkeeper_qt.story.journal.view import StoryView
from veilkeeper_qt.story.note_box.box import NoteBox
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.layout import column, row

_FIRST_LETTER = re.compile(r"(?<!\S)[A-Za-z]$")
"""A word that is only just begun narrows little, and is the slowest to look up, so it waits for the next key."""
_EMPTY = (
    "Your story begins here\nWrite what happens in the box below. Rolls, the oracle’s answers and your pictures "
    "take their places between your words."
)


class StoryPage(QFrame):
    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__()
        self._session, self._settings, self._stale = session, settings, True
        self.model = StoryModel(session.bridge, self)
        self.view = StoryView(session, self.model, "The story", roomy=True)
        self.search, self.showing = LineBox("Search the story"), FilterButton(session)
        self.search.setClearButtonEnabled(True)
        self.search.setMaximumWidth(theme.px(230))
        self.previously = PreviouslyCard(session)
        self.notes = NoteBox(session, "Write in the story", roomy=True)
        tools = row((self.search, 3), None, self.showing, Button("Chronicle…", self._chronicle))
        self._top, self._foot = column(tools, self.previously), column(self.notes)
        self.setLayout(column(self._top, (self.view, 1), self._foot, gap=4, margins=(0, 10, 0, 6)))
        self.search.textChanged.connect(self._filter)
        self.showing.chosen.connect(self._filter)
        self.view.writing_begun.connect(self.notes.begin_with)
        session.bridge.changed.connect(self._follow)
        session.entry_wanted.connect(self._show_entry)

    def set_cramped(self, cramped: bool) -> None:
        """With very large text the page is for reading alone, and the play column has the box."""
        self.notes.setVisible(not cramped)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()
        self.previously.consider()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The words in the box line up with those above."""
        super().resizeEvent(event)
        left, right = self.view.delegate.margins(self.width())
        for part in (self._top, self._foot):
            part.setContentsMargins(left, 0, right, 0)

    def _catch_up(self) -> None:
        if self._stale:
            self._stale = False
            self._filter()
            self.model.read_again()

    def _filter(self) -> None:
        words = _FIRST_LETTER.sub("", self.search.text()).strip()
        chosen = self.showing.entry_filter
        narrowed = bool(chosen.character or chosen.kinds)
        if words:
            self.view.empty_text = f"No entry {'of this kind ' * narrowed}contains “{shortened(words)}”."
        elif self.showing.history:
            self.view.empty_text = "Nothing yet. Milestones gather here, and so do notes that you put in this history."
        else:
            self.view.empty_text = "There is no entry of this kind yet." if narrowed else _EMPTY
        if self.model.set_filter(chosen.but(search=words), in_full=self.showing.in_full):
            self.view.go_to_end()

    def _show_everything(self) -> None:
        self.search.clear()
        self.showing.show_everything()

    def _show_entry(self, entry_id: int) -> None:
        self._catch_up()
        self._show_everything()
        if self.view.go_to(entry_id):
            self.view.setFocus()

    def _follow(self, news: News) -> None:
        if not self.isVisible():
            self._stale = True
            return
        self.model.follow(news)
        if news.outcome and news.outcome.entries and not news.retraced and not self.view.delegate.opening:
            self.previously.hide()
            newest = news.outcome.entries[-1]
            if newest.position is None:
                self.view.go_to_end()
                if self.notes.box.hasFocus() and self.model.row_of(newest.id) < 0:
                    self._show_everything()  # Or what was just written would seem to be lost.

    def _chronicle(self) -> None:
        from veilkeeper_qt.story.journal.chronicle_dialog import open_chronicle

        open_chronicle(self._session, self._settings)
