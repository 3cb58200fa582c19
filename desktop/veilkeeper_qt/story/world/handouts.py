"""Bringing handouts in by a drop or a paste, and what the GM does with one: show it, zoom it, make it the backdrop."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame

from veilkeeper.core import limits
from veilkeeper.core.model.records import Framing
from veilkeeper.core.words import shortened
from veilkeeper.story.world.handouts import AddHandout, Handout
from veilkeeper.story.world.showing import Backdrop, SetBackdrop, Showing, ZoomHandout
from veilkeeper_qt import theme
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.story.dropped import holds_picture, local_files, picture_bytes
from veilkeeper_qt.story.links.summary import is_shown, toggle_showing
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.dialog import Dialog
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.framing import FramingEditor
from veilkeeper_qt.widgets.layout import Flow
from veilkeeper_qt.widgets.pictures import Pictures

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif", ".svg")
_PAUSE_MS = 120


class HandoutTarget(Live):
    """A page on which a dropped or pasted picture or text becomes a secret handout."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # So that a click anywhere on it readies it for a paste.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._take(QGuiApplication.clipboard().mimeData())
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if _picture_files(data) or data.hasImage() or (data.hasText() and not data.hasUrls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Never a move, after which a file manager might delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._take(event.mimeData())

    def _take(self, data: QMimeData) -> None:
        if paths := _picture_files(data):
            _add_pictures(self.session, paths)
        elif holds_picture(data):
            _add_pictures(self.session, [QImage(data.imageData())])
        elif (text := data.text().strip()) and not data.hasUrls():
            self.bridge.perform(AddHandout(name=shortened(text.partition("\n")[0]), text=text))


def choose_pictures(session: Session, pickers: Pickers) -> None:
    kinds = "Pictures (*.png *.jpg *.jpeg *.webp)"
    pickers.open_files("Add pictures as handouts", kinds, partial(_add_pictures, session), several=True)


def _add_pictures(session: Session, sources: Sequence[Path | QImage]) -> None:
    def add(source: Path | QImage) -> None:
        name = " ".join(source.stem.split())[: limits.NAME] if isinstance(source, Path) else ""
        session.bridge.perform(AddHandout(name=name or "Picture", picture=picture_bytes(source)))

    for source in sources:
        session.attempt(partial(add, source))


def _picture_files(data: QMimeData) -> list[Path]:
    """Other files are the window's to deal with."""
    paths = local_files(data)
    return paths if all(path.suffix.lower() in _PICTURES for path in paths) else []


class HandoutButtons(QFrame):
    def __init__(self, session: Session, *, showing: bool = True) -> None:
        """Without `showing`, its owner has a button of its own for that."""
        super().__init__()
        self._session, self._handout = session, Handout(name="")
        self._show = Button("", lambda: toggle_showing(session, self._handout), "chip")
        self._backdrop = Button("", self._toggle_backdrop, "chip")
        self._zoom = Button("Zoom…", lambda: ZoomDialog(session, self._handout).open(), "chip")
        self.setLayout(Flow(self._show, self._backdrop, self._zoom, gap=4, line_gap=4))
        self._show.setVisible(showing)

    def follow(self, handout: Handout) -> None:
        self._handout, shown = handout, is_shown(self._session.state, handout)
        self._show.set_label("Stop showing" if shown else "Show to players")
        self._backdrop.set_label("Clear the backdrop" if self._is_backdrop() else "Use as backdrop")
        self._backdrop.setVisible(bool(handout.picture))
        self._zoom.setVisible(bool(handout.picture) and shown)

    def _is_backdrop(self) -> bool:
        return not self._handout.hidden and self._session.state.one(Backdrop).handout == self._handout.id

    def _toggle_backdrop(self) -> None:
        self._session.bridge.perform(SetBackdrop(handout="" if self._is_backdrop() else self._handout.id))


class ZoomDialog(Dialog):
    help_topic = "shared-screen#handouts"

    def __init__(self, session: Session, handout: Handout) -> None:
        intro = "Zoom in, and drag the picture. The players see the part that you choose."
        super().__init__(session.window, "Zoom to a part", intro, cancel="Close", width=560)
        self._session, self._handout, self._pictures = session, handout, Pictures.of(session)
        room = QSizeF(theme.px(500), theme.px(300))
        size = QSizeF(handout.width, handout.height).scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        self.editor = FramingEditor(size.expandedTo(QSize(1, 1)))
        self.editor.framing = session.state.one(Showing).framing or Framing(y=500)
        self.body.addWidget(self.editor)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._send)
        self.editor.changed.connect(self._pause.start)
        self.finished.connect(lambda: self._send() if self._pause.isActive() else None)
        self._pictures.ready.connect(self._show_picture)
        self._show_picture()

    def _show_picture(self) -> None:
        self.editor.show_picture(self._pictures.scaled(self._handout, 2000), self.editor.framing)

    def _send(self) -> None:
        self.attempt(lambda: self._session.bridge.attempt(ZoomHandout(framing=self.editor.framing)))
