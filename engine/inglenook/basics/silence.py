"""The switch that stops games from wording a log that nobody will read, as in a simulation.

In silence a game gives the same asks, draws and `facts`, so the moves and the link are the same,
and a replay tells the whole story. Only the log's words, and lines with no facts, may be missing.
Never cache a result that depends on the switch.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec

P = ParamSpec("P")

_SILENT = ContextVar("silent", default=False)
is_silent: Callable[[], bool] = _SILENT.get


@contextmanager
def silence() -> Iterator[None]:
    """Make the moves in this block without their words. No user's bot may run in it."""
    token = _SILENT.set(True)
    try:
        yield
    finally:
        _SILENT.reset(token)


def story_only(tell: Callable[P, None]) -> Callable[P, None]:
    """Skip this function in silence. It must add no `facts`, and change nothing an ask reads."""

    @wraps(tell)
    def unless_silent(*args: P.args, **kwargs: P.kwargs) -> None:
        if not is_silent():
            tell(*args, **kwargs)

    return unless_silent


def log_only(word: Callable[P, str]) -> Callable[P, str]:
    """Give a blank in silence. Only the text of a log line may come from this function."""

    @wraps(word)
    def unless_silent(*args: P.args, **kwargs: P.kwargs) -> str:
        return "" if is_silent() else word(*args, **kwargs)

    return unless_silent
