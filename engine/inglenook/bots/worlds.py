"""A guessed game to play on in. It is quicker than an imagined Table, as it keeps no record."""

from __future__ import annotations

from random import Random
from typing import Any

from inglenook.asks import Ask, Move, built
from inglenook.basics.frozen import replace
from inglenook.basics.silence import silence
from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook.game import Choice, Game
from inglenook.table import seating
from inglenook.table.open_asks import OpenAsks


class World:
    """A state that fits one seat's frame, with everything hidden from it guessed by `rng`."""

    def __init__(self, game: Game[Any, Any], frame: Frame[Any], rng: Random) -> None:
        assert game.imagine
        self._game, self._first = game, frame
        self._seats = tuple([replace(seat, bot="") for seat in frame.seats])
        self._enter(game.imagine(frame, rng))

    def _enter(self, state: Any) -> None:
        self._state, self._seats = state, seating.seats_in(self._game, state, self._seats)
        self._asks = OpenAsks(self._game, state, self._seats)
        self.waiting = self._asks.waiting

    def frame(self, seat: str) -> Frame[Any]:
        """What this seat knows here. The log stays as it was, and asks have no ids."""
        game, first = self._game, self._first
        asks: list[Ask] = []
        asides: list[Ask] = []
        for ask in self._asks.in_play:
            if ask.seat == seat:
                (asides if ask.aside else asks).append(built(ask))
        return Frame(
            game.id,
            seat,
            self._seats,
            game.view(self._state, seat),
            tuple(asks),
            tuple(asides),
            first.log,
            self.waiting,
            first.moves,
            first.options,
            first.rulings,
        ).bound_to(game)

    def play(self, seat: str, choice: Choice) -> None:
        """Make a move, or raise IllegalMove."""
        kind, fields = choice
        if not (ask := self._asks.find(seat, kind)):
            raise self._asks.refusal(seating.find_seat(self._seats, seat), kind, by_id=False)
        move = Move(seat, kind, check_fields(ask.fields, fields))
        with silence():  # nobody reads the log
            state, _told = self._game.apply(self._state, move)
        self._enter(state)

    def scores(self) -> dict[str, float]:
        """How well each seat has done so far, by the game's own measure."""
        score, view = self._game.score, self._game.view(self._state, None)
        assert score
        return {seat.id: score(view, seat.id) for seat in self._seats}
