"""What the list, the hover card and Ctrl+K say of a thing at a glance."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from veilkeeper.core.model.journal import Appearances
from veilkeeper.core.model.records import Character, Figure, GmNotes, Key, Record
from veilkeeper.core.model.state import State
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, count, shortened
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.scene import Scene, in_scene
from veilkeeper.story.world.showing import PutUp, Showing
from veilkeeper.story.world.threads import Thread
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.pips import draw_clock
from veilkeeper_qt.widgets.portrait import draw_portrait

KIND_WORDS = {"npc": "Person", "faction": "Faction", "place": "Place"}
_STANCE_TONES = {"ally": "good", "foe": "danger"}
_SIGNS = {Thread.KIND: "?", Handout.KIND: "¶", Scene.KIND: "#", GmNotes.KIND: "GM"}


def name_of(record: Record) -> str:
    return "This scene" if isinstance(record, Scene) else record.title


def kind_word(record: Record) -> str:
    return KIND_WORDS[record.kind] if isinstance(record, Person) else capital(record.NOUN)


def tags(state: State, record: Record) -> list[str]:
    """How it stands, in a few words each."""
    words: list[str] = []
    match record:
        case Person():
            scene = state.one(Scene)
            words += [capital(record.stance)] * (record.stance != "neutral") + ["Gone"] * (record.status == "gone")
            words += ["In this scene"] * (record.id == scene.place or record.id in scene.present)
        case Clock():
            words.append(f"{record.filled} of {record.size}")
        case Thread():
            advanced = f"Advanced {count(record.steps, 'time')}" if record.steps else "Open"
            words.append("Closed" if record.closed else advanced)
        case Character():
            words += filter(None, ("Retired" if record.retired else state.game.summary(record),))
    return words + secrecy_tags(state, record)


def secrecy_tags(state: State, record: Record) -> list[str]:
    return ["Secret"] if record.hidden else ["Shown to players"] * is_shown(state, record)


def is_shown(state: State, record: Record) -> bool:
    return not record.hidden and state.one(Showing).points_at == record.key


def toggle_showing(session: Session, record: Record) -> None:
    session.bridge.perform(PutUp(path=() if is_shown(session.state, record) else record.key))


def status_line(state: State, record: Record) -> str:
    if isinstance(record, Scene):
        return ", ".join(each.name for each in in_scene(state)[:9]) or "No place or people yet"
    if isinstance(record, GmNotes):
        return "For your eyes only"
    return " · ".join(tags(state, record)) or kind_word(record)


def appearances_of(session: Session, key: Key, most: int) -> Appearances | None:
    """None if the file cannot be read. The next move meets the same error, and reports it."""
    try:
        return session.seat.appearances(key, most)
    except Refusal:
        return None


def appearances_in_words(found: Appearances) -> str:
    if not found.count:
        return "In no entry yet."
    first = f", first in {shortened(found.first.chapter)}" if found.first and found.first.chapter else ""
    return f"In {'over ' * found.more}{count(found.count, 'entry', 'entries')}{first}."


def draw_mark(painter: QPainter, box: QRectF, session: Session, record: Record) -> None:
    """A portrait, ringed for an ally or a foe; a clock's face; or the sign of its kind."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if isinstance(record, Clock):
        draw_clock(painter, box, record.filled, record.size)
    elif isinstance(record, Figure):
        painter.setOpacity(0.45 if isinstance(record, Person) and record.status == "gone" else 1)
        tone = _STANCE_TONES.get(record.stance, "") if isinstance(record, Person) else ""
        draw_portrait(painter, box, record.name, session.bridge.picture(record.framed), tone)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("raised"))
        painter.drawRoundedRect(box, box.width() / 4, box.width() / 4)
        font = theme.font("display")
        font.setPixelSize(round(box.height() * 0.44))
        painter.setFont(font)
        painter.setPen(theme.colour("quiet" if isinstance(record, Thread) and record.closed else "accent"))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _SIGNS.get(record.KIND, ""))
    painter.restore()
