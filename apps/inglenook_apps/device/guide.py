"""A guided first game, as data. Its place is read from the Frame, so it follows any move."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import inglenook
from inglenook.asks import Ask
from inglenook.errors import IllegalMove
from inglenook.frame import Frame
from inglenook.game import Choice, Game
from inglenook.table import Table

V = TypeVar("V")
Values = Mapping[str, Any]


def new_seed() -> str:
    return os.urandom(16).hex()


class Card(NamedTuple):
    """Read aloud before play."""

    title: str
    words: str


@dataclass(frozen=True)
class Tip(Generic[V]):
    """One idea, and the control that tries it out."""

    kinds: tuple[str, ...]  # of the asks that it is about
    when: Callable[[V], bool]
    words: str
    _: KW_ONLY
    field: str = ""  # whose control is lit, until it is filled in and the move's button is
    # What it suggests, and the computer does. With None the computer chooses for itself.
    answer: Values | Callable[[Frame[V], Ask], Values] | None = None

    def ask(self, frame: Frame[V]) -> Ask | None:
        """The Frame's ask that this is about, provided that it allows what this suggests."""
        asks = (ask for ask in frame.asks if ask.kind in self.kinds)
        return next((ask for ask in asks if self._is_legal(frame, ask)), None)

    def suggests(self, frame: Frame[V], ask: Ask) -> dict[str, Any]:
        values = self.answer(frame, ask) if callable(self.answer) else self.answer or {}
        return {field.name: values[field.name] for field in ask.fields if field.name in values}

    def _is_legal(self, frame: Frame[V], ask: Ask) -> bool:
        try:
            for name, value in self.suggests(frame, ask).items():
                ask.field(name).check(value)
        except IllegalMove:
            return False
        return True


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[V]):
    cards: tuple[Card, ...]
    tips: tuple[Tip[V], ...]
    done: Callable[[V], bool]  # once true it stays true, however play goes on
    closing: str
    # From the number of players and the seed. It must fix nothing that a board gives odds for.
    stack: Callable[[int, str], Values] = lambda players, seed: {}
    alone: int = 0  # which seat a lone learner takes: the one with the most to learn

    def tips_for(self, frame: Frame[V]) -> list[Tip[V]]:
        """The tips that hold now and are about this Frame's asks: the first for each field.

        A Frame that is asked nothing gets the first that holds.
        """
        holding = [tip for tip in self.tips if tip.when(frame.view)]
        asked: dict[tuple[str, str], Tip[V]] = {}
        for tip in holding:
            if ask := tip.ask(frame):
                asked.setdefault((ask.kind, tip.field), tip)
        return list(asked.values()) if frame.asks else holding[:1]

    def finished(self, frame: Frame[V]) -> bool:
        return frame.over or self.done(frame.view)

    def move(self, frame: Frame[V]) -> Choice | None:
        """What a seat does if it follows the guide. None leaves the choice to it."""
        for tip in self.tips_for(frame):
            if tip.answer is not None and (ask := tip.ask(frame)):
                return ask.kind, tip.suggests(frame, ask)
        return None

    def table(self, game: Game[Any, V], people: Sequence[Sequence[str]]) -> Table:
        """A table on the usual rules. Each person is a name, and a bot's level or none."""
        names, levels = zip(*people, strict=True)
        seed = new_seed()
        table = inglenook.new(game, names, seed, stack=self.stack(len(names), seed))
        level_of = dict(zip(table.setup.players, levels, strict=True))
        for seat in table.setup.seats:
            if all(level_of[player] for player in seat.players):
                table.give(seat.id, level_of[seat.players[0]])
        return table

    def table_for_one(self, game: Game[Any, V], name: str) -> Table:
        names = [each for each in game.players if each != name]
        others = [(each, "easy") for each in names[: len(game.players) - 1]]
        others.insert(self.alone, (name, ""))
        return self.table(game, others)
