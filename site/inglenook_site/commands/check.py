"""`inglenook check FILE`: check someone's own game for mistakes."""

import inspect
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from inglenook import GAMES
from inglenook.basics.grammar import counted
from inglenook_site.commands import CommandError

if TYPE_CHECKING:
    from inglenook_site.own.game_files import GameFile

HELP = "check a game's rules, bots, board, guide and lab, and that its old saves still open"


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser, games=12)
    parser.add_argument(
        "--saves", metavar="FOLDER", type=Path, help="where its saves are (default: its own folder)"
    )


def add_game_arguments(parser: ArgumentParser, games: int) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a Python file or package that sets GAME, or our game's id"
    )
    parser.add_argument(
        "--games",
        metavar="N",
        type=int,
        default=games,
        help="how many to play (default: %(default)s)",
    )


def game_file(name: str) -> "GameFile":
    """Load the game that the command line names."""
    from inglenook_site.own.definition import check_definition
    from inglenook_site.own.game_files import GameFile, load_game

    if name in GAMES:
        return GameFile(Path(inspect.getfile(GAMES[name].apply)), GAMES[name])
    file = load_game(Path(name))
    check_definition(file)
    return file


def run(args: Namespace) -> None:
    from inglenook_site.own.checks import check

    if not 1 <= args.games <= 1000:
        raise CommandError("--games takes a number from 1 to 1,000.")
    if args.saves and not args.saves.is_dir():
        raise CommandError(f"There is no folder {args.saves}.")
    file = game_file(args.file)
    for passed in check(file, args.games):
        print(passed, flush=True)
    if args.saves or args.file not in GAMES:
        _check_saves(file, args.saves or file.folder)
    print(f"{file.game.title} passes.")


def _check_saves(file: "GameFile", folder: Path) -> None:
    from inglenook_site.own import old_saves

    saves = list(old_saves.saves_of(file.game.id, folder))
    if broken := [found for each in saves if (found := old_saves.replay(file, *each))]:
        raise CommandError(
            f"\n{old_saves.describe(broken)}\n"
            f"Saves that no longer open: {len(broken)} of {len(saves)}. The manual has more, in "
            '"Changing a game".\nTo give one up, move it out of the folder. '
            "`inglenook story FILE` still prints its story."
        )
    print(
        f"Its old saves open: {counted(len(saves), 'save')} replayed to the same game."
        if saves
        else "It has no old saves to replay. Download one into its folder after each playtest."
    )
