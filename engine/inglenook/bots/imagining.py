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

    Any seat can play on in it, and the real game is untouched. Pass `game` if it is your own.
    """
    if not isinstance(frame, Frame):
        raise BadSetup(f"imagine takes a frame, such as table.frame(seat), not {brief(frame)}.")
    found = find_game(game or frame.game)
    if not found.imagine:
        raise BadSetup(f"{found.title} has no `imagine` hook, so it cannot guess at a world.")
    seats = tuple(replace(seat, bot="") for seat in frame.seats)
    players = tuple(dict.fromkeys(player for seat in seats for player in seat.players))
    seed = str(rng.getrandbits(64))
    setup = Setup(players, seats, seed, frame.options, frame.rulings, Answers(), found.revision)
    return Table(found, setup, found.imagine(frame, rng))
