"""A block's or a row's actions: buttons, and a menu for the rest."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from veilkeeper.core.model.records import Waiting
from veilkeeper.core.sheet.blocks import Action
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import as_tooltip, literal, restyle
from veilkeeper_qt.widgets.layout import Flow, row


def why_closed(session: Session, action: Action) -> str:
    if action.offer and not action.closed:
        if (offer := session.seat.offer(action.actor, action.offer)) is None:
            return "That cannot be done just now."
        # While a roll waits, the button leads to it.
        return "" if offer.place == "roll" and session.state.get(Waiting, action.actor) else offer.closed
    return action.closed or (session.bridge.why_not(action.move) if action.move else "")


class ActionBar(QFrame):
    def __init__(
        self, session: Session, actions: Sequence[Action], subject: str, look: str = "", *, wraps: bool = False
    ) -> None:
        super().__init__()
        self._session, self._look, self._subject = session, look, subject
        self._actions: Sequence[Action] = actions
        buttons = [action for action in actions if action.place == "button"]
        self.buttons = [Button("", partial(self._take, index), look) for index in range(len(buttons))]
        widgets = list(self.buttons)
        self.more = Button("…", self._open_menu, "quiet") if len(buttons) < len(actions) else None
        if self.more:
            self.more.setFixedWidth(theme.px(26))
            widgets.append(self.more)
        self.setLayout(Flow(*widgets, gap=6) if wraps else row(*widgets, gap=4))
        if not wraps:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_actions(actions, subject)

    def show_actions(self, actions: Sequence[Action], subject: str = "") -> None:
        """`subject` tells one Roll from the next, for a screen reader and for Ctrl+K."""
        self._actions, self._subject = actions, subject or self._subject
        if self.more:
            self.more.setAccessibleName(f"More for {self._subject or 'this row'}")
        for button, action in zip(self.buttons, self._placed("button"), strict=False):
            button.set_label(action.label)
            button.setAccessibleName(f"{action.label} ({self._subject})" if self._subject else "")
            button.close_for(why_closed(self._session, action))

    def light(self, lit: bool) -> None:
        if self.buttons:
            restyle(self.buttons[0], "look", "main" if lit else self._look)

    def _placed(self, place: str) -> list[Action]:
        return [action for action in self._actions if action.place == place]

    def _take(self, index: int) -> None:
        self._session.act(self._placed("button")[index], self.buttons[index])

    def _open_menu(self) -> None:
        menu = QMenu(self.window())
        menu.setToolTipsVisible(True)
        for action in self._placed("menu"):
            entry = menu.addAction(literal(action.label), partial(self._session.act, action))
            if reason := why_closed(self._session, action):
                entry.setEnabled(False)
                entry.setToolTip(as_tooltip(reason))
        menu.aboutToHide.connect(menu.deleteLater)
        assert self.more
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
