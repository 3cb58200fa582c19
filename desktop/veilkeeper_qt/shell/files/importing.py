"""Characters and random tables, brought in from files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.exchange.importing import import_move
from veilkeeper.story.import_moves import AlreadyThere, Clash, ImportCharacters
from veilkeeper_qt.printing.background import BackgroundJob
from veilkeeper_qt.printing.progress import Bar
from veilkeeper_qt.printing.returning import ReturnDialog, receipts_of
from veilkeeper_qt.session.session import SHEET, Session
from veilkeeper_qt.widgets.buttons import ChoiceButton
from veilkeeper_qt.widgets.dialog import Dialog, show_warnings

_CHECK = "Check the points below. Undo takes the whole import back."
_WARNINGS_IN_A_NOTICE = 2
_AT_ONCE_BYTES = 200_000
"""Two or three fillable sheets. Less is read before a dialog could be seen."""


class Importer:
    def __init__(self, session: Session) -> None:
        self._session = session

    def bring_in(self, paths: Sequence[Path]) -> None:
        if sum(map(_size, paths)) > _AT_ONCE_BYTES:
            ReadingDialog(self._session, paths, self._receive).open()
        else:
            self._session.attempt(lambda: self._receive(import_move(self._session.bridge.game, paths)))

    def _receive(self, move: ImportCharacters) -> None:
        bridge = self._session.bridge
        bridge.settle()
        bridge.look_for_news()
        known = {character.id for character in bridge.shown.all(Character)}
        if any(each.paper and each.character.get("id") in known for each in move.arrivals):
            ReturnDialog(self._session.window, bridge.shown, move, self._merge).open()
        else:
            self._take_in(move)

    def _merge(self, move: ImportCharacters) -> None:
        """The player has just been shown the changes and the warnings, so a plain merge repeats neither."""
        receipts, _ = receipts_of(self._session.state, move)
        if move.tables or any(receipt.fate != "merged" for receipt in receipts):
            self._take_in(move)
        elif outcome := self._session.bridge.perform(move):
            if first := next((entry.character for entry in outcome.entries if entry.character), ""):
                self._session.select(first)
            self._session.go(SHEET)
            sheets = _some([f"{receipt.name}’s sheet" for receipt in receipts if receipt.amendments], "sheet")
            self._session.told.emit(f"Merged {sheets}. Undo takes it back." if sheets else "Nothing changed.")

    def _take_in(self, move: ImportCharacters) -> None:
        bridge = self._session.bridge
        before = {character.id for character in bridge.shown.all(Character)}
        try:
            outcome = bridge.attempt(move)
        except AlreadyThere:
            self._ask_about_clash(move)
            return
        except Refusal as refusal:
            bridge.refused.emit(refusal)
            return
        arrived = [each.id for each in bridge.shown.all(Character) if each.id not in before]
        arrived += [str(entry.character) for entry in outcome.entries if entry.character]
        if arrived:
            self._session.select(arrived[0])
        self._session.go(SHEET if move.arrivals else "tables")
        names = [bridge.shown.need(Character, each).name for each in dict.fromkeys(arrived)]
        what = [_some(names, "character"), _some([quoted(table.name) for table in move.tables], "table")]
        news = f"Imported {' and '.join(filter(None, what))}" if any(what) else "Nothing changed"
        if len(outcome.warnings) > (0 if move.tables else _WARNINGS_IN_A_NOTICE):
            show_warnings(self._session.window, news, _CHECK if any(what) else "", outcome.warnings)
        else:
            self._session.told.emit(" ".join((f"{news}.", *outcome.warnings)))

    def _ask_about_clash(self, move: ImportCharacters) -> None:
        dialog = Dialog(self._session.window, "Already here", "This campaign already has a character from that file.")
        choices: tuple[tuple[Clash, str, str], ...] = (
            ("replace", "Replace", "The file’s version takes the place of the one here. Undo brings it back."),
            ("copy", "Keep both", "The file’s version joins as a character of its own."),
        )
        for clash, title, detail in choices:
            button = ChoiceButton(title, partial(self._take_in, move.but(clash=clash)), detail)
            button.clicked.connect(dialog.accept)
            dialog.body.addWidget(button)
        dialog.open()


class ReadingDialog(Dialog):
    """Reads beside the window. Nothing has changed yet, so it can be cancelled."""

    def __init__(self, session: Session, paths: Sequence[Path], then: Callable[[ImportCharacters], object]) -> None:
        super().__init__(session.window, "Importing", f"Reading {count(len(paths), 'file')}…")
        self._session, self._then, self._bar, self._reading = session, then, Bar(), BackgroundJob(self)
        self.body.addWidget(self._bar)
        self._reading.advanced.connect(self._bar.advance)
        self._reading.refused.connect(self._show_refusal)
        self.finished.connect(self._reading.stop)
        game = session.bridge.game
        self._reading.start(lambda progress: import_move(game, paths, progress=progress), self._hand_on)

    def _hand_on(self, move: ImportCharacters) -> None:
        self.accept()
        self._session.attempt(partial(self._then, move))

    def _show_refusal(self, reason: str) -> None:
        self.reject()
        self._session.bridge.refused.emit(Refusal(reason))


def _some(names: Sequence[str], noun: str) -> str:
    return count(len(names), noun) if names[1:] else "".join(names)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except (OSError, ValueError):
        return 0  # Reading it will say why.
