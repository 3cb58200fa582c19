"""A windowed Windows program has no standard streams, so what it would have printed goes into a message box."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout


@contextmanager
def boxed_output() -> Iterator[None]:
    if sys.stderr is not None:
        yield
        return
    said = io.StringIO()
    try:
        with redirect_stdout(said), redirect_stderr(said), warnings.catch_warnings(action="ignore"):
            yield
    finally:
        if text := said.getvalue().strip():
            show_box(text)


def show_box(text: str) -> None:
    """The system's own box, since Qt may be what failed."""
    if sys.platform == "win32":
        import ctypes

        information, in_front = 0x40, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, "Veilkeeper", information | in_front)
