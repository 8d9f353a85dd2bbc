"""The time and memory that a bot from a file may use, and the error for one that fails."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from math import isfinite
from numbers import Real

from inglenook.errors import BadSetup, IllegalMove, brief

MAX_OUTPUT = 20_000  # characters kept of what one bot prints
_MOST = 10**6  # seconds or MB: as good as no limit, and few enough for any timer


@dataclass(frozen=True)
class Limits:
    """A move may take `move_time` seconds. Any more comes out of the game's `time_bank`."""

    move_time: float = 1
    time_bank: float = 10
    memory: float = 1000  # MB

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            number = isinstance(value, Real) and isfinite(value)
            if not number or not 0 <= float(value) <= _MOST:
                unit = "MB" if name == "memory" else "seconds"
                raise BadSetup(
                    f"{name} takes a number of {unit}, from 0 to {_MOST:,}, not {brief(value)}."
                )
        if not self.move_time + self.time_bank:
            raise BadSetup("With a move_time and a time_bank of 0, no bot could move.")
        if self.memory < 50:
            raise BadSetup("memory takes 50 MB or more, since Python itself needs nearly that.")

    def __str__(self) -> str:
        if not has_processes():
            return "There are no processes here, so there is no clock and no cap on memory."
        return (
            f"A bot from a file has {self.move_time:g} s for each move, a bank of "
            f"{self.time_bank:g} s for each game, and {self.memory:g} MB of memory."
        )


def has_processes() -> bool:
    """False in a browser."""
    return sys.platform not in ("emscripten", "wasi")


class BotFailed(IllegalMove):
    """A handed-in bot gave no move. It is `stopped` if its process had to end."""

    def __init__(self, cause: str, traceback: str = "", stopped: bool = False) -> None:
        super().__init__(cause)
        self.traceback, self.stopped = traceback, stopped
