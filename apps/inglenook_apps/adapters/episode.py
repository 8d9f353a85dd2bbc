"""A game as both libraries see it: one seat moves at a time, and an action is a number."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

import inglenook
from inglenook import BadSetup, Game, IllegalMove, Table
from inglenook.basics import limits
from inglenook.basics.catalogue import is_built_in
from inglenook.basics.ranges import checked_int
from inglenook.bots.lazy_frames import LazyFrames
from inglenook.errors import as_int, brief
from inglenook.fields import Pick
from inglenook.game import Choice
from inglenook.games import find_game
from inglenook.toolkit.legal_moves import MAX_MOVES, legal_moves

MOVES = 2_000  # the default limit on a game's length


@dataclass(frozen=True)
class Settings:
    """The checked settings from which every episode starts."""

    game: Game[Any, Any]
    players: tuple[str, ...]
    options: Mapping[str, Any]
    rulings: Mapping[str, Any]
    seats: tuple[str, ...]
    max_moves: int
    actions: int  # how many action numbers there are

    @classmethod
    def checked(
        cls,
        game: str | Game[Any, Any],
        players: Sequence[str] | None,
        options: Mapping[str, Any] | None,
        rulings: Mapping[str, Any] | None,
        max_moves: int,
    ) -> Settings:
        """Settings from a caller's arguments. Raises BadSetup if agents cannot play them."""
        found = find_game(game)
        if not found.score:
            raise BadSetup(f"{found.title} has no `score`, so there is no reward to give.")
        table = inglenook.new(found, players, options=options, rulings=rulings)
        setup = table.setup
        found.check_bots_may_play(setup)
        max_moves = checked_int("max_moves", max_moves, 1, limits.MOVES)
        actions = 6 if found.id == "dance" and is_built_in(found) else MAX_MOVES
        return cls(
            found, setup.players, setup.options, setup.rulings, table.seats, max_moves, actions
        )

    def __deepcopy__(self, memo: object) -> Settings:
        return self

    def start(self, seed: str | int) -> Episode:
        table = inglenook.new(
            self.game, self.players, seed, options=self.options, rulings=self.rulings
        )
        return Episode(self, table)


class Episode:
    """One game in play. Seats that would choose at once take turns, and their choices stay sealed.

    Attributes:
        mover: The seat whose turn it is, or None once the game is over or out of moves.
    """

    def __init__(
        self, settings: Settings, table: Table, moves: int = 0, mover: str | None = None
    ) -> None:
        self.settings, self.table, self.moves = settings, table, moves
        self._choices: dict[int, Choice] | None = None
        self.mover = mover or self._next_after(settings.seats[-1])

    def __deepcopy__(self, memo: object) -> Episode:
        twin = copy(self)
        twin.table = self.table.fork()
        return twin

    def choices(self) -> dict[int, Choice]:
        """The mover's legal moves, as (kind, fields) by action number."""
        if self._choices is None:
            self._choices = self._numbered_moves(self.mover) if self.mover else {}
        return self._choices

    def play(self, action: object) -> None:
        """Make the mover's move with this number, or raise IllegalMove and change nothing."""
        if not self.mover:
            raise IllegalMove("The game is over.")
        number = as_int(action)
        if number is None or number not in self.choices():
            legal = brief(list(self.choices()))
            raise IllegalMove(f"{self.mover}'s legal actions are {legal}, not {brief(action)}.")
        self.table.answer(self.mover, *self.choices()[number])
        self.moves += 1
        self.mover, self._choices = self._next_after(self.mover), None

    def scores(self) -> list[float]:
        """Each seat's score once the episode has ended, and 0 until then."""
        return [0.0 if self.mover else float(self.table.score(s)) for s in self.settings.seats]

    def _next_after(self, seat: str) -> str | None:
        """The next waiting seat round the table, so that no seat answers every shared ask."""
        seats, waiting = self.settings.seats, self.table.waiting
        if not waiting or self.moves >= self.settings.max_moves:
            return None
        if newcomers := set(waiting).difference(seats):
            raise BadSetup(f"{min(newcomers)} joined during the game, but the agents are fixed.")
        after = seats.index(seat) + 1
        return next(each for each in (*seats[after:], *seats[:after]) if each in waiting)

    def _numbered_moves(self, seat: str) -> dict[int, Choice]:
        # A lazy frame's asks have no ids, so a sample of moves depends only on what is asked.
        frame, allows = LazyFrames(self.table).frame(seat), self.settings.game.allows
        asides = {ask.kind: ask for ask in frame.asides if ask.weight}
        asks = (*frame.asks, *asides.values())
        moves = legal_moves(
            asks, lambda kind, given: not allows or kind in asides or allows(frame, kind, given)
        )
        match [ask.fields for ask in asks]:
            case [[Pick(name=name, options=options)]] if len(options) <= self.settings.actions:
                # An option keeps its number while others are barred, which a learner relies on.
                numbers = {option.value: n for n, option in enumerate(options)}
                return {numbers[fields[name]]: (kind, fields) for kind, fields in moves}
        return dict(enumerate(moves))
