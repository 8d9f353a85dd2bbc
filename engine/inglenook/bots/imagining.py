"""Builds a table from one seat's frame, so that a bot can look ahead."""

from __future__ import annotations

from random import Random
from typing import Any

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.errors import BadSetup, brief
from inglenook.frame import Frame
from inglenook.game import Game, Setup
from inglenook.games import find_game
from inglenook.table import Table


def imagine(frame: Frame[Any], rng: Random, game: Game[Any, Any] | None = None) -> Table:
    """A table that matches this frame, with everything hidden from its seat guessed by `rng`.

    Any seat can play on in it, and the real game is untouched. Only a copied or unpickled
    frame of your own game needs to be given that `game`.
    """
    if not isinstance(frame, Frame):
        raise BadSetup(f"imagine takes a frame, such as table.frame(seat), not {brief(frame)}.")
    found = game_of(frame, game)
    if not found.imagine:
        raise BadSetup(f"{found.title} has no `imagine` hook, so it cannot guess at a world.")
    seats = tuple(replace(seat, bot="") for seat in frame.seats)
    players = tuple(dict.fromkeys(player for seat in seats for player in seat.players))
    seed = str(rng.getrandbits(64))
    setup = Setup(players, seats, seed, frame.options, frame.rulings, Answers(), found.revision)
    return Table(found, setup, found.imagine(frame, rng))


def game_of(frame: Frame[Any], given: Game[Any, Any] | None = None) -> Game[Any, Any]:
    """The `given` game, or else the one that made this frame."""
    return find_game(given or getattr(frame, "_rules", None) or frame.game)
