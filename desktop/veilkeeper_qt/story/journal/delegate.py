"""Lays out and draws each line of the story, and tells what lies under a point."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from veilkeeper.core.model.pictures import Handout
from veilkeeper.core.model.records import Key
from veilkeeper.story.journal.lines import Line
from veilkeeper.story.journal.notes import is_written
from veilkeeper.story.world.names import Names, known_names
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.journal.model import StoryModel
from veilkeeper_qt.story.journal.wording import brief, linked, spans_of
from veilkeeper_qt.story.typesetting import Paragraph, Span
from veilkeeper_qt.tray.small_dice import dice_width, draw_dice
from veilkeeper_qt.widgets.labels import draw_elided
from veilkeeper_qt.widgets.lists import Index

MEASURE = 680
"""The longest line that is still easy to read."""
_TALLEST_PICTURE = 300
_BARRED = "quiet", "prompt"


class Target(NamedTuple):
    """A part of a row: a `name`, a `picture`, its `prose`, one of its tools, or nothing in particular."""

    row: int
    part: str = ""
    box: QRect = QRect()
    number: int = 0
    """Which of the row's names and pictures it is or, in prose, how many characters stand before the point."""
    key: Key | None = None


class Opening(NamedTuple):
    """Room for an editor: in place of an entry's words, or `below` its row."""

    entry: int
    height: int
    below: bool


class RowLayout(NamedTuple):
    """A row laid out, measured from the top of the row and the left of the column."""

    line: Line
    heading: str
    marks: str
    words: Paragraph
    corner: QPoint
    pictures: list[tuple[QRect, Handout]]
    start: int
    """Where the row proper begins, under its heading and the air above a title."""
    height: int


class StoryDelegate(QStyledItemDelegate):
    """A `roomy` story has larger type, entries at their full length, and tools in both margins."""

    def __init__(self, session: Session, model: StoryModel, view: QAbstractItemView, *, roomy: bool) -> None:
        super().__init__(view)
        self._session, self._model, self._view, self.roomy = session, model, view, roomy
        self.prose_size = 20 if roomy else 16
        self.left = self.room = self._width = 0
        self.pointed: Target | None = None
        self.chosen: Target | None = None
        """The name or the picture that the keyboard is on."""
        self.lit = 0
        """The entry that a link has led to."""
        self.opening: Opening | None = None
        self._pad, self._side = map(theme.px, (7, 11) if roomy else (4, 6))
        self._layouts: dict[int, RowLayout] = {}
        self._basis: object = None
        self._names = Names()

    def margins(self, width: int) -> tuple[int, int]:
        """Beside the rows' grounds, in a view of that width."""
        left, room = self._column(width - self._view.verticalScrollBar().sizeHint().width())
        return left - self._side, width - left - room - self._side

    def set_width(self, width: int) -> None:
        self._width, (self.left, self.room) = width, self._column(width)

    @property
    def outdated(self) -> bool:
        return self._basis != self._present_basis() or self._names is not known_names(self._session.state)

    def heights(self) -> list[int]:
        names = known_names(self._session.state)
        if self._basis != self._present_basis():
            self._basis, self._layouts = self._present_basis(), {}
        elif names is not self._names:
            differs = names.differs_on(self._names)
            self._layouts = {key: each for key, each in self._layouts.items() if not differs(each.words.text)}
        self._names = names
        rows = [self._layout_of(row) for row in range(len(self._model.lines))]
        self._layouts = {each.line.entry.id: each for each in rows}
        heights = [each.height for each in rows]
        if self.opening and (row := self._model.row_of(self.opening.entry)) >= 0:
            above = heights[row] if self.opening.below else rows[row].corner.y() - self._pad
            heights[row] = above + self.opening.height + theme.px(2)
        return heights

    def ground(self, row: int, cell: QRect) -> QRect:
        laid = self._layout_of(row)
        return QRect(self.left, cell.top(), self.room, laid.height).adjusted(-self._side, laid.start, self._side, 0)

    def editor_box(self, cell: QRect) -> QRect:
        height = self.opening.height if self.opening else 0
        return QRect(self.left - self._side, cell.bottom() - height, self.room + 2 * self._side, height)

    def tools(self, row: int, cell: QRect) -> dict[str, QRect]:
        laid, ground, side = self._layout_of(row), self.ground(row, cell), theme.px(20)
        first = QRect(0, cell.top() + laid.corner.y(), side, laid.words.line_height)
        tools = {"menu": first.translated(ground.right() + 1, 0)}
        if self.roomy:
            moves = is_written(laid.line.entry) and not self._model.filtered
            tools["add"] = first.translated(ground.left() - side * 7 // 4, 0)
            tools |= {"grip": first.translated(ground.left() - side, 0).adjusted(side // 4, 0, 0, 0)} if moves else {}
        return tools

    def stops(self, row: int, cell: QRect) -> list[Target]:
        """The row's names and pictures."""
        laid = self._layout_of(row)
        names = [self._name(row, cell, number) for number in range(len(laid.words.links))]
        return names + self._pictures(row, cell)

    def target_at(self, row: int, cell: QRect, point: QPoint) -> Target:
        laid = self._layout_of(row)
        tools = [Target(row, part, box) for part, box in self.tools(row, cell).items()]
        if found := next((each for each in (*tools, *self._pictures(row, cell)) if each.box.contains(point)), None):
            return found
        inside, entry = QPointF(point - self._corner(laid, cell)), laid.line.entry
        if (link := laid.words.link_at(inside)) is not None:
            return self._name(row, cell, link)
        if self.roomy and entry.kind == "note" and is_written(entry) and self.ground(row, cell).contains(point):
            return Target(row, "prose", number=laid.words.place_at(inside))
        return Target(row)

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._width, self._layout_of(index.row()).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, cell = index.row(), option.rect
        laid = self._layout_of(row)
        line, corner = laid.line, self._corner(laid, cell)
        if laid.heading:
            self._paint_heading(painter, laid.heading, cell.top())
        opened = self.opening and not self.opening.below and self.opening.entry == line.entry.id
        if self.lit and not opened and any(entry.id == self.lit for entry in line.entries):
            self._paint_ground(painter, self.ground(row, cell), "raised")
        elif self.pointed and self.pointed.row == row and not opened:
            self._paint_ground(painter, self.ground(row, cell), "panel" if self.roomy else "card")
        if laid.marks:
            box = QRect(self.left, corner.y() - theme.px(16), self.room, theme.px(15))
            tone = "resource" if line.entry.secret else "quiet"
            draw_elided(painter, box, laid.marks, theme.font("caption", 10), tone)
        if opened:
            return
        if self.pointed and self.pointed.row == row:
            self._paint_tools(painter, row, cell, self.pointed.part)
        if line.style in _BARRED:
            self._paint_bar_and_dice(painter, laid, corner)
        elif line.style == "act" and self.roomy:
            painter.fillRect(self.left, cell.top() + laid.start, self.room, 1, theme.colour("line"))
        laid.words.draw(painter, QPointF(corner), QRectF(self._view.rect()))
        for box, handout in laid.pictures:
            self._draw_picture(painter, box.translated(self.left, cell.top()), handout)
        if self.chosen and self.chosen.row == row:
            self._paint_choice(painter, row, cell, self.chosen.number)

    def paint_empty(self, painter: QPainter, text: str) -> None:
        """A first line of its own is a title."""
        title, _, rest = text.rpartition("\n")
        box = QRect(self.left, self._view.height() // 3 if title else self._pad, self.room, self._view.height())
        flags = Qt.TextFlag.TextWordWrap | (Qt.AlignmentFlag.AlignHCenter if title else Qt.AlignmentFlag.AlignLeft)
        if title:
            painter.setFont(theme.font("display", 22))
            painter.setPen(theme.colour("accent"))
            painter.drawText(box, flags, title)
            box.adjust(self.room // 8, theme.px(42), -self.room // 8, 0)
        painter.setFont(theme.font("fiction", 18 if self.roomy else 15))
        painter.setPen(theme.colour("quiet"))
        painter.drawText(box, flags, rest)

    def _column(self, width: int) -> tuple[int, int]:
        least_left, least_right = map(theme.px, (48, 36) if self.roomy else (6, 26))
        room = max(min(width - least_left - least_right, theme.px(MEASURE)), theme.px(80))
        return max((width - room + least_left - least_right) // 2, 0) if self.roomy else least_left, room

    def _present_basis(self) -> object:
        state = self._session.state
        return self.room, state.all(Handout), self._model.entry_filter.search, self._model.in_full

    def _layout_of(self, row: int) -> RowLayout:
        line, heading = self._model.lines[row], self._model.opens_chapter(row) if self.roomy else ""
        known = self._layouts.get(line.entry.id)
        if not (known and known.line is line and known.heading == heading):
            known = self._layouts[line.entry.id] = self._lay_out(line, heading, self._model.marks(row))
        return known

    def _lay_out(self, line: Line, heading: str, marks: list[str]) -> RowLayout:
        titled = line.style in ("scene", "act")
        start = theme.px(34) if heading else theme.px(20 if line.style == "act" else 10) * (titled and self.roomy)
        pad = theme.px(4) if line.style == "quiet" else self._pad
        top = start + pad + (theme.px(15) if marks else 0) + theme.px(8) * (line.style == "act" and self.roomy)
        indent = theme.px(12) + dice_width(line.dice) + theme.px(6) * bool(line.dice) if line.style in _BARRED else 0
        words = self._words(line, max(self.room - indent, theme.px(60)))
        foot, pictures = top + (words.height if words.text else 0), []
        room = QSizeF(self.room, theme.px(_TALLEST_PICTURE if self.roomy else 70))
        for handout in filter(None, (self._session.state.get(Handout, each) for each in line.entry.handouts)):
            from veilkeeper_qt.widgets.pictures import fitted

            box = QRect(QPoint(0, foot + theme.px(6)), fitted(handout, room).toSize())
            pictures.append((box, handout))
            foot = box.bottom() + theme.px(3)
        return RowLayout(line, heading, " · ".join(marks), words, QPoint(indent, top), pictures, start, foot + pad)

    def _words(self, line: Line, width: int) -> Paragraph:
        spans = spans_of(line, in_full=self._model.in_full)
        if line.style == "prose":
            font, tone = theme.font("fiction", self.prose_size), "text"
        elif line.style == "prompt":
            font, tone = theme.font("fiction", self.prose_size - 2), "text"
        elif line.style == "quiet" or (line.style == "act" and self._model.in_full):
            font, tone = theme.font(size=13.5 if self.roomy else 13), "quiet"
        else:
            font, tone = theme.font("display", (25 if line.style == "act" else 21) if self.roomy else 15), "accent"
        struck = all(entry.struck for entry in line.entries)
        font.setStrikeOut(struck)
        spans = [Span(span.text) for span in spans] if struck else spans
        spans = spans if self.roomy else brief([span._replace(fiction=span.fiction and 16) for span in spans])
        links = linked(self._session.state, spans) if tone != "accent" and not struck else []
        height = max(QFontMetrics(font).lineSpacing(), theme.px(21 if self.roomy else 19))
        search = self._model.entry_filter.search
        return Paragraph(spans, font, width, height, links, tone="quiet" if struck else tone, search=search)

    def _corner(self, laid: RowLayout, cell: QRect) -> QPoint:
        return laid.corner + QPoint(self.left, cell.top())

    def _name(self, row: int, cell: QRect, number: int) -> Target:
        laid = self._layout_of(row)
        box = laid.words.boxes(number)[0].toRect().translated(self._corner(laid, cell))
        return Target(row, "name", box, number, laid.words.links[number].key)

    def _pictures(self, row: int, cell: QRect) -> list[Target]:
        laid = self._layout_of(row)
        return [
            Target(row, "picture", box.translated(self.left, cell.top()), number, handout.key)
            for number, (box, handout) in enumerate(laid.pictures, len(laid.words.links))
        ]

    def _draw_picture(self, painter: QPainter, box: QRect, handout: Handout) -> None:
        from veilkeeper_qt.widgets.pictures import Pictures

        pictures = Pictures.of(self._session)
        pictures.ready.connect(self._repaint, Qt.ConnectionType.UniqueConnection)
        pictures.draw(painter, QRectF(box), handout)

    def _repaint(self) -> None:
        self._view.viewport().update()

    def _paint_bar_and_dice(self, painter: QPainter, laid: RowLayout, corner: QPoint) -> None:
        line = laid.line
        tone = "line" if line.tone in ("plain", "quiet") or line.entry.struck else line.tone
        painter.fillRect(self.left, corner.y(), theme.px(2), laid.words.height, theme.colour(tone))
        draw_dice(painter, self.left + theme.px(12), corner.y() + laid.words.line_height // 2, line.dice)

    def _paint_heading(self, painter: QPainter, title: str, top: int) -> None:
        box = QRect(self.left, top + theme.px(10), self.room, theme.px(22))
        taken = draw_elided(painter, box, title, theme.font("caption"), "quiet") + theme.px(10)
        painter.fillRect(box.left() + taken, box.center().y() + 1, max(self.room - taken, 0), 1, theme.colour("line"))

    def _paint_ground(self, painter: QPainter, box: QRect, tone: str) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(tone))
        painter.drawRoundedRect(box, theme.px(6), theme.px(6))
        painter.restore()

    def _paint_tools(self, painter: QPainter, row: int, cell: QRect, pointed: str) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        step = theme.px(10) / 2
        dots = {"menu": [(0.0, y) for y in (-1, 0, 1)], "grip": [(x, y) for x in (-0.5, 0.5) for y in (-1, 0, 1)]}
        for part, box in self.tools(row, cell).items():
            ink, middle = theme.colour("accent" if part == pointed else "quiet"), QRectF(box).center()
            painter.setPen(QPen(ink, step * (0.55 if part in dots else 0.3), c=Qt.PenCapStyle.RoundCap))
            for x, y in dots.get(part, ()):
                painter.drawPoint(middle + QPointF(x, y) * step)
            for arm in () if part in dots else (QPointF(step, 0), QPointF(0, step)):
                painter.drawLine(middle - arm, middle + arm)
        painter.restore()

    def _paint_choice(self, painter: QPainter, row: int, cell: QRect, number: int) -> None:
        for stop in self.stops(row, cell)[number : number + 1]:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent"), theme.focus_width()))
            painter.drawRoundedRect(stop.box.adjusted(-2, 0, 2, 2), theme.px(4), theme.px(4))
            painter.restore()
