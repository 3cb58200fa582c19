"""What the pages of all things share: fields that are edited in place, a head, secrecy, ties and appearances."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from veilkeeper.core.editing.edit_moves import Remove, Set
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.records import Figure, R
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action
from veilkeeper.story.world.people import Person, RemoveTie, SetPicture, ties_to
from veilkeeper.story.world.showing import Reveal
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.sheet.actions import ActionBar
from veilkeeper_qt.sheet.model import FieldModel, TextBinding
from veilkeeper_qt.story.links.badges import Mark, Tags
from veilkeeper_qt.story.links.summary import is_shown, kind_word, tags, toggle_showing
from veilkeeper_qt.story.world.details.short_lists import Appearances, Link, Links
from veilkeeper_qt.story.world.notes import notes_box
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import caption, tip
from veilkeeper_qt.widgets.layout import Flow, Item, column, frame, row


def section(title: str, *items: Item) -> QLayout:
    return column(caption(title), *items, gap=4)


def _ties(state: State, reference: str, name: str) -> list[Link]:
    return [_tie(person, tie.label, reference, name) for person, tie in ties_to(state, reference)]


@lru_cache(maxsize=4096)
def _tie(person: Person, label: str, reference: str, name: str) -> Link:
    undoing = RemoveTie(person=person.id, label=label, other=reference)
    return Link(person, undoing, after=f"{label or 'is tied to'} {name}")


class Details(QFrame, Generic[R]):
    """Made for one record. `follow` is then called at once, and after each change."""

    def __init__(self, session: Session, record: R) -> None:
        super().__init__()
        self.session, self.record = session, record
        self.model = FieldModel(session.bridge, self)

    def own_fields(self) -> list[fields.Field]:
        return []

    def follow(self, record: R, /) -> None:
        self.record = record
        self.model.show_fields(self.own_fields())

    def spot(self, field: str) -> Spot:
        return Spot.of(self.session.state, self.record).at(field)

    def prose_box(self, field: fields.Text, lines: int = 2) -> QWidget:
        box = notes_box(self.session, field, lines)
        box.setProperty("look", "boxed")
        TextBinding(box, self.model, field)
        return box


class NamedDetails(Details[R]):
    """A kind of thing calls `arrange` once, with its own parts."""

    MAY_BE_SHOWN = True

    def __init__(self, session: Session, record: R) -> None:
        super().__init__(session, record)
        self._mark, self._tags = Mark(session, 64), Tags()
        self._menu = ActionBar(session, self.menu(), record.title)
        self._reveal = Button("Reveal", self.reveal, "chip")
        self._show = Button("", lambda: toggle_showing(session, self.record), "chip")
        self.ties, self._appearances = Links(session, "Ties"), Appearances(session, record.key)
        self._ties_title = caption("Ties")
        self._followed = self._tying = False
        if isinstance(record, Figure):
            self._mark.setCursor(Qt.CursorShape.PointingHandCursor)
            tip(self._mark, "Choose a picture")
            self._mark.clicked.connect(lambda: session.picture_wanted.emit(self._take_picture))
        else:
            self._mark.setEnabled(False)

    def arrange(
        self,
        *parts: Item,
        mark: QWidget | None = None,
        subtitle: tuple[QWidget, ...] = (),
        tying: QLayout | None = None,
    ) -> None:
        name = editors.text_box(self.model, self._name(), "display", 24)
        standing = frame(Flow(self._tags, self._reveal, self._show, gap=6))
        title = column(row((name, 1), column(self._menu, None)), *subtitle, standing, None, gap=4)
        head = row(column(mark or self._mark, None), (title, 1), gap=14)
        ties = column(self._ties_title, self.ties, *([tying] if tying else []), gap=4)
        self._tying = tying is not None
        self.setLayout(column(head, *parts, ties, self._appearances, None, gap=14))

    def notes(self, hint: str) -> QLayout:
        notes, secret = self._notes()
        return column(
            section("Notes", self.prose_box(notes.but(hint=hint), 3)),
            section("Secret notes", self.prose_box(secret.but(hint="Never shown to the players."), 1)),
            gap=14,
        )

    def own_fields(self) -> list[fields.Field]:
        return [self._name(), *(self._notes() if self.record.NOTED else ())]

    def menu(self) -> list[Action]:
        key, actions = self.record.key, self.secrecy_actions()
        if isinstance(self.record, Figure) and self.record.portrait:
            actions.append(Action(label="Remove the picture", move=SetPicture(path=key), place="menu"))
        return [*actions, Action(label="Remove", move=Remove(path=key), place="menu")]

    def secrecy_actions(self) -> list[Action]:
        hide = Set(path=(*self.record.key, "secret"), value=True)
        return [] if self.record.hidden else [Action(label="Make secret", move=hide, place="menu")]

    def tag_words(self) -> list[str]:
        return [kind_word(self.record), *tags(self.session.state, self.record)]

    def reveal(self) -> None:
        self.session.bridge.perform(Reveal(path=self.record.key))

    def links(self) -> Iterator[Link]:
        """The ties that others have to it."""
        record = self.record
        return iter(self.session.state.derived(_ties, Person, arguments=(record.reference, record.title)))

    def follow(self, record: R, /) -> None:
        super().follow(record)
        self._mark.show_record(record)
        self._tags.show_words(self.tag_words())
        self._menu.show_actions(self.menu(), record.title)
        shown = is_shown(self.session.state, record)
        showing = "Stop showing" if shown else "Reveal and show" if record.hidden else "Show to players"
        self._show.set_label(showing)
        self._show.setAccessibleName(f"{showing} ({record.title})")
        tip(self._show, "" if shown else "Show it large on the table view")
        self._show.setVisible(self.MAY_BE_SHOWN)
        self._reveal.setVisible(record.hidden)
        self._reveal.setAccessibleName(f"Reveal {record.title}")
        self.ties.show_links(self.links())
        self._ties_title.setVisible(self._tying or bool(self.ties.rows.items))
        if self._followed:
            self._appearances.follow()
        self._followed = True

    def _take_picture(self, picture: bytes) -> None:
        self.session.bridge.attempt(SetPicture(path=self.record.key, picture=picture))

    def _name(self) -> fields.Text:
        return fields.text(self.spot("name"), "Name", "Name")

    def _notes(self) -> tuple[fields.Text, fields.Text]:
        return fields.text(self.spot("notes"), "Notes"), fields.text(self.spot("secret_notes"), "Secret notes")
