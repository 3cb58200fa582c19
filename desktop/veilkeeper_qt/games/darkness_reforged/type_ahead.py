"""Words begun while a button has the focus, where each space would press it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from veilkeeper_qt.widgets.editors import LineBox

_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def type_ahead(key: QKeyEvent, box: LineBox) -> bool:
    """Carries a letter, and the focus, to the end of the box. Any other key is left alone."""
    if not key.text().isalpha() or key.modifiers() & _COMMANDS:
        return False
    box.setFocus()
    box.end(False)
    box.keyPressEvent(key)
    return True
