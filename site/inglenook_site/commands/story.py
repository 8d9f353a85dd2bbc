"""inglenook story FILE"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import inglenook
from inglenook import links
from inglenook.basics import limits
from inglenook_site.commands import CommandError
from inglenook_site.commands.build import add_settings_option, own_games

HELP = "print the story of a saved game as Markdown"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a save, or a text with a share link"
    )
    parser.add_argument(
        "--partial",
        action="store_true",
        help="if the save is damaged, print the story up to the last good move",
    )
    parser.add_argument(
        "--no-stock", action="store_true", help="leave out the lines that the game made up"
    )
    add_settings_option(parser)


def run(args: Namespace) -> None:
    own_games(args)
    try:
        with args.file.open("rb") as file:
            table = links.load(file.read(limits.SAVE_BYTES + 1))
    except OSError as error:
        raise CommandError(f"Cannot read {args.file}: {error.strerror}.") from None
    except inglenook.BadSave as error:
        if error.table is None:
            raise CommandError(str(error)) from None
        if not args.partial:
            offer = "Add --partial to print the story up to the last good move."
            raise CommandError(f"{error}\n{offer}") from None
        print(error, file=sys.stderr)
        table = error.table
    sys.stdout.buffer.write(f"{table.story(stock=not args.no_stock)}\n".encode(errors="replace"))
    sys.stdout.buffer.flush()
