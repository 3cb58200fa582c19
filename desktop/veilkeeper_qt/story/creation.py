"""What every game's guided creation shares: who the character is, "Fill it in for me", and the one move at the end."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from veilkeeper.core.editing.documents import plain
from veilkeeper.core.model.pictures import cropped
from veilkeeper.core.model.records import Framing
from veilkeeper.core.model.values import Json
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import listed
from veilkeeper.story.world.cast import AddCharacter
from veilkeeper_qt.session.session import SHEET, Session
from veilkeeper_qt.story.look import Look, LookDialog
from veilkeeper_qt.widgets.announcer import announce
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import DraftDialog
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import Label, caption, remark, tip
from veilkeeper_qt.widgets.layout import column, row
from veilkeeper_qt.widgets.portrait import Portrait


def step(number: int, title: str) -> QBoxLayout:
    """The heading of one part of a guided creation."""
    return row(Label(str(number), "display", 17, "accent"), Label(title, "display", 17), None)


def captioned(title: str, widget: QWidget) -> QBoxLayout:
    return column(caption(title), widget, gap=2)


class Identity(QFrame):
    """Name, concept, pronouns and player."""

    def __init__(self, concept_hint: str = "Who they are, in a few words") -> None:
        super().__init__()
        self.name = LineBox("What are they called?", "fiction", 19, "Name")
        self._boxes = {
            "name": self.name,
            "concept": LineBox(concept_hint, "fiction", name="Concept"),
            "pronouns": LineBox("Optional", name="Pronouns"),
            "player": LineBox("Optional", name="Player"),
        }
        self._made_up: Json = {}
        self._initials = Portrait(56)
        self.look, self._picture = Look(), QImage()
        self._initials.setCursor(Qt.CursorShape.PointingHandCursor)
        tip(self._initials, "Portrait and colour")
        self.look_wanted = self._initials.clicked
        self.name.textChanged.connect(self._show_initials)
        name, concept, pronouns, player = (captioned(box.accessibleName(), box) for box in self._boxes.values())
        self.setLayout(column(row(self._initials, name, gap=12), concept, row(pronouns, player)))

    def fields(self) -> Json:
        return {field: text for field, box in self._boxes.items() if (text := box.text().strip())}

    def own_fields(self) -> Json:
        """What the player wrote or changed, as against what was filled in for them."""
        return {field: text for field, text in self.fields().items() if text != self._made_up.get(field)}

    def fill(self, character: Json) -> None:
        own = self.own_fields()
        self._made_up = {field: character.get(field, "") for field in self._boxes if field not in own}
        for field, text in self._made_up.items():
            self._boxes[field].set_text(text)

    def set_look(self, look: Look) -> None:
        self.look, self._picture = look, QImage.fromData(cropped(look.picture or b"", look.framing or Framing()))
        self._show_initials(self.name.text())

    def _show_initials(self, name: str) -> None:
        self._initials.show_portrait(name, None if self._picture.isNull() else self._picture)


class CreationDialog(DraftDialog):
    """A game puts `identity` and its own parts in the body, and supplies `character` and `fill_in`."""

    def __init__(self, session: Session, intro: str, *, width: int) -> None:
        super().__init__(session.window, "New character", intro, main="Create", width=width)
        self.session = session
        self.identity = Identity()
        self.identity.look_wanted.connect(self._choose_look)
        self.fill_button = Button("Fill it in for me", self._fill)
        self._fill_note = remark(key_hint("Alt+F. Keeps what you have written, and makes up the rest."))
        self.fill_button.setShortcut("Alt+F")
        self.footer.insertWidget(0, self.fill_button)
        self.footer.insertWidget(1, self._fill_note, 100)
        self._blank: Json = {}
        self.identity.name.textChanged.connect(self.problem.hide)

    def character(self) -> Json:
        """The character as the dialog shows it, for `AddCharacter`."""
        raise NotImplementedError

    def fill_in(self) -> None:
        """Makes up afresh whatever the player has not chosen."""
        raise NotImplementedError

    def made_up(self) -> str:
        """What `fill_in` made besides the name. In large text it may be out of sight."""
        return "the rest"

    def unsaved(self) -> object:
        return None if self.character() == self._blank else self.character()

    def confirm(self) -> None:
        if not self.identity.name.text().strip():
            self.identity.name.setFocus()
            raise Refusal("A character needs a name. Type one, or have it filled in.")
        picture, framing, colour = self.identity.look
        character = self.character() | {"framing": framing and plain(framing), "colour": colour}
        self.session.bridge.attempt(AddCharacter(character=character, picture=picture))
        self.session.go(SHEET)

    def open(self) -> None:
        self._blank = self.character()
        super().open()
        self.identity.name.setFocus()

    def _choose_look(self) -> None:
        LookDialog(self.session, self.identity.look, self.identity.set_look, over=self).open()

    def _fill(self) -> None:
        if self.attempt(self.fill_in):
            name = "" if "name" in self.identity.own_fields() else self.identity.name.text()
            made = listed(filter(None, (name, self.made_up())))
            self._fill_note.say(f"Made up {made}. Press it again for someone else. Whatever you change stays.")
            announce(self._fill_note, self._fill_note.text())


class PlainCreationDialog(CreationDialog):
    """For a game with no guided creation of its own."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Only a name is needed. The rest is written on the sheet.", width=520)
        self.body.addWidget(self.identity)
        self.fill_button.hide()
        self._fill_note.hide()

    def character(self) -> Json:
        return self.session.state.game.newcomer(self.session.state) | self.identity.fields()
