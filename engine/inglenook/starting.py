"""Starting a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from inglenook import limits
from inglenook.bots import bot, play_out
from inglenook.errors import BadSetup, shown, whole
from inglenook.game import Game
from inglenook.games import find_game
from inglenook.table import Table


def new(
    game: str | Game[Any, Any],
    players: Sequence[str] | None = None,
    seed: str | int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    stack: Mapping[str, Any] | None = None,
    bots: Mapping[str, str] | None = None,
) -> Table:
    """A new table, or BadSetup. `stack` fixes the first cards or dice; `bots` is level by seat."""
    found = find_game(game)
    table = Table(found, found.set_up(players, seed, options, rulings, stack))
    if not isinstance(bots, Mapping | None):
        example = {table.seats[-1]: "easy"}
        raise BadSetup(f"bots gives a level by seat, as in {example}, not {shown(bots)}.")
    for seat, level in (bots or {}).items():
        table.give(seat, level)
    return table


def selfplay(
    game: str | Game[Any, Any],
    seed: str | int | None = None,
    *,
    players: Sequence[str] | None = None,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    level: str = "random",
    max_moves: int = limits.MOVES,
) -> Table:
    """A table that bots have played to its end, or to `max_moves`."""
    table = new(game, players, seed, options=options, rulings=rulings)
    bots = {seat: bot(table.game, level, f"{table.setup.seed}/{seat}") for seat in table.seats}
    play_out(table, bots, min(checked_count("max_moves", max_moves), limits.MOVES))
    return table


def checked_count(name: str, value: Any) -> int:
    if (count := whole(value)) is None or count < 0:
        raise BadSetup(f"{name} takes a whole number, 0 or more, not {shown(value)}.")
    return count
