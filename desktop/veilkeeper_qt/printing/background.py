"""Slow work, done beside the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from veilkeeper.core.refusal import Refusal

T = TypeVar("T")
Progress = Callable[[int, int], None]

_THREAD = ThreadPoolExecutor(1, "printing")
"""One for the whole process, since PDFium must never be in two threads at once."""
_LOOK_MS = 10


def wait_for(work: Callable[[], T]) -> T:
    """Does work in the other thread while the window stands still."""
    return _THREAD.submit(work).result()


class _Stopped(Exception):
    pass


class _Shared:
    """All that the two threads share. It holds no Qt object, so work may outlive the dialog that asked for it."""

    stopped = False
    steps = (0, 0)

    def tell(self, done: int, total: int) -> None:
        if self.stopped:
            raise _Stopped
        self.steps = (done, total)


class BackgroundJob(QObject):
    """One piece of work at a time: starting another drops the last, whose result is never heard."""

    advanced = Signal(int, int)
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[Future[Any], _Shared, Callable[[Any], object]] | None = None
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(self, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        """`work` runs in the other thread, and stops at its next word of progress once dropped. `then` runs here."""
        self.stop()
        shared = _Shared()
        self._running = (_THREAD.submit(work, shared.tell), shared, then)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._running:
            future, shared, _ = self._running
            self._running, shared.stopped = None, True
            future.cancel()

    def _look(self) -> None:
        assert self._running
        future, shared, then = self._running
        if not future.done():
            self.advanced.emit(*shared.steps)
            return
        self.stop()
        try:
            result = future.result()
        except Refusal as refusal:
            self.refused.emit(refusal.reason)
        except Exception as error:
            # A bug, which must not leave the player waiting for ever.
            self.refused.emit(f"That could not be finished, through a fault in Veilkeeper: {error!r}")
            raise
        else:
            then(result)
