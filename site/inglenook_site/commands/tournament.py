"""`inglenook tournament GAME FOLDER`: play a folder of bots against each other."""

import os
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import inglenook
from inglenook.basics import limits
from inglenook.drawing.rows import Rows
from inglenook.experiments.bot_files import read_bots
from inglenook.experiments.standings import Tournament
from inglenook.game import LEVELS, Game
from inglenook.games import find_game
from inglenook_site.commands import CommandError, escape_unprintable_output
from inglenook_site.commands.build import add_settings_option, load_own_games

HELP = "play a folder of one-file bots against each other, and write CSV and a report"
_DEFAULT_OUT = Path("results")
_FILES = ("standings.csv", "matches.csv", "matrix.csv", "report.html")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=f"{', '.join(inglenook.GAMES)}, or one in your settings")
    add("folder", metavar="FOLDER", type=Path, help="the bots, which run with your rights")
    add("--games", metavar="N", type=int, default=100, help="for each pair of bots (100)")
    add("--seed", help="repeats an earlier run (drawn at random, and printed)")
    add("--house", action="append", choices=LEVELS, default=[], help="enter one of our bots too")
    add("--players", metavar="N", type=int, help="how many sit at each table")
    add("--pack", metavar="FILE", type=Path, help="play by the options and rulings in this pack")
    add("--jobs", metavar="N", type=int, default=1, help="how many processes play (1)")
    add("--out", metavar="FOLDER", type=Path, help="for the files (results, then results-2, ...)")
    add("--overwrite", action="store_true", help="replace an earlier run's files in that folder")
    add_settings_option(parser)


def run(args: Namespace) -> None:
    if args.jobs < 1:
        raise CommandError("--jobs takes a whole number, 1 or more.")
    load_own_games(args)
    wanted = args.out or _DEFAULT_OUT
    try:
        if args.out and not args.overwrite and _holds_results(args.out):
            raise CommandError(
                f"{args.out} already holds results. Choose another --out, or add --overwrite."
            )
        game = find_game(args.game)
        chosen = _read_pack(game, args.pack) if args.pack else {}
        bots, left_out = read_bots(args.folder)
        # A results folder inside the bots' folder is not a failed entry.
        left_out = {
            f: why for f, why in left_out.items() if not _is_output(args.folder / f, wanted)
        }
        for file, why in left_out.items():
            print(f"{file} is left out. {why}", file=sys.stderr)
        house = {f"house/{level}": level for level in args.house}  # no file can have that name
        _make_folder(wanted, args.overwrite)  # before the games, in case it cannot be made
        with _pool(args.jobs) as pool:
            given = {"seed": args.seed, "players": args.players, "executor": pool, **chosen}
            result = inglenook.tournament(game, {**bots, **house}, args.games, **given)
        out = _make_folder(wanted, args.overwrite)  # another run may have filled it meanwhile
        _write_results(replace(result, left_out=left_out), out)
    except (inglenook.BadSetup, inglenook.BadSave) as error:
        raise CommandError(str(error)) from None
    except BrokenExecutor:
        raise CommandError("A bot ended its whole process, so there are no results.") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from None
    print(result)  # after writing, so that a closed pipe loses nothing
    print(f"The report is {out / 'report.html'}, with the CSV files beside it.")


def _pool(jobs: int) -> AbstractContextManager[Executor | None]:
    if jobs == 1:
        return nullcontext()
    return ProcessPoolExecutor(jobs, initializer=escape_unprintable_output)


def _holds_results(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in _FILES)


def _is_output(path: Path, wanted: Path) -> bool:
    """Whether this is the folder for this run's results, or holds an earlier run's."""
    return path.resolve() == wanted.resolve() or all(os.path.lexists(path / f) for f in _FILES)


def _make_folder(wanted: Path, overwrite: bool) -> Path:
    """Create the wanted folder or, if it holds results to keep, the first free numbered one."""
    folder, numbers = wanted, count(2)
    while _holds_results(folder) and not overwrite:
        folder = Path(f"{wanted}-{next(numbers)}")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _read_pack(game: Game[Any, Any], path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return dict(inglenook.load_pack(game, file.read(limits.SAVE_BYTES + 1)))


def _write_results(result: Tournament, folder: Path) -> None:
    """Write the CSV files, then the report."""
    from inglenook_apps.results.report import report  # imported late: Bokeh is slow to load

    names = result.matrix.rows
    matrix = Rows(
        {"score of/against": name, **dict(zip(names, scores, strict=True))}
        for name, scores in zip(names, result.matrix.values, strict=True)
    )
    sheets = {"standings": result.standings, "matches": result.matches, "matrix": matrix}
    for name, rows in sheets.items():
        # Without a byte order mark, Excel would misread names with accents.
        (folder / f"{name}.csv").write_bytes(rows.to_csv().encode("utf-8-sig", "replace"))
    (folder / "report.html").write_bytes(report(result).encode(errors="replace"))
