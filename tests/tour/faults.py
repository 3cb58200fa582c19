"""What a screenshot would show to be cut off, and what the tour never came to."""

import importlib
import pkgutil

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QScrollArea, QTextEdit, QWidget

import veilkeeper_qt

_SLACK = 2
_LOOKS = 5
FLEETING = {"ReadingDialog"}
"""Dialogs that close by themselves."""


def clipped(shown):
    """A sentence for each thing in a window or dialog whose words do not fit the room that it was given."""
    for _ in range(_LOOKS):
        if not (found := _clipped_now(shown)):
            break
        QTest.qWait(20)  # Rows that fold are laid out again on a later turn of the event loop.
    return found


def _clipped_now(shown):
    room = shown.screen().size()
    found = [] if shown.size().boundedTo(room) == shown.size() else ["it is larger than the display"]
    for widget in shown.findChildren(QWidget):
        if widget.isVisible() and widget.window() is shown and (fault := _fault(widget)):
            found.append(f"{_called(widget)} {fault}")
    return found


def unvisited(visited):
    """A sentence for each of the app's dialogs that is not among those classes, or their bases."""
    for module in pkgutil.walk_packages(veilkeeper_qt.__path__, "veilkeeper_qt."):
        importlib.import_module(module.name)
    missed = {kind for kind in _kinds_of(QDialog) if not any(issubclass(seen, kind) for seen in visited)}
    names = (f"{kind.__module__}.{kind.__name__}" for kind in missed if kind.__name__ not in FLEETING)
    return [f"Nothing led to {name}." for name in sorted(names) if name.startswith("veilkeeper_qt.")]


def _kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


def _fault(widget):
    if isinstance(widget, QScrollArea):
        return "scrolls sideways" if widget.horizontalScrollBar().maximum() > _SLACK else ""
    if isinstance(widget, QTextEdit):
        bar = widget.verticalScrollBar()
        return "hides lines, with no scroll bar" if bar.maximum() > _SLACK and not bar.isVisible() else ""
    if not isinstance(widget, QLabel | QAbstractButton) or not widget.text():
        return ""
    width, height = _needed(widget)
    if widget.width() + _SLACK < width:
        return f"is {widget.width()} wide and needs {width}"
    if widget.height() + _SLACK < height:
        return f"is {widget.height()} high and needs {height}"
    return "sticks out of its card" if _sticks_out(widget) else ""


def _needed(widget):
    metrics = widget.fontMetrics()
    if isinstance(widget, QLabel) and type(widget).paintEvent is not QLabel.paintEvent:
        return 0, metrics.height()  # It paints itself, ending in … where it must.
    if isinstance(widget, QAbstractButton):
        return metrics.horizontalAdvance(widget.text().replace("&&", "&")), metrics.ascent()
    if widget.wordWrap():
        words = widget.text().replace("-", "- ").split()
        return max(map(metrics.horizontalAdvance, words), default=0), widget.heightForWidth(widget.width())
    return widget.minimumSizeHint().width(), metrics.height()


def _sticks_out(widget):
    """Up to the nearest part that scrolls or slides."""
    box = widget.rect()
    while (parent := widget.parentWidget()) and not widget.isWindow():
        if isinstance(parent.parentWidget(), QScrollArea) or type(parent.layout()).__name__ == "_Slide":
            break
        box.translate(widget.pos())
        if not parent.rect().adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK).contains(box):
            return True
        widget = parent
    return False


def _called(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else widget.accessibleName()
    return f"{type(widget).__name__} {words[:40]!r}"
