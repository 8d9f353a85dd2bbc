"""Finds the bot that a game has for a level."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any

from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook.game import LEVELS, Choice, Game, Strategy, at_random


def game_bot(game: Game[Any, Any], level: str) -> Strategy:
    """The game's bot of this level, or else the best below it."""
    below = reversed(LEVELS[: LEVELS.index(level) + 1])
    fallback = partial(_random_allowed_move, game) if game.allows else at_random
    return next((game.bots[each] for each in below if each in game.bots), fallback)


def _random_allowed_move(game: Game[Any, Any], frame: Frame[Any], rng: Random) -> Choice:
    """A random move, or one of `frame.choices()` if the game's `allows` refuses that."""
    kind, fields = at_random(frame, rng)
    ask = frame.ask(kind)
    assert ask
    assert game.allows
    if ask.aside or game.allows(frame, kind, check_fields(ask.fields, fields)):
        return kind, fields
    return rng.choice(frame.choices(game))
