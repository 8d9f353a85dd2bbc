"""The `inglenook` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version

from inglenook_site.commands import COMMANDS, CommandError, escape_unprintable_output
from inglenook_site.own.mistakes import Mistake


def main(argv: Sequence[str] | None = None) -> int:
    escape_unprintable_output()
    parser = ArgumentParser("inglenook", description="Five small tabletop and story games.")
    with suppress(PackageNotFoundError):  # run from its sources, it has no release
        parser.add_argument("--version", action="version", version=version("inglenook"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"inglenook_site.commands.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.HELP, description=module.HELP)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args) or 0)
    except (CommandError, Mistake) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `inglenook story FILE | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
