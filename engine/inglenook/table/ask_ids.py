"""The ids of asks, by which a table tells a late answer from an answer to a new ask."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from typing import Any

from inglenook.asks import Key, Move
from inglenook.game import Game
from inglenook.table.open_asks import OpenAsks
from inglenook.table.steps import Step

Serials = dict[Key, int]  # how many times each seat has been asked for each kind of move


def ask_id(serials: Serials, key: Key) -> str:
    """The id of the open ask with this (seat, kind), such as "p1/bid/3"."""
    # Counted for each seat and kind, so another seat's move leaves an open ask's id alone.
    return f"{key[0]}/{key[1]}/{serials[key]}"


class AskCounter:
    """Counts how often each seat is asked each kind of move, as far as ids are needed."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self._game = game
        self._asked: dict[Key, list[int]] = {}  # the moves after which each was asked anew
        self._counted = 0  # steps
        self._latest: OpenAsks | None = None  # the asks that were counted last

    def before(self, at: int | None = None) -> AskCounter:
        """A copy that has forgotten move `at` and those after it."""
        copy = AskCounter(self._game)
        copy._counted = end = self._counted if at is None else min(at, self._counted)
        copy._asked = {key: moves[: bisect(moves, end - 1)] for key, moves in self._asked.items()}
        return copy

    def serials(self, steps: Sequence[Step], at: int, now: OpenAsks) -> Serials:
        """The counts after `at` moves. `now` is the open asks after the last of `steps`."""
        if at >= self._counted:
            for step in steps[self._counted : at + 1]:
                self._count(steps, step, now if step is steps[-1] else self._open(step))
        return {key: n for key, moves in self._asked.items() if (n := bisect(moves, at))}

    def _count(self, steps: Sequence[Step], step: Step, asks: OpenAsks) -> None:
        anew = list(asks.by_key)
        if step.move:
            anew = _asked_anew(self._latest or self._open(steps[step.number - 1]), step.move, asks)
        for key in anew:
            self._asked.setdefault(key, []).append(step.number)
        self._counted, self._latest = step.number + 1, asks

    def _open(self, step: Step) -> OpenAsks:
        return OpenAsks(self._game, step.state, step.seats, step.ended)


def _asked_anew(old: OpenAsks, move: Move, new: OpenAsks) -> list[Key]:
    """The asks that need a new id: those that just opened, changed subject or were answered."""
    answered, earlier = (move.seat, move.kind), old.by_key.get
    return [
        key
        for key, ask in new.by_key.items()
        if (before := earlier(key)) is None or before.about != ask.about or key == answered
    ]
