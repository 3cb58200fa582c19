"""Where the player writes in the journal."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame

from veilkeeper.story.notes import Note
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import TextBox
from veilkeeper_qt.widgets.labels import tip
from veilkeeper_qt.widgets.layout import row


class NoteBox(QFrame):
    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__()
        self._bridge = desk.bridge
        self.box = TextBox("Write a note…", size=15, name=name, most_lines=4, one_line=True)
        self.box.setAccessibleDescription("Enter adds the note. Shift+Enter starts a new line.")
        self.secret = QCheckBox("Secret")
        self.secret.setFont(theme.font(size=13))
        tip(self.secret, "A secret note is left out of everything that is shown to the players.")
        self._add = Button("Add", self._write)
        self._add.setAccessibleName("Add the note")
        layout = row((self.box, 1), self.secret, self._add, gap=6)
        for control in (self.secret, self._add):
            layout.setAlignment(control, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        self.box.entered.connect(self._write)

    def _write(self) -> None:
        text = self.box.text().strip()
        if text and self._bridge.perform(Note(text=text, secret=self.secret.isChecked())):
            self.box.set_text("")
        self.box.setFocus()
