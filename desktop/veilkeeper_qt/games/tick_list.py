"""Choosing who takes part."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from veilkeeper.core.records import Figure
from veilkeeper.core.words import shortened
from veilkeeper_qt.widgets.labels import literal, remark
from veilkeeper_qt.widgets.layout import Flow, clear, column


class TickList(QFrame):
    """A tick box for each figure. Newcomers start ticked, unless there is something to say against them."""

    changed = Signal()

    def __init__(self, *, upright: bool = False) -> None:
        super().__init__()
        self._labels: dict[str, str] | None = None
        self._boxes: dict[str, QCheckBox] = {}
        self._list = column() if upright else Flow(gap=14)
        self.setLayout(self._list)

    def offer(self, figures: Iterable[Figure], against: Mapping[str, str] | None = None) -> None:
        against = against or {}
        labels = {
            each.id: f"{shortened(each.name, 16)} · {against[each.id]}"
            if each.id in against
            else shortened(each.name, 26)
            for each in figures
        }
        if labels == self._labels:
            return
        were = {each: box.isChecked() for each, box in self._boxes.items()}
        clear(self._list)
        self._labels, self._boxes = labels, {each: QCheckBox(literal(label)) for each, label in labels.items()}
        for each, box in self._boxes.items():
            box.setChecked(were.get(each, each not in against))
            box.toggled.connect(self.changed)
        for widget in self._boxes.values() or [remark("None yet.")]:
            self._list.addWidget(widget)
            widget.show()  # At once, so that a dialog's height counts it.

    def ticked(self) -> tuple[str, ...]:
        return tuple(each for each, box in self._boxes.items() if box.isChecked())
