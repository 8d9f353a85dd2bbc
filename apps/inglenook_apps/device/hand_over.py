"""Who holds a shared device, and so which Frame it may show."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook_apps.device.connection import Connection


class HandOver:
    """Tracks whose secrets are shown: only from when a player says who they are until they move."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._taken: str | None = None
        self._frames: dict[str | None, Frame[Any]] = {}
        self._read: dict[str | None, int] = {}  # each log's length at the last move made here
        self.update()

    def update(self) -> None:
        """Read the table afresh."""
        before = self._frames.get(None)
        self._frames = {None: self._connection.frame(None)}
        self.seats = self._connection.seats
        if self._taken not in self.seats or (before and self.public.moves < before.moves):
            self._taken = None

    @property
    def public(self) -> Frame[Any]:
        return self._frames[None]

    def own(self, seat: str) -> Frame[Any]:
        if seat not in self._frames:
            self._frames[seat] = self._connection.frame(seat)
        return self._frames[seat]

    @property
    def shared(self) -> bool:
        """Whether different people take turns at this device."""
        if self._connection.personal:
            return False
        people = {seat.players for seat in self.public.seats if seat.id in self.seats}
        return len(people) > 1 or not self._connection.covered.isdisjoint(self.seats)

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
        self._connection.covered -= {seat}

    def log_lengths(self) -> dict[str | None, int]:
        return {None: len(self.public.log), self.holder: len(self.frame().log)}

    def news_from(self, frame: Frame[Any]) -> int:
        """Where in this Frame's log the lines since the last move made here begin."""
        end = len(frame.log)
        if frame.seat in self._read:
            return min(end, self._read[frame.seat])
        unread = len(self.public.log) - self._read.get(None, 0)
        while end and unread > 0:
            end -= 1
            unread -= frame.log[end].audience is None
        return end

    def after_move(self, lines_before: dict[str | None, int]) -> None:
        """The holder keeps the device only while they have more to do in secret."""
        self._read = lines_before
        if seat := self._taken:
            others = any(each != seat and each in self.seats for each in self.public.waiting)
            revealed = any(line.reveal for line in self.public.log[lines_before[None] :])
            if not any(ask.secret for ask in self.own(seat).asks) or (others and revealed):
                self._taken = None

    def frame(self) -> Frame[Any]:
        """The holder's Frame, or the spectator's with every open ask of the seats here."""
        if seat := self.holder:
            return self.own(seat)
        frames = [self.own(seat) for seat in self.seats]
        asks = _public_asks([ask for frame in frames for ask in frame.asks])
        asides = tuple(ask for frame in frames for ask in frame.asides)
        for seat in self._connection.all_bot_seats:
            asides += tuple(a for a in self.own(seat).asides if not (a.weight or a.secret))
        return replace(self.public, asks=asks, asides=_public_asks(list(asides)))


def _public_asks(asks: list[Ask]) -> tuple[Ask, ...]:
    once: dict[tuple[str, str], Ask] = {}
    for ask in asks:
        if not ask.secret:
            once.setdefault(("" if ask.anyone else ask.seat, ask.kind), ask)
    return tuple(once.values())
