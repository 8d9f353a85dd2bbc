"""`inglenook check FILE`: check someone's own game for mistakes."""

import inspect
from argparse import ArgumentParser, Namespace
from pathlib import Path

from inglenook import GAMES
from inglenook_site.commands import CommandError

HELP = "check that a game ends, replays, saves and keeps its secrets"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a Python file that sets GAME, or our game's id"
    )
    parser.add_argument(
        "--games", metavar="N", type=int, default=12, help="how many to play (default: %(default)s)"
    )


def run(args: Namespace) -> None:
    from inglenook_site.own.checks import check
    from inglenook_site.own.game_files import GameFile, load_game
    from inglenook_site.own.trial import quick_check

    if not 1 <= args.games <= 1000:
        raise CommandError("--games takes a number from 1 to 1,000.")
    if args.file in GAMES:
        file = GameFile(Path(inspect.getfile(GAMES[args.file].apply)), GAMES[args.file])
    else:
        file = load_game(Path(args.file))
        file.sources()
        quick_check(file)
    for passed in check(file, args.games):
        print(passed, flush=True)
    print(f"{file.game.title} passes.")
