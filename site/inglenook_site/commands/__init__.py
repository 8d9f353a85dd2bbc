"""The subcommands of `inglenook`. Each module has HELP, add_arguments(parser) and run(args)."""

import sys
from io import TextIOWrapper

COMMANDS = [
    "init",
    "serve",
    "build",
    "check",
    "playtest",
    "translations",
    "story",
    "lessons",
    "tournament",
    "check-bot",
]


class CommandError(Exception):
    """A command cannot go on. The message is all that its user sees."""


def escape_unprintable_output() -> None:
    """Print a letter that the output's encoding lacks as an escape, as in a pipe on Windows."""
    if isinstance(sys.stdout, TextIOWrapper):  # standard error already does
        sys.stdout.reconfigure(errors="backslashreplace")
