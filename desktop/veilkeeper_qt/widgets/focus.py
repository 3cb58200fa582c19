"""Showing and moving the focus. Tab follows the layout, since Qt's order is the order in which widgets were made."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from veilkeeper_qt import theme


def draw_focus(painter: QPainter, box: QRectF, radius: float) -> None:
    """For painted controls: a ring just inside `box`, thin enough to leave what is in it clear."""
    width = theme.focus_width() * 2 / 3
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.colour("text"), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)


def tab_stops(part: QWidget | QLayout | None) -> list[QWidget]:
    """The widgets that take the focus, in reading order."""
    if part is None:
        return []
    if isinstance(part, QLayout):
        items = (part.itemAt(index) for index in range(part.count()))
        return [stop for item in items if item for stop in tab_stops(item.widget() or item.layout())]
    if part.isHidden() or not part.isEnabled():
        return []
    if isinstance(part, QScrollArea):
        return tab_stops(part.widget())
    own = [part] if part.focusPolicy() & Qt.FocusPolicy.TabFocus else []
    return own + tab_stops(part.layout())


def scroll_to(widget: QWidget) -> None:
    """Scrolls whatever holds a widget until it is in sight or, if it is too tall for that, until its top is."""
    area = widget.parentWidget()
    while area is not None and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if area is not None and (content := area.widget()):
        top, bar = widget.mapTo(content, QPoint()).y(), area.verticalScrollBar()
        bar.setValue(min(top, max(bar.value(), top + widget.height() - area.viewport().height())))


def step_focus(root: QWidget | None, *, forward: bool) -> bool:
    stops = tab_stops(root)
    if root is None or not stops:
        return False
    here: QWidget | None = root.window().focusWidget()
    if here is not None and not (here.isEnabled() and here.isVisible()):
        # Qt moves on from a control that closes or goes. The next key, meant for it, must not type over a field.
        root.setFocus()
        return True
    target = stops[_next_place(stops, here, 1 if forward else -1) % len(stops)]
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return True


def _next_place(stops: list[QWidget], held: QWidget | None, by: int) -> int:
    here = held
    while here is not None and here not in stops:
        here = here.parentWidget()
    if here is not None:
        return stops.index(here) + by
    # A page or a column may hold the focus as a whole. Tab then goes into it.
    first = next((at for at, stop in enumerate(stops) if held and held.isAncestorOf(stop)), 0)
    return first + min(by, 0)
