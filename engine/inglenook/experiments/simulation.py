"""Many seeded games between bots, as plain rows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from types import EllipsisType
from typing import TYPE_CHECKING, Any

from inglenook.basics import collector, limits
from inglenook.basics.catalogue import is_built_in
from inglenook.basics.frozen import replace
from inglenook.drawing.rows import Row, Rows
from inglenook.errors import BadSetup, native, shown
from inglenook.experiments.bots import bot, fresh, play_out
from inglenook.experiments.game_rows import row_of
from inglenook.experiments.running import Progress, announced_seed, run
from inglenook.experiments.selfplay import checked_count
from inglenook.game import Game, Setup, checked_seed
from inglenook.games import find_game
from inglenook.strategy import AnyBot, is_bot
from inglenook.table import Table

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class _Experiment:
    game: Game[Any, Any]
    players: Sequence[str] | None
    options: Mapping[str, Any] | None
    rulings: Mapping[str, Any] | None
    bots: AnyBot | Sequence[AnyBot] | Mapping[str, AnyBot]
    max_moves: int

    @cached_property
    def _setup(self) -> Setup:
        """Checked once for many games. It holds the house lists, so a worker makes its own."""
        setup = self.game.set_up(self.players, "any", self.options, self.rulings)
        self.game.check_bots_may_play(setup)
        return setup

    def table(self, seed: str) -> Table:
        table = Table(self.game, replace(self._setup, seed=seed))
        table.record.checked = False  # never saved, so its size need not be measured
        for seat, level in _by_seat(self.bots, table.seats).items():
            table.give(seat, level)
        return table

    def row(self, seed: str) -> Row:
        levels = _by_seat(self.bots, [seat.id for seat in self._setup.seats]).values()
        # Somebody's own game or bot may well leave cycles behind it.
        ours = is_built_in(self.game) and all(isinstance(each, str) for each in levels)
        with collector.resting() if ours else nullcontext():
            return row_of(self._played(seed))

    def _played(self, seed: str) -> Table:
        table = self.table(seed)
        held = table.bots
        levels = {seat: table.bot_at(seat) if seat in held else "random" for seat in table.seats}
        bots = {seat: bot(self.game, fresh(levels[seat]), f"{seed}/{seat}") for seat in levels}
        play_out(table, bots, self.max_moves)
        return table


def _by_seat(bots: object, seats: Sequence[str]) -> dict[str, AnyBot]:
    levels = native(bots)
    if isinstance(levels, str) or is_bot(levels):
        return dict.fromkeys(seats, levels)
    if isinstance(levels, Mapping):
        return dict(levels)
    if not isinstance(levels, Sequence):
        raise BadSetup(f"bots takes a bot, or a bot a seat, not {shown(levels)}.")
    if len(levels) != len(seats):
        raise BadSetup(f"There are {len(seats)} seats, but {len(levels)} bots.")
    return dict(zip(seats, levels, strict=True))


def only_levels(bots: object) -> bool:
    """Whether this `bots` argument names only levels, and holds no code of the caller's."""
    bots = native(bots)
    each = bots.values() if isinstance(bots, Mapping) else bots
    return isinstance(each, Iterable) and all(isinstance(bot, str) for bot in each)


def simulate(
    game: str | Game[Any, Any],
    games: int = 1000,
    *,
    seed: str | int | EllipsisType | None = ...,
    bots: AnyBot | Sequence[AnyBot] | Mapping[str, AnyBot] = "random",
    players: Sequence[str] | None = None,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    max_moves: int = 2000,
    executor: Executor | None = None,
    progress: Progress = True,
) -> Rows:
    """One row a game: its `seed`, whether it `finished` within `max_moves`, `moves`, its outcome.

    `bots` is one bot for every seat, a bot a seat in order, or bots by seat. The rows are the
    same with any executor or none. `progress` draws a bar, or is called with (done, games).
    Left out, `seed` is "simulate" among levels. With a bot of your own, which could work out the
    hidden cards from a known seed, it is drawn at random.
    """
    if seed is ...:
        seed = "simulate" if only_levels(bots) else None
    games, seed = checked_count("games", games), announced_seed(seed, progress)
    max_moves = min(checked_count("max_moves", max_moves), limits.MOVES)
    experiment = _Experiment(find_game(game), players, options, rulings, bots, max_moves)
    # A bad set-up is refused here, not once in each worker. A copy tries, to keep this one light.
    replace(experiment).table(checked_seed(f"{seed}-{games}"))
    return Rows(run(experiment.row, [f"{seed}-{n}" for n in range(games)], executor, progress))
