"""Finds, renames and checks the seats at a table."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from inglenook.asks import Move
from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.basics.names import as_name, same_name
from inglenook.errors import BadSetup, IllegalMove, MalformedMove, brief
from inglenook.frame import Seat
from inglenook.game import PLAYER, Game, name_fault
from inglenook.messages import (
    _,
    reason,
)


def find_seat(seats: tuple[Seat, ...], wanted: object) -> Seat:
    """The seat with this id, or else with this name. Raises MalformedMove."""
    if isinstance(wanted, str):
        for seat in seats:
            if seat.id == wanted:
                return seat
        exact = [seat for seat in seats if seat.name == wanted]
        if found := exact or [seat for seat in seats if same_name(seat.name, wanted)]:
            return found[0]
    ids = ", ".join(seat.id for seat in seats)
    raise MalformedMove(
        _("{seat} is not a seat. The seats are {seats}.").format(seat=brief(wanted), seats=ids)
    )


@lru_cache(maxsize=8)
def with_bots(seats: tuple[Seat, ...], bots: tuple[tuple[str, str], ...]) -> tuple[Seat, ...]:
    """The seats with `bot` filled in, from (seat id, bot name) pairs."""
    held = dict(bots)
    return tuple(replace(seat, bot=held[seat.id]) if seat.id in held else seat for seat in seats)


def find_seat_to_change(seats: tuple[Seat, ...], wanted: object) -> Seat:
    """Like `find_seat`, but raises BadSetup."""
    try:
        return find_seat(seats, wanted)
    except MalformedMove as error:
        raise BadSetup(reason(error)) from None


def checked_newcomer(seats: tuple[Seat, ...], taken: Seat, name: object) -> str:
    """Check the name of the player who takes over the seat `taken`, or raise BadSetup."""
    try:
        name = as_name(PLAYER.check(name))
    except IllegalMove as error:
        raise BadSetup(reason(error)) from None
    others = (player for seat in seats if seat is not taken for player in seat.players)
    staying = {player for player in others if (player,) != taken.players}
    if fault := name_fault([name], renamed(seats, taken.id, name), [*staying, name]):
        raise BadSetup(fault)
    return name


def seats_in(game: Game[Any, Any], state: Any, before: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats in this state, which are those from `before` unless players come and go."""
    return game.seated(state) if game.seated else before


def check_newcomers(before: tuple[Seat, ...], seats: tuple[Seat, ...]) -> None:
    """Raise IllegalMove if a player has joined under a name that is not allowed."""
    if joined := _joined(before, seats):
        seated = {player for seat in before for player in seat.players}
        if fault := name_fault(joined, seats, [*seated, *joined]):
            raise IllegalMove(fault)


def with_names_quoted(move: Move, before: tuple[Seat, ...], seats: tuple[Seat, ...]) -> Move | None:
    """If the move seats a player named "You" or the like, the same move with that name quoted."""
    marked = {name: as_name(name) for name in _joined(before, seats) if as_name(name) != name}
    if not marked:
        return None
    fields = {k: marked.get(v, v) if isinstance(v, str) else v for k, v in move.fields.items()}
    return replace(move, fields=Answers(fields))


def _joined(before: tuple[Seat, ...], seats: tuple[Seat, ...]) -> list[str]:
    return [player for seat in seats[len(before) :] for player in seat.players]


def renamed(seats: tuple[Seat, ...], taken: str, name: str) -> tuple[Seat, ...]:
    """The seats with `name` playing the seat `taken`, and any others of its old player."""
    leaving = next((seat.players for seat in seats if seat.id == taken), ())

    def reseated(seat: Seat) -> Seat:
        players = tuple(name if (each,) == leaving else each for each in seat.players)
        players = (name,) if seat.id == taken else players
        # A seat that is named for a role, and not for its player, keeps that name.
        own = seat.name in seat.players and seat.name not in players
        return replace(seat, name=name if own else seat.name, players=players)

    return tuple(map(reseated, seats))


def after_renames(
    game: Game[Any, Any], state: Any, old: tuple[Seat, ...], new: tuple[Seat, ...]
) -> Any:
    """The state after calling the game's `rename` hook for each seat that changed."""
    for before, seat in zip(old, new, strict=True):
        if game.rename and seat != before:
            state = game.rename(state, seat)
    return state


def people(players: tuple[str, ...], first: tuple[Seat, ...], now: tuple[Seat, ...]) -> list[str]:
    """The current players: the first ones or their replacements, then those who joined."""
    by_id = {seat.id: seat for seat in now if seat.away != "left"}
    alone, found = {seat.id for seat in first if len(seat.players) == 1}, []
    for player in players:
        own = next((seat.id for seat in first if seat.players == (player,)), None)
        if own is None:
            # One who only shared a seat may have lost it, and their name have gone to a newcomer.
            reused = any(s.players == (player,) for s in now if s.id in alone)
            found.append(f"{player[: limits.NAME - 2]} 2" if reused else player)
        elif own in by_id:
            found.append(by_id[own].players[0])
    known = {seat.id for seat in first}
    return found + [seat.players[0] for seat in by_id.values() if seat.id not in known]
