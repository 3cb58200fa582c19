"""The frame of a page in the middle of the window."""

from PySide6.QtWidgets import QScrollArea

from veilkeeper_qt.widgets.labels import Label, remark
from veilkeeper_qt.widgets.layout import Item, column, frame, scrolled


def page(title: str, intro: str, *items: Item) -> QScrollArea:
    heading = column(Label(title, "display", 28, wrap=True), *([remark(intro)] if intro else []), gap=0)
    return scrolled(frame(column(heading, *items, None, gap=10, margins=(20, 14))))
