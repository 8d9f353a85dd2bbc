"""Cheap frames for the built-in bots. Simulations take twice as long with whole Frames."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, cast

from inglenook.asks import Ask, LazyAsk
from inglenook.basics.answers import Answers
from inglenook.frame import Frame, Seat
from inglenook.lines import Line
from inglenook.table import Table, seating


@dataclass
class _LazyFrame:
    """The parts of a Frame that the built-in bots use. The view and log are built when read."""

    game: str
    seat: str
    seats: tuple[Seat, ...]
    asks: tuple[Ask | LazyAsk, ...]
    asides: tuple[Ask | LazyAsk, ...]
    waiting: tuple[str, ...]
    moves: int
    options: Answers
    rulings: Answers
    build_view: Callable[[], Any]
    build_log: Callable[[], tuple[Line, ...]]

    ask, name, over, choices = Frame.ask, Frame.name, Frame.over, Frame.choices

    @cached_property
    def view(self) -> Any:
        return self.build_view()

    @cached_property
    def log(self) -> tuple[Line, ...]:
        return self.build_log()


class LazyFrames:
    """Makes lazy frames for a table that changes only by moves.

    They lack ids, private lines, and the asides that only people take. They can reach the whole
    state, so a user's bot must never be given one.
    """

    def __init__(self, table: Table) -> None:
        self._table, self._bots = table, tuple(table.bots.items())
        self._log: list[Line] = []
        self._steps_logged = 0
        self._seats: tuple[Seat, ...] = ()
        self._seats_with_bots: tuple[Seat, ...] = ()

    def frame(self, seat: str) -> Frame[Any]:
        """This seat's frame, which is valid until the next move."""
        table = self._table
        game, setup, step = table.game, table.setup, table.record.steps[-1]
        if step.seats is not self._seats:
            self._seats = step.seats
            self._seats_with_bots = seating.with_bots(step.seats, self._bots)
        asks: list[Ask | LazyAsk] = []
        asides: list[Ask | LazyAsk] = []
        for ask in table.open_asks.in_play:
            if ask.seat == seat:
                (asides if ask.aside else asks).append(ask)
        frame = _LazyFrame(
            game.id,
            seat,
            self._seats_with_bots,
            tuple(asks),
            tuple(asides),
            table.open_asks.waiting,
            step.number,
            setup.options,
            setup.rulings,
            partial(game.view, step.state, seat),
            self._public_log,
        )
        return cast("Frame[Any]", frame)

    def _public_log(self) -> tuple[Line, ...]:
        steps = self._table.record.steps
        for step in steps[self._steps_logged :]:
            for line in step.told:
                if isinstance(line, Line) and line.audience is None:
                    self._log.append(line)
        self._steps_logged = len(steps)
        return tuple(self._log)
