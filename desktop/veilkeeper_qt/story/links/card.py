"""The card that comes up while the pointer rests on a name."""

from html import escape

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QGraphicsDropShadowEffect, QWidget

from veilkeeper.core.model.records import Key, Record, key_of
from veilkeeper.core.model.state import State
from veilkeeper.core.words import capital, sentence, shortened
from veilkeeper.story.world.names import names_in
from veilkeeper.story.world.people import Person
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.links.badges import Mark, Tags
from veilkeeper_qt.story.links.summary import appearances_in_words, appearances_of, kind_word, tags
from veilkeeper_qt.widgets.labels import Label, breakable, remark
from veilkeeper_qt.widgets.layout import column, row

_WIDTH, _REST_MS = 320, 250
_MOST_TIES, _LONGEST_NOTE = 3, 160


def _about(state: State, record: Record) -> str:
    """Its first ties, and the start of what is written of it. Secret notes stay on its page."""
    ties = record.ties[:_MOST_TIES] if isinstance(record, Person) else ()
    others = ((tie.label or "tied to", state.at(key_of(tie.other))) for tie in ties)
    told = [sentence(capital(f"{shortened(label)} {shortened(other.title)}")) for label, other in others if other]
    written = state.notes(record) or getattr(record, "latest", "") or getattr(record, "text", "")
    return " ".join(filter(None, (*told, shortened(written or getattr(record, "concept", ""), _LONGEST_NOTE))))


def _with_names_marked(state: State, text: str) -> str:
    """As rich text, in which all of the player's own is escaped."""
    parts, done, colour = [], 0, theme.colour("accent").name()
    for name in names_in(state, text):
        words = escape(breakable(text[name.start : name.end]))
        parts += [escape(breakable(text[done : name.start])), f'<span style="color: {colour}">{words}</span>']
        done = name.end
    return "".join((*parts, escape(breakable(text[done:]))))


class HoverCard(QFrame):
    """Floats in its owner's window, and takes neither the keyboard nor the pointer. It goes when its owner does."""

    def __init__(self, session: Session, owner: QWidget) -> None:
        super().__init__(owner)
        self._session, self._owner = session, owner
        self.key: Key | None = None
        self._near = QRect()
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._come_up)
        self.setProperty("look", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedWidth(theme.px(_WIDTH))
        self._mark, self._name, self._tags = Mark(session, 46), Label("", "display", 18, wrap=True), Tags()
        self._mark.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._about, self._foot = Label("", "fiction", 16, wrap=True), remark()
        self._about.setTextFormat(Qt.TextFormat.RichText)
        head = row(self._mark, (column(self._name, self._tags, gap=1), 1), gap=10)
        self.setLayout(column(head, self._about, self._foot, gap=6, margins=(14, 12)))
        shadow = QGraphicsDropShadowEffect(self)
        shadow.setBlurRadius(theme.px(28))
        shadow.setOffset(0, theme.px(6))
        shadow.setColor(QColor(0, 0, 0, 110))
        self.setGraphicsEffect(shadow)
        self.hide()
        session.changed.connect(self.dismiss)
        session.page_wanted.connect(self.dismiss)
        owner.destroyed.connect(self.deleteLater)

    def show_for(self, key: Key, near: QRect, *, at_once: bool = False) -> None:
        """`near` is the name's place, in global coordinates. It may be called at every move of the pointer."""
        if (key, near) != (self.key, self._near):
            self.dismiss()
            self.key, self._near = key, near
            self._rest.start()
        if at_once:
            self._come_up()

    def dismiss(self) -> None:
        self.key = None
        self._rest.stop()
        self.hide()

    def _come_up(self) -> None:
        self._rest.stop()
        state, window = self._session.state, self._owner.window()
        if not (self.key and (record := state.at(self.key)) and self._owner.isVisible()):
            return
        self.setParent(window)
        self._mark.show_record(record)
        self._name.setText(breakable(record.title))
        self._tags.show_words(tags(state, record) or [kind_word(record)])
        self._about.say(_with_names_marked(state, _about(state, record)))
        found = appearances_of(self._session, record.key, 1)
        self._foot.setText(f"{appearances_in_words(found) if found else ''} Click to open.".lstrip())
        self.show()
        self.resize(self.width(), self.heightForWidth(self.width()))
        near, gap = QRect(window.mapFromGlobal(self._near.topLeft()), self._near.size()), theme.px(6)
        below = near.bottom() + gap + self.height() <= window.height()
        left = max(0, min(near.left(), window.width() - self.width() - gap))
        self.move(QPoint(left, near.bottom() + gap if below else max(0, near.top() - gap - self.height())))
        self.raise_()
