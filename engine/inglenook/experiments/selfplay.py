"""Plays one game with a bot in every seat."""

from collections.abc import Mapping, Sequence
from typing import Any

from inglenook.basics import limits
from inglenook.basics.catalogue import is_built_in
from inglenook.bots.playing import bot, play_until_over
from inglenook.errors import BadSetup, as_int, brief
from inglenook.game import Game
from inglenook.table import Table
from inglenook.table.bot_types import AnyBot
from inglenook.table.starting import new

_SHORT_GAME = 1_000  # moves, too few for our own bots to fill a save


def selfplay(
    game: str | Game[Any, Any],
    seed: str | int | None = None,
    *,
    players: Sequence[str] | None = None,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    level: AnyBot = "random",
    max_moves: int = limits.MOVES,
) -> Table:
    """Play one game with a bot in every seat, and return its table.

    Args:
        game: A game's id, or a Game.
        seed: Fixes the cards, the dice and the bots' choices. Random if left out.
        players: The players' names, as for `new`.
        options: As for `new`.
        rulings: As for `new`.
        level: The bot for every seat: a level, or your own function or object.
        max_moves: Stop after this many moves, even if the game is not over.
    """
    table = new(game, players, seed, options=options, rulings=rulings)
    table.record.identity = ""  # so that one seed always gives one save
    table.game.check_bots_may_play(table.setup)
    bots = {seat: bot(table.game, level, f"{table.setup.seed}/{seat}") for seat in table.seats}
    if not isinstance(level, str):
        table.record.own_bots = {seat: each.name for seat, each in bots.items()}
    # Measuring a move costs half as much as playing it, and our bots type nothing long.
    table.record.checked = not (isinstance(level, str) and is_built_in(table.game))
    play_until_over(table, bots, min(checked_count("max_moves", max_moves), limits.MOVES))
    if table.move_count > _SHORT_GAME and not table.record.size().fits:
        table.cut(table.record.moves_that_fit())
    table.record.checked = True
    return table


def checked_count(name: str, value: Any) -> int:
    """The argument as a whole number, 0 or more. Raises BadSetup, which quotes `name`."""
    if (count := as_int(value)) is None or count < 0:
        raise BadSetup(f"{name} takes a whole number, 0 or more, not {brief(value)}.")
    return count
