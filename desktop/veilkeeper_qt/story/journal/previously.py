"""The card that tells where things stood, for a player who has been away."""

from datetime import UTC, datetime

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.core.words import shortened
from veilkeeper.story.journal.previously import previously
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.journal.wording import linked
from veilkeeper_qt.story.links.card import HoverCard
from veilkeeper_qt.story.typesetting import Paragraph, Span
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import caption
from veilkeeper_qt.widgets.layout import column, row

_LATEST, _LONGEST = 200, 600


class PreviouslyCard(QFrame):
    """It shows by itself after some hours away, and goes when play goes on."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._newest, self._hidden_at = session, 0, 0
        self._heading, self.words = caption(""), _LinkedWords(session)
        close = Button("Hide", self._put_away, "quiet")
        close.setAccessibleName("Hide Previously")
        close.setFont(theme.font(size=12))
        self.setProperty("look", "card")
        self.setLayout(column(row(self._heading, None, close), self.words, gap=0, margins=(11, 5, 8, 9)))
        self.hide()

    def consider(self) -> None:
        latest = self._session.bridge.entries(EntryFilter(), most=_LATEST)
        told = previously(self._session.state, latest, datetime.now(UTC))
        self._newest = latest[0].id if latest else 0
        if told:
            self._heading.setText(f"Previously · {told.ago}")
            self.words.say(shortened(told.text, _LONGEST))
        self.setVisible(bool(told and told.text) and self._newest != self._hidden_at)

    def _put_away(self) -> None:
        self._hidden_at = self._newest
        self.hide()


class _LinkedWords(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._card = session, HoverCard(session, self)
        self._words = self._set("")
        self.setMouseTracking(True)

    def say(self, text: str) -> None:
        self._words = self._set(text)
        self.setAccessibleName(text)
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(60), self._words.height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.say(self._words.text)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._words.draw(painter, QPointF(), QRectF(self.rect()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        link = self._words.link_at(event.position())
        self.setCursor(Qt.CursorShape.ArrowCursor if link is None else Qt.CursorShape.PointingHandCursor)
        if link is None:
            self._card.dismiss()
        else:
            box = self._words.boxes(link)[0].toRect()
            self._card.show_for(self._words.links[link].key, QRect(self.mapToGlobal(box.topLeft()), box.size()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (link := self._words.link_at(event.position())) is not None:
            self._session.show_record(self._words.links[link].key)

    def leaveEvent(self, _event: QEvent) -> None:
        self._card.dismiss()

    def _set(self, text: str) -> Paragraph:
        spans, font = [Span(text)], theme.font("fiction", 16)
        height = QFontMetrics(font).lineSpacing()
        return Paragraph(spans, font, self.width(), height, linked(self._session.state, spans))
