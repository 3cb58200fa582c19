"""The chronicle's dialog: choices on the left, and on the right the very booklet or notes that are saved."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from veilkeeper.campaign import Campaign
from veilkeeper.core.model.journal import Entry, EntryFilter
from veilkeeper.core.model.records import Figure
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, shortened
from veilkeeper.exchange.chronicle_markdown import chronicle_markdown
from veilkeeper.exchange.files import file_name, is_vacant, unused_path, write_beside, write_folder
from veilkeeper.exchange.vault import vault_files
from veilkeeper.paper.options import PrintOptions
from veilkeeper.story.journal.chronicle import Acts, ChronicleScope, chronicle_of
from veilkeeper.story.world.handouts import Handout
from veilkeeper_qt.printing.background import Progress
from veilkeeper_qt.printing.document_dialog import DocumentDialog
from veilkeeper_qt.printing.paper_choices import LayoutSwitch, Ticks, paper_switch
from veilkeeper_qt.printing.rendered_pdf import RenderedPdf, make_booklet
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.widgets.buttons import Radios, Switch
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.files import announce_saved
from veilkeeper_qt.widgets.labels import Label, caption, remark, wrap_mode
from veilkeeper_qt.widgets.layout import column, frame, row

_FORMS = {
    ".pdf": ("PDF", "A booklet with a title page and contents."),
    ".md": ("Markdown", "One note for any editor, with its pictures beside it."),
    "vault": ("vault", "A vault of linked notes for chapters, people and threads."),
}
_TELLINGS = {
    "mechanics": ("With mechanics", "Every roll, price and draw, set apart from your prose."),
    "story": ("Story only", "Your prose, and beside it how things turned out."),
    "own": ("My own words", "Only the headings, your prose and its pictures."),
}
_MOST_SHOWN = 50_000
BATCH = 1000


def open_chronicle(session: Session, settings: Settings) -> "ChronicleDialog":
    session.bridge.settle()
    dialog = ChronicleDialog(session, settings)
    dialog.open()
    return dialog


class ChronicleDialog(DocumentDialog):
    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__(session.window, "Chronicle", settings)
        self._session = session
        campaign = session.bridge.campaign
        self._journal, self._state = JournalReading(campaign, self), campaign.state
        self._made, self.title = b"", f"{self._state.name} chronicle"
        self._files: dict[str, bytes] = {}
        """A vault's, or those that go beside a Markdown note."""

        self.form = Switch({".pdf": "PDF booklet", ".md": "Markdown", "vault": "Obsidian"})
        self.telling = Radios({key: title for key, (title, _) in _TELLINGS.items()})
        self.paper, self._ticks = paper_switch(settings), Ticks(settings, "portrait", "large_type", "ink_saving")
        self.form.set_value(".pdf")
        self.telling.set_value("mechanics")
        self.first, self.last, self._range_caption = Picker("From"), Picker("To"), caption("Acts")
        ends = row((self.first, 1), Label("to"), (self.last, 1))
        self._range = frame(column(self._range_caption, ends, gap=4))
        self._range.hide()
        self.secrets = QCheckBox("Include secrets")
        self._about_form, self._about_telling = remark(), remark()
        self.folding = LayoutSwitch(self.paper, {"full": "Whole pages", "booklet": "Folded in half"}, "full")
        self._on_paper = frame(column(column(caption("Paper"), self.paper, self.folding, gap=4), self._ticks, gap=10))
        self.source = QPlainTextEdit()
        self.source.setReadOnly(True)
        self.source.setAccessibleName("Preview")
        self._arrange()

        for switch in (self.form, self.telling, self.paper, self.folding):
            switch.switched.connect(self._make)
        self.secrets.toggled.connect(self._make)
        self._ticks.changed.connect(self._make)
        self.first.picked.connect(partial(self._keep_in_order, self.last))
        self.last.picked.connect(partial(self._keep_in_order, self.first))
        self._journal.ended.connect(self._offer_range)
        self.making.refused.connect(self._fail)
        self._make()

    @property
    def busy(self) -> bool:
        return self._journal.busy or super().busy

    def write(self, path: Path) -> None:
        """A vault that is given a folder with something in it gets a new one inside."""
        try:
            if self.form.value() == "vault":
                folder = path if is_vacant(path) else unused_path(path, file_name(self._state.name), "")
                write_folder(folder, self._files)
                announce_saved(self.main_window, folder, warnings=["In Obsidian, choose “Open folder as vault”."])
                self.accept()
                return
            if path.suffix.lower() == ".md":
                write_beside(path, self._files)
        except Refusal as refusal:
            self.problem.say(refusal.reason)
        else:
            self.write_out(path, self._made, self.form.value(), self._session.bridge.campaign)

    def choose_file(self) -> None:
        if (form := self.form.value()) == "vault":
            self.pickers.choose_folder("Choose where the vault goes", self.write)
        else:
            name = file_name(self.title) + form
            self.pickers.save_file("Save the chronicle", f"{_FORMS[form][0]} (*{form})", name, self.write)

    def done(self, result: int) -> None:
        self._journal.stop()
        super().done(result)

    def _arrange(self) -> None:
        choices = column(
            column(self.form, self._about_form, gap=6),
            column(caption("What it includes"), self.telling, self._about_telling, gap=4),
            self._range,
            column(self.secrets, remark("Secret entries and people, each marked as such."), gap=0),
            self._on_paper,
            None,
            gap=14,
            margins=(22, 0),
        )
        self.views.addWidget(frame(column(self.source, margins=(16, 16))))
        self.arrange(frame(choices))

    def _offer_range(self) -> None:
        acts = Acts(self._state, self._journal.entries)
        if len(acts.titles) > 1:
            for picker, end in ((self.first, min), (self.last, max)):
                picker.offer((number, shortened(title)) for number, title in sorted(acts.titles.items()))
                picker.set_value(end(acts.titles))
            self._range_caption.setText(capital(f"{acts.noun}s"))
            self._range.show()
        self._make()

    def _keep_in_order(self, other: Picker, picked: int) -> None:
        if self.first.value() > self.last.value():
            other.set_value(picked)
        self._make()

    def _make(self) -> None:
        form, telling = self.form.value(), self.telling.value()
        (name, about), booklet = _FORMS[form], form == ".pdf"
        scope = ChronicleScope(
            mechanics=telling == "mechanics",
            own_words=telling == "own",
            secrets=self.secrets.isChecked(),
            first=self.first.value(),
            last=self.last.value(),
        )
        options = PrintOptions(paper=self.paper.value(), layout=self.folding.value(), **self._ticks.values())
        self.grey = options.ink_saving
        self._about_form.setText(about)
        self._about_telling.setText(_TELLINGS[telling][1])
        self._on_paper.setVisible(booklet)
        self.print.setVisible(booklet)
        self.views.setCurrentIndex(0 if booklet else 1)
        self.save.setText(f"Save {name}…")
        self.close_buttons("The chronicle is still being laid out.")
        self.problem.say("")
        self.progress.begin("Reading the journal" if self._journal.busy else "Laying out")
        self.progress.raise_()
        if self._journal.error:
            self._fail(self._journal.error)
        if self._journal.error or self._journal.busy:
            return
        state, entries, pictures = self._state, self._journal.entries, self._journal.pictures

        def work(progress: Progress) -> RenderedPdf | tuple[str, dict[str, bytes]]:
            if form == "vault":
                files = vault_files(state, entries, scope, pictures.get)
                return _vault_preview(files), files
            told = chronicle_of(state, entries, scope)
            return (
                make_booklet(told, options, pictures, progress) if booklet else chronicle_markdown(told, pictures.get)
            )

        self.making.start(work, self._take)

    def _take(self, made: RenderedPdf | tuple[str, dict[str, bytes]]) -> None:
        self.progress.end()
        self.close_buttons("")
        if not self._made:
            self.save.setFocus()
        if isinstance(made, RenderedPdf):
            self._made, self._files = made.pdf, {}
            self.show_rendered(made)
        else:
            text, self._files = made
            self._made = text.encode()
            self.source.setWordWrapMode(wrap_mode(text[:_MOST_SHOWN]))
            self.source.setPlainText(text[:_MOST_SHOWN])
            self.warning.say("The preview shows the beginning. All of it is saved." * (len(text) > _MOST_SHOWN))

    def _fail(self, reason: str) -> None:
        self.progress.end()
        self.preview.say("")
        self.close_buttons(reason)
        self.problem.say(reason)


def _vault_preview(files: dict[str, bytes]) -> str:
    notes = (f"──── {path} ────\n\n{data.decode()}" for path, data in files.items() if path.endswith(".md"))
    return "\n\n".join(["\n".join(files), *notes])


class JournalReading(QObject):
    """Reads entries and then pictures, a few at each turn of the event loop, since the file is this thread's alone."""

    ended = Signal()
    """All is read, or else `error` says why not."""

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self.entries: list[Entry] = []
        """Oldest first."""
        self.pictures: dict[str, bytes | None] = {}
        self.error = ""
        self._steps = self._read()
        self._turns = QTimer(self, interval=0)
        self._turns.timeout.connect(self._read_on)
        self._turns.start()

    @property
    def busy(self) -> bool:
        return self._turns.isActive()

    def stop(self) -> None:
        self._turns.stop()

    def _read(self) -> Iterator[bool]:
        while batch := self._campaign.entries(
            EntryFilter(after=self.entries[-1].id if self.entries else 0), most=BATCH
        ):
            self.entries += batch
            yield True
        state = self._campaign.state
        names = {name for each in state if isinstance(each, Figure) for name in (each.portrait, each.framed)}
        for name in filter(None, names | {each.picture for each in state.all(Handout)}):
            self.pictures[name] = self._campaign.picture(name)
            yield True

    def _read_on(self) -> None:
        try:
            if next(self._steps, False):
                return
        except Refusal as refusal:
            self.error = refusal.reason
        self.stop()
        self.ended.emit()
