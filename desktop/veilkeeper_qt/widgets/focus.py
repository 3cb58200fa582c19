"""Tab follows the layout. Qt would visit widgets in the order that they were made, and sheets are made piecemeal."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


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
