"""The engine's exceptions, whose messages players read, and helpers for checking values."""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from inglenook.asks import Move

PLAIN = {str, int, bool, list, tuple, dict, type(None)}  # types that need no conversion from NumPy


class IllegalMove(ValueError):
    """The rules refuse this move. Nothing has changed."""


class MalformedMove(IllegalMove):
    """The move names an unknown seat or field, or has a value of the wrong type."""


class BadSetup(ValueError):
    """No game can start from these players, options or rulings."""


class Diverged(ValueError):
    """Two copies of a game have gone different ways. Nothing has changed.

    They agree on `at` moves. `ours` and `theirs` are each copy's moves after those.
    """

    def __init__(self, at: int, ours: tuple[Move, ...], theirs: tuple[Move, ...]) -> None:
        super().__init__(at, ours, theirs)  # all of them, so that it pickles
        self.at, self.ours, self.theirs = at, ours, theirs

    def __str__(self) -> str:
        return (
            f"These copies of the game part after move {self.at}: this one has "
            f"{len(self.ours)} more, and the other has {len(self.theirs)}. "
            "Choose which stands with `table.settle`."
        )


class BadBot(IllegalMove):
    """A bot raised an error or moved illegally. `move` counts from 1 to the move that failed."""

    def __init__(self, cause: str, bot: str, seat: str, seed: str, move: int) -> None:
        super().__init__(cause, bot, seat, seed, move)  # all of them, so that it pickles
        self.cause, self.bot, self.seat, self.seed, self.move = cause, bot, seat, seed, move

    def __str__(self) -> str:
        where = f"at move {self.move} of the game with seed {self.seed!r}"
        return f"The bot {self.bot}, in seat {self.seat}, failed {where}. {self.cause}"


def from_numpy(value: Any) -> Any:
    """Convert a NumPy value or array to plain Python. Other values are returned unchanged."""
    kind = type(value)
    return value.tolist() if kind not in PLAIN and hasattr(kind, "tolist") else value


def brief(value: object) -> str:
    """The value's `repr`, cut to 60 characters for an error message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return "something too big to show"
    return text if len(text) <= 60 else text[:57] + "..."


def as_int(value: Any) -> int | None:
    """A Python or NumPy integer as a plain int. None for anything else, including a bool."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None
