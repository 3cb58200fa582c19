"""The chronicle's dialog: choices on the left, and on the right the very booklet or Markdown that is saved."""

from functools import partial
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QStackedWidget

from veilkeeper.core.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened
from veilkeeper.exchange.chronicle_markdown import chronicle_markdown
from veilkeeper.exchange.exporting import spare_campaign
from veilkeeper.exchange.files import file_name, write_whole
from veilkeeper.paper.options import Paper, PrintOptions, usual_paper
from veilkeeper.story.chronicle import Telling, chronicle_of
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk
from veilkeeper_qt.printing.choices import Switch
from veilkeeper_qt.printing.errands import Errand, Progress
from veilkeeper_qt.printing.preview import Preview
from veilkeeper_qt.printing.progress import ProgressCard
from veilkeeper_qt.printing.proofs import Proof, make_booklet
from veilkeeper_qt.shell.files.pickers import Pickers
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.story.journal.reading import JournalReading
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.focus import step_focus
from veilkeeper_qt.widgets.labels import Label, caption, remark
from veilkeeper_qt.widgets.layout import column, frame, row, rule, scrolled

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


class ChronicleDialog(QDialog):
    def __init__(self, desk: Desk, settings: Settings) -> None:
        super().__init__(desk.window)
        self.setWindowTitle("Chronicle")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._pickers, self._making = desk, Pickers(self, settings), Errand(self)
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
        self.preview, self.source, self._views = Preview(), QPlainTextEdit(), QStackedWidget()
        self.source.setReadOnly(True)
        self.source.setAccessibleName("Preview")
        self.warning, self.problem = Label(size=13, tone="accent", wrap=True), Label(tone="danger", wrap=True)
        self.save = Button("Save…", self._choose_file, "main")
        self._arrange()
        self.progress = ProgressCard(self._views, self.reject)

        for switch in (self.form, self.mechanics, self.paper):
            switch.switched.connect(self._make)
        for tick in (self.secrets, self.large_type, self.ink_saving):
            tick.toggled.connect(self._make)
        self._journal.ended.connect(self._make)
        self._making.advanced.connect(self.progress.advance)
        self._making.refused.connect(self._fail)
        keys = {"PgUp": partial(self.preview.turn, -1), "PgDown": partial(self.preview.turn, 1)}
        for key, step in (keys | {"Ctrl+S": self.save.click}).items():
            QShortcut(QKeySequence(key), self).activated.connect(step)
        self._make()

    @property
    def busy(self) -> bool:
        return self._journal.busy or self._making.busy or self.preview.view.busy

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.save.click()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward=forward)

    def done(self, result: int) -> None:
        self._journal.stop()
        self._making.stop()
        self.preview.say("")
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
        heading = column(Label("Chronicle", "display", 24), margins=(22, 14, 22, 0))
        buttons = row(Button("Close", self.reject), None, self.save)
        bottom = column(self.warning, self.problem, buttons, margins=(22, 0, 22, 14))
        side = frame(column(heading, (scrolled(frame(choices)), 1), bottom, gap=10), "panel")
        self._views.addWidget(self.preview)
        self._views.addWidget(frame(column(self.source, margins=(16, 16))))
        self.setLayout(row(side, rule(upright=True), (self._views, 1), gap=0))
        size = QSize(theme.px(1100), theme.px(900)).boundedTo(self.screen().availableSize() - QSize(32, 64))
        side.setFixedWidth(min(theme.px(380), size.width() * 56 // 100))
        self.resize(size)

    def _make(self) -> None:
        (name, about), booklet = _FORMS[self.form.value()], self.form.value() == ".pdf"
        telling = Telling(mechanics=self.mechanics.value(), secrets=self.secrets.isChecked())
        options = PrintOptions(
            paper=self.paper.value(), large_type=self.large_type.isChecked(), ink_saving=self.ink_saving.isChecked()
        )
        self._about_form.setText(about)
        self._about_telling.setText(_TELLINGS[telling.mechanics])
        self._on_paper.setVisible(booklet)
        self._views.setCurrentIndex(0 if booklet else 1)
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

        self._making.start(work, self._take)

    def _take(self, made: Proof | str) -> None:
        self.progress.end()
        self.save.close_for("")
        if not self._made:
            self.save.setFocus()
        if isinstance(made, Proof):
            self._made = made.pdf
            self.preview.show_proof(made)
            self.warning.say(shortened(" ".join(made.warnings), 260))
        else:
            self._made = made.encode()
            self.source.setPlainText(made[:_MOST_SHOWN])
            self.warning.say("The preview shows the beginning. The file holds all." * (len(made) > _MOST_SHOWN))

    def _fail(self, reason: str) -> None:
        self.progress.end()
        self.save.close_for(reason)
        self.problem.say(reason)

    def _choose_file(self) -> None:
        suffix = self.form.value()
        name = f"{file_name(f'{self._state.name} chronicle')}{suffix}"
        self._pickers.save_file("Save the chronicle", f"{_FORMS[suffix][0]} (*{suffix})", name, self.write)
