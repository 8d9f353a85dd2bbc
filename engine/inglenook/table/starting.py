"""Starts a new game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from inglenook.errors import BadSetup, brief
from inglenook.game import Game
from inglenook.games import find_game
from inglenook.messages import (
    _,
)
from inglenook.table import Table
from inglenook.table.bot_types import AnyBot
from inglenook.table.identities import new_identity


def new(
    game: str | Game[Any, Any],
    players: Sequence[str] | None = None,
    seed: str | int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    stack: Mapping[str, Any] | None = None,
    bots: Mapping[str, AnyBot] | None = None,
) -> Table:
    """Start a game and return its table, or raise BadSetup.

    Args:
        game: A game's id, such as "dance", or a Game.
        players: The players' names. Each game has default ones.
        seed: Fixes every shuffle and roll. Random if left out.
        options: Values for the game's options, by name.
        rulings: Values for the game's house rules, by name.
        stack: The first cards or dice to come up, by the name of the deck or dice.
        bots: A bot for each seat that the computer plays, by seat id or name.
    """
    found = find_game(game)
    table = Table(found, found.set_up(players, seed, options, rulings, stack))
    if not table.record.size().fits:
        raise BadSetup(_("These options are too big to save."))
    if not isinstance(bots, Mapping | None):
        example = {table.seats[-1]: "easy"}
        raise BadSetup(f"bots gives a bot by seat, as in {example}, not {brief(bots)}.")
    for seat, level in (bots or {}).items():
        table.give(seat, level)
    table.record.identity = new_identity()
    return table
