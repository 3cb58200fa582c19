"""Adding to the world: the form for anything new, and pictures that become handouts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.records import Npc
from veilkeeper.core.play.offers import GROUP
from veilkeeper.core.sheet.blocks import from_collection
from veilkeeper.story.world.clocks import MOST_SEGMENTS, AddClock, Clock
from veilkeeper.story.world.handouts import AddHandout, Handout
from veilkeeper.story.world.people import AddPerson
from veilkeeper.story.world.threads import OpenThread, Thread
from veilkeeper_qt.play.offers import OfferButton
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.unsent import keep_unsent
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox, Picker
from veilkeeper_qt.widgets.labels import Label, caption, remark
from veilkeeper_qt.widgets.layout import Flow, card, column, row
from veilkeeper_qt.widgets.stepper import Stepper

KINDS = {
    "npc": ("Person", "Who is it?", "Anyone whom the characters have met, or have yet to."),
    "faction": ("Faction", "What are they called?", "A gang, a guild, a church: people who act together."),
    "place": ("Place", "Where is it?", "Somewhere that the story may come back to."),
    Thread.KIND: (
        "Thread",
        "What question is still open?",
        "Advance it as you learn more, and close it when you know.",
    ),
    Clock.KIND: ("Clock", "What is coming?", "It fills as a threat draws near or a project gets on."),
    Handout.KIND: ("Handout", "What is it called?", "Words to show the players, such as a letter."),
}
"""For each, its word, the name's hint, and what it is for."""
_INTRO = (
    "The World keeps the people, factions, places, threads, clocks and handouts of your story. "
    "Each name becomes a link wherever you write it, and its page lists where it appears."
)


class Adder(QFrame):
    """Secret is asked with the name, so that a secret is never public even for a moment."""

    pictures_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.kind = Picker("Kind of the new thing", ((key, words[0]) for key, words in KINDS.items()))
        self.name, self._secret = LineBox("", "fiction", 17, "Name of the new thing"), QCheckBox("Secret")
        self._secret.setAccessibleName("Keep the new thing secret")
        self._size = Stepper("Segments of the new clock", 1, MOST_SEGMENTS, 6, label="Segments")
        self._purpose, self._npc = remark(), OfferButton(session)
        keep_unsent(session, "New in the world", self.name, self._secret)
        self.name.returnPressed.connect(self._add)
        self.kind.currentIndexChanged.connect(self._follow_kind)
        add = Button("Add", self._add, "main")
        add.setAccessibleName("Add it")
        form = card(row(self.kind, (self.name, 1)), self._purpose, row(self._secret, self._size, None, add), gap=10)
        mine = Button("An NPC from my collection…", lambda: session.act(from_collection((Npc.KIND,))))
        picture = Button("Add a picture…", self.pictures_wanted.emit)
        self.setLayout(
            column(
                Label("Add to the world", "display", 26, wrap=True),
                Label(_INTRO, "fiction", 17, "quiet", wrap=True),
                form,
                6,
                caption("Other things to add"),
                Flow(picture, self._npc, *[mine] * (Npc.KIND in session.bridge.game.kinds), gap=6),
                remark("A picture or a text that you drop or paste on this page becomes a secret handout."),
                None,
                gap=10,
            )
        )
        self._npc.follow(GROUP, "add_npc")
        self._follow_kind()

    def _follow_kind(self) -> None:
        _, hint, purpose = KINDS[self.kind.value()]
        self.name.setPlaceholderText(hint)
        self._purpose.setText(purpose)
        self._size.setVisible(self.kind.value() == Clock.KIND)

    def _move(self, name: str, secret: bool) -> Move:
        match kind := self.kind.value():
            case Clock.KIND:
                self._size.interpretText()
                return AddClock(name=name, size=self._size.value(), secret=secret)
            case Thread.KIND:
                return OpenThread(name=name, secret=secret)
            case Handout.KIND:
                return AddHandout(name=name, secret=secret)
        return AddPerson(name=name, kind=kind, secret=secret)

    def _add(self) -> None:
        if not (name := self.name.text().strip()):
            self.name.setFocus()
        elif self._session.bridge.perform(self._move(name, self._secret.isChecked())):
            self.name.setText("")
