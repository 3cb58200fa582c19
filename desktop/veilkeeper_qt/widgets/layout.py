"""Short ways to arrange widgets. Sizes are given at 100% text and grow with it."""

from collections.abc import Sequence
from functools import reduce
from math import ceil

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QWidget,
)

from veilkeeper_qt import theme
from veilkeeper_qt.widgets.labels import Label, remark

STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or layout, one with its share of spare room, a fixed gap, or `STRETCH`."""
Margins = int | tuple[int, int] | tuple[int, int, int, int]


def row(*items: Item, gap: int = 8, margins: Margins = 0) -> QBoxLayout:
    return _filled(QBoxLayout(QBoxLayout.Direction.LeftToRight), items, gap, margins)


def column(*items: Item, gap: int = 8, margins: Margins = 0) -> QBoxLayout:
    return _filled(QBoxLayout(QBoxLayout.Direction.TopToBottom), items, gap, margins)


def long_column(*items: Item, gap: int = 8, margins: Margins = 0) -> QBoxLayout:
    """For what scrolls. Qt squeezes a column that has grown until its scroll area catches up, and this one waits."""
    return _filled(_Unsqueezed(QBoxLayout.Direction.TopToBottom), items, gap, margins)


class _Unsqueezed(QBoxLayout):
    def setGeometry(self, area: QRect) -> None:
        wanted = self.heightForWidth(area.width()) if self.hasHeightForWidth() else self.sizeHint().height()
        super().setGeometry(QRect(area.topLeft(), QSize(area.width(), max(area.height(), wanted))))


def frame(layout: QLayout, look: str = "") -> QFrame:
    """A widget round a layout. `look` is `card`, `inset` or `panel`; without one it is clear."""
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


def card(*items: Item, gap: int = 8) -> QFrame:
    return frame(column(*items, gap=gap, margins=(16, 12)), "card")


def rule(*, upright: bool = False) -> QFrame:
    line = QFrame()
    line.setProperty("look", "rule")
    (line.setFixedWidth if upright else line.setFixedHeight)(1)
    return line


def screen_room(window: QWidget) -> QSize:
    """The most that a dialog may take of its display, with its frame still in sight."""
    return window.screen().availableSize() - QSize(32, 64)


def own_viewport(area: QAbstractScrollArea) -> None:
    """On meeting a plain widget that Qt made, PySide builds every class of widget, which the start has no time for."""
    area.setViewport(QWidget())


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    own_viewport(area)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    content.setAttribute(Qt.WidgetAttribute.WA_StaticContents)  # What is in sight is not repainted when it grows.
    area.viewport().setAutoFillBackground(False)
    return area


def discard(widget: QWidget) -> None:
    """Takes a widget away. It may be the one whose click is still being handled."""
    widget.hide()
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def _filled(box: QBoxLayout, items: tuple[Item, ...], gap: int, margins: Margins) -> QBoxLayout:
    box.setSpacing(theme.px(gap))
    sides = (margins,) * 4 if isinstance(margins, int) else (margins * 2)[:4]
    box.setContentsMargins(*map(theme.px, sides))
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(theme.px(part))
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)
    return box


class Flow(QLayout):
    """Widgets side by side, going on to the next line when there is no room. Centred, unless aligned to the top."""

    def __init__(self, *widgets: QWidget, gap: int = 8, line_gap: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._placed: dict[int, list[tuple[QLayoutItem, QRect]]] = {}
        self._gap, self._line_gap = theme.px(gap), theme.px(line_gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self._placed.clear()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._placed.clear()
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def invalidate(self) -> None:
        self._placed.clear()
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        places = [place for _, place in self._places(1 << 20)]
        return QSize(places[-1].right() + 1, max(place.height() for place in places)) if places else QSize(0, 0)

    def minimumSize(self) -> QSize:
        """Room for any one of them. Where the parent asks for the height at its width, there is room for all."""
        return reduce(QSize.expandedTo, (item.minimumSize() for item in self._items), QSize(0, 0))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        """Qt asks about the same few widths many times over."""
        if width not in self._placed:
            if len(self._placed) > 8:
                self._placed.clear()
            self._placed[width] = self._arranged(width)
        return self._placed[width]

    def _arranged(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        lines: list[list[tuple[QLayoutItem, QRect]]] = [[]]
        left = 0
        for item in (item for item in self._items if not item.isEmpty()):
            size = item.sizeHint().boundedTo(QSize(max(width, 1), 1 << 20))
            if left and left + size.width() > width:
                lines.append([])
                left = 0
            lines[-1].append((item, QRect(QPoint(left, 0), size)))
            left += size.width() + self._gap
        top = 0
        for line in filter(None, lines):
            height = max(place.height() for _, place in line)
            for _, place in line:
                place.moveTop(top if self.alignment() else top + (height - place.height()) // 2)
            top += height + self._line_gap
        return [placed for line in lines for placed in line]


def page(title: str, intro: str, *items: Item) -> QScrollArea:
    heading = column(Label(title, "display", 28, wrap=True), *([remark(intro)] if intro else []), gap=0)
    return scrolled(frame(column(heading, *items, None, gap=10, margins=(20, 14))))


class Columns(QFrame):
    def __init__(self, narrowest: int, tiles: Sequence[QWidget] = (), gap: int = 6, *, even: bool = False) -> None:
        """With `even`, four tiles go two and two where three would fit."""
        super().__init__()
        self._even = even
        self._narrowest = theme.px(narrowest + gap)
        self._tiles: Sequence[QWidget] = ()
        self._across = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(theme.px(gap))
        self.setMinimumWidth(1)
        self.set_tiles(tiles)

    def set_tiles(self, tiles: Sequence[QWidget]) -> None:
        """Shows these tiles, and discards any others that it held."""
        for tile in self._tiles:
            self._grid.removeWidget(tile)
            if tile not in tiles:
                discard(tile)
        self._tiles = tiles
        across = self._fitting()
        for index in range(max(across, self._across)):
            self._grid.setColumnStretch(index, int(index < across))
        self._across = across
        for index, tile in enumerate(tiles):
            self._grid.addWidget(tile, *divmod(index, across))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitting() != self._across:
            self.set_tiles(self._tiles)

    def _fitting(self) -> int:
        across, tiles = max(1, self.width() // self._narrowest), len(self._tiles)
        return ceil(tiles / ceil(tiles / across)) if self._even and tiles else across
