"""Many seeded games between bots, as plain rows."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from inglenook import limits
from inglenook.bots import bot, play_out
from inglenook.errors import BadSetup, shown
from inglenook.game import Game, checked_seed
from inglenook.starting import checked_count, new
from inglenook.table import Table

if TYPE_CHECKING:
    from concurrent.futures import Executor

Row = dict[str, Any]
_BATCHES = 100  # enough to share out the work and move the bar, few enough to be cheap to send


@dataclass(frozen=True)
class _Experiment:
    game: str | Game[Any, Any]
    players: Sequence[str] | None
    options: Mapping[str, Any] | None
    rulings: Mapping[str, Any] | None
    bots: str | Sequence[str] | Mapping[str, str]
    max_moves: int

    def table(self, seed: str) -> tuple[Table, dict[str, str]]:
        table = new(self.game, self.players, seed, options=self.options, rulings=self.rulings)
        levels = self.bots
        if isinstance(levels, str):
            levels = [levels] * len(table.seats)
        if not isinstance(levels, Mapping):
            if not isinstance(levels, Sequence):
                raise BadSetup(f"bots takes a level, or a level a seat, not {shown(levels)}.")
            if len(levels) != len(table.seats):
                raise BadSetup(f"There are {len(table.seats)} seats, but {len(levels)} bots.")
            levels = dict(zip(table.seats, levels, strict=True))
        for seat, level in levels.items():
            table.give(seat, level)
        return table, {seat: table.bots.get(seat, "random") for seat in table.seats}

    def rows(self, seeds: Sequence[str]) -> list[Row]:
        return [self._row(seed) for seed in seeds]

    def _row(self, seed: str) -> Row:
        table, levels = self.table(seed)
        bots = {seat: bot(table.game, level, f"{seed}/{seat}") for seat, level in levels.items()}
        play_out(table, bots, self.max_moves)
        outcome = table.game.outcome(table.game.view(table.state, None))
        return {"seed": seed, "finished": table.over, "moves": table.move_count, **outcome}


def simulate(
    game: str | Game[Any, Any],
    games: int = 1000,
    *,
    seed: str | int | None = "simulate",
    bots: str | Sequence[str] | Mapping[str, str] = "random",
    players: Sequence[str] | None = None,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    max_moves: int = 2000,
    executor: Executor | None = None,
    progress: bool | Callable[[int, int], object] = True,
) -> list[Row]:
    """One row a game: its `seed`, whether it `finished` within `max_moves`, `moves`, its outcome.

    `bots` is a level for every seat, a level a seat in order, or levels by seat. The rows are the
    same with any executor or none. `progress` draws a bar, or is called with (done, games).
    """
    games, seed = checked_count("games", games), checked_seed(seed)
    max_moves = min(checked_count("max_moves", max_moves), limits.MOVES)
    if executor is not None and not hasattr(executor, "submit"):
        raise BadSetup(f"executor takes a pool, such as ProcessPoolExecutor(), not {executor!r}.")
    experiment = _Experiment(game, players, options, rulings, bots, max_moves)
    experiment.table(f"{seed}-{games}")  # a bad set-up is refused here, not once in each worker
    seeds = [f"{seed}-{n}" for n in range(games)]
    size = max(1, games // _BATCHES)
    batches = (seeds[start : start + size] for start in range(0, games, size))
    report = progress if callable(progress) else _bar if progress else lambda done, games: None
    rows: list[Row] = []
    for batch in _run(experiment, batches, executor):
        rows += batch
        report(len(rows), games)
    return rows


def _run(
    experiment: _Experiment, batches: Iterable[Sequence[str]], executor: Executor | None
) -> Iterator[list[Row]]:
    if executor is None:
        yield from map(experiment.rows, batches)
        return
    futures = [executor.submit(experiment.rows, batch) for batch in batches]
    try:
        yield from (future.result() for future in futures)
    finally:
        # After an error or an interrupt, do not leave the pool busy with games nobody wants.
        for future in futures:
            future.cancel()


def _bar(done: int, games: int) -> None:
    filled = 25 * done // games
    line = f"\r{'#' * filled}{'.' * (25 - filled)} {done:,} of {games:,} games"
    # Notebooks paint standard error as a warning; elsewhere standard output may be the rows' file.
    stream = sys.stdout if "IPython" in sys.modules else sys.stderr
    print(line, end="\n" if done == games else "", file=stream, flush=True)
