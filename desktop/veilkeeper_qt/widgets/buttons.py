"""Buttons, choices that say what they cost, and groups of which one is chosen."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QFrame, QPushButton, QRadioButton, QSizePolicy

from veilkeeper_qt import theme
from veilkeeper_qt.widgets.labels import Label, caption, literal, remark, tip
from veilkeeper_qt.widgets.layout import Columns, clear, column, frame, row

B = TypeVar("B", bound=QAbstractButton)


class Button(QPushButton):
    """`look` is `main` for the one thing to do next, `quiet` for a small aside, or nothing.

    A double click presses it once, unless it `repeats`.
    """

    def __init__(
        self, text: str, clicked: Callable[[], object] | None = None, look: str = "", *, repeats: bool = False
    ) -> None:
        super().__init__(literal(text))
        self.setProperty("look", look)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._clicked, self._repeats = clicked, repeats
        self.clicked.connect(self._call)

    def set_label(self, text: str) -> None:
        self.setText(literal(text))

    def close_for(self, reason: str) -> None:
        """Disables the button and says why or, given no reason, enables it."""
        self.setEnabled(not reason)
        tip(self, reason)
        self.setAccessibleDescription(reason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.group() and self.isChecked():
                event.ignore()  # It is chosen already, so Enter is meant for the dialog.
            elif not event.isAutoRepeat():  # A key held down would run through one choice after another.
                self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats:
            super().mouseDoubleClickEvent(event)

    def _call(self) -> None:
        if self._clicked:
            self._clicked()


class ChoiceButton(Button):
    """A choice with its price under it and its key beside it. Closed, it stays in view and says why."""

    def __init__(
        self, title: str, clicked: Callable[[], object] | None = None, detail: str = "", key: str = ""
    ) -> None:
        super().__init__("", clicked, "choice")
        self.key = key
        self.title, self.detail = Label(title, "strong", wrap=True), remark()
        top = row((self.title, 1))
        if key:
            badge = frame(row(Label(key, size=11, tone="quiet"), margins=(5, 0)), "inset")
            top.addWidget(badge, 0, Qt.AlignmentFlag.AlignTop)
            badge.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._layout = column(top, self.detail, None, gap=1, margins=(12, 8))
        self.setLayout(self._layout)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.offer(detail)

    def offer(self, detail: str, closed: str = "", title: str = "") -> None:
        """`closed` is the reason that the choice cannot be taken, if any."""
        self.title.setText(title or self.title.text())
        self.title.set_tone("quiet" if closed else "plain")
        self.detail.say(closed or detail)
        self.setEnabled(not closed)
        self.setAccessibleName(self.title.text())
        self.setAccessibleDescription(closed or detail)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(90), self._layout.minimumSize().height())


class FigureButton(Button):
    def __init__(self, name: str, clicked: Callable[[], object]) -> None:
        super().__init__("", clicked, "quiet")
        self.figure, self.alarm = Label("", "display"), Label("", "caption", tone="danger")
        self._badge = frame(row(self.alarm, margins=(6, 0)), "alarm")
        self._badge.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._layout = row(caption(name), self.figure, self._badge, gap=7, margins=(6, 2))
        self._layout.setAlignment(self._badge, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(self._layout)
        self.setAccessibleName(name)

    def show_figure(self, number: int, tone: str, alarm: str = "") -> None:
        """`alarm` is a word or two that must not be missed."""
        self.figure.setText(str(number))
        self.figure.set_tone(tone)
        self.alarm.setText(alarm)
        self._badge.setVisible(bool(alarm))
        self.setAccessibleDescription(f"{number}, {alarm}" if alarm else str(number))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


Actions = Mapping[str, Callable[[], object]]


class ActionRow(QFrame):
    """Hidden while it is empty, since an empty row would narrow the column that it is in."""

    def __init__(self) -> None:
        super().__init__()
        self._row = row()
        self.setLayout(self._row)
        self.hide()

    def offer(self, actions: Actions) -> None:
        clear(self._row)
        for label, action in actions.items():
            self._row.addWidget(button := Button(label, action))
            button.show()
        self._row.addStretch(1)
        self.setVisible(bool(actions))


class _OneOf(QFrame, Generic[B]):
    switched = Signal()

    def __init__(self, buttons: Mapping[Any, B]) -> None:
        super().__init__()
        self.buttons = buttons
        group = QButtonGroup(self)
        for button in buttons.values():
            button.setCheckable(True)
            group.addButton(button)
        group.buttonToggled.connect(self._announce)

    def value(self) -> Any:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def set_value(self, value: Any) -> None:
        self.buttons[value].setChecked(True)

    def _announce(self, _button: QAbstractButton, checked: bool) -> None:
        if checked:
            self.switched.emit()


class Switch(_OneOf[Button]):
    """A row of titles, or several rows of so many `columns`."""

    def __init__(self, titles: dict[Any, str], columns: int = 0) -> None:
        super().__init__({value: Button(title) for value, title in titles.items()})
        cells, step = [(button, 1) for button in self.buttons.values()], columns or len(titles)
        self.setLayout(column(*(row(*cells[at : at + step], gap=6) for at in range(0, len(cells), step)), gap=6))


class Radios(_OneOf[QRadioButton]):
    """Two stand side by side, and more in a list."""

    def __init__(self, titles: dict[Any, str]) -> None:
        super().__init__({value: QRadioButton(literal(title)) for value, title in titles.items()})
        buttons = self.buttons.values()
        self.setLayout(column(*buttons, gap=4) if len(titles) > 2 else row(*buttons, None))


class CardSwitch(_OneOf[ChoiceButton]):
    """Cards, each with a title and a line about it. Unless `chosen` is among them, the first is chosen."""

    def __init__(self, cards: dict[Any, tuple[str, str]], chosen: Any = None) -> None:
        super().__init__({value: ChoiceButton(title, None, pitch) for value, (title, pitch) in cards.items()})
        self.setLayout(column(Columns(190, list(self.buttons.values()), gap=8, even=True)))
        self.set_value(chosen if chosen in cards else next(iter(cards)))
        self.setFocusProxy(self.buttons[self.value()])
