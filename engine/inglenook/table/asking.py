"""The asks that are open at a table, their ids, and why an answer to any other is refused."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from inglenook.asks import Ask, Asking, Key, Move, Offer, made, with_keys
from inglenook.basics import collector, limits
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove, shown
from inglenook.fields import Text
from inglenook.frame import Seat
from inglenook.game import Game
from inglenook.lines import Line, Told
from inglenook.table.seating import find_seat
from inglenook.table.steps import Step

Serials = dict[Key, int]  # how often each seat has been asked for each kind

NARRATE = "narrate"
WORDS = Text("text", "What happens?", longest=limits.TEXT, long=True)


@lru_cache(maxsize=64)
def _narration(seat: str) -> Ask:
    return Ask(seat, NARRATE, "Add to the story", (WORDS,), aside=True, weight=0)


def narrated(move: Move, step: Step) -> Told:
    if not (words := move.fields.text("text")):
        raise IllegalMove("Write something first.")
    return (Line(words, "speech", by=find_seat(step.seats, move.seat).name),)


class Open:
    """The asks of one state. The asides that only people take are listed when first wanted."""

    def __init__(self, game: Game[Any, Any], state: Any, seats: tuple[Seat, ...]) -> None:
        self._game, self._state, self._seats = game, state, seats
        self._by_key: dict[Key, Ask | Offer] | None = None
        asks = game.asks
        self.in_play = tuple(asks.in_play(state) if isinstance(asks, Asking) else asks(state))
        awaited = {ask.seat for ask in self.in_play if not ask.aside}
        self.waiting = tuple([seat.id for seat in seats if seat.id in awaited])

    def __reduce__(self) -> tuple[Any, ...]:
        return Open, (self._game, self._state, self._seats)  # an Offer holds a function

    @property
    def by_key(self) -> dict[Key, Ask | Offer]:
        if self._by_key is None:
            asks = self._game.asks
            rest = asks.for_people(self._state) if self.in_play and isinstance(asks, Asking) else ()
            narrations = [_narration(seat.id) for seat in self._seats if seat.away != "left"]
            self._by_key = dict(with_keys((*self.in_play, *rest, *narrations)))
        return self._by_key

    def find(self, seat: str, kind: str) -> Ask | None:
        if kind != NARRATE:
            for ask in reversed(self.in_play):
                if ask.seat == seat and ask.kind == kind:
                    return made(ask)
        found = self.by_key.get((seat, kind))
        return replace(made(found), seat=seat) if found else None

    def offered(self, seat: str, serials: Serials) -> tuple[tuple[Ask, ...], tuple[Ask, ...]]:
        """A seat's asks and its asides, each with its id."""
        awaited: list[Ask] = []
        asides: list[Ask] = []
        for key, offer in self.by_key.items():
            if key[0] == seat:
                ask = replace(made(offer), seat=seat, id=id_of(key, serials))
                (asides if ask.aside else awaited).append(ask)
        return tuple(awaited), tuple(asides)

    def refusal(self, seat: Seat, kind: str, *, by_id: bool) -> IllegalMove:
        """For an answer to no open ask."""
        if not self.waiting:
            return IllegalMove("The game is over.")
        if by_id:
            return IllegalMove("That has been answered already, or the table has moved on.")
        if seat.id not in self.waiting:
            names = ", ".join(each.name for each in self._seats if each.id in self.waiting)
            return IllegalMove(f"It is not {seat.name}'s move. The table waits for {names}.")
        kinds = ", ".join(k for s, k in self.by_key if s == seat.id)
        return IllegalMove(f"{seat.name} cannot {shown(kind)} now, only: {kinds}.")


def id_of(key: Key, serials: Serials) -> str:
    # Counted for each seat and kind, so another seat's move leaves an open ask's id alone.
    return f"{key[0]}/{key[1]}/{serials[key]}"


class Count:
    """The serials after each move. They are counted as far as an id has been wanted."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self._game = game
        self._asked: dict[Key, list[int]] = {}  # the moves after which each was asked anew
        self._counted = 0  # steps
        self._latest: Open | None = None  # the asks that were counted last

    def before(self, at: int | None = None) -> Count:
        """A copy, without what it has counted from this move on."""
        copy = Count(self._game)
        copy._counted = end = self._counted if at is None else min(at, self._counted)
        copy._asked = {key: moves[: bisect(moves, end - 1)] for key, moves in self._asked.items()}
        return copy

    def serials(self, steps: Sequence[Step], at: int, now: Open) -> Serials:
        """After `at` of these moves. `now` is the asks after the last of them."""
        if at >= self._counted:
            with collector.resting():  # after a load, this goes through the whole game
                for step in steps[self._counted : at + 1]:
                    self._count(steps, step, now if step is steps[-1] else self._open(step))
        return {key: n for key, moves in self._asked.items() if (n := bisect(moves, at))}

    def _count(self, steps: Sequence[Step], step: Step, asks: Open) -> None:
        anew = list(asks.by_key)
        if step.move:
            anew = _asked_anew(self._latest or self._open(steps[step.number - 1]), step.move, asks)
        for key in anew:
            self._asked.setdefault(key, []).append(step.number)
        self._counted, self._latest = step.number + 1, asks

    def _open(self, step: Step) -> Open:
        return Open(self._game, step.state, step.seats)


def _asked_anew(old: Open, move: Move, new: Open) -> list[Key]:
    answered, earlier = (move.seat, move.kind), old.by_key.get
    return [
        key
        for key, ask in new.by_key.items()
        if (before := earlier(key)) is None or before.about != ask.about or key == answered
    ]
