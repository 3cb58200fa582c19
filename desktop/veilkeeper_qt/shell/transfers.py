"""Files in and out, from the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from veilkeeper.core import limits
from veilkeeper.core.reading import quoted
from veilkeeper.core.records import Character, Key
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.exchange.files import file_name, read_bytes
from veilkeeper.story.arrival import AlreadyThere, Clash, ImportCharacters
from veilkeeper.story.world import SetPicture
from veilkeeper_qt.desk import SHEET, Desk
from veilkeeper_qt.shell.pickers import Pickers
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.labels import Label, remark

_KINDS = {".json": "Veilkeeper JSON (*.json)", ".csv": "Spreadsheet (*.csv)"}
_WORTH_A_LOOK = "Some of it is worth a look. Undo takes the whole import back."
_WARNINGS_SHOWN = 50


class Transfers:
    def __init__(self, desk: Desk, pickers: Pickers) -> None:
        self._desk, self._pickers = desk, pickers

    def choose_portrait(self) -> None:
        self.choose_picture((Character.KIND, self._desk.character_id))

    def choose_picture(self, key: Key) -> None:
        def use(paths: list[Path]) -> None:
            picture = read_bytes(paths[0], limits.PICTURE_BYTES)
            self._desk.bridge.attempt(SetPicture(path=key, picture=picture))

        kinds = "Pictures (*.png *.jpg *.jpeg *.webp)"
        self._pickers.open_files("Choose a picture", kinds, lambda paths: self._desk.attempt(partial(use, paths)))

    def choose_imports(self) -> None:
        kinds = "Sheets, characters and tables (*.pdf *.json *.txt *.md *.csv *.tsv *.db);;All files (*)"
        self._pickers.open_files("Import characters or tables", kinds, self.bring_in, several=True)

    def bring_in(self, paths: Sequence[Path]) -> None:
        from veilkeeper.exchange.importing import import_move
        from veilkeeper_qt.printing.returning import ReturnDialog, receipts_of

        def read() -> None:
            bridge = self._desk.bridge
            move = import_move(bridge.game, paths)
            bridge.settle()
            bridge.look_for_news()
            receipts = receipts_of(bridge.shown, move)[0] if any(each.paper for each in move.arrivals) else []
            if any(receipt.fate == "merged" for receipt in receipts):
                ReturnDialog(self._desk.window, bridge.shown, move, self._take_in).open()
            else:
                self._take_in(move)

        self._desk.attempt(read)

    def _take_in(self, move: ImportCharacters) -> None:
        bridge = self._desk.bridge
        try:
            outcome = bridge.attempt(move)
        except AlreadyThere:
            self._ask_about_clash(move)
        except Refusal as refusal:
            bridge.refused.emit(refusal)
        else:
            self._desk.go(SHEET if move.arrivals else "tables")
            if move.tables:
                self._tell_of_tables(move, outcome.warnings)
            else:
                news = "Imported." if outcome.entries else "Nothing changed."
                self._desk.told.emit(" ".join(outcome.warnings) or news)

    def _tell_of_tables(self, move: ImportCharacters, warnings: Sequence[str]) -> None:
        what = quoted(move.tables[0].name) if len(move.tables) == 1 else count(len(move.tables), "table")
        if not warnings:
            self._desk.told.emit(f"Imported {what}.")
            return
        self._warn(f"Imported {what}", _WORTH_A_LOOK, warnings)

    def _warn(self, title: str, intro: str, warnings: Sequence[str]) -> None:
        # Lines to look up in a file must stay on the screen for longer than a notice does.
        dialog = Dialog(self._desk.window, title, intro, cancel="Close", width=640)
        for warning in warnings[:_WARNINGS_SHOWN]:
            dialog.body.addWidget(Label(warning, wrap=True))
        if len(warnings) > _WARNINGS_SHOWN:
            dialog.body.addWidget(remark(f"And {len(warnings) - _WARNINGS_SHOWN:,} more."))
        dialog.body.addStretch(1)
        dialog.open()

    def export_character(self) -> None:
        if character := self._desk.character(Character):
            self._export("Export the character", character.name, [character.id])

    def export_campaign(self) -> None:
        self._export("Export the campaign", self._desk.state.name, None)

    def export_party(self) -> None:
        self._export("Export the party", self._desk.state.name, None, ".csv")

    def _export(self, title: str, name: str, character_ids: list[str] | None, suffix: str = ".json") -> None:
        from veilkeeper.exchange.exporting import export

        def write(path: Path) -> None:
            self._desk.bridge.settle()
            if warnings := export(self._desk.bridge.campaign, path, character_ids):
                self._warn(f"Saved {path.name}", "", warnings)
            else:
                self._desk.told.emit(f"Saved {path}")

        suggested = file_name(name) + suffix
        self._pickers.save_file(title, _KINDS[suffix], suggested, lambda path: self._desk.attempt(partial(write, path)))

    def _ask_about_clash(self, move: ImportCharacters) -> None:
        dialog = Dialog(self._desk.window, "Already here", "This campaign already has a character from that file.")
        choices: tuple[tuple[Clash, str, str], ...] = (
            ("replace", "Replace", "The file's version takes the place of the one here. Undo brings it back."),
            ("copy", "Keep both", "The file's version joins as a character of its own."),
        )
        for clash, title, detail in choices:
            button = ChoiceButton(title, partial(self._take_in, move.but(clash=clash)), detail)
            button.clicked.connect(dialog.accept)
            dialog.body.addWidget(button)
        dialog.open()
