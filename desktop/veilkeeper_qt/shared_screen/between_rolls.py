"""The shared screen between rolls, with no controls: the scene, over its backdrop."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from veilkeeper.core.play.overview import Notice, Race
from veilkeeper.core.words import count
from veilkeeper.story.world.handouts import Handout
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering, pictures, stage
from veilkeeper_qt.shared_screen.glow import Spot, Spots
from veilkeeper_qt.shared_screen.heading import TALLEST, paint_heading
from veilkeeper_qt.shared_screen.notices import Band
from veilkeeper_qt.shared_screen.paint_cache import PaintCache
from veilkeeper_qt.shared_screen.snapshot import Snapshot
from veilkeeper_qt.shared_screen.strip import Strip

_GAP, _CORNER, _TRACK = 20, 520, 190


def paint_between_rolls(painter: QPainter, screen: QRectF, now: Snapshot, cache: PaintCache) -> dict[str, QRectF]:
    """Gives the place of each character's card."""
    if isinstance(now.subject, Handout) and now.subject.picture:
        paint_shown(painter, screen, now, cache)
        return {}
    body, zoom = screen.adjusted(44, 28, -44, -32), lettering.text_zoom(1.4)
    share = 0.3 if now.overview.chase and now.foes else 0.46  # Those two stand one above the other.
    party, type_ = Strip(now.members, body.width(), body.height() * share), lettering.sized("fiction", 42 * zoom)
    more = f"and {count(now.left_out, 'more character')}" * bool(now.left_out)
    title = " · ".join(filter(None, (now.title, more)))
    latest = [stage.event_words(each) for each in now.events[:1] if each.text != now.title and not now.previously]
    lines = lettering.wrapped(" ".join("".join(latest).split()), type_, body.width(), 2)
    told = len(lines) * lettering.leading(type_) + 44 * zoom * bool(title)
    story = QRectF(body.left(), body.bottom() - party.height - _GAP - told, body.width(), told)
    pictures.paint_backdrop(painter, screen, now, cache, (110 * zoom, story.top()))
    head = QRectF(body.left(), body.top(), body.width(), TALLEST)
    middle = QRectF(body.topLeft(), story.topRight()).adjusted(0, 0, 0, -_GAP)
    middle.setTop(middle.top() + cache.paint(painter, "heading", paint_heading, head, now.overview) + _GAP)
    if now.standing:
        band = Band(now.standing, _CORNER * zoom, middle.height() * 0.8)
        band.paint(painter, middle.right() - _CORNER * zoom, middle.top(), cache)
        if screen.width() > screen.height():
            middle.setRight(middle.right() - _CORNER * zoom - _GAP)
        else:
            middle.setTop(middle.top() + band.height + _GAP)
    _paint_middle(painter, middle, now, cache)
    cache.paint(painter, "story", _paint_story, story, title, lines, zoom)
    return party.paint(painter, body.adjusted(0, body.height() - party.height, 0, 0), cache)


def paint_shown(painter: QPainter, box: QRectF, now: Snapshot, cache: PaintCache) -> None:
    if isinstance(handout := now.subject, Handout) and handout.picture:
        picture = pictures.decoded(painter, now, handout, box, now.framing.zoom / 100)
        pictures.paint_handout(painter, box, handout, picture, now.framing)
    else:
        cache.paint(painter, "subject", stage.paint_subject, box, now.subject, now.notes, now.picture)


def _paint_middle(painter: QPainter, box: QRectF, now: Snapshot, cache: PaintCache) -> None:
    if box.height() < stage.LEAST:
        return
    if now.subject:
        paint_shown(painter, box, now, cache)
    elif now.previously:
        cache.paint(painter, "large", _paint_large, box, Notice(title=now.previously.text), "Previously")
    elif announced := now.overview.announced:
        cache.paint(painter, "large", _paint_large, box, announced, "")
    else:
        if race := now.overview.chase:
            cache.paint(painter, "track", _paint_track, QRectF(box.left(), box.top(), box.width(), _TRACK), race)
            box.setTop(box.top() + _TRACK + _GAP)
        if box.height() >= stage.LEAST:
            Strip(now.foes, box.width(), box.height()).paint(painter, box, cache)


def _paint_story(painter: QPainter, box: QRectF, title: str, lines: list[str], zoom: float, _spots: Spots) -> None:
    if title:
        row = QRectF(box.left(), box.top(), box.width(), 44 * zoom)
        lettering.write(painter, row, title, lettering.sized("display", 32 * zoom), "accent")
        box.setTop(row.bottom())
    lettering.write_lines(painter, box, lines, lettering.sized("fiction", 42 * zoom))


def _paint_large(painter: QPainter, box: QRectF, notice: Notice, recalled: str, _spots: Spots) -> None:
    """A notice's text is its headline. What is `recalled` is prose under that heading."""
    box = lettering.middle(box, min(box.height(), 420 if recalled else 280))
    lettering.panel(painter, box, "panel", "accent")
    caption, name, prose = ("", recalled, notice.title) if recalled else (notice.title, notice.text, "")
    stage.paint_words(painter, box.adjusted(40, 20, -40, -20), caption, name, prose, centred=not recalled)


def _paint_track(painter: QPainter, box: QRectF, race: Race, spots: Spots) -> None:
    lettering.panel(painter, box, "panel")
    spots["track"] = Spot(box.adjusted(10, 1, -10, -1), race, is_news=True)
    box, small = box.adjusted(44, 12, -44, -12), lettering.sized("caption", 24)
    step, height = box.width() / race.length, box.center().y() + 8
    painter.setPen(QPen(theme.colour("line"), 6))
    painter.drawLine(QPointF(box.left(), height), QPointF(box.right(), height))
    marks = [(at, "line", 10) for at in range(race.length + 1)]
    for at, tone, radius in (*marks, (0, "danger", 24), (race.lead, "good", 18)):
        painter.setPen(theme.colour(tone))
        painter.setBrush(theme.colour(tone))
        painter.drawEllipse(QPointF(box.left() + at * step, height), radius, radius)
    above, below = QRectF(box.left() - 20, box.top(), box.width() + 40, 56), box.adjusted(-20, box.height() - 44, 20, 0)
    type_ = lettering.sized("display", 36)
    width = min(lettering.width_of(race.evader, type_), above.width())
    left = min(max(box.left() + race.lead * step - width / 2, above.left()), above.right() - width)
    lettering.write(painter, QRectF(left, above.top(), width, above.height()), race.evader, type_, "good")
    below.setRight(below.right() - lettering.write(painter, below, "Escape", small, "quiet", right=True) - _GAP)
    lettering.write(painter, below, race.pursuer, type_, "danger")
