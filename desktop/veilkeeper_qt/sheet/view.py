"""Rows of blocks on screen, kept up with the campaign."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QWidget

from veilkeeper.core.model.state import State
from veilkeeper.core.sheet.blocks import Block, Rows, fields_in
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.sheet.drawers import BlockWidget, ProseBox
from veilkeeper_qt.sheet.model import FieldModel
from veilkeeper_qt.widgets.keyboard.focus import tab_stops
from veilkeeper_qt.widgets.layout import discard, long_column, row

_REST_MS = 100
"""From the first paint until the rows below the window's edge are made."""
_AT_ONCE = 2
"""How many rows a refresh makes in a shown window. The rest follow one at a time, so that a sheet never holds it."""
_DELETED_AT_ONCE = 5
"""Deleting a row takes 2 ms, and a sheet may have a hundred."""
_ABOVE = 170
"""What the menus, the top bar and a sheet’s header take of the window."""


class BlocksView(Live):
    """Shows whatever rows `describe` gives for the shown state. Put it in something that scrolls."""

    def __init__(
        self,
        session: Session,
        describe: Callable[[State], Rows],
        prose_box: ProseBox | None = None,
        *,
        follows: bool = True,
    ) -> None:
        """Unless it `follows` the session, its owner calls `refresh`."""
        super().__init__(session)
        if not follows:
            session.changed.disconnect(self._follow_session)
        self.model = FieldModel(session.bridge, self)
        self._describe, self.prose_box = describe, prose_box
        self._rows: dict[tuple[str, ...], _Row] = {}
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._build_more)
        self._later: list[tuple[int, list[Block]]] = []
        self._gone: list[_Row] = []
        self._column = long_column(gap=10)
        self.setLayout(self._column)
        self.setAttribute(Qt.WidgetAttribute.WA_StaticContents)  # Or each row added below would repaint those in sight.
        session.spotlight_moved.connect(self._light)

    def refresh(self) -> None:
        described = (
            [block for block in blocks if block.only != "paper"] for blocks in self._describe(self.session.state)
        )
        rows = {_keys(blocks): blocks for blocks in described if blocks}
        self.model.show_fields(fields_in(tuple(map(tuple, rows.values()))))
        for keys in self._rows.keys() - rows.keys():
            self._take_out(keys)
        room, made, self._later = self.window().height() - theme.px(_ABOVE), 0, []
        most = _AT_ONCE if self.window().isVisible() else len(rows)
        for position, (keys, blocks) in enumerate(rows.items()):
            has_time = room >= 0 if self.session.starting else made < most
            if has_time or (keys in self._rows and self._rows[keys].fits(blocks)):
                made += self._show_row(position - len(self._later), blocks)
                room -= self._rows[keys].sizeHint().height() if self.session.starting else 0
            else:
                self._take_out(keys)
                self._later.append((position, blocks))
        if (self._later or self._gone) and not self.session.starting:
            self._rest.start(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._later and not self._rest.isActive():
            self._rest.start(_REST_MS)

    def _show_row(self, position: int, blocks: list[Block]) -> bool:
        """Says whether any widget had to be made."""
        widget = self._rows[_keys(blocks)] = self._rows.get(_keys(blocks)) or _Row(self)
        if self._column.indexOf(widget) != position:
            self._column.removeWidget(widget)
            self._column.insertWidget(position, widget)
        made = widget.show_blocks(blocks)
        widget.show()
        return made

    def _take_out(self, keys: tuple[str, ...]) -> None:
        if widget := self._rows.pop(keys, None):
            self._column.removeWidget(widget)
            widget.hide()
            self._gone.append(widget)

    def _build_more(self) -> None:
        if self._later:
            self._show_row(*self._later.pop(0))
        for widget in self._gone[:_DELETED_AT_ONCE]:
            widget.deleteLater()
        del self._gone[:_DELETED_AT_ONCE]
        if self._later or self._gone:
            self._rest.start(0)

    def _light(self) -> None:
        for blocks in self._rows.values():
            for widget in blocks.widgets:
                widget.light(widget.block.key == self.session.spotlight)


def _keys(blocks: list[Block]) -> tuple[str, ...]:
    return tuple(block.key for block in blocks)


class _Row(QFrame):
    """Blocks side by side or, where there is no room for that, one above the other."""

    def __init__(self, view: BlocksView) -> None:
        super().__init__(view)
        self._session, self._model, self._prose_box = view.session, view.model, view.prose_box
        self.widgets: list[BlockWidget] = []
        self._box = row(gap=10)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)
        self.setMinimumWidth(1)

    def fits(self, blocks: list[Block]) -> bool:
        return len(blocks) == len(self.widgets) and all(map(BlockWidget.fits, self.widgets, blocks))

    def show_blocks(self, blocks: list[Block]) -> bool:
        """Says whether any widget had to be made."""
        rebuilt = False
        for position, block in enumerate(blocks):
            if position < len(self.widgets) and self.widgets[position].fits(block):
                self.widgets[position].show_block(block)
            else:
                self._build(position, block)
                rebuilt = True
        if rebuilt:
            self._arrange()
        return rebuilt

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _build(self, position: int, block: Block) -> None:
        widget = BlockWidget(self._session, self._model, block, self._prose_box)
        widget.light(block.key == self._session.spotlight)
        self._box.insertWidget(position, widget, 1)
        widget.show()
        if position == len(self.widgets):
            self.widgets.append(widget)
            return
        old, self.widgets[position] = self.widgets[position], widget
        _hand_over_focus(old, widget)
        self._box.removeWidget(old)
        discard(old)

    def _arrange(self) -> None:
        if len(self.widgets) > 1:
            # Names wrap rather than insist on their width, so they are allowed for here.
            needed = sum(widget.minimumSizeHint().width() + self.fontMetrics().height() * 3 for widget in self.widgets)
            fits = needed <= self.width()
            direction = QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom
            if direction != self._box.direction():
                self._box.setDirection(direction)
                # The page is in the middle of being laid out, and would keep the old height.
                QTimer.singleShot(0, self, self.updateGeometry)


def _hand_over_focus(old: QWidget, new: QWidget) -> None:
    """Keeps the keyboard's place when a block is made again, and goes to the name of a row just added."""
    before, after = tab_stops(old), tab_stops(new)
    held = old.window().focusWidget()  # Under a dialog nothing has the focus, but it will come back here.
    if held in before and after:
        after[min(before.index(held), len(after) - 1)].setFocus()
