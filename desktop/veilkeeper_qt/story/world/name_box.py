"""A box in which one of the world's things is chosen by typing part of its name."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter

from veilkeeper.core.model.records import Record
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.search import folded
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.links.summary import kind_word
from veilkeeper_qt.widgets.editors import LineBox


class NameBox(LineBox):
    """`take` says whether it took the record, and the box is emptied only then. Down lists all that is offered."""

    def __init__(
        self,
        session: Session,
        name: str,
        hint: str,
        offered: Callable[[], Iterable[Record]],
        take: Callable[[Record], object],
    ) -> None:
        super().__init__(hint, "fiction", 15, name)
        self._session, self._offered, self._take = session, offered, take
        self._records: dict[str, Record] = {}
        self._names = QStringListModel(self)
        self._completer: QCompleter | None = None
        self.setMinimumWidth(theme.px(90))
        self.textEdited.connect(self._suggest)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self._suggest()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._completer.popup() if self._completer else None
        listing = popup is not None and popup.isVisible()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if listing:
                event.ignore()  # The list answers it.
            else:
                self.enter()
        elif event.key() == Qt.Key.Key_Down and not listing:
            self._suggest()
        else:
            super().keyPressEvent(event)

    def enter(self) -> None:
        if (typed := self.text().strip()) and (fitting := self._fitting()):
            self._choose(fitting[0])
        elif typed:
            reason = f"Nothing that can go here is called “{typed}”. Add it to the World first, with New…"
            self._session.bridge.refused.emit(Refusal(reason))

    def _fitting(self) -> list[str]:
        """Those that begin with what is typed come first. Namesakes are numbered."""
        self._records = {}
        for record in self._offered():
            label, number = record.title, 1
            while label in self._records:
                number += 1
                label = f"{record.title} ({kind_word(record).lower()} {number})"
            self._records[label] = record
        typed = folded(self.text().strip())
        found = sorted(
            (not name.startswith(typed), name, each) for each in self._records if typed in (name := folded(each))
        )
        return [each for _, _, each in found]

    def _suggest(self) -> None:
        if self._completer is None:
            self._completer = QCompleter(self._names, self)
            self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
            self._completer.setWidget(self)
            self._completer.activated.connect(self._choose)
        self._names.setStringList(fitting := self._fitting())
        if popup := self._completer.popup():
            popup.setAccessibleName("Names")
            popup.setFont(self.font())
            if fitting:
                self._completer.complete()
                popup.setCurrentIndex(self._completer.completionModel().index(0, 0))
            else:
                popup.hide()

    def _choose(self, label: str) -> None:
        self.setText("" if self._take(self._records[label]) else label)
