"""The X-Card on the GM's screen."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QWidget

from veilkeeper.story.safety import X_CARD_WORDS
from veilkeeper_qt import theme
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import Label
from veilkeeper_qt.widgets.layout import column, row


class XCard(QDialog):
    """Lies over the window and any dialog of it, which wait underneath as they were."""

    def __init__(self, window: QWidget) -> None:
        dialogs = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
        super().__init__(dialogs[-1] if dialogs else window, Qt.WindowType.Dialog | Qt.WindowType.FramelessWindowHint)
        self.setWindowTitle("X-Card")
        self.setAccessibleDescription(X_CARD_WORDS)
        labels = (
            Label("X", "display", 110 / theme.chosen()[1], "danger"),
            Label("X-Card", "display", 36),
            Label(X_CARD_WORDS, "fiction", 22, wrap=True),
        )
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        carry_on = Button(key_hint("Carry on (F9)"), self.accept, "main")
        self.setLayout(column(None, *labels, 16, row(None, carry_on, None), None, margins=24))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()  # Not the button: someone may be typing, and their next space must not lift the card.
        self.resize(window.size())
        self.move(window.mapToGlobal(QPoint(0, 0)))
