"""The `veilkeeper` script: hands a command to the command line, and only otherwise loads Qt."""

import builtins
import gc
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from contextlib import nullcontext
from pathlib import Path

from veilkeeper import cli
from veilkeeper.cli.console import guarded
from veilkeeper.core.model.reading import guess, quoted
from veilkeeper.core.refusal import Refusal
from veilkeeper_qt.windowed import boxed_output


def main(words: list[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    if words and words[0] in cli.summaries():
        return cli.main(words)
    # Nobody is there to close a screenshot's message box.
    with nullcontext() if any(word.startswith("--screenshot") for word in words) else boxed_output():
        return guarded(lambda: _start(_parsed(words)))


def _parsed(words: list[str]) -> Namespace:
    commands = "\n".join(f"  {name:<8}{summary}" for name, summary in cli.summaries().items())
    parser = ArgumentParser(
        prog="veilkeeper",
        usage="%(prog)s [CAMPAIGN] [--table] [--phones [ADDRESS:PORT]] [--screenshot PNG]\n       %(prog)s COMMAND ...",
        description="A character keeper for tabletop games. Without a command, it opens its window.",
        epilog=f"commands:\n{commands}\n\n'veilkeeper COMMAND --help' says more about each.",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("campaign", nargs="?", type=Path, metavar="CAMPAIGN", help="the .veil file to open")
    parser.add_argument("--table", action="store_true", help="open the table view too")
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help="save the window (with --table, the table view), and exit"
    )
    joining = "let phones join, and print the address to join at (port 0: any free one)"
    parser.add_argument("--phones", nargs="?", const="", metavar="ADDRESS:PORT", help=joining)
    parser.add_argument("--version", action="store_true", help="print the version, and exit")
    call, rest = parser.parse_known_args(words)
    if rest and call.campaign and not call.campaign.suffix:
        parser.error(f"There is no command {quoted(str(call.campaign))}.{guess(str(call.campaign), cli.summaries())}")
    return parser.parse_args(words)


def _start(call: Namespace) -> int:
    if call.version:
        from importlib.metadata import version

        print(f"Veilkeeper {version('veilkeeper')}")
        return 0
    # Qt would abort the process, and blame a missing library.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        if call.screenshot is None:
            raise Refusal("There is no display for the window; `veilkeeper --help` lists what works without one.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Starting makes next to no garbage, and looking for it takes a tenth of the time. The painted window turns it on.
    gc.disable()
    try:
        import PySide6.QtWidgets  # noqa: F401 (tried first, to tell a missing system library from a bug)
    except ImportError as error:
        raise Refusal(f"The window cannot open, because Qt could not be loaded ({error}).") from error
    else:
        # PySide reads the source of every module imported after it, for a `__feature__` switch that nothing here uses.
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
        from veilkeeper_qt.shell.app import run

        return run(call.campaign, call.screenshot, call.table, call.phones)
    finally:
        gc.enable()
