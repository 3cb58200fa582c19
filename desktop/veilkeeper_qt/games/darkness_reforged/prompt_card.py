"""Under the tray: what the stand-in GM has just said, to keep, draw again or rewrite."""

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QMouseEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from veilkeeper.core.words import sentence, shortened
from veilkeeper.games.darkness_reforged.rules.records import Prompt
from veilkeeper.games.darkness_reforged.rules.stand_in.prompts import (
    DiscardPrompt,
    KeepPrompt,
    RedrawPrompt,
    RewritePrompt,
    SwapName,
    of_keeping,
)
from veilkeeper.games.darkness_reforged.rules.stand_in.swapping import Named, named_in
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.announcer import announce
from veilkeeper_qt.widgets.autosave import Autosave
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import TextBox
from veilkeeper_qt.widgets.keyboard.focus import is_busy, scroll_to
from veilkeeper_qt.widgets.labels import Elided, remark, tip
from veilkeeper_qt.widgets.layout import column, frame, row


class PromptText(TextBox):
    """Its names are underlined, and a click picks one, except while the words are being rewritten."""

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__("What happens?", size=16, name="The stand-in GM’s prompt", one_line=True)
        self._names: list[tuple[QTextCursor, str]] = []
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click on a name leaves the number keys to the buttons.

    def mark(self, names: list[Named]) -> None:
        self._names, marks, text = [], [], self.text()
        for start, end, person in names:
            cursor = QTextCursor(self.document())
            for at, mode in ((start, cursor.MoveMode.MoveAnchor), (end, cursor.MoveMode.KeepAnchor)):
                cursor.setPosition(len(text[:at].encode("utf-16-le")) // 2, mode)
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setForeground(theme.colour("accent"))
            mark.format.setFontUnderline(True)
            marks.append(mark)
            self._names.append((cursor, person.name))
        self.setExtraSelections(marks)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        name = self._name_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if name else Qt.CursorShape.IBeamCursor)
        tip(self, name and "Click to swap this name for another")
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (name := self._name_at(event.position().toPoint())):
            self.picked.emit(name)
        else:
            self.setFocus()
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.hasFocus():
            super().mouseDoubleClickEvent(event)
        else:
            self.mousePressEvent(event)

    def _name_at(self, point: QPoint) -> str:
        at = self.document().documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        found = (name for each, name in self._names if each.selectionStart() <= at < each.selectionEnd())
        return "" if self.hasFocus() else next(found, "")


class PromptCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._bridge = session, session.bridge
        self._id = ""
        self.heading, self.effects = Elided("", "caption", tone="accent"), remark()
        self.text = PromptText()
        self.follows, self.hint = remark(), remark()
        self._typing = Autosave(self.text, session.bridge, self._write)
        self.keep = Button("1 Keep", lambda: self._answer(KeepPrompt), "main")
        again = Button("2 Draw again", lambda: self._answer(RedrawPrompt), "quiet", repeats=True)
        buttons = (
            (self.keep, "Keep", "Write it in the journal. Writing or rolling on keeps it too"),
            (again, "Draw again", "Take another in its place"),
            (Button("3 Rewrite", self._rewrite, "quiet"), "Rewrite", "Put it in your own words; Enter then keeps it"),
            (Button("4 Discard", lambda: self._answer(DiscardPrompt), "quiet"), "Discard", "Do without it"),
        )
        for number, (button, name, advice) in enumerate(buttons, 1):
            button.setAccessibleName(name)
            button.setFont(theme.font(size=12))
            button.setMinimumWidth(theme.px(40))
            tip(button, f"{advice} ({number})")
            shortcut = QShortcut(QKeySequence(str(number)), button)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)
        answers = row(*(button for button, *_ in buttons), gap=2)
        parts = self.heading, self.follows, self.text, self.hint, self.effects, answers
        card = frame(column(*parts, gap=6, margins=(10, 8)), "card")
        card.setProperty("lit", True)
        self.setLayout(column(card, margins=(0, 0, 0, 4)))
        # It has its place only once the column has been laid out again.
        self._placed = QTimer(self, singleShot=True, interval=50)
        self._placed.timeout.connect(self._come_into_view)
        self.text.textChanged.connect(self._typing.note_typing)
        self.text.picked.connect(self._swap)
        self.text.entered.connect(self.keep.click)

    def show_prompts(self, prompts: list[Prompt]) -> None:
        """Shows the first of those that wait, or hides when there is none."""
        self.setVisible(bool(prompts))
        if not prompts:
            self._id = ""
            return
        prompt, more = prompts[0], len(prompts) - 1
        fresh, self._id = prompt.id != self._id, prompt.id
        words = "Stand-in GM", prompt.heading, "secret" * prompt.secret, f"{more} more" if more else ""
        self.heading.setText(" · ".join(filter(None, words)))
        self.effects.say(of_keeping(self._session.state, prompt))
        self.follows.say(shortened(prompt.context, 160) if prompt.occasion == "failure" else "")
        self.hint.say(prompt.hint)
        if fresh or self._typing.may_show(prompt.text):
            if fresh or not (self.text.hasFocus() or prompt.text == self.text.text()):
                said = self.heading.text(), prompt.text, prompt.hint, self.effects.text()
                announce(self, " ".join(map(sentence, filter(None, said))))
            self._typing.forget()
            with QSignalBlocker(self.text):
                self.text.set_text(prompt.text)
        self.text.mark(named_in(self._session.state, self.text.text()))
        if fresh:
            self._placed.start()
            if self.window().focusWidget() is self.text or not is_busy(self):
                self.keep.setFocus()

    def _come_into_view(self) -> None:
        if self.isVisible():
            scroll_to(self)

    def _rewrite(self) -> None:
        self.text.setFocus()
        self.text.moveCursor(QTextCursor.MoveOperation.End)

    def _swap(self, name: str) -> None:
        self._typing.save()
        self._bridge.perform(SwapName(prompt=self._id, name=name))

    def _answer(self, kind: type[KeepPrompt | RedrawPrompt | DiscardPrompt]) -> None:
        self._typing.save()
        if kind is KeepPrompt and self._typing.unsaved:
            return  # What is on the card was refused, and the older words must not be kept in its place.
        self._typing.forget()
        self._bridge.perform(kind(prompt=self._id))

    def _write(self) -> bool:
        return not self._id or self._bridge.perform(RewritePrompt(prompt=self._id, text=self.text.text())) is not None
