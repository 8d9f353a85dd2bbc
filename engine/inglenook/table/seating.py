"""Who sits where."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from inglenook.asks import Move
from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.basics.names import as_name, same_name
from inglenook.errors import BadSetup, IllegalMove, MalformedMove, shown
from inglenook.frame import Seat
from inglenook.game import PLAYER, Game, name_fault


def find_seat(seats: tuple[Seat, ...], wanted: object) -> Seat:
    """By its id, or else by its name."""
    if isinstance(wanted, str):
        for seat in seats:
            if seat.id == wanted:
                return seat
        exact = [seat for seat in seats if seat.name == wanted]
        if found := exact or [seat for seat in seats if same_name(seat.name, wanted)]:
            return found[0]
    ids = ", ".join(seat.id for seat in seats)
    raise MalformedMove(f"{shown(wanted)} is not a seat. The seats are {ids}.")


@lru_cache(maxsize=8)
def with_bots(seats: tuple[Seat, ...], bots: tuple[tuple[str, str], ...]) -> tuple[Seat, ...]:
    """The seats as a Frame has them, from pairs of a seat and its bot."""
    held = dict(bots)
    return tuple(replace(seat, bot=held[seat.id]) if seat.id in held else seat for seat in seats)


def seat_to_change(seats: tuple[Seat, ...], wanted: object) -> Seat:
    try:
        return find_seat(seats, wanted)
    except MalformedMove as error:
        raise BadSetup(str(error)) from None


def newcomer(seats: tuple[Seat, ...], taken: Seat, name: object) -> str:
    """The checked name of whoever takes this seat, or BadSetup."""
    try:
        name = as_name(PLAYER.check(name))
    except IllegalMove as error:
        raise BadSetup(str(error)) from None
    others = (player for seat in seats if seat is not taken for player in seat.players)
    staying = {player for player in others if (player,) != taken.players}
    if fault := name_fault([name], renamed(seats, taken.id, name), [*staying, name]):
        raise BadSetup(fault)
    return name


def following(game: Game[Any, Any], state: Any, before: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats in this state."""
    return game.seated(state) if game.seated else before


def check_newcomers(before: tuple[Seat, ...], seats: tuple[Seat, ...]) -> None:
    """Raise IllegalMove if somebody has joined under a name that will not do."""
    if joined := _joined(before, seats):
        seated = {player for seat in before for player in seat.players}
        if fault := name_fault(joined, seats, [*seated, *joined]):
            raise IllegalMove(fault)


def with_names_marked(move: Move, before: tuple[Seat, ...], seats: tuple[Seat, ...]) -> Move | None:
    """The move to make in place of one by which somebody has joined as "You". Else None."""
    marked = {name: as_name(name) for name in _joined(before, seats) if as_name(name) != name}
    if not marked:
        return None
    fields = {k: marked.get(v, v) if isinstance(v, str) else v for k, v in move.fields.items()}
    return replace(move, fields=Answers(fields))


def _joined(before: tuple[Seat, ...], seats: tuple[Seat, ...]) -> list[str]:
    return [player for seat in seats[len(before) :] for player in seat.players]


def renamed(seats: tuple[Seat, ...], taken: str, name: str) -> tuple[Seat, ...]:
    """With a new person in that seat, and in any other that its one player acted for."""
    leaving = next((seat.players for seat in seats if seat.id == taken), ())

    def reseated(seat: Seat) -> Seat:
        players = tuple(name if (each,) == leaving else each for each in seat.players)
        players = (name,) if seat.id == taken else players
        # A seat that is named for a role, and not for its player, keeps that name.
        own = seat.name in seat.players and seat.name not in players
        return replace(seat, name=name if own else seat.name, players=players)

    return tuple(map(reseated, seats))


def told_of(game: Game[Any, Any], state: Any, old: tuple[Seat, ...], new: tuple[Seat, ...]) -> Any:
    """The state, once the game has heard of each seat that has changed hands."""
    for before, seat in zip(old, new, strict=True):
        if game.rename and seat != before:
            state = game.rename(state, seat)
    return state


def people(players: tuple[str, ...], first: tuple[Seat, ...], now: tuple[Seat, ...]) -> list[str]:
    """Who is at the table now: the first players or their successors, then those who joined."""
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
