"""The dialog of any offer that asks for something first."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox

from veilkeeper.core.play.forms import Form, Link
from veilkeeper.core.play.offers import Offer
from veilkeeper_qt.play.form_view import FormView
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.editors import TextBox
from veilkeeper_qt.widgets.keyboard.focus import tab_stops
from veilkeeper_qt.widgets.labels import Label
from veilkeeper_qt.widgets.stepper import Stepper


class FormDialog(Dialog):
    """It follows the form as any seat fills it in, and closes if the offer goes."""

    def __init__(self, session: Session, actor: str, offer: Offer, width: int = 540) -> None:
        form = offer.then
        assert isinstance(form, Form)
        over = QApplication.activeModalWidget() or session.window
        super().__init__(over, form.title or offer.label, form.intro, main=form.verb, width=width)
        self.session, self.actor, self.key = session, actor, offer.key
        self.help_topic = offer.topic
        self._taking = False
        self.view, self.why_closed = FormView(session, roomy=True), Label(size=13, tone="accent", wrap=True)
        self.body.addWidget(self.view)
        self._bottom.insertWidget(0, self.why_closed)  # Beside the button, even where the body scrolls.
        self.body.addStretch(1)
        self.footer.insertWidget(0, self.view.footer, 100, Qt.AlignmentFlag.AlignVCenter)
        self.view.entered.connect(self.main_button.click)
        self.view.pressed.connect(self._press)
        self.rejected.connect(self._discard)
        session.changed.connect(self._follow_change)
        session.drafted.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        if self._taking:
            return
        if self.session.seat.offer(self.actor, self.key) is None:
            self.reject()
            return
        form = self.session.seat.form(self.actor, self.key)
        self.view.show_forms(self.actor, {self.key: form})
        self.main_button.set_label(form.verb)
        self.why_closed.say(closed := "" if form.unfinished else form.closed)
        self.main_button.close_for(closed)
        self.problem.say("")
        if self.isVisible():
            self.make_room()

    def _follow_change(self) -> None:
        """What a button led to, such as a new NPC, may be all that the form lacked."""
        was_closed = not self.main_button.isEnabled()
        self.refresh()
        if was_closed and self.main_button.isEnabled():
            self.main_button.setFocus()

    def open(self) -> None:
        """It opens on the first input. Ticks are mostly right as they are, so then it opens on the next step."""
        inputs = self.session.seat.form(self.actor, self.key).inputs.values()
        marked = [control for each in inputs if each.focused and (control := self.view.control(each.key))]
        stops = marked or tab_stops(self.view)
        if not stops or isinstance(stops[0], QCheckBox):
            stops = [self.main_button] if self.main_button.isEnabled() else [*tab_stops(self.view.footer), *stops]
        for first in stops[:1]:
            first.setFocus()
            if isinstance(first, Stepper | TextBox):
                first.selectAll()  # What is proposed can be typed over.
        super().open()

    def confirm(self) -> None:
        self._take("")

    def done(self, result: int) -> None:
        self._taking = True
        super().done(result)

    def _take(self, button: str) -> object:
        self.view.commit()
        self._taking = True
        try:
            return self.session.take(self.actor, self.key, self.view.unfit, button)
        except BaseException:
            self._taking = False
            self.why_closed.say("")
            raise

    def _press(self, _offer: str, button: str) -> None:
        self.attempt(partial(self._follow_button, button))

    def _follow_button(self, button: str) -> None:
        pressed = self.session.seat.form(self.actor, self.key).inputs[button]
        result = self._take(button)
        if isinstance(result, Link) and any(each.key == result.key for each in self.session.seat.rolls(result.actor)):
            self.reject()  # The roll is set up in the play column, which this dialog would block.
        elif result is None or pressed.stays or isinstance(result, Link):
            self._taking = False
            self.refresh()
            for box in map(self.view.control, pressed.resets):
                if isinstance(box, TextBox):
                    box.selectAll()
        else:
            self.accept()

    def _discard(self) -> None:
        self.session.seat.discard(self.actor, self.key)
