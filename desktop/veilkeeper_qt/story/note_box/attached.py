"""The pictures that go with prose while it is written. Each is a secret handout until its entry says otherwise."""

import os
from collections.abc import Iterable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFrame, QWidget

from veilkeeper.core.editing.edit_moves import Remove
from veilkeeper.story.world.handouts import AddHandout, Handout
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.dropped import local_files, picture_bytes
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.layout import Flow, column, frame, row


class Attached(QFrame):
    """A strip of small pictures, hidden while there are none."""

    changed = Signal()

    def __init__(self, session: Session, editor: QWidget) -> None:
        super().__init__(editor)  # Until a layout takes it.
        self._session = session
        self._ids: tuple[str, ...] = ()
        self._unsent: set[str] = set()
        self._shown: tuple[str, ...] = ()
        self._strip = QFrame()
        self._column = column(self._strip)
        self.setLayout(self._column)
        self.hide()
        session.changed.connect(self._show)

    def ids(self) -> tuple[str, ...]:
        """Without those that Undo has taken away. Redo brings them back."""
        return tuple(each for each in self._ids if self._session.state.get(Handout, each))

    def set_ids(self, ids: Iterable[str], *, unsent: bool = False) -> None:
        self._ids = tuple(ids)
        self._unsent = set(self._ids if unsent else ())
        self._show()

    def take(self, data: QMimeData) -> None:
        sources: list[Path | QImage] = [*local_files(data)] or [QImage(data.imageData())]
        for source in sources:
            self._session.attempt(partial(self._add, source))

    def _add(self, source: Path | QImage) -> None:
        # Neither its file's name nor a number, which could give a secret away.
        name, new = f"Picture of {datetime.now().astimezone():%Y-%m-%d %H:%M}", os.urandom(6).hex()
        self._session.bridge.attempt(AddHandout(id=new, name=name, picture=picture_bytes(source)))
        self._ids += (new,)
        self._unsent.add(new)
        self._show()

    def _take_out(self, handout: Handout) -> None:
        self._ids = tuple(each for each in self._ids if each != handout.id)
        if handout.id in self._unsent and self._session.state.need(Handout, handout.id).secret:
            self._session.bridge.perform(Remove(path=handout.key))
        self._show()

    def _show(self) -> None:
        if (ids := self.ids()) == self._shown:
            return
        self._shown = ids
        self._strip.hide()
        self._strip.deleteLater()
        handouts = (self._session.state.need(Handout, each) for each in ids)
        self._strip = frame(Flow(*(self._small(each, place) for place, each in enumerate(handouts, 1))))
        self._column.addWidget(self._strip)
        self.setVisible(bool(ids))
        self.changed.emit()

    def _small(self, handout: Handout, place: int) -> QFrame:
        from veilkeeper_qt.widgets.pictures import PictureView  # The start has no need of it.

        view, out = PictureView(self._session, handout), Button("×", partial(self._take_out, handout), "quiet")
        height = theme.px(48)
        view.setFixedSize(max(height // 2, min(2 * height, height * handout.width // max(handout.height, 1))), height)
        out.setAccessibleName(f"Take out picture {place}")
        return frame(row(view, out, gap=0))
