"""The whole party's Downtime: a row for each character, with their actions left and what to spend them on."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyleOptionViewItem, QTableView

from veilkeeper.core.model.state import State
from veilkeeper.core.sheet.fields import Rating
from veilkeeper.games.darkness_reforged.play import downtime
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper_qt import theme
from veilkeeper_qt.games.darkness_reforged.downtime.actions_left import ActionsLeft
from veilkeeper_qt.play.offers import drop_menu
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.labels import as_tooltip, draw_elided
from veilkeeper_qt.widgets.lists import ROOT, Index, PaintedRows, Role
from veilkeeper_qt.widgets.portrait import draw_portrait

NAME, LEFT, RESET, RECOVER, ADVANCE, OTHER = range(6)
_TITLES = "Character", "Actions left", *downtime.COLUMNS
_SHARES = 28, 19, 16, 15, 12, 10
_ROW_HEIGHT, _MOST_ROWS, _MOST_COMPARED = 46, 6, 24
_PRESSING = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_STEPS = {"+": 1, "=": 1, "-": -1}


def _in_play(state: State) -> tuple[list[Character], list[str]]:
    party = [each for each in state.all(Character) if not each.retired]
    return party, [each.id for each in party]


class DowntimeModel(QAbstractTableModel):
    """A row is worked out only when it is asked for, so a thousand cost no more than those in sight."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._state = session, session.state
        self.party: list[Character] = []
        self.ids: list[str] = []
        self._rows: dict[int, downtime.Row] = {}

    def follow(self) -> None:
        """Tells of just those rows that were asked for and now differ, so that an action repaints one."""
        state, before, asked = self._session.state, self.party, self._rows
        party, ids = state.derived(_in_play, Character)
        if others := ids != self.ids:
            self.beginResetModel()
        self._state, self.party, self.ids, self._rows = state, party, ids, {}
        if others:
            self.endResetModel()
            return
        if len(asked) > _MOST_COMPARED:
            self.dataChanged.emit(self.index(0, NAME), self.index(len(ids) - 1, OTHER))
            return
        for place, was in asked.items():
            if self.row(self.index(place, NAME)) != was or party[place] is not before[place]:
                for column in range(len(_TITLES)):  # For more than one cell at once, Qt may repaint them all.
                    self.dataChanged.emit(self.index(place, column), self.index(place, column))

    def row(self, index: Index) -> downtime.Row:
        if index.row() not in self._rows:
            self._rows[index.row()] = downtime.row(self._state, self.party[index.row()])
        return self._rows[index.row()]

    def cell(self, index: Index) -> downtime.Cell | None:
        return self.row(index).cells[index.column() - RESET] if index.column() >= RESET else None

    def counter(self, index: Index) -> Rating | None:
        return self.row(index).left if index.column() == LEFT else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return _TITLES[section] if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole) or not index.isValid():
            return None
        name, cell, left = self.party[index.row()].name, self.cell(index), self.counter(index)
        words = name if index.column() == NAME else cell.words if cell else left.shown if left else "Any"
        if role == Role.DisplayRole:
            return words
        told = f"{name}, {_TITLES[index.column()]}: {words}. {cell.price if cell else ''}".strip()
        return as_tooltip(cell.price if cell else "") or None if role == Role.ToolTipRole else told


class DowntimeGrid(QTableView):
    """Its current row is the selected character."""

    chosen = Signal(str, str)
    """A character's id, and the key of the offer that they take."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.rows = session, DowntimeModel(session)
        self._marked = ""
        self.rows.setParent(self)
        self.setAccessibleName("Downtime Actions")
        self.setHorizontalHeader(_Titles(Qt.Orientation.Horizontal))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.px(_ROW_HEIGHT))
        self.setModel(self.rows)
        self.setItemDelegate(PaintedRows(self, self._paint, _ROW_HEIGHT))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def follow(self) -> None:
        self.rows.follow()
        ids, who = self.rows.ids, self._session.character_id
        shown = min(len(ids), _MOST_ROWS)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + shown * theme.px(_ROW_HEIGHT) + 2)
        if who != self._marked:
            self._marked = who
            self.viewport().update()
        if who in ids and (place := ids.index(who)) != self.currentIndex().row():
            self.setCurrentIndex(self.rows.index(place, NAME))

    def take_focus(self) -> None:
        """On the name, where a second Enter spends nothing."""
        self.setCurrentIndex(self.currentIndex().siblingAtColumn(NAME))
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for place, share in enumerate(_SHARES):
            self.setColumnWidth(place, self.viewport().width() * share // 100)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        place = self.visualRect(index)  # Before the click scrolls it.
        super().mousePressEvent(event)
        self._select()
        if event.button() != Qt.MouseButton.LeftButton or not index.isValid():
            return
        if left := self.rows.counter(index):
            self._correct(left, ActionsLeft(left, place).value_at(event.position()))
        else:
            self._press(index)

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """The second click would spend another action."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, typed = self.currentIndex(), event.text()
        if event.key() in _PRESSING:
            if index.isValid() and not event.isAutoRepeat():
                self._press(index)
        elif self._sets_figure(event) and (left := self.rows.counter(index)):
            self._correct(left, left.value + _STEPS[typed] if typed in _STEPS else int(typed))
        else:
            super().keyPressEvent(event)
            self._select()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._sets_figure(event):
            event.accept()  # Or a waiting prompt would take the digit.
            return True
        return super().event(event)

    def _sets_figure(self, key: QKeyEvent) -> bool:
        plain = not key.modifiers() & Qt.KeyboardModifier.ControlModifier
        return plain and self.currentIndex().column() == LEFT and (key.text() in _STEPS or key.text().isdecimal())

    def _select(self) -> None:
        if (index := self.currentIndex()).isValid():
            self._session.select(self.rows.ids[index.row()])

    def _correct(self, left: Rating, value: int | None) -> None:
        if value is not None and value != left.value and left.low <= value <= left.high:
            self._session.bridge.perform(left.move(value))

    def _press(self, index: Index) -> None:
        if (cell := self.rows.cell(index)) is None:
            return
        who, session = self.rows.ids[index.row()], self._session
        if len(cell.offers) == 1:
            self.chosen.emit(who, cell.offers[0])
        elif cell.offers:
            offers = filter(None, (session.seat.offer(who, key) for key in cell.offers))
            drop_menu(session, self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()), (who, offers))
        else:
            session.told.emit(cell.price)

    def _paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        character, px, place = self.rows.party[index.row()], theme.px, option.rect
        selected = character.id == self._session.character_id
        # Each cell paints its own share of the row's card.
        ends = (0.5 if index.column() == NAME else -px(12)), (-0.5 if index.column() == OTHER else px(12))
        painter.setClipRect(place)
        painter.setPen(theme.colour("accent" if selected and len(self.rows.ids) > 1 else "line"))
        painter.setBrush(theme.colour("card"))
        painter.drawRoundedRect(QRectF(place).adjusted(ends[0], 1.5, ends[1], -1.5), px(9), px(9))
        lit = bool(option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus))
        if index.column() == NAME:
            self._paint_name(painter, place, character)
        elif left := self.rows.counter(index):
            ActionsLeft(left, place).paint(painter, here=character.here, lit=lit or selected)
        elif cell := self.rows.cell(index):
            _paint_action(painter, place, cell, lit=lit)
        else:
            draw_elided(painter, place.adjusted(px(14), 0, 0, 0), index.data(), theme.font(size=13), "quiet")

    def _paint_name(self, painter: QPainter, place: QRect, character: Character) -> None:
        bridge, side, pad = self._session.bridge, theme.px(32), theme.px(8)
        disc = QRectF(place.left() + pad, place.center().y() + 1 - side / 2, side, side)
        draw_portrait(painter, disc, character.name, bridge.picture(character.framed))
        left = round(disc.right()) + pad
        line = QRect(left, round(disc.top()), place.right() - left, side // 2)
        draw_elided(painter, line, character.name, theme.font("strong"), "text" if character.here else "quiet")
        status, tone = (bridge.game.summary(character), "quiet") if character.here else ("Away for now", "accent")
        draw_elided(painter, line.translated(0, side // 2 + 1), status, theme.font(size=12), tone)


def _paint_action(painter: QPainter, place: QRect, cell: downtime.Cell, *, lit: bool) -> None:
    px = theme.px
    box = place.adjusted(px(2), px(9), -px(6), -px(9))
    if cell.offers:
        painter.setPen(theme.colour("accent" if lit else "line"))
        painter.setBrush(theme.colour("raised"))
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), px(6), px(6))
    words = box.adjusted(px(7), 0, -px(2), 0)
    draw_elided(painter, words, cell.words, theme.font(size=13), "text" if cell.offers else "quiet")


class _Titles(QHeaderView):
    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(24))

    def paintSection(self, painter: QPainter, rect: QRect, place: int) -> None:
        room = rect.adjusted(theme.px(14 if place == LEFT else 9), 0, 0, 0)
        draw_elided(painter, room, _TITLES[place], theme.font("caption"), "quiet")
