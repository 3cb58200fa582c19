"""Choosing what to print."""

from pathlib import Path

from veilkeeper.core.records import Character
from veilkeeper.exchange.exporting import export
from veilkeeper.exchange.files import file_name
from veilkeeper.paper.options import PrintOptions, usual_paper
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.shell.pickers import Pickers
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.labels import caption
from veilkeeper_qt.widgets.layout import column, row


class PrintDialog(Dialog):
    def __init__(self, desk: Desk, settings: Settings, pickers: Pickers) -> None:
        super().__init__(desk.window, "Print", "Secret notes are never printed.", main="Save PDF…")
        self._desk, self._settings, self._pickers = desk, settings, pickers
        characters = desk.state.all(Character)
        self._who = Picker("Who", [*((each.id, each.name) for each in characters), (None, "Everyone")])
        self._who.set_value(desk.character_id)
        self._paper = Picker("Paper", [("a4", "A4"), ("letter", "Letter")])
        self._paper.set_value(settings.now.paper or usual_paper())
        self.body.addLayout(row((column(caption("Who"), self._who), 2), (column(caption("Paper"), self._paper), 1)))
        self.main_button.close_for("" if characters else "There is no character to print yet.")

    def confirm(self) -> None:
        desk, options = self._desk, PrintOptions(paper=self._paper.value())
        character = desk.state.get(Character, self._who.value() or "")
        self._settings.change(paper=options.paper)

        def write(path: Path) -> None:
            desk.bridge.settle()
            if desk.attempt(lambda: export(desk.bridge.campaign, path, [character.id] if character else None, options)):
                desk.told.emit(f"Saved {path}")

        name = file_name(character.name if character else desk.state.name)
        self._pickers.save_file("Save the PDF", "PDF (*.pdf)", f"{name}.pdf", write)
