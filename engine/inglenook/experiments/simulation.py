"""Plays many seeded games between bots, and gives a row for each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import EllipsisType
from typing import TYPE_CHECKING, Any

from inglenook.basics import limits
from inglenook.basics.frozen import replace
from inglenook.bots.playing import bot, fresh_copy, play_until_over
from inglenook.drawing.rows import Row, Rows
from inglenook.errors import BadSetup, brief, from_numpy
from inglenook.experiments.batches import Progress, announced_seed, run_jobs
from inglenook.experiments.game_rows import for_row_only, game_row
from inglenook.experiments.selfplay import checked_count
from inglenook.game import Game, Setup, checked_seed
from inglenook.games import find_game
from inglenook.table import Table
from inglenook.table.bot_types import AnyBot, is_bot

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class _Simulation:
    """The settings that all of a simulation's games share. It is sent to each worker."""

    game: Game[Any, Any]
    players: Sequence[str] | None
    options: Mapping[str, Any] | None
    rulings: Mapping[str, Any] | None
    bots: AnyBot | Sequence[AnyBot] | Mapping[str, AnyBot]
    max_moves: int

    @cached_property
    def _setup(self) -> Setup:
        """The set-up, checked once. It is large, so each worker builds its own."""
        setup = self.game.set_up(self.players, "any", self.options, self.rulings)
        self.game.check_bots_may_play(setup)
        return setup

    def table(self, seed: str) -> Table:
        """A new table for this seed, with the bots seated."""
        table = Table(self.game, replace(self._setup, seed=seed))
        table.record.checked = False  # never saved, so its size need not be measured
        for seat, level in _bots_by_seat(self.bots, table.seats).items():
            table.give(seat, level)
        return table

    def row(self, seed: str) -> Row:
        """Play the game with this seed, and return its row."""
        with for_row_only(self.game, only_levels(self.bots)):
            return game_row(self.played(seed))

    def played(self, seed: str) -> Table:
        """The table after the bots have played the game with this seed."""
        table = self.table(seed)
        given = table.bots
        levels = {seat: table.bot_at(seat) if seat in given else "random" for seat in table.seats}
        bots = {seat: bot(self.game, fresh_copy(levels[seat]), f"{seed}/{seat}") for seat in levels}
        play_until_over(table, bots, self.max_moves)
        return table


def _bots_by_seat(bots: object, seats: Sequence[str]) -> dict[str, AnyBot]:
    """Turn any form of the `bots` argument into a dict by seat."""
    levels = from_numpy(bots)
    if isinstance(levels, str) or is_bot(levels):
        return dict.fromkeys(seats, levels)
    if isinstance(levels, Mapping):
        return dict(levels)
    if not isinstance(levels, Sequence):
        raise BadSetup(f"bots takes a bot, or a bot a seat, not {brief(levels)}.")
    if len(levels) != len(seats):
        raise BadSetup(f"There are {len(seats)} seats, but {len(levels)} bots.")
    return dict(zip(seats, levels, strict=True))


def only_levels(bots: object) -> bool:
    """Whether this `bots` argument names only levels, and holds no code of the caller's."""
    bots = from_numpy(bots)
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
    """Play many games, and return a row for each: `seed`, `finished`, `moves` and the outcome.

    `bots` is one bot for every seat, a bot a seat in order, or bots by seat. The rows are the
    same with any executor or none. `progress` draws a bar, or is called with (done, games).
    Left out, `seed` is "simulate" among levels. With a bot of your own, which could work out the
    hidden cards from a known seed, it is drawn at random.
    """
    if seed is ...:
        seed = "simulate" if only_levels(bots) else None
    games, seed = checked_count("games", games), announced_seed(seed, progress)
    max_moves = min(checked_count("max_moves", max_moves), limits.MOVES)
    simulation = _Simulation(find_game(game), players, options, rulings, bots, max_moves)
    # Refuse a bad set-up here, not in each worker. Use a copy, or its cache would be sent too.
    replace(simulation).table(checked_seed(f"{seed}-{games}"))
    return Rows(run_jobs(simulation.row, [f"{seed}-{n}" for n in range(games)], executor, progress))
