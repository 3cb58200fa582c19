"""The Print dialog: choices on the left, and on the right the very PDF that is saved or printed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from veilkeeper.core.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.exchange.files import file_name, write_whole
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.printing.choices import Choices
from veilkeeper_qt.printing.order import order_for
from veilkeeper_qt.printing.printer import PrintRun, printer_for
from veilkeeper_qt.printing.proof_dialog import ProofDialog
from veilkeeper_qt.printing.proofs import Proof
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.widgets.buttons import Button

_Use = Callable[[Proof], object]


class PrintDialog(ProofDialog):
    told = Signal(str)
    """Good news, for the window to show once this has closed."""

    def __init__(
        self, window: QWidget, settings: Settings, desk: Desk | None, game_id: str = "", *, blank: bool = False
    ) -> None:
        super().__init__(window, "Print", settings)
        self._campaign = desk.bridge.campaign if desk else None
        self._title = ""
        self._proof: Proof | None = None
        self._waiting: _Use | None = None
        self._run = PrintRun(self)

        characters, selected = (desk.state.all(Character), desk.character_id) if desk else ([], "")
        game_id = game_id or (desk.state.game.id if desk else "")
        self.choices = Choices(settings, characters, selected, game_id, blank=blank)
        self._print = Button("Print…", lambda: self._with_proof(self._choose_printer))
        self.arrange(self.choices, self._print)

        self.choices.changed.connect(self._make)
        self._run.advanced.connect(self.progress.advance)
        self.making.refused.connect(self._show_no_pages)
        self._run.refused.connect(self._end_run)
        self._run.finished.connect(self._report_printed)
        self.bind("Ctrl+P", self._print.click)
        self._make()

    @property
    def busy(self) -> bool:
        return super().busy or self._run.busy

    def choose_file(self) -> None:
        name = f"{file_name(self._title)}.pdf"
        self.pickers.save_file(
            "Save the PDF", "PDF (*.pdf)", name, lambda path: self._with_proof(partial(self._write, path))
        )

    def cancel(self) -> None:
        if self._run.busy:
            self._run.stop()
            self._end_run("Cancelled. Pages that the printer already had may still come out.")
        else:
            self.making.stop()
            self._show_words("Cancelled. Change a choice, save or print to start again.")

    def done(self, result: int) -> None:
        self._run.stop()
        super().done(result)

    def _make(self) -> None:
        self._proof = self._waiting = None
        self.problem.say("")
        try:
            order = order_for(self.choices, self._campaign)
        except Refusal as refusal:
            self.making.stop()
            self._show_no_pages(refusal.reason)
            return
        self._title = order.title
        self._close_buttons("")
        if self.preview.view.proof is None:
            self._show_words("")
        self.progress.begin("Laying out")
        self.making.start(order.work, self._take)

    def _take(self, proof: Proof) -> None:
        self._proof, waiting, self._waiting = proof, self._waiting, None
        self._rest()
        self.show_proof(proof)
        if waiting:
            waiting(proof)

    def _with_proof(self, use: _Use) -> None:
        """Now, or as soon as the pages are laid out."""
        if self._proof:
            use(self._proof)
            return
        if not self.making.busy:
            self._make()
        if self.making.busy:
            self._waiting = use
            self.choices.setEnabled(False)  # Another choice would drop the job without a word.

    def _rest(self) -> None:
        self.progress.end()
        self.choices.setEnabled(True)

    def _show_words(self, words: str) -> None:
        self._rest()
        self.preview.say(words)
        self.warning.say("")

    def _show_no_pages(self, reason: str) -> None:
        self._show_words(reason)
        self._close_buttons(reason)

    def _close_buttons(self, reason: str) -> None:
        self._print.close_for(reason)
        self.save.close_for(reason)

    def _write(self, path: Path, proof: Proof) -> None:
        try:
            with suppress(OSError):
                if self._campaign and path.samefile(self._campaign.path):
                    raise Refusal(f"{path} is the campaign’s own file, which a PDF never replaces.")
            if path.suffix.lower() != ".pdf":
                raise Refusal(f"The name of a PDF must end in .pdf, and {path.name} does not.")
            write_whole(path, proof.pdf)
        except Refusal as refusal:
            self.problem.say(refusal.reason)
        else:
            self.told.emit(" ".join((f"Saved {path}{'.' if proof.warnings else ''}", *proof.warnings)))
            self.accept()

    def _choose_printer(self, proof: Proof) -> None:
        # Qt's dialog does not keep its printer alive.
        self.printer = printer_for(proof, file_name(self._title), grey=self.choices.options.ink_saving)
        dialog = QPrintDialog(self.printer, self)
        dialog.setMinMax(1, proof.pages)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintCurrentPage)
        dialog.finished.connect(partial(self._start_run, proof, self.printer))
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)  # PySide offers only QPrintDialog's other open, which wants a slot's name.

    def _start_run(self, proof: Proof, printer: QPrinter, answer: int) -> None:
        if answer == QDialog.DialogCode.Accepted:
            self.problem.say("")
            self.choices.setEnabled(False)
            self._close_buttons("The pages are on their way to the printer.")
            self.progress.begin("Printing")
            self._run.start(proof, printer, self.preview.view.page)

    def _end_run(self, reason: str) -> None:
        self._rest()
        self._close_buttons("")
        self.problem.say(reason)

    def _report_printed(self, pages: int) -> None:
        self.told.emit(f"Sent {count(pages, 'page')} to {self.printer.outputFileName() or 'the printer'}")
        self.accept()
