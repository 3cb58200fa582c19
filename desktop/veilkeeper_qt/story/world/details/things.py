"""The pages of a clock, a thread and a handout."""

from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QResizeEvent

from veilkeeper.core.sheet import fields
from veilkeeper.core.words import shortened
from veilkeeper.story.world.clocks import Clock, Tick
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.threads import AdvanceThread, CloseThread, ReopenThread, RevealThread, Thread
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.story.unsent import keep_unsent
from veilkeeper_qt.story.world.details.base import NamedDetails, section
from veilkeeper_qt.story.world.details.whose import Whose
from veilkeeper_qt.story.world.handouts import HandoutButtons
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import Label, breakable, tip
from veilkeeper_qt.widgets.layout import Item, row
from veilkeeper_qt.widgets.pictures import PictureDialog, PictureView, fitted
from veilkeeper_qt.widgets.pips import ClockFace

_TALLEST_PICTURE = 380


class ClockDetails(NamedDetails[Clock]):
    def __init__(self, session: Session, clock: Clock) -> None:
        super().__init__(session, clock)
        self._face = ClockFace(clock.name, size=96)
        self._face.valueChanged.connect(self._fill)
        tip(self._face, "Click a segment to fill the clock up to it")
        self._tick = Button("Tick", lambda: self._fill(self.record.filled + 1), "main", repeats=True)
        self._whose = Whose(session, "owner", "Whose clock", "Give it to a person or a faction…")
        controls = row(self._tick, editors.stepper(self.model, self._size(), label="Segments"), None)
        self.arrange(controls, self.notes("What happens when it fills?"), self._whose, mark=self._face)

    def own_fields(self) -> list[fields.Field]:
        return [*super().own_fields(), self._size()]

    def follow(self, clock: Clock, /) -> None:
        super().follow(clock)
        self._face.setAccessibleName(clock.name)
        self._face.show_number(clock.filled, 0, clock.size)
        self._tick.setAccessibleName(f"Tick {clock.name}")
        self._tick.close_for("The clock is full." if clock.filled >= clock.size else "")
        self._whose.follow(clock)

    def _size(self) -> fields.Number:
        return fields.number(self.spot("size"), "Segments")

    def _fill(self, filled: int) -> None:
        self.session.bridge.perform(Tick(clock=self.record.id, by=filled - self.record.filled))
        self._face.show_number(self.record.filled, 0, self.record.size)


class ThreadDetails(NamedDetails[Thread]):
    MAY_BE_SHOWN = False

    def __init__(self, session: Session, thread: Thread) -> None:
        super().__init__(session, thread)
        self._latest, self._news = Label("", "fiction", 17, wrap=True), LineBox("What happened?", "fiction", 16)
        keep_unsent(session, f"News of {thread.id}", self._news)
        self._news.returnPressed.connect(self._advance)
        self._buttons = {
            "Advance": Button("Advance", self._advance),
            "Close": Button("Close", partial(self._tell, CloseThread)),
            "Reopen": Button("Reopen", partial(session.bridge.perform, ReopenThread(thread=thread.id))),
        }
        news = section("Latest news", self._latest, row((self._news, 99), *self._buttons.values(), None, gap=6))
        self.arrange(news, self.notes("What do you suspect?"))

    def reveal(self) -> None:
        self.session.bridge.perform(RevealThread(thread=self.record.id))

    def follow(self, thread: Thread, /) -> None:
        super().follow(thread)
        self._latest.say(breakable(shortened(thread.latest, 600)))
        self._news.setAccessibleName(f"News of {thread.name}")
        self._news.setVisible(not thread.closed)
        for word, button in self._buttons.items():
            button.setVisible(thread.closed == (word == "Reopen"))
            button.setAccessibleName(f"{word} {thread.name}")

    def _advance(self) -> None:
        self._tell(AdvanceThread)

    def _tell(self, move: type[AdvanceThread | CloseThread]) -> None:
        if self.session.bridge.perform(move(thread=self.record.id, note=self._news.text())):
            self._news.clear()


class HandoutDetails(NamedDetails[Handout]):
    def __init__(self, session: Session, handout: Handout) -> None:
        super().__init__(session, handout)
        self._picture = PictureView(session, handout) if handout.picture else None
        large = Button("Open large", lambda: PictureDialog(session, self.record).open(), "quiet")
        self._buttons = HandoutButtons(session, showing=False)
        picture: list[Item] = [self._picture, row((self._buttons, 1), large)] if self._picture else []
        self.arrange(*picture, section("Text", self.prose_box(self._text(), 2 if self._picture else 8)))

    def own_fields(self) -> list[fields.Field]:
        return [*super().own_fields(), self._text()]

    def follow(self, handout: Handout, /) -> None:
        super().follow(handout)
        if self._picture:
            self._buttons.follow(handout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._picture:
            room = QSizeF(self.width(), theme.px(_TALLEST_PICTURE))
            self._picture.setFixedHeight(max(1, round(fitted(self.record, room).height())))

    def _text(self) -> fields.Text:
        return fields.text(self.spot("text"), "Text", "What the players read.")
