"""inglenook tournament GAME FOLDER"""

import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import inglenook
from inglenook.basics import limits
from inglenook.drawing.rows import Rows
from inglenook.experiments.bot_files import read_bots
from inglenook.experiments.standings import Tournament
from inglenook.game import LEVELS, Game, checked_seed
from inglenook.games import find_game
from inglenook_site.commands import CommandError
from inglenook_site.commands.build import add_settings_option, own_games

HELP = "play a folder of one-file bots against each other, and write CSV and a report"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=f"{', '.join(inglenook.GAMES)}, or one in your settings")
    add("folder", metavar="FOLDER", type=Path, help="the bots, which run with your rights")
    add("--games", metavar="N", type=int, default=100, help="for each pair of bots (100)")
    add("--seed", default="tournament", help="the same seed gives the same results")
    add("--house", action="append", choices=LEVELS, default=[], help="enter one of our bots too")
    add("--players", metavar="N", type=int, help="how many sit at each table")
    add("--pack", metavar="FILE", type=Path, help="play by the options and rulings in this pack")
    add("--jobs", metavar="N", type=int, default=1, help="how many processes play (1)")
    add(
        "--out",
        metavar="FOLDER",
        type=Path,
        default=Path("results"),
        help="for the files (results)",
    )
    add_settings_option(parser)


def run(args: Namespace) -> None:
    if args.jobs < 1:
        raise CommandError("--jobs takes a whole number, 1 or more.")
    own_games(args)
    try:
        game, seed = find_game(args.game), checked_seed(args.seed)
        chosen = _pack(game, args.pack) if args.pack else {}
        bots, left_out = read_bots(args.folder)
        for file, why in left_out.items():
            print(f"{file} is left out. {why}", file=sys.stderr)
        house = {f"house/{level}": level for level in args.house}  # no file can have that name
        args.out.mkdir(parents=True, exist_ok=True)  # before the games, in case it cannot be made
        with ProcessPoolExecutor(args.jobs) if args.jobs > 1 else nullcontext() as pool:
            given = {"seed": seed, "players": args.players, "executor": pool, **chosen}
            result = inglenook.tournament(game, {**bots, **house}, args.games, **given)
        print(result)
        _write(replace(result, left_out=left_out), seed, args.out)
    except (inglenook.BadSetup, inglenook.BadSave) as error:
        raise CommandError(str(error)) from None
    except BrokenExecutor:
        raise CommandError("A bot ended its whole process, so there are no results.") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from None
    print(f"The report is {args.out / 'report.html'}, with the CSV files beside it.")


def _pack(game: Game[Any, Any], path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return dict(inglenook.load_pack(game, file.read(limits.SAVE_BYTES + 1)))


def _write(result: Tournament, seed: str, folder: Path) -> None:
    from inglenook_apps.results.report import report  # late, as no other command needs Bokeh

    names = result.matrix.rows
    matrix = Rows(
        {"score of/against": name, **dict(zip(names, scores, strict=True))}
        for name, scores in zip(names, result.matrix.values, strict=True)
    )
    sheets = {"standings": result.standings, "matches": result.matches, "matrix": matrix}
    for name, rows in sheets.items():
        # Without the mark at its start, Excel would misread names with accents.
        (folder / f"{name}.csv").write_bytes(rows.to_csv().encode("utf-8-sig", "replace"))
    (folder / "report.html").write_bytes(report(result, seed).encode(errors="replace"))
