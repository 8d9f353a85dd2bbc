"""What can go wrong, in words a player can read."""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from inglenook.table import Table


class IllegalMove(ValueError):
    """The rules refuse this move. Nothing has changed."""


class MalformedMove(IllegalMove):
    """Not a move at all: an unknown seat or field, or a value of the wrong type."""


class BadSetup(ValueError):
    """No game can start from these players, options or rulings."""


class BadSave(ValueError):
    """A save or a pack cannot be opened whole.

    `move` counts from 1 to the first bad move. `table` is the game up to the last good one.
    """

    def __init__(self, cause: str, move: int | None = None, table: Table | None = None) -> None:
        super().__init__(cause)
        self.move = move
        self.table = table


def shown(value: object) -> str:
    """A value from outside, cut short enough to quote in a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def whole(value: Any) -> int | None:
    """A whole number from outside, NumPy's too, as a plain int. None for anything else."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None
