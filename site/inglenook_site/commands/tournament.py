"""`inglenook tournament GAME FOLDER`: play a class's bots against each other."""

import multiprocessing
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count, takewhile
from multiprocessing.connection import wait
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import inglenook
from inglenook.basics import limits
from inglenook.basics.catalogue import SITE_GAMES
from inglenook.experiments.processes.limits import Limits
from inglenook.game import ALL_LEVELS, Game
from inglenook.games import find_game
from inglenook_site.commands import CommandError
from inglenook_site.commands.build import add_settings_option, load_own_games

if TYPE_CHECKING:
    from inglenook.experiments.standings import Tournament

HELP = "play a class's bots against each other, and write a report, a gradebook and feedback"
_DEFAULT_OUT = Path("results")
_JOURNAL = "journal.jsonl"
_FILES = ("standings.csv", "matches.csv", "matrix.csv", "gradebook.csv", "report.html", _JOURNAL)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_game_arguments(parser)
    add("folder", metavar="FOLDER", type=Path, help="or zip, of bots that run with your rights")
    add("--games", metavar="N", type=int, default=100, help="for each pair of bots (100)")
    add("--rivals", metavar="N", type=int, help="how many others each bot meets (all)")
    add("--seed", help="repeats an earlier run (drawn at random, and printed)")
    add(
        "--house", action="append", choices=ALL_LEVELS, default=[], help="enter one of our bots too"
    )
    add("--jobs", metavar="N", type=int, default=1, help="how many games are played at once (1)")
    add("--site", metavar="URL", default="", help="where students' links open their games")
    add("--out", metavar="FOLDER", type=Path, help="for the files (results, then results-2, ...)")
    again = parser.add_mutually_exclusive_group().add_argument
    again("--overwrite", action="store_true", help="replace an earlier run's files in that folder")
    again("--resume", action="store_true", help="go on with a run that was stopped")


def add_game_arguments(parser: ArgumentParser) -> None:
    """The arguments that `check-bot` has too."""
    add, usual = parser.add_argument, Limits()
    add("game", metavar="GAME", help=f"{', '.join(inglenook.GAMES)}, or one in your settings")
    add("--players", metavar="N", type=int, help="how many sit at each table")
    add("--pack", metavar="FILE", type=Path, help="play by the options and rulings in this pack")
    for flag, unit, default, meaning in (
        ("--move-time", "SECONDS", usual.move_time, "for each move"),
        ("--time-bank", "SECONDS", usual.time_bank, "for each game, on which slower moves draw"),
        ("--memory", "MB", usual.memory, "for each bot"),
    ):
        add(flag, metavar=unit, type=float, default=default, help=f"{meaning} ({default:g})")
    add_settings_option(parser)


def run(args: Namespace) -> int:
    from inglenook.experiments.round_robin import Interrupted
    from inglenook_apps.results.files import write_pages, write_sheets

    if args.jobs < 1:
        raise CommandError("--jobs takes a whole number, 1 or more.")
    if args.site and not args.site.startswith(("https://", "http://")):
        raise CommandError("--site takes a site's whole address, which starts with https://.")
    load_own_games(args)
    with plain_errors():
        out = _folder_to_resume(args.out) if args.resume else _new_folder(args.out, args.overwrite)
        try:
            result = _play(args, out / _JOURNAL)
            write_sheets(result, out)
            write_pages(result, out, args.site)
        except KeyboardInterrupt as stop:
            played = ""
            if isinstance(stop, Interrupted):
                write_sheets(stop.result, out)
                played = f" {len(stop.result.matches):,} of {stop.total:,} games are in {out}."
            print(f"\nStopped.{played} To go on, add --resume to the command.", file=sys.stderr)
            return 130
    print(result)  # after writing, so that a closed pipe loses nothing
    print(f"The report is {out / 'report.html'}. The gradebook and students' pages are beside it.")
    return 0


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn the errors that a user can mend into CommandErrors."""
    try:
        yield
    except (inglenook.BadSetup, inglenook.BadSave) as error:
        raise CommandError(str(error)) from None
    except BrokenExecutor:
        raise CommandError("A job's process was ended. To go on, add --resume.") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename or 'a file'}: {error.strerror}.") from None


def read_pack(game: Game[Any, Any], path: Path | None) -> dict[str, Any]:
    """The pack's options and rulings, as keyword arguments."""
    if path is None:
        return {}
    with path.open("rb") as file:
        return dict(inglenook.load_pack(game, file.read(limits.SAVE_BYTES + 1)))


def _play(args: Namespace, journal: Path) -> "Tournament":
    from inglenook.experiments.hand_ins.reading import read_class
    from inglenook.experiments.schedule import HOUSE

    try:
        game = find_game(args.game)
        given = read_pack(game, args.pack)
        given |= {name: getattr(args, name) for name in ("rivals", "seed", "players")}
        bots: dict[str, Any] = {each.name: each for each in read_class(args.folder)}
        if not bots:
            raise CommandError(f"{args.folder} holds no hand-ins.")
        bots |= {HOUSE + level: level for level in args.house}
        given |= {name: getattr(args, name) for name in vars(Limits())}
        with _workers(args.jobs) as executor:
            return inglenook.tournament(
                game, bots, args.games, journal=journal, executor=executor, **given
            )
    except (inglenook.BadSetup, inglenook.BadSave, CommandError):
        if not args.resume:  # it never began, so the folder is free for the next try
            journal.unlink()
        raise


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    """A pool that ends at once, with its bots, and does not wait for the games in hand."""
    if jobs == 1:
        yield None
        return
    context = multiprocessing.get_context("spawn")
    reader, writer = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (reader, SITE_GAMES))
    # The writer closes first. That tells the workers to stop, even if this process is killed.
    with reader, pool, writer:
        yield pool


def _start_worker(reader: Any, site_games: dict[str, str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command stops its workers itself
    SITE_GAMES.update(site_games)
    Thread(target=_stop_when_closed, args=[reader], daemon=True).start()


def _stop_when_closed(reader: Any) -> None:
    from inglenook.experiments.matches import stop_worker

    wait([reader])
    stop_worker()
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _holds_results(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in _FILES)


def _default_folders() -> Iterator[Path]:
    yield _DEFAULT_OUT
    yield from (Path(f"{_DEFAULT_OUT}-{number}") for number in count(2))


def _new_folder(wanted: Path | None, overwrite: bool) -> Path:
    """Claim the wanted folder or else the first free default one, with an empty journal."""
    if wanted and not overwrite and _holds_results(wanted):
        raise CommandError(
            f"{wanted} already holds results. Choose another --out, or add --resume or --overwrite."
        )
    folder = wanted or next(f for f in _default_folders() if overwrite or not _holds_results(f))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _JOURNAL).open("w" if overwrite else "x").close()
    return folder


def _folder_to_resume(wanted: Path | None) -> Path:
    """The wanted folder, or else the default one that was last written to."""
    folders = [wanted] if wanted else takewhile(Path.exists, _default_folders())
    if not (journals := [f / _JOURNAL for f in folders if (f / _JOURNAL).exists()]):
        raise CommandError(f"There is no run to resume in {wanted or _DEFAULT_OUT}.")
    return max(journals, key=lambda journal: journal.stat().st_mtime).parent
