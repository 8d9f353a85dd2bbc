"""Our own bots, playing from frames without the parts that they do not read."""

from __future__ import annotations

from random import Random
from typing import Any

from inglenook.asks import Ask, made
from inglenook.basics.catalogue import is_built_in
from inglenook.basics.frozen import replace
from inglenook.frame import Frame, Seat
from inglenook.game import Choice, Sparing, Strategy, at_random
from inglenook.lines import Line
from inglenook.table import Table, seating

_AT_RANDOM = Sparing(at_random, looks=lambda frame: False)


class Glances:
    """Follows a table at which nothing happens but moves.

    Its frames lack ids, private lines, and the asides that only people take.
    """

    def __init__(self, table: Table) -> None:
        self._table, self._bots = table, tuple(table.bots.items())
        self._built_in = is_built_in(table.game)
        self._log: list[Line] = []
        self._logged = 0  # steps
        self._seated: tuple[Seat, ...] = ()
        self._seats: tuple[Seat, ...] = ()  # the same, each with its bot

    def enough_for(self, level: Strategy) -> Sparing | None:
        """This level of the game's, if a glance is known to be enough for it."""
        if level is at_random:
            return _AT_RANDOM
        if not self._built_in:
            return None
        return level if isinstance(level, Sparing) else Sparing(level, lambda frame: True)

    def move(self, seat: str, level: Sparing, rng: Random) -> Choice:
        table = self._table
        game, setup, step = table.game, table.setup, table.record.steps[-1]
        if step.seats is not self._seated:
            self._seated, self._seats = step.seats, seating.with_bots(step.seats, self._bots)
        asks: list[Ask] = []
        asides: list[Ask] = []
        for ask in table.open.in_play:
            if ask.seat == seat:
                (asides if ask.aside else asks).append(made(ask))
        frame: Frame[Any] = Frame(
            game.id,
            seat,
            self._seats,
            None,
            tuple(asks),
            tuple(asides),
            (),
            table.open.waiting,
            step.number,
            setup.options,
            setup.rulings,
        )
        if level.looks(frame):
            frame = replace(frame, view=game.view(step.state, seat), log=self._public_log())
        return level.plays(frame, rng)

    def _public_log(self) -> tuple[Line, ...]:
        steps = self._table.record.steps
        for step in steps[self._logged :]:
            for line in step.told:
                if isinstance(line, Line) and line.audience is None:
                    self._log.append(line)
        self._logged = len(steps)
        return tuple(self._log)
