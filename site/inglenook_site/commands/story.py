"""`inglenook story FILE`: print a saved game's story."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import inglenook
from inglenook import links
from inglenook.basics import limits
from inglenook.languages import find_language, reading_in
from inglenook_site.commands import CommandError
from inglenook_site.commands.build import add_settings_option, load_own_games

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
    parser.add_argument(
        "--language", metavar="CODE", help="the story's language, such as es or de (default: en)"
    )
    add_settings_option(parser)


def run(args: Namespace) -> None:
    load_own_games(args)
    try:
        language = find_language(args.language)
    except inglenook.BadSetup as error:
        raise CommandError(str(error)) from None
    with reading_in(language):
        _print_story(args)


def _print_story(args: Namespace) -> None:
    try:
        with args.file.open("rb") as file:
            table = links.load(file.read(limits.SAVE_BYTES + 1))
    except OSError as error:
        raise CommandError(f"Cannot read {args.file}: {error.strerror}.") from None
    except inglenook.BadSave as error:
        _print_what_is_left(error, args)
    else:
        _print(table.story(stock=not args.no_stock))


def _print_what_is_left(error: inglenook.BadSave, args: Namespace) -> None:
    """Print the part that replays if that was asked for, or else the story as it was saved."""
    stock, good = not args.no_stock, error.table if error.move else None
    if args.partial and good:
        text, message = good.story(stock=stock), str(error)
    elif error.saved_story:
        text = error.saved_story.markdown(stock=stock)
        message = f"{error}\nThe story is printed as it was saved."
    else:
        offer = "\nAdd --partial to print the story up to the last good move." if good else ""
        raise CommandError(f"{error}{offer}") from None
    _print(text)
    if not args.partial:
        raise CommandError(message) from None
    print(message, file=sys.stderr)


def _print(story: str) -> None:
    sys.stdout.buffer.write(f"{story}\n".encode(errors="replace"))
    sys.stdout.buffer.flush()
