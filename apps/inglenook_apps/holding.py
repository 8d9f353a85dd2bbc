"""Who holds a shared device, and so which Frame it may show."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook_apps.link import Link


class Holding:
    """Nobody holds the device until they say so, and they put it down when their move is made."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._taken: str | None = None
        self._frames: dict[str | None, Frame[Any]] = {}
        self.update()

    def update(self) -> None:
        """Read the table afresh."""
        before = self._frames.get(None)
        self._frames = {None: self._link.frame(None)}
        self.seats = self._link.seats
        if self._taken not in self.seats or (before and self.public.moves < before.moves):
            self._taken = None

    @property
    def public(self) -> Frame[Any]:
        return self._frames[None]

    def own(self, seat: str) -> Frame[Any]:
        if seat not in self._frames:
            self._frames[seat] = self._link.frame(seat)
        return self._frames[seat]

    @property
    def shared(self) -> bool:
        """Whether different people take turns at this device."""
        people = {seat.players for seat in self.public.seats if seat.id in self.seats}
        return len(people) > 1 or not self._link.covered.isdisjoint(self.seats)

    @property
    def wanted(self) -> list[str]:
        """The seats here that have something to answer in secret."""
        waiting = (seat for seat in self.public.waiting if seat in self.seats)
        return [seat for seat in waiting if any(ask.secret for ask in self.own(seat).asks)]

    @property
    def holder(self) -> str | None:
        if len(self.seats) == 1 and not self.shared:
            return self.seats[0]
        return self._taken or (None if self.shared else next(iter(self.wanted), None))

    def take(self, seat: str | None) -> None:
        self._taken = seat if seat in self.seats else None
        self._link.covered -= {seat}

    def after_move(self, lines_before: int) -> None:
        """The holder keeps the device only while there is more for them to do."""
        if seat := self._taken:
            others = any(each != seat and each in self.seats for each in self.public.waiting)
            revealed = any(line.reveal for line in self.public.log[lines_before:])
            if all(ask.anyone for ask in self.own(seat).asks) or (others and revealed):
                self._taken = None

    def frame(self) -> Frame[Any]:
        """The holder's Frame, or the spectator's with every open ask of the seats here."""
        if seat := self.holder:
            return self.own(seat)
        frames = [self.own(seat) for seat in self.seats]
        asks = _open([ask for frame in frames for ask in frame.asks])
        asides = _open([ask for frame in frames for ask in frame.asides])
        return replace(self.public, asks=asks, asides=asides)


def _open(asks: list[Ask]) -> tuple[Ask, ...]:
    once: dict[tuple[str, str], Ask] = {}
    for ask in asks:
        if not ask.secret:
            once.setdefault(("" if ask.anyone else ask.seat, ask.kind), ask)
    return tuple(once.values())
