"""The data for a guided first game. Progress is read from the Frame, so any move is fine."""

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
    """A card of the introduction, which is read aloud before play.

    Attributes:
        title: Its heading.
        words: What is read. About 40 words fit a phone.
    """

    title: str
    words: str


@dataclass(frozen=True)
class Tip(Generic[V]):
    """A hint that the guide shows during play, and the control that it highlights.

    Args:
        kinds: The kinds of ask that it is about.
        when: `when(view)` says whether it applies. It is given only the view on screen, so it
            cannot give away a secret.
        words: The hint.
        field: The name of a field, which is highlighted until it is filled in. After that, or with
            none, the move's button is.
        answer: The values that it suggests, by field, or a function `(frame, ask)` that returns
            them. The computer plays these too, and with None chooses for itself. A tip whose
            answer is illegal is skipped.
    """

    kinds: tuple[str, ...]
    when: Callable[[V], bool]
    words: str
    _: KW_ONLY
    field: str = ""
    answer: Values | Callable[[Frame[V], Ask], Values] | None = None

    def ask(self, frame: Frame[V]) -> Ask | None:
        """The open ask that this tip is about, if the suggested answer is legal for it."""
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
    """One game's guide: cards to read, tips during play, and when it is finished.

    Args:
        cards: What is read aloud first.
        tips: The hints. Of those that apply to an ask, the first for each field is shown.
        done: `done(view)` says whether the guided round is over. Once true, it must stay true.
        closing: What the guide says then.
        stack: `stack(players, seed)` returns the first cards or dice, as for `inglenook.new`,
            given the number of players. It must fix nothing that the board gives odds for.
        alone: The position, from 0, of the seat that a lone learner takes.
    """

    cards: tuple[Card, ...]
    tips: tuple[Tip[V], ...]
    done: Callable[[V], bool]
    closing: str
    stack: Callable[[int, str], Values] = lambda players, seed: {}
    alone: int = 0

    def tips_for(self, frame: Frame[V]) -> list[Tip[V]]:
        """The tips that apply to this Frame's asks: the first for each field.

        A Frame with no asks gets the first tip that applies.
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
