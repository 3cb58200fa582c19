"""The story's dialogs: rewording what the player typed, and correcting an entry that the app wrote."""

from collections.abc import Sequence

from PySide6.QtGui import QMouseEvent, QTextCursor
from PySide6.QtWidgets import QCheckBox

from veilkeeper.core.editing.mending import Mend, ended_a_roll, reopening, reversals
from veilkeeper.core.model.journal import SCENE, Entry, Quote
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, sentence, shortened
from veilkeeper.story.journal.notes import EditEntry
from veilkeeper.story.journal.rewording import RewordEntry, quotes_of
from veilkeeper.story.world.cast import Binned
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import TextBox
from veilkeeper_qt.widgets.labels import Label, caption, remark
from veilkeeper_qt.widgets.layout import card, column, row


class RewordDialog(Dialog):
    """A box for each part of a line that the player typed or kept, or for a scene's title."""

    def __init__(self, session: Session, entries: Sequence[Entry]) -> None:
        scene = entries[0].kind == SCENE
        intro = "" if scene else "Only the words change. The dice, and all that came of them, stay as they were."
        super().__init__(session.window, "Rename the scene" if scene else "Reword", intro, main="Save", width=600)
        self._bridge = session.bridge
        self._parts: list[tuple[Entry, int, TextBox]] = []
        for entry in entries:
            quotes = [Quote(label="title", start=0, end=len(entry.text))] if scene else quotes_of(entry)
            for number, quote in enumerate(quotes):
                box = TextBox(name=capital(quote.label), most_lines=8, one_line=True)
                box.set_text(quote.words(entry))
                box.moveCursor(QTextCursor.MoveOperation.End)
                box.entered.connect(self.main_button.click)
                self.body.addLayout(column(caption(quote.label), box, gap=4))
                self._parts.append((entry, number, box))
        self.body.addStretch(1)
        self._parts[0][2].setFocus()

    def confirm(self) -> None:
        for entry, number, box in self._parts:
            if box.document().isModified():
                text = box.text().strip()
                if entry.kind == SCENE:
                    self._bridge.attempt(EditEntry(entry=entry.id, text=text))
                else:
                    self._bridge.attempt(RewordEntry(entry=entry.id, quote=number, text=text))


class MendDialog(Dialog):
    def __init__(self, session: Session, entry: Entry) -> None:
        intro = "The entry stays in the story, struck through. All that has happened since is kept."
        super().__init__(session.window, "Correct an entry", intro, main="Correct")
        session.bridge.settle()
        self._bridge, self._entry = session.bridge, entry
        self.body.addWidget(card(Label(shortened(entry.text, 600), "fiction", wrap=True)))
        closed = session.bridge.why_not(Mend(entry=entry.id))
        proposed = [] if closed else reversals(session.state, entry)
        reopens, stays_shut = "", ""
        try:
            reopens = reopening(session.state, entry) if ended_a_roll(session.state, entry) and not closed else ""
        except Refusal as refusal:
            stays_shut = refusal.reason
        nothing = "It changed nothing that can be reversed today, so correcting it only strikes it through."
        if entry.kind == "cast" and any(
            each.character.get("id") == entry.character for each in session.state.all(Binned)
        ):
            nothing = "Correcting it only strikes it through. To bring the character back, open the Bin in the sidebar."
        self.body.addWidget(caption("Changes to make") if proposed or reopens else remark(closed or nothing))
        self._ticks = {reversal.index: self._offer(reversal.text) for reversal in proposed}
        self._reopen = self._offer(reopens) if reopens else None
        if stays_shut:
            self.body.addWidget(Label(stays_shut, tone="accent", wrap=True))
        self.body.addStretch(1)
        self.main_button.close_for(closed)
        (self.cancel_button if closed else self.main_button).setFocus()

    def confirm(self) -> None:
        leave = tuple(index for index, tick in self._ticks.items() if not tick.isChecked())
        reopen = self._reopen is not None and self._reopen.isChecked()
        self._bridge.attempt(Mend(entry=self._entry.id, leave=leave, reopen=reopen))

    def _offer(self, change: str) -> QCheckBox:
        tick = QCheckBox()
        tick.setChecked(True)
        tick.setAccessibleName(change)
        self.body.addLayout(row(tick, (_TickLabel(sentence(change), tick), 1), gap=0))
        return tick


class _TickLabel(Label):
    """A tick box's own words cannot wrap."""

    def __init__(self, text: str, tick: QCheckBox) -> None:
        super().__init__(text, wrap=True)
        self._tick = tick

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self._tick.click()
