"""Bringing a person, a faction or a place into the scene, known or new."""

from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QShortcut
from PySide6.QtWidgets import QStyleOptionViewItem

from veilkeeper.core.refusal import Refusal
from veilkeeper.core.search import Search, folded
from veilkeeper.story.world.people import AddPerson, Person
from veilkeeper.story.world.scene import Scene, SetScene, in_scene
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.announcer import announce_choice
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import draw_elided
from veilkeeper_qt.widgets.lists import Index, ListModel, PaintedList, Role

Kind = Literal["npc", "faction", "place"]
_KINDS: dict[Kind, str] = {"npc": "person", "place": "place", "faction": "faction"}
_ROW_HEIGHT, _ROWS = 30, 7


class _Option(NamedTuple):
    id: str
    """Empty for one who is new."""
    name: str
    kind: Kind
    remark: str


class AddToSceneDialog(Dialog):
    help_topic = "playing#the-sidebar"

    def __init__(self, session: Session) -> None:
        super().__init__(
            session.window, "Add to the scene", "A place becomes the scene’s place.", main="Add", width=440
        )
        self._session = session
        self.name, self.options = LineBox("Find a name, or type a new one", "fiction", 0, "Name"), _Options()
        self.body.addWidget(self.name)
        self.body.addWidget(self.options)
        self.name.textChanged.connect(self._find)
        self.options.doubleClicked.connect(self.main_button.click)
        for key, by in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
            QShortcut(key, self.name, partial(self._step, by), context=Qt.ShortcutContext.WidgetShortcut)
        self._find()

    def unsaved(self) -> None:
        return None

    def confirm(self) -> None:
        bridge = self._session.bridge
        if (option := self.options.rows.at(self.options.currentIndex())) is None:
            raise Refusal("Type a name first.")
        if not (who := option.id):
            bridge.attempt(AddPerson(name=option.name, kind=option.kind))
            who = bridge.shown.all(Person)[-1].id
        present = (*bridge.shown.one(Scene).present, who)
        bridge.attempt(SetScene(place=who) if option.kind == "place" else SetScene(present=present))

    def _step(self, by: int) -> None:
        if (index := self.options.rows.index(self.options.currentIndex().row() + by)).isValid():
            self.options.setCurrentIndex(index)
            announce_choice(self.options)

    def _find(self) -> None:
        state, typed = self._session.state, " ".join(self.name.text().split())
        search, there, people = Search(typed), {each.id for each in in_scene(state)}, state.all(Person)
        fitting = [each for each in people if not typed or search.finds(" ".join((each.name, *each.aliases)))]
        options = [
            _Option(each.id, each.name, each.kind, "gone" if each.status == "gone" else _KINDS[each.kind])
            for each in sorted(fitting, key=lambda each: (each.status == "gone", -each.order))
            if each.id not in there
        ]
        if typed and folded(typed) not in {folded(each.name) for each in fitting}:
            options += (_Option("", typed, kind, f"a new {noun}") for kind, noun in _KINDS.items())
        self.options.rows.show_items({option: option for option in options})
        self.options.setCurrentIndex(self.options.rows.index(0))
        announce_choice(self.options)


class _Options(PaintedList[_Option]):
    def __init__(self) -> None:
        rows = ListModel[_Option](lambda each: {Role.DisplayRole: f"{each.name}, {each.remark}"})
        super().__init__("People and places", rows, _ROW_HEIGHT)
        self.setFixedHeight(_ROWS * self.delegate.height + 2)

    def paint_row(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shown, pad, chosen = self.rows.items[index.row()], theme.px(9), index == self.currentIndex()
        if chosen:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("raised"))
            painter.drawRoundedRect(option.rect, pad, pad)
        room = option.rect.adjusted(pad, 0, -pad, 0)
        taken = draw_elided(painter, room, shown.remark, theme.font(size=12), "quiet", right=True) + pad
        tone = "accent" if chosen else "text"
        draw_elided(painter, room.adjusted(0, 0, -taken, 0), shown.name, theme.font("fiction"), tone)
