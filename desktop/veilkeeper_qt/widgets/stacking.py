"""Columns that were meant to stand side by side, set under each other for want of room."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem

from veilkeeper_qt import theme

_LEAST_COLUMN = 72
"""Anything lower is a control in a line, and stays there."""
_UNBOUNDED = (1 << 24) - 1


def stack_columns(layout: QLayout | None) -> None:
    """Turns the outermost rows of columns. What is inside them then has the room that it was made for."""
    if layout is None:
        return
    items = [item for index in range(layout.count()) if (item := layout.itemAt(index)) and not item.isEmpty()]
    if layout.property("stacked"):
        return
    if not (isinstance(layout, QBoxLayout) and _is_row_of_columns(layout, items)):
        for item in items:
            stack_columns(_inside(item))
        return
    layout.setProperty("stacked", True)
    layout.setDirection(QBoxLayout.Direction.TopToBottom)
    for index in range(layout.count()):
        layout.setStretch(index, 0)
    for widget in filter(None, (item.widget() for item in items)):
        widget.setMinimumWidth(0)
        widget.setMaximumWidth(_UNBOUNDED)


def _is_row_of_columns(box: QBoxLayout, items: list[QLayoutItem]) -> bool:
    tall = (_inside(item) is not None and item.sizeHint().height() > theme.px(_LEAST_COLUMN) for item in items)
    return box.direction() == QBoxLayout.Direction.LeftToRight and len(items) > 1 and all(tall)


def _inside(item: QLayoutItem) -> QLayout | None:
    return widget.layout() if (widget := item.widget()) else item.layout()
