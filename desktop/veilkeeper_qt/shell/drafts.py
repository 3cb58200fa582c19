"""What was typed or ticked but not yet sent, carried over when the window is built again."""

from collections import Counter

from PySide6.QtWidgets import QCheckBox, QWidget

from veilkeeper_qt.widgets.editors import LineBox, TextBox

Draft = QCheckBox | LineBox | TextBox
Address = tuple[str, ...]


def drafts_in(root: QWidget) -> dict[Address, str | bool]:
    return {at: box.isChecked() if isinstance(box, QCheckBox) else box.text() for at, box in _boxes(root).items()}


def put_back(root: QWidget, drafts: dict[Address, str | bool]) -> None:
    """Ticks go first, so that words meant to be secret are never public."""
    boxes = _boxes(root)
    for at, held in sorted(drafts.items(), key=lambda draft: isinstance(draft[1], str)):
        box = boxes.get(at)
        if isinstance(box, QCheckBox):
            box.setChecked(bool(held))
        elif box and held and not box.text():
            box.set_text(str(held))


def _boxes(root: QWidget) -> dict[Address, Draft]:
    """Only those that can be told apart. The rest are rows of saved fields, which fill themselves."""
    found = [(_address(box), box) for box in root.findChildren(QWidget) if isinstance(box, Draft)]
    counts = Counter(at for at, _ in found)
    return {at: box for at, box in found if counts[at] == 1}


def _address(box: Draft) -> Address:
    steps = [box.accessibleName(), box.text() if isinstance(box, QCheckBox) else ""]
    widget: QWidget | None = box
    while widget:
        steps.append(type(widget).__name__)
        widget = widget.parentWidget()
    return tuple(steps)
