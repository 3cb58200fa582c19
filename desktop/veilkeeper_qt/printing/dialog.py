"""The Print dialog: choices on the left, and on the right the very PDF that is saved or printed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from veilkeeper.core.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, shortened
from veilkeeper.exchange.files import file_name, write_whole
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.printing.choices import Choices
from veilkeeper_qt.printing.errands import Errand
from veilkeeper_qt.printing.order import order_for
from veilkeeper_qt.printing.preview import Preview
from veilkeeper_qt.printing.printer import PrintRun, printer_for
from veilkeeper_qt.printing.progress import ProgressCard
from veilkeeper_qt.printing.proofs import Proof
from veilkeeper_qt.shell.files.pickers import Pickers
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.focus import step_focus
from veilkeeper_qt.widgets.labels import Label, tip
from veilkeeper_qt.widgets.layout import column, frame, row, rule, scrolled

_Use = Callable[[Proof], object]


class PrintDialog(QDialog):
    told = Signal(str)
    """Good news, for the window to show once this has closed."""

    def __init__(
        self, window: QWidget, settings: Settings, desk: Desk | None, game_id: str = "", *, blank: bool = False
    ) -> None:
        super().__init__(window)
        self.setWindowTitle("Print")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._campaign, self._pickers = desk.bridge.campaign if desk else None, Pickers(self, settings)
        self._title = ""
        self._proof: Proof | None = None
        self._waiting: _Use | None = None
        self._making, self._run = Errand(self), PrintRun(self)

        characters, selected = (desk.state.all(Character), desk.character_id) if desk else ([], "")
        game_id = game_id or (desk.state.game.id if desk else "")
        self.choices = Choices(settings, characters, selected, game_id, blank=blank)
        self.preview = Preview()
        self.progress = ProgressCard(self.preview, self._cancel)
        self.warning, self.problem = Label(size=13, tone="accent", wrap=True), Label(tone="danger", wrap=True)
        self._print = Button("Print…", lambda: self._with_proof(self._choose_printer))
        self._save = Button("Save PDF…", self._choose_file, "main")
        self._arrange()

        self.choices.changed.connect(self._make)
        for job in (self._making, self._run):
            job.advanced.connect(self.progress.advance)
        self._making.refused.connect(self._show_no_pages)
        self._run.refused.connect(self._end_run)
        self._run.finished.connect(self._report_printed)
        keys = {"PgUp": partial(self.preview.turn, -1), "PgDown": partial(self.preview.turn, 1)}
        for key, step in (keys | {"Ctrl+P": self._print.click, "Ctrl+S": self._save.click}).items():
            QShortcut(QKeySequence(key), self).activated.connect(step)
        self._make()

    @property
    def busy(self) -> bool:
        return self._making.busy or self._run.busy or self.preview.view.busy

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._save.click()
        elif event.key() == Qt.Key.Key_Escape and self.progress.isVisible():
            self._cancel()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward=forward)

    def done(self, result: int) -> None:
        self._making.stop()
        self._run.stop()
        self.preview.say("")
        super().done(result)

    def _arrange(self) -> None:
        heading = column(Label("Print", "display", 24), margins=(22, 14, 22, 0))
        buttons = row(Button("Close", self.reject), None, self._print, self._save)
        bottom = column(self.warning, self.problem, buttons, margins=(22, 0, 22, 14))
        side = frame(column(heading, (scrolled(self.choices), 1), bottom, gap=10), "panel")
        self.setLayout(row(side, rule(upright=True), (self.preview, 1), gap=0))
        size = QSize(theme.px(1100), theme.px(900)).boundedTo(self.screen().availableSize() - QSize(32, 64))
        side.setFixedWidth(min(theme.px(380), size.width() * 56 // 100))
        self.resize(size)
        self._save.setFocus()

    def _make(self) -> None:
        self._proof = self._waiting = None
        self.problem.say("")
        try:
            order = order_for(self.choices, self._campaign)
        except Refusal as refusal:
            self._making.stop()
            self._show_no_pages(refusal.reason)
            return
        self._title = order.title
        self._close_buttons("")
        if self.preview.view.proof is None:
            self._show_words("")
        self.progress.begin("Laying out")
        self._making.start(order.work, self._take)

    def _take(self, proof: Proof) -> None:
        self._proof, waiting, self._waiting = proof, self._waiting, None
        self._rest()
        self.preview.show_proof(proof)
        self.warning.say(shortened(warnings := " ".join(proof.warnings), 260))
        tip(self.warning, warnings)
        if waiting:
            waiting(proof)

    def _with_proof(self, use: _Use) -> None:
        """Now, or as soon as the pages are laid out."""
        if self._proof:
            use(self._proof)
            return
        if not self._making.busy:
            self._make()
        if self._making.busy:
            self._waiting = use
            self.choices.setEnabled(False)  # Another choice would drop the job without a word.

    def _cancel(self) -> None:
        if self._run.busy:
            self._run.stop()
            self._end_run("Cancelled. Pages that the printer already had may still come out.")
        else:
            self._making.stop()
            self._show_words("Cancelled. Change a choice, save or print to start again.")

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
        self._save.close_for(reason)

    def _choose_file(self) -> None:
        name = f"{file_name(self._title)}.pdf"
        self._pickers.save_file(
            "Save the PDF", "PDF (*.pdf)", name, lambda path: self._with_proof(partial(self._write, path))
        )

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
