"""The command line. It never loads Qt."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from veilkeeper.cli import commands, play
from veilkeeper.cli.console import guarded
from veilkeeper.games import GAMES, game_named

_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None], Callable[[Namespace], str]]] = {
    "new": ("make a campaign, empty or the game's sample", commands.new_arguments, commands.new),
    "import": ("add characters or tables, or restore a campaign", commands.import_arguments, commands.import_file),
    "export": (
        "write JSON, PDF sheets, the party as CSV, the chronicle, or an Obsidian vault",
        commands.export_arguments,
        commands.export,
    ),
    "play": ("read JSON moves from standard input, one a line, and answer each", play.arguments, play.play),
    "check": ("look for damage in a campaign file", commands.campaign_argument, commands.check),
}
_GAME_OF = {command: game_id for game_id, listing in GAMES.items() for command in listing.commands}


def summaries() -> dict[str, str]:
    """Every command with a few words about it, found without importing any game."""
    own = {name: summary for name, (summary, _, _) in _COMMANDS.items()}
    return own | {name: f"work out {name} for {GAMES[game_id].title}" for name, game_id in _GAME_OF.items()}


def main(words: list[str]) -> int:
    """Runs the command that `words` begin with, and gives the exit status."""
    return guarded(lambda: _run(words[0], words[1:]))


def _run(name: str, words: list[str]) -> int:
    # An abbreviated flag in someone's script would break once another flag began the same way.
    parser = ArgumentParser(prog=f"veilkeeper {name}", description=summaries()[name], allow_abbrev=False)
    if name in _COMMANDS:
        _, arguments, run = _COMMANDS[name]
    else:
        command = game_named(_GAME_OF[name]).commands[name]
        arguments, run = command.arguments, command.run
    arguments(parser)
    if said := run(parser.parse_intermixed_args(words)):
        print(said)
    return 0
