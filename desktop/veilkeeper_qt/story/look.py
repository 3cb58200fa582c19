"""The dialog for a character's portrait, its place in the frame, and their colour."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_args

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QWidget

from veilkeeper.core.model.pictures import prepared
from veilkeeper.core.model.records import Character, Colour, Framing
from veilkeeper.core.words import capital
from veilkeeper.story.world.cast import SetLook
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.framing import FramingEditor
from veilkeeper_qt.widgets.labels import Label
from veilkeeper_qt.widgets.layout import row


class Look(NamedTuple):
    picture: bytes | None = None
    framing: Framing | None = None
    colour: Colour | None = None


class LookDialog(Dialog):
    help_topic = "playing#characters"

    def __init__(
        self, session: Session, look: Look, keep: Callable[[Look], object], over: QWidget | None = None
    ) -> None:
        intro = "Drag the picture to move it. The colour marks their card and their dice on the table view."
        super().__init__(over or session.window, "Portrait and colour", intro, main="Save", width=420)
        self._picture, self._keep = look.picture, keep
        self._editor = FramingEditor(QSize(theme.px(220), theme.px(220)), round_=True)
        self._colour = Picker("Colour", [(None, "Automatic"), *((each, capital(each)) for each in get_args(Colour))])
        for at, colour in enumerate(get_args(Colour), 1):
            (swatch := QPixmap(16, 16)).fill(theme.colour(colour))
            self._colour.setItemIcon(at, QIcon(swatch))
        self._colour.set_value(look.colour)
        choose = Button("Choose a picture…", partial(session.picture_wanted.emit, self._take))
        self.body.addLayout(row(choose, None, Label("Colour"), self._colour))
        self.body.addWidget(self._editor)
        self._show(look.framing or Framing())

    def confirm(self) -> None:
        framing = self._editor.framing
        self._keep(Look(self._picture, None if framing == Framing() else framing, self._colour.value()))

    def _take(self, picture: bytes) -> None:
        def use() -> None:
            self._picture = prepared(picture)
            self._show(Framing())

        self.attempt(use)

    def _show(self, framing: Framing) -> None:
        self._editor.show_picture(QImage.fromData(self._picture) if self._picture else None, framing)


def change_look(session: Session) -> None:
    if who := session.character(Character):
        look = Look(session.bridge.campaign.picture(who.portrait), who.framing, who.colour)
        LookDialog(session, look, lambda new: session.bridge.attempt(SetLook(character=who.id, **new._asdict()))).open()
