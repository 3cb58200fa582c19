"""The chronicle's dialog: choices on the left, and on the right the very booklet or Markdown that is saved."""

from functools import partial
from pathlib import Path
from typing import get_args

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from veilkeeper.core.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.chronicle_markdown import chronicle_markdown
from veilkeeper.exchange.exporting import spare_campaign
from veilkeeper.exchange.files import file_name, write_whole
from veilkeeper.paper.options import Paper, PrintOptions, usual_paper
from veilkeeper.story.chronicle import Telling, chronicle_of
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.printing.errands import Progress
from veilkeeper_qt.printing.proof_dialog import ProofDialog
from veilkeeper_qt.printing.proofs import Proof, make_booklet
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.story.journal.reading import JournalReading
from veilkeeper_qt.widgets.labels import caption, remark
from veilkeeper_qt.widgets.layout import column, frame
from veilkeeper_qt.widgets.switch import Switch

_FORMS = {
    ".pdf": ("PDF", "A booklet with a title page, the cast and contents."),
    ".md": ("Markdown", "One note for Obsidian, or for any editor."),
}
_TELLINGS = {
    True: "Every roll, price and draw, set apart from your prose.",
    False: "What was tried and how it turned out, with no dice.",
}
_MOST_SHOWN = 50_000


def open_chronicle(desk: Desk) -> "ChronicleDialog":
    desk.bridge.settle()
    # The window's own, since a second copy would overwrite what the window saves.
    dialog = ChronicleDialog(desk, getattr(desk.window, "settings", None) or Settings())
    dialog.open()
    return dialog


class ChronicleDialog(ProofDialog):
    def __init__(self, desk: Desk, settings: Settings) -> None:
        super().__init__(desk.window, "Chronicle", settings)
        self._desk = desk
        campaign = desk.bridge.campaign
        self._journal, self._state = JournalReading(campaign, self), campaign.state
        faces = {each.portrait for each in self._state.all(Character) if each.portrait}
        self._portraits = {name: campaign.picture(name) for name in faces}
        self._made = b""

        self.form = Switch({".pdf": "PDF booklet", ".md": "Markdown"})
        self.mechanics = Switch({True: "With mechanics", False: "Story only"})
        self.paper = Switch({paper: paper.capitalize() for paper in get_args(Paper)})
        self.form.set_value(".pdf")
        self.mechanics.set_value(True)
        self.paper.set_value(settings.now.paper if settings.now.paper in self.paper.buttons else usual_paper())
        self.secrets = QCheckBox("Include secrets")
        self.large_type, self.ink_saving = QCheckBox("Large type"), QCheckBox("Save ink")
        self._about_form, self._about_telling = remark(), remark()
        self._on_paper = frame(column(caption("Paper"), self.paper, self.large_type, self.ink_saving, gap=4))
        self.source = QPlainTextEdit()
        self.source.setReadOnly(True)
        self.source.setAccessibleName("Preview")
        self._arrange()

        for switch in (self.form, self.mechanics, self.paper):
            switch.switched.connect(self._make)
        for tick in (self.secrets, self.large_type, self.ink_saving):
            tick.toggled.connect(self._make)
        self._journal.ended.connect(self._make)
        self.making.refused.connect(self._fail)
        self._make()

    @property
    def busy(self) -> bool:
        return self._journal.busy or super().busy

    def write(self, path: Path) -> None:
        suffix = self.form.value()
        try:
            spare_campaign(self._desk.bridge.campaign, path)
            if path.suffix.lower() != suffix:
                raise Refusal(f"The name must end in {suffix}, and {path.name} does not.")
            write_whole(path, self._made)
        except Refusal as refusal:
            self.problem.say(refusal.reason)
        else:
            self._desk.told.emit(f"Saved {path}")
            self.accept()

    def choose_file(self) -> None:
        suffix = self.form.value()
        name = f"{file_name(f'{self._state.name} chronicle')}{suffix}"
        self.pickers.save_file("Save the chronicle", f"{_FORMS[suffix][0]} (*{suffix})", name, self.write)

    def done(self, result: int) -> None:
        self._journal.stop()
        super().done(result)

    def _arrange(self) -> None:
        choices = column(
            column(self.form, self._about_form, gap=6),
            column(caption("Telling"), self.mechanics, self._about_telling, gap=4),
            column(self.secrets, remark("Secret entries and people, each marked as such."), gap=0),
            self._on_paper,
            None,
            gap=16,
            margins=(22, 0),
        )
        self.views.addWidget(frame(column(self.source, margins=(16, 16))))
        self.arrange(frame(choices))

    def _make(self) -> None:
        (name, about), booklet = _FORMS[self.form.value()], self.form.value() == ".pdf"
        telling = Telling(mechanics=self.mechanics.value(), secrets=self.secrets.isChecked())
        options = PrintOptions(
            paper=self.paper.value(), large_type=self.large_type.isChecked(), ink_saving=self.ink_saving.isChecked()
        )
        self._about_form.setText(about)
        self._about_telling.setText(_TELLINGS[telling.mechanics])
        self._on_paper.setVisible(booklet)
        self.views.setCurrentIndex(0 if booklet else 1)
        self.save.setText(f"Save {name}…")
        self.save.close_for("The chronicle is still being laid out.")
        self.problem.say("")
        self.progress.begin("Reading the journal" if self._journal.busy else "Laying out")
        self.progress.raise_()
        if self._journal.trouble:
            self._fail(self._journal.trouble)
        elif not self._journal.busy:
            self._lay_out(telling, options, booklet=booklet)

    def _lay_out(self, telling: Telling, options: PrintOptions, *, booklet: bool) -> None:
        told, portraits = partial(chronicle_of, self._state, self._journal.entries, telling), self._portraits

        def work(progress: Progress) -> Proof | str:
            return make_booklet(told(), options, portraits, progress) if booklet else chronicle_markdown(told())

        self.making.start(work, self._take)

    def _take(self, made: Proof | str) -> None:
        self.progress.end()
        self.save.close_for("")
        if not self._made:
            self.save.setFocus()
        if isinstance(made, Proof):
            self._made = made.pdf
            self.show_proof(made)
        else:
            self._made = made.encode()
            self.source.setPlainText(made[:_MOST_SHOWN])
            self.warning.say("The preview shows the beginning. The file holds all." * (len(made) > _MOST_SHOWN))

    def _fail(self, reason: str) -> None:
        self.progress.end()
        self.save.close_for(reason)
        self.problem.say(reason)
