"""The frame of a dialog that makes a document: choices on the left, and on the right the very pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from veilkeeper.core.words import shortened
from veilkeeper_qt import theme
from veilkeeper_qt.printing.errands import Errand
from veilkeeper_qt.printing.preview import Preview
from veilkeeper_qt.printing.progress import ProgressCard
from veilkeeper_qt.printing.proofs import Proof
from veilkeeper_qt.shell.files.pickers import Pickers
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.focus import step_focus
from veilkeeper_qt.widgets.labels import Label, tip
from veilkeeper_qt.widgets.layout import column, frame, row, rule, scrolled


class ProofDialog(QDialog):
    """A subclass makes its choices, calls `arrange`, and has `making` lay the pages out."""

    def __init__(self, window: QWidget, title: str, settings: Settings) -> None:
        super().__init__(window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.pickers, self.making = Pickers(self, settings), Errand(self)
        self.preview, self.views = Preview(), QStackedWidget()
        self.views.addWidget(self.preview)
        self.progress = ProgressCard(self.views, self.cancel)
        self.making.advanced.connect(self.progress.advance)
        self.warning, self.problem = Label(size=13, tone="accent", wrap=True), Label(tone="danger", wrap=True)
        self.save = Button("Save PDF…", self.choose_file, "main")
        self.bind("PgUp", partial(self.preview.turn, -1))
        self.bind("PgDown", partial(self.preview.turn, 1))
        self.bind("Ctrl+S", self.save.click)

    @property
    def busy(self) -> bool:
        return self.making.busy or self.preview.view.busy

    def choose_file(self) -> None:
        """What Save does."""
        raise NotImplementedError

    def cancel(self) -> None:
        """What the progress card's button does, and Escape while that shows."""
        self.reject()

    def bind(self, key: str, step: Callable[[], object]) -> None:
        QShortcut(QKeySequence(key), self).activated.connect(step)

    def arrange(self, choices: QWidget, *buttons: Button) -> None:
        heading = column(Label(self.windowTitle(), "display", 24), margins=(22, 14, 22, 0))
        footer = row(Button("Close", self.reject), None, *buttons, self.save)
        bottom = column(self.warning, self.problem, footer, margins=(22, 0, 22, 14))
        side = frame(column(heading, (scrolled(choices), 1), bottom, gap=10), "panel")
        self.setLayout(row(side, rule(upright=True), (self.views, 1), gap=0))
        size = QSize(theme.px(1100), theme.px(900)).boundedTo(self.screen().availableSize() - QSize(32, 64))
        side.setFixedWidth(min(theme.px(380), size.width() * 56 // 100))
        self.resize(size)
        self.progress.raise_()
        self.save.setFocus()

    def show_proof(self, proof: Proof) -> None:
        self.preview.show_proof(proof)
        self.warning.say(shortened(warnings := " ".join(proof.warnings), 260))
        tip(self.warning, warnings)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.save.click()
        elif event.key() == Qt.Key.Key_Escape and self.progress.isVisible():
            self.cancel()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward=forward)

    def done(self, result: int) -> None:
        self.making.stop()
        self.preview.say("")
        super().done(result)
