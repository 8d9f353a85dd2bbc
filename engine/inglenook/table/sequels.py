"""What a finished game passes on to the next: its settings, and who sits where."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from inglenook.errors import BadSetup
from inglenook.frame import Seat
from inglenook.game import Game, Setup
from inglenook.table import seating
from inglenook.table.record import Record
from inglenook.table.withdrawn import without_stand_ins

T = TypeVar("T")


def start_next(
    record: Record,
    seats: tuple[Seat, ...],
    seed: str | int | None,
    start: Callable[[Game[Any, Any], Setup], T],
) -> T:
    """Call `start` with the set-up of the game that follows `record`, for these last seats."""
    game, old, state = record.game, record.setup, record.steps[-1].state
    players = seating.people(old.players, old.seats, seats)
    options = old.options.plain() | dict(game.sequel(state) if game.sequel else {})

    def start_with(chosen: dict[str, Any]) -> T:
        return start(game, game.set_up(players, seed, chosen, old.rulings, None, game.revision))

    try:
        return start_with(without_stand_ins(options))
    except BadSetup:  # the game needs some words where the hidden ones were
        return start_with(options)


def taken_over(old: tuple[Seat, ...], new: tuple[Seat, ...]) -> list[tuple[str, str]]:
    """(seat id, player) for each shared seat of the next game that one player had taken over."""
    held = {seat.id: seat.players for seat in old}
    dealt = {seat.id: seat.players for seat in new}
    pairs = successors(old, new)
    return [(b, held[a][0]) for a, b in pairs if len(held[a]) == 1 and len(dealt[b]) > 1]


def successors(old: tuple[Seat, ...], new: tuple[Seat, ...]) -> list[tuple[str, str]]:
    """(old id, new id) for each seat that stays. Ids shift when a player has left."""
    staying = [seat.id for seat in old if seat.away != "left"]
    return list(zip(staying, (seat.id for seat in new), strict=False))
