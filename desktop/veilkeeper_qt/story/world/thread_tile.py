"""One thread, edited in place."""

from functools import partial

from PySide6.QtWidgets import QFrame

from veilkeeper.core import fields
from veilkeeper.core.blocks import Action
from veilkeeper.core.by_hand import Remove, Set
from veilkeeper.core.paths import Spot
from veilkeeper.core.words import count, shortened
from veilkeeper.story.threads import AdvanceThread, CloseThread, ReopenThread, RevealThread, Thread
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.sheet.actions import ActionBar
from veilkeeper_qt.sheet.model import FieldModel
from veilkeeper_qt.story.unsent import keep_unsent
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import Label, restyle
from veilkeeper_qt.widgets.layout import column, row


class ThreadTile(QFrame):
    def __init__(self, desk: Desk, thread: Thread) -> None:
        super().__init__()
        self._desk, self._thread = desk, thread
        self._model = FieldModel(desk.bridge, self)
        self._menu = ActionBar(desk, self._actions(), thread.name)
        self._latest, self._standing = Label("", "fiction", 15, "quiet", wrap=True), Label("", "caption")
        self._news = LineBox("What happened?", "fiction", 16)
        keep_unsent(desk, f"News of {thread.id}", self._news)
        self._news.returnPressed.connect(self._advance)
        self._buttons = {
            "Reveal": Button("Reveal", partial(desk.bridge.perform, RevealThread(thread=thread.id)), "chip"),
            "Advance": Button("Advance", self._advance, "chip"),
            "Close": Button("Close", partial(self._tell, CloseThread), "chip"),
            "Reopen": Button("Reopen", partial(desk.bridge.perform, ReopenThread(thread=thread.id)), "chip"),
        }
        name, notes = self._texts()
        head = row((editors.text_box(self._model, name, "display", 17), 1), self._menu, gap=0)
        about = editors.text_box(self._model, notes, size=16)
        foot = row(self._standing, None, *self._buttons.values(), gap=6)
        self.setLayout(column(head, about, self._latest, None, self._news, foot, gap=4, margins=(12, 10)))

    def follow(self, record: Thread) -> None:
        self._thread = thread = record
        self._model.show_fields(list(self._texts()))
        self._menu.show_actions(self._actions())
        self._latest.say(shortened(thread.latest, 240))
        progress = "Closed" if thread.closed else count(thread.steps, "step") if thread.steps else "Open"
        self._standing.setText(f"Secret · {progress}" if thread.secret else progress)
        self._standing.set_tone("danger" if thread.secret else "quiet" if thread.closed else "accent")
        self._news.setAccessibleName(f"News of {thread.name}")
        self._news.setVisible(not thread.closed)
        for word, button in self._buttons.items():
            button.setVisible({"Reveal": thread.secret, "Reopen": thread.closed}.get(word, not thread.closed))
            button.setAccessibleName(f"{word} {thread.name}")
        restyle(self, "look", "secret" if thread.secret else "inset" if thread.closed else "card")

    def _texts(self) -> tuple[fields.Text, fields.Text]:
        spot = Spot.of(self._desk.state, self._thread)
        return fields.text(spot.at("name"), "Name", "Name"), fields.text(spot.at("notes"), "Notes", "Notes")

    def _actions(self) -> list[Action]:
        key = self._thread.key
        hide = Action(label="Make secret", move=Set(path=(*key, "secret"), value=True), place="menu")
        return [*([] if self._thread.secret else [hide]), Action(label="Remove", move=Remove(path=key), place="menu")]

    def _advance(self) -> None:
        self._tell(AdvanceThread)

    def _tell(self, move: type[AdvanceThread | CloseThread]) -> None:
        if self._desk.bridge.perform(move(thread=self._thread.id, note=self._news.text())):
            self._news.clear()
