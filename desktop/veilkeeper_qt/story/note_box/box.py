"""The one box: prose, questions for the oracle, table draws, threads and scenes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame

from veilkeeper.core.editing.moves import Move
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened
from veilkeeper.story.journal.notes import Note
from veilkeeper.story.journal.oracle import DrawWords, RollDice
from veilkeeper.story.journal.twists import RollForTwist
from veilkeeper.story.random_tables.drawing import DrawFromTable
from veilkeeper.story.random_tables.rows import dice_of, tables_of
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.scene import setting
from veilkeeper.story.world.threads import AdvanceThread, CloseThread, OpenThread
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.note_box.editor import MARKS, BoxEditor, FocusReturn, Purpose, read_line
from veilkeeper_qt.story.note_box.options import (
    WORDS,
    Asking,
    Options,
    draws,
    free_dice,
    name_and_faces,
    scene_from,
    threads,
)
from veilkeeper_qt.story.random_tables.keeping import KEEP_KEY, latest_draw
from veilkeeper_qt.story.unsent import BoxDraft, Unsent
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.keyboard.key_names import key_hint
from veilkeeper_qt.widgets.labels import Label, tip
from veilkeeper_qt.widgets.layout import Flow, column, row

_PURPOSES: dict[Purpose, tuple[str, str]] = {
    "ask": ("Ask", "Ask the oracle a question"),
    "draw": ("Draw or roll", "Draw words, draw from a random table, or roll dice"),
    "thread": ("Thread", "Open, advance or close a thread"),
    "scene": ("Scene", "Begin a scene"),
}
_SENDING: dict[Purpose, tuple[str, str, str]] = {
    # The button's word and its full name, and the line of help.
    "write": ("Add", "Add the note", ""),
    "ask": ("Ask", "Ask the oracle", "Ask the app’s oracle for a yes or a no. Up and Down set the odds."),
    "draw": ("Draw", "Draw", "Type part of a name, choose with Up and Down, or type dice such as d20."),
    "thread": ("Open", "Open the thread", "Write an open question, or press Down for an earlier one."),
    "scene": (
        "Begin",
        "Begin the scene",
        "Give it a title. Names in it, or after a semicolon, say where it is and who is there.",
    ),
}
_REAL_DICE = "To use real dice, add what they show, such as 4 2."
_ADVANCING = ("Advance", "Advance the thread", "Write what happened. Ctrl+Enter closes the thread.")


class NoteBox(QFrame):
    """Every box of a session shows the same draft."""

    def __init__(self, session: Session, name: str, *, roomy: bool = False) -> None:
        super().__init__()
        self._session, self._roomy = session, roomy
        self._draft, self._copying = BoxDraft.of(session), False
        self.box, self.asking, self.options = BoxEditor(session, name, roomy=roomy), Asking(), Options()
        self.help = Label(size=12, tone="quiet", wrap=True)
        self.secret = QCheckBox("Secret")
        self.secret.setFont(theme.font(size=13))
        tip(self.secret, "What is secret is left out of everything that is shown to the players.")
        self._send_button, self._other_button = Button("", self._send), Button("", self._send_otherwise)
        naming = self._hint("@ Name", self.box.begin_name, "Complete a name, or make a new one", "type @")
        hints = Flow(naming, *map(self._purpose_button, _PURPOSES), gap=8 if roomy else 0, line_gap=0)
        buttons = self._other_button, self._send_button
        line = row((self.box, 1), *(() if roomy else buttons[::-1]), gap=6)
        foot = row((hints, 1), self.secret, *(buttons if roomy else ()))
        parts = self.help, self.asking, self.options, self.box.attached, line, foot
        self.setLayout(column(*parts, gap=4, margins=(0, 4, 0, 0)))

        self._show_draft()
        self._draft.changed.connect(self._show_draft)
        for edited in (self.box.textChanged, self.box.attached.changed, self.secret.toggled):
            edited.connect(self._keep_draft)
        self.box.naming.secret = self.secret.isChecked
        FocusReturn(session, self.box)
        self._offer()
        self.box.textChanged.connect(self._offer)
        self.box.entered.connect(self._send)
        self.box.entered_otherwise.connect(self._send_otherwise)
        self.box.stepped.connect(self._step)
        self.asking.faces.returnPressed.connect(self._send)
        self.asking.likelihood.picked.connect(self._take_keyboard)
        self.options.currentRowChanged.connect(self._explain)
        self.options.clicked.connect(self._take_keyboard)
        self.options.doubleClicked.connect(self._send)
        self._session.bridge.changed.connect(self._follow)

    def begin_with(self, letter: str) -> None:
        """Takes the keyboard, and a letter that was typed elsewhere."""
        self.box.setFocus()
        self.box.insertPlainText(letter)

    def _purpose_button(self, purpose: Purpose) -> Button:
        word, meaning = _PURPOSES[purpose]
        label = f"{MARKS[purpose]} {word if self._roomy else word.split()[0]}"
        how = f"begin the line with {MARKS[purpose]} and a space"
        return self._hint(label, partial(self._turn_to, purpose), meaning, how)

    def _hint(self, label: str, act: Callable[[], object], meaning: str, how: str) -> Button:
        button = Button(label, act, "quiet")
        button.setFont(theme.font(size=13 if self._roomy else 12))
        button.setStyleSheet(f"padding: {theme.px(3)}px {theme.px(3)}px;")  # They must fit beside large text.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Its mark is its key.
        button.setAccessibleName(meaning)
        tip(button, f"{meaning}: {how}.\nThis is the app’s own tool, not one of the game’s rules.")
        return button

    def _keep_draft(self) -> None:
        if not self._copying:
            self._draft.keep(Unsent(self.box.text(), self.secret.isChecked(), self.box.attached.ids()))

    def _show_draft(self) -> None:
        (text, secret, pictures), held = self._draft.now, self.box.text()
        self._copying = True
        if text != held:
            if not (held and text.startswith(held)):  # After most keys it does, and then little is laid out again.
                self.box.set_text(held := text)
            self.box.moveCursor(self.box.textCursor().MoveOperation.End)
            self.box.insertPlainText(text[len(held) :])
        self.secret.setChecked(secret)
        if pictures != self.box.attached.ids():
            self.box.attached.set_ids(pictures, unsent=True)
        self._copying = False

    def _turn_to(self, purpose: Purpose) -> None:
        self.box.turn_to("write" if read_line(self.box.text())[0] == purpose else purpose)

    def _step(self, by: int) -> None:
        (self.asking if read_line(self.box.text())[0] == "ask" else self.options).step(by)

    def _offer(self) -> None:
        (purpose, words), state = read_line(self.box.text()), self._session.state
        self.box.marked = purpose == "write"
        if purpose == "draw" and not free_dice(words):
            self.options.offer(draws(state, name_and_faces(state, words)[0]))
        else:
            self.options.offer(threads(state) if purpose == "thread" else [])
        self.options.setVisible(self.options.count() > 0)
        self.asking.setVisible(purpose == "ask")
        self._explain()

    def _explain(self) -> None:
        purpose, words = read_line(self.box.text())
        advancing = purpose == "thread" and bool(self.options.chosen())
        label, name, hint = _ADVANCING if advancing else _SENDING[purpose]
        if purpose == "write" and words.endswith(("?", "？")):
            hint = "Enter writes this down. Ctrl+Enter asks the oracle."
        elif purpose == "write" and not words and latest_draw(self._session, 1):
            hint = f"{KEEP_KEY} keeps that draw as a person or a place."
        elif purpose == "scene" and words:
            scene = scene_from(state := self._session.state, words)
            where = setting([state.need(Person, each) for each in (scene.place, *scene.present) if each])
            hint = f"{where or hint} Ctrl+Enter also tests it for a twist."
        elif purpose == "draw" and free_dice(words):
            label, name, hint = "Roll", "Roll the dice", _REAL_DICE
        elif purpose == "draw" and self.options.chosen() is None:
            hint = "No table has that name. Escape keeps the words as prose."
        elif purpose == "draw" and words and self.options.chosen() != WORDS:
            faces = name_and_faces(self._session.state, words)[1]
            hint = f"Your real dice show {shortened(faces)}." if faces else _REAL_DICE
        self._send_button.set_label(label)
        self._send_button.setAccessibleName(name)
        other = ("Close", "Close the thread") if advancing else ("Test", "Begin the scene, and test it for a twist")
        self._other_button.set_label("Test for a twist" if self._roomy and not advancing else other[0])
        self._other_button.setAccessibleName(other[1])
        self._other_button.setVisible(advancing or purpose == "scene")
        self.help.say(key_hint(hint))

    def _move(self) -> Move | None:
        (purpose, words), secret, chosen = read_line(self.box.text()), self.secret.isChecked(), self.options.chosen()
        if purpose == "ask":
            return self.asking.question(words, secret)
        if purpose == "draw" and (dice := free_dice(words)):
            return RollDice(dice=dice[0].name, faces=dice[0].read_faces(dice[1]), secret=secret)
        if purpose == "draw":
            return None if chosen is None else self._draw(chosen, words, secret)
        if purpose == "thread" and chosen:
            return AdvanceThread(thread=chosen, note=words, secret=secret)
        if purpose == "write" and (words or self.box.attached.ids()):
            return Note(text=words, secret=secret, marked=True, handouts=self.box.attached.ids())
        if not words:
            return None
        if purpose == "thread":
            return OpenThread(name=words, secret=secret)
        if purpose == "scene" and secret:
            raise Refusal("Everyone sees a scene’s title. Untick Secret to begin it.")
        return scene_from(self._session.state, words)

    def _draw(self, chosen: str, words: str, secret: bool) -> Move:
        typed = name_and_faces(self._session.state, words)[1]
        if chosen != WORDS:
            table = next(each for each in tables_of(self._session.state) if each.id == chosen)
            return DrawFromTable(table=chosen, secret=secret, faces=dice_of(table).read_faces(typed))
        if typed:
            raise Refusal("Words are drawn without dice. Take the numbers away, or choose a table.")
        return DrawWords(secret=secret)

    def _send(self) -> None:
        self._session.attempt(lambda: self._play(self._move()))
        self._take_keyboard()

    def _send_otherwise(self) -> None:
        """Ctrl+Enter closes the chosen thread, tests a new scene for a twist, and puts prose to the oracle."""
        purpose, words = read_line(self.box.text())
        if purpose == "write":
            self.box.turn_to("ask")
        elif purpose == "thread" and (thread := self.options.chosen()):
            closing = CloseThread(thread=thread, note=words, secret=self.secret.isChecked())
            self._session.attempt(partial(self._play, closing))
        elif purpose == "scene" and words:
            if self._session.attempt(lambda: self._play(self._move())):
                self._session.bridge.perform(RollForTwist())
        else:
            self._send()
        self._take_keyboard()

    def _play(self, move: Move | None) -> None:
        if move:
            self._session.bridge.attempt(move)
            self.box.set_text("")
            if isinstance(move, Note):
                self.box.attached.set_ids(())
            self.asking.reset()

    def _take_keyboard(self) -> None:
        self.box.setFocus()

    def _follow(self) -> None:
        if self.box.text():
            self._offer()
        elif self.help.text() or latest_draw(self._session, 1):
            self._explain()
