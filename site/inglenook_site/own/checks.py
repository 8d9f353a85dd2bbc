"""The contract that `inglenook check` holds a game to."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import inglenook
from inglenook import BadSave, IllegalMove, Table
from inglenook_site.own import trial, twins
from inglenook_site.own.game_files import GameFile, load_game
from inglenook_site.own.mistakes import Mistake, blaming, mistake_in

MOST_MOVES = 5_000
_CHANCE = (
    "Take chance from Deck and Dice, not from random or the clock; "
    "sort a set before going through it; and keep nothing outside the state."
)
_ELSEWHERE = "import sys; from inglenook_site.own.checks import retell; retell(*sys.argv[1:])"


def check(file: GameFile, games: int) -> Iterator[str]:
    """A line for each promise that the game keeps. The first that it breaks raises a Mistake."""
    counts = range(file.game.least, file.game.most + 1)
    order = sorted(counts, key=lambda count: count not in (counts[0], counts[-1]))
    tables = [_ended(file, f"check-{n}", order[n % len(order)], n % 2 == 1) for n in range(games)]
    lengths = [table.move_count for table in tables]
    yield f"It ends: {games} games by random bots took {min(lengths)} to {max(lengths)} moves."

    for table in tables:
        with blaming(file.path):
            _check_replay(file, table)
    yield "It replays: the same seed and moves give the same game, after an undo too."

    for table in tables:
        trial.check_views(file, table)
    _check_saves(file, tables)
    yield "It saves: each game opens again in another Python, and its views can be sent."

    compared = 0
    for table in tables:
        with blaming(file.path):
            compared += twins.compare(file, table)
    yield (
        f"It keeps its secrets: {compared} twin games looked alike to those who may not know."
        if compared
        else "It has no secrets to keep: no Deck, sealed answer or private roll was found."
    )


def _ended(file: GameFile, seed: str, count: int, flipped: bool) -> Table:
    table = trial.played(file, seed, count, MOST_MOVES, flipped)
    if not table.over:
        cause = (
            f"The game does not end: {count} random bots were still playing after "
            f"{MOST_MOVES:,} moves (seed {seed!r}). At the end, asks must return ()."
        )
        raise mistake_in(file.game.asks, file.path, cause)
    return table


def _check_replay(file: GameFile, table: Table) -> None:
    game = file.game
    try:
        hash(tuple(step.state for step in table.record.steps))
    except TypeError as error:
        cause = f"Undo needs a state that cannot change: use frozen data and tuples ({error})."
        raise mistake_in(game.start, file.path, cause) from None

    def differs(function: object, what: str) -> Mistake:
        cause = f"The game does not replay: {what} (seed {table.setup.seed!r}). {_CHANCE}"
        return mistake_in(function, file.path, cause)

    again = Table(game, table.setup)
    if again.step(0) != table.step(0):
        raise differs(game.start, "the same seed gave another start")
    for _ in "played", "undone":
        for at, move in enumerate(table.moves, 1):
            try:
                again.answer(move.seat, move.kind, move.fields)
            except IllegalMove:
                raise differs(game.asks, f"move {at} was refused the second time") from None
            if again.step(at) != table.step(at):
                raise differs(game.apply, f"move {at} had another result the second time")
        if again.move_count:
            again.undo(again.move_count)
    for at in trial.moments(table, 8):
        if trial.frames(table, at) != trial.frames(table, at):
            raise differs(game.view, "the same state gave another view or other asks")


def _check_saves(file: GameFile, tables: list[Table]) -> None:
    """In another process, where sets come in another order and the file has run afresh."""
    with TemporaryDirectory() as scratch:
        saves = [Path(scratch, f"{n}.json") for n in range(len(tables))]
        for path, table in zip(saves, tables, strict=True):
            path.write_text(table.save(), encoding="utf-8")
        name = file.game.id if file.game.id in inglenook.GAMES else file.path
        command = [sys.executable, "-c", _ELSEWHERE, str(name), *map(str, saves)]
        done = subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "random"})
        for path, table in zip(saves, tables, strict=True):
            if done.returncode or path.read_text(encoding="utf-8") != _told(table):
                cause = f"A save opens as another game (seed {table.setup.seed!r}). {_CHANCE}"
                raise mistake_in(file.game.apply, file.path, cause)


def _told(table: Table) -> str:
    return ascii([table.step(at).told for at in range(table.move_count + 1)])


def retell(name: str, *saves: str) -> None:
    """Replace each save with all that its game tells as it is loaded."""
    game = name if name in inglenook.GAMES else load_game(Path(name)).game
    for path in map(Path, saves):
        try:
            told = _told(inglenook.load(path.read_bytes(), game))
        except BadSave:
            told = ""
        path.write_text(told, encoding="utf-8")
