"""`inglenook playtest FILE`: have bots play a game many times, and write a page about it."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import inglenook
from inglenook_site.commands import CommandError, check

if TYPE_CHECKING:
    from inglenook_site.own.game_files import GameFile

HELP = "have bots play a few hundred games, and write a page on length, balance and unused content"


def add_arguments(parser: ArgumentParser) -> None:
    check.add_game_arguments(parser, games=300)
    parser.add_argument("--players", metavar="N", type=int, help="default: as at set-up")
    parser.add_argument(
        "--bots", metavar="LEVEL", help="default: easy if the game has it, or random"
    )
    parser.add_argument("--pack", metavar="FILE", type=Path, help="play with this pack's options")
    parser.add_argument("--seed", default="playtest", help="another gives other games")
    parser.add_argument("--out", metavar="FILE", type=Path, help="default: GAME-playtest.html")


def run(args: Namespace) -> None:
    from inglenook_site.playtest.page import report
    from inglenook_site.playtest.playing import Plan, play

    if not 2 <= args.games <= 10_000:
        raise CommandError("--games takes a number from 2 to 10,000.")
    file = check.game_file(args.file)
    game, out = file.game, args.out or Path(f"{file.game.id}-playtest.html")
    count = len(game.players) if args.players is None else args.players
    if not game.least <= count <= game.most:
        raise CommandError(f"--players takes a number from {game.least} to {game.most}.")
    level = args.bots or ("easy" if "easy" in game.levels else "random")
    if level not in game.levels:
        raise CommandError(f"--bots takes one of this game's levels: {', '.join(game.levels)}.")
    if out.suffix != ".html" or not out.parent.is_dir():
        raise CommandError("--out takes a name that ends in .html, in a folder that exists.")
    plan = Plan(file, args.games, count, level, args.seed, _choices(file, args.pack))
    page = report(play(plan, _show_progress))
    try:
        out.write_text(page, encoding="utf-8")
    except OSError as error:
        raise CommandError(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Played {args.games:,} games of {game.title}. Open {out} in a browser.")


def _choices(file: "GameFile", pack: Path | None) -> dict[str, Any]:
    try:
        return inglenook.load_pack(file.game, pack.read_bytes()) if pack else {}
    except OSError as error:
        raise CommandError(f"Cannot read {pack}: {error.strerror}.") from None
    except inglenook.BadSave as error:
        raise CommandError(f"{pack}: {error}") from None


def _show_progress(done: int, games: int) -> None:
    if sys.stderr.isatty():
        print(f"\rGame {done:,} of {games:,}", end="\n" if done == games else "", file=sys.stderr)
