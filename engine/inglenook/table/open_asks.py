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
from inglenook.lines import ENDED_EARLY, Line, MoveLog
from inglenook.messages import (
    _,
    joined,
)
from inglenook.table import seat_names
from inglenook.table.seating import find_seat
from inglenook.table.steps import Step

NARRATE, END_EARLY = TABLES_OWN = "narrate", "end_early"  # moves that no game's `apply` sees
_OWN_ENDINGS = "finish", "quit"  # a game that offers such an aside ends early in its own way
WORDS = Text("text", _("What happens?"), longest=limits.TEXT, long=True)


@lru_cache(maxsize=64)
def _narration(seat: str) -> Ask:
    return Ask(seat, NARRATE, _("Add to the story"), (WORDS,), aside=True, weight=0)


@lru_cache(maxsize=64)
def _ending(seat: str) -> Ask:
    why = _("The story stays as it is, and you can still add to it. This can be undone.")
    return Ask(
        seat, END_EARLY, _("End the game here"), prompt=why, aside=True, anyone=True, weight=0
    )


def told_by_table(move: Move, step: Step) -> MoveLog:
    """The log of a move that every game has: adding to the story, or ending early."""
    if move.kind == END_EARLY:
        return (Line(_("The players end the game here."), "table", tag=ENDED_EARLY),)
    if not (words := move.fields.text("text")):
        raise IllegalMove(_("Write something first."))
    return (Line(words, "speech", by=find_seat(step.seats, move.seat).name),)


class OpenAsks:
    """The asks of one state. The asides that only people take are listed on first use."""

    def __init__(
        self, game: Game[Any, Any], state: Any, seats: tuple[Seat, ...], ended: bool = False
    ) -> None:
        self._game, self._state, self._seats, self._ended = game, state, seats, ended
        self._by_key: dict[Key, Ask | LazyAsk] | None = None
        asks = game.asks
        in_play = asks.in_play if isinstance(asks, SplitAsks) else asks
        self.in_play: tuple[Ask | LazyAsk, ...] = () if ended else tuple(in_play(state))
        awaited = {ask.seat for ask in self.in_play if not ask.aside}
        self.waiting = tuple([seat.id for seat in seats if seat.id in awaited])

    def __reduce__(self) -> tuple[Any, ...]:
        # A lazy ask holds a function.
        return OpenAsks, (self._game, self._state, self._seats, self._ended)

    @property
    def by_key(self) -> dict[Key, Ask | LazyAsk]:
        """Every open ask, by (seat, kind)."""
        if self._by_key is None:
            asks = self._game.asks
            rest = (
                asks.for_people(self._state) if self.in_play and isinstance(asks, SplitAsks) else ()
            )
            asked = *self.in_play, *rest
            present = [seat.id for seat in self._seats if seat.away != "left"]
            endable = self.waiting and not any(a.aside and a.kind in _OWN_ENDINGS for a in asked)
            endings = map(_ending, present if endable else ())
            self._by_key = dict(with_keys((*asked, *map(_narration, present), *endings)))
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
        names = {each.id: each.name for each in self._seats}
        for key, each in self.by_key.items():
            if key[0] == seat:
                ask = replace(seat_names.in_ask(built(each), names), seat=seat, id=id_of(key))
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
