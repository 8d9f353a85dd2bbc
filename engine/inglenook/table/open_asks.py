"""The asks that are open at a table, and the error for an answer to any other."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from inglenook.asks import Ask, Key, LazyAsk, Move, SplitAsks, built, with_keys
from inglenook.basics import limits
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove, brief
from inglenook.fields import Text
from inglenook.frame import Seat
from inglenook.game import Game
from inglenook.lines import Line, MoveLog
from inglenook.messages import (
    _,
    joined,
)
from inglenook.table.seating import find_seat
from inglenook.table.steps import Step

NARRATE = "narrate"
WORDS = Text("text", _("What happens?"), longest=limits.TEXT, long=True)


@lru_cache(maxsize=64)
def _narration(seat: str) -> Ask:
    return Ask(seat, NARRATE, _("Add to the story"), (WORDS,), aside=True, weight=0)


def narrated(move: Move, step: Step) -> MoveLog:
    """The log line of a "narrate" move, by which any seat may add to the story."""
    if not (words := move.fields.text("text")):
        raise IllegalMove(_("Write something first."))
    return (Line(words, "speech", by=find_seat(step.seats, move.seat).name),)


class OpenAsks:
    """The asks of one state. The asides that only people take are listed on first use."""

    def __init__(self, game: Game[Any, Any], state: Any, seats: tuple[Seat, ...]) -> None:
        self._game, self._state, self._seats = game, state, seats
        self._by_key: dict[Key, Ask | LazyAsk] | None = None
        asks = game.asks
        self.in_play = tuple(asks.in_play(state) if isinstance(asks, SplitAsks) else asks(state))
        awaited = {ask.seat for ask in self.in_play if not ask.aside}
        self.waiting = tuple([seat.id for seat in seats if seat.id in awaited])

    def __reduce__(self) -> tuple[Any, ...]:
        return OpenAsks, (self._game, self._state, self._seats)  # an Offer holds a function

    @property
    def by_key(self) -> dict[Key, Ask | LazyAsk]:
        """Every open ask, by (seat, kind)."""
        if self._by_key is None:
            asks = self._game.asks
            rest = (
                asks.for_people(self._state) if self.in_play and isinstance(asks, SplitAsks) else ()
            )
            narrations = [_narration(seat.id) for seat in self._seats if seat.away != "left"]
            self._by_key = dict(with_keys((*self.in_play, *rest, *narrations)))
        return self._by_key

    def find(self, seat: str, kind: str) -> Ask | None:
        """This seat's open ask of this kind, or None."""
        if kind != NARRATE:
            for ask in reversed(self.in_play):
                if ask.seat == seat and ask.kind == kind:
                    return built(ask)
        found = self.by_key.get((seat, kind))
        return replace(built(found), seat=seat) if found else None

    def for_seat(
        self, seat: str, id_of: Callable[[Key], str]
    ) -> tuple[tuple[Ask, ...], tuple[Ask, ...]]:
        """A seat's asks and its asides, each with the id that `id_of` gives it."""
        awaited: list[Ask] = []
        asides: list[Ask] = []
        for key, each in self.by_key.items():
            if key[0] == seat:
                ask = replace(built(each), seat=seat, id=id_of(key))
                (asides if ask.aside else awaited).append(ask)
        return tuple(awaited), tuple(asides)

    def refusal(self, seat: Seat, kind: str, *, by_id: bool) -> IllegalMove:
        """The error for a move that matches no open ask. `by_id` if it gave an ask's id."""
        if not self.waiting:
            return IllegalMove(_("The game is over."))
        if by_id:
            return IllegalMove(_("That has been answered already, or the table has moved on."))
        if seat.id not in self.waiting:
            names = joined(", ", (each.name for each in self._seats if each.id in self.waiting))
            return IllegalMove(
                _("It is not {name}'s move. The table waits for {names}.").format(
                    name=seat.name, names=names
                )
            )
        kinds = ", ".join(k for s, k in self.by_key if s == seat.id)
        return IllegalMove(
            _("{name} cannot {kind} now, only: {kinds}.").format(
                name=seat.name, kind=brief(kind), kinds=kinds
            )
        )
