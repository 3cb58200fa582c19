"""What stands beside the party: the latest events, or what is shown large."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from veilkeeper.core.model.journal import Entry
from veilkeeper.story.journal.prose import plain
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import PERSON_KINDS, Person
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.glow import Spot, Spots
from veilkeeper_qt.shared_screen.party import paint_portrait
from veilkeeper_qt.widgets.pips import draw_clock

LEAST = 110
_PAD = 28


def event_words(entry: Entry) -> str:
    words = plain(entry.text[: lettering.LONGEST], entry.marked)
    return f"({'Undone' if entry.struck == 'undone' else 'Corrected'}) {words}" if entry.struck else words


def paint_events(painter: QPainter, box: QRectF, events: list[Entry], spots: Spots) -> None:
    lettering.panel(painter, box, "panel")
    box, zoom = box.adjusted(_PAD, 16, -_PAD, -14), lettering.text_zoom(box.height() / 190)
    if box.height() > 170:
        caption = lettering.sized("caption", 24 * min(zoom, 1.3))
        box.setTop(box.top() + lettering.write_lines(painter, box, ["Latest events"], caption, "quiet") + 12)
    if not events:
        type_ = lettering.sized("fiction", 32 * zoom)
        lines = lettering.wrapped("What happens in the story will be told here.", type_, box.width(), 2)
        lettering.write_lines(painter, box, lines[: int(box.height() / lettering.leading(type_))], type_, "quiet")
    width = box.width() - 22
    for index, entry in enumerate(events):
        words = " ".join(event_words(entry).split())
        type_ = lettering.sized("fiction", (30 if index or box.height() < 150 else 38) * zoom)
        # The newest gives up size before it gives up words.
        while not index and type_.pixelSize() > 30 and lettering.height_of(words, type_, width, 6) > box.height():
            type_ = lettering.sized("fiction", type_.pixelSize() * 0.85)
        room = int(box.height() / lettering.leading(type_))
        lines = lettering.wrapped(words, type_, width, 3 if index else min(room, 5))
        if not 0 < len(lines) <= room:
            return
        tone = "quiet" if index or entry.struck else "plain"
        height = lettering.write_lines(painter, box.adjusted(22, 0, 0, 0), lines, type_, tone)
        painter.fillRect(QRectF(box.left(), box.top() + 6, 4, height - 10), theme.colour("line" if index else "accent"))
        if not index:
            # Not by its id, whose gaps count secret entries.
            spots["event"] = Spot(QRectF(box.left(), box.top(), box.width(), height), [e.text for e in events])
        box.setTop(box.top() + height + 16 * zoom)


def paint_subject(
    painter: QPainter, box: QRectF, subject: Clock | Person | Handout, notes: str, picture: QImage | None, spots: Spots
) -> None:
    lettering.panel(painter, box, "panel", "accent")
    spots["subject"] = Spot(box.adjusted(10, 1, -10, -1), (subject.name, getattr(subject, "filled", 0)), is_news=True)
    pad = min(_PAD, box.height() / 10)
    box = box.adjusted(_PAD, pad, -_PAD, -pad)
    upright = box.width() < box.height() * 1.25
    if isinstance(subject, Clock) or picture:
        side = min(box.width(), box.height() * 0.55) if upright else min(box.height(), box.width() * 0.44)
        if upright:
            face = QRectF(box.center().x() - side / 2, box.top(), side, side)
            box.setTop(face.bottom() + 12)
        else:
            face = QRectF(box.left(), box.center().y() - side / 2, side, side)
            box.setLeft(face.right() + _PAD * 1.3)
        if isinstance(subject, Clock):
            draw_clock(painter, face, subject.filled, subject.size)
        else:
            paint_portrait(painter, face, picture)
    kind = PERSON_KINDS[subject.kind] if isinstance(subject, Person) and subject.kind != "npc" else ""
    caption = f"{subject.filled} of {subject.size}" if isinstance(subject, Clock) else kind
    paint_words(painter, box, caption, subject.name, notes, centred=upright)


def paint_words(painter: QPainter, box: QRectF, caption: str, name: str, notes: str, *, centred: bool) -> None:
    for zoom in (lettering.text_zoom(), 1, 0.8, 0.65, 0.5, 0.35):
        parts = [
            (name, lettering.sized("display", 76 * zoom), "plain"),
            (caption, lettering.sized("caption", 44 * zoom), "accent"),
            (notes, lettering.sized("fiction", 38 * zoom), "plain"),
        ]
        height = sum(lettering.height_of(text, type_, box.width(), 40) for text, type_, _ in parts)
        unbroken = all(lettering.width_of(word, parts[0][1]) < box.width() - 2 for word in name.split())
        if height <= box.height() and unbroken:
            break
    box.setTop(box.top() + max(0, box.height() - height) / 2)
    for text, type_, tone in parts:
        lines = lettering.wrapped(text, type_, box.width(), int((box.height() + 1) / lettering.leading(type_)))
        box.setTop(box.top() + lettering.write_lines(painter, box, lines, type_, tone, centred=centred))
